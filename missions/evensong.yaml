format: 1
title: Evensong
edition: second
summary: Five tiles. Hold a church until dawn, while its doors give way one after another.
briefing: |
  Thirty people are asleep in the crypt of St Brannock's, under the floor of the nave. The trucks that will
  take them out cannot cross the marsh before it is light.

  The south porch has had no door since Tuesday. The other three are oak, and the dead are already leaning
  on them. They will not all hold. Open one yourself and thin the crowd, or let it grow and pray.
victory: Grey light comes through the east window, and then the sound of diesel. Downstairs, a baby has slept through it all.

map: |
  - - - 1 1 1 - - -
  - - - a b c - - -
  - - - a d c - - -
  2 e f g g g h i 3
  2 j f g g g h k 3
  2 - - l m n - - 3
  - - - l o n - - -
  - - - 4 4 4 - - -
  - - - - . - - - -

zones:
  D1: {name: Yew walk, floor: grass, landmark: tree}
  D2: {name: Vestry, floor: boards, landmark: shirt}
  E2: {name: Chancel, floor: tiles, landmark: cross}
  F2: {name: Organ loft, floor: boards, landmark: music}
  E3: {name: Choir, floor: boards, landmark: book-open}
  A4: {name: Graveyard, floor: grass, landmark: skull}
  B4: {name: Bell tower, landmark: bell}
  B5: {name: Sexton's store, landmark: toolbox}
  C4: {name: West aisle, floor: tiles}
  D4: {name: Nave, floor: tiles, landmark: church}
  G4: {name: East aisle, floor: tiles}
  H4: {name: Lady chapel, floor: tiles, landmark: fire-flame-simple}
  H5: {name: Tomb, landmark: monument}
  I4: {name: Orchard, floor: grass, landmark: apple-whole}
  D6: {name: Crèche, floor: boards, landmark: shapes}
  E6: {name: Font, floor: tiles, landmark: droplet}
  F6: {name: Parish office, floor: boards, landmark: mug-hot}
  E7: {name: Porch, floor: tiles}
  D8: {name: Churchyard, floor: grass}
  E9: {name: Lychgate, landmark: archway}

openings: [D3-E3, E3-F3, E2-E3, E3-E4, B4-C4, B5-C5, C4-D4, F4-G4, G4-H4, G5-H5, E5-E6, D6-E6, E6-F6, E6-E7, E7-E8]
doors: [E1-E2, A4-B4, H4-I4]

start: D4
spawns: {E9: red, A4: red, I4: red, D1: blue, D8: green}
objectives: {D2: blue, H5: green}
crates: [F2, B5]
zombies:
  D8: {Walkers: 3}
  A4: {Walkers: 3, Fatty: 1}
  I4: {Walkers: 3, Runners: 2}
  D1: {Walkers: 3}

triggers:
  - when: {taken: blue}
    do:
      - say: Behind the surplices is the vicar's own brandy, and no shortage of linen to stuff it with.
      - give: Molotov
  - when: {taken: green}
    do:
      - say: Sir Hugh has lain here since 1410 with a can of lamp oil hidden behind his feet. He will not miss it.
      - give: Molotov
  - when: {round: 2}
    do:
      - say: The tower door is bowing inwards. Behind the altar the yews have begun to rustle, and there is no wind.
      - activate: blue
  - when: {round: 4}
    do:
      - say: The tower door comes off its hinges, and the bell tolls once by itself. In the churchyard, the newer graves open.
      - open: A4-B4
      - activate: green
  - when: {round: 5}
    do:
      - say: Fingers are working under the chapel door. There are a great many of them.
  - when: {round: 6}
    do:
      - say: The chapel door splits from top to bottom. Every candle goes out.
      - open: H4-I4
      - spawn: {I4: {Walkers: 4, Fatty: 1}}
  - when: {round: 7}
    do:
      - say: The last door falls flat behind the altar. The sky is turning grey. Keep them off the crypt stairs.
      - open: E1-E2
      - spawn: {E2: {Walkers: 4, Fatties: 2}}

win:
  - {round: 10, text: Hold out until dawn in round 10}
  - {cleared: D4, text: Have the nave (D4) clear of zombies then}
