format: 1
title: The Night Train
edition: second
summary: Nine tiles. Fetch the signalman's key, set the points and catch the last train out.
briefing: |
  A freight engine stands at Alder Junction with its lamps lit and a driver who will wait until dawn. The points
  are set for a siding full of tank cars, and the signal box is locked.

  The signalman was last seen going into the chapel. The engine's batteries are charging in the workshop.
victory: The wheels find the main line. Behind you the town goes dark, one street at a time.

map: |
  a a . c c d . f f
  b b . e e d . g f
  . . . . . . . . .
  h h . 1 1 k . l l
  i j . 1 1 k . l l
  i j . m m n . . .
  . . . . . . . p p
  q q . s s . . t u
  r r . s v 2 2 t u

zones:
  A1: {name: Vestry, floor: boards, landmark: book-bible, dark: true}
  A2: {name: Chapel, floor: tiles, landmark: church}
  D1: {name: Bakehouse, floor: tiles, landmark: bread-slice, dark: true}
  D2: {name: Tea room, floor: boards, landmark: mug-saucer}
  F1: {name: Pantry, landmark: jar, dark: true}
  H1: {name: Signal box, floor: boards, landmark: traffic-light}
  H2: {name: Stairs, landmark: stairs, dark: true}
  A4: {name: Surgery, floor: tiles, landmark: stethoscope}
  A5: {name: Ward, floor: tiles, landmark: bed-pulse}
  B5: {name: Morgue, landmark: skull-crossbones, dark: true}
  D4: {name: Village green, floor: grass, landmark: tree}
  F4: {name: Post office, floor: boards, landmark: envelope}
  H4: {name: Workshop, landmark: car-battery, dark: true}
  D6: {name: Laundry, floor: tiles, landmark: shirt}
  F6: {name: Boiler, landmark: fire, dark: true}
  H7: {name: Ticket hall, floor: tiles, landmark: ticket}
  A8: {name: Saloon bar, floor: boards, landmark: beer-mug-empty}
  A9: {name: Cellar, landmark: wine-bottle, dark: true}
  D8: {name: Schoolroom, floor: boards, landmark: chalkboard}
  E9: {name: Office, floor: boards, landmark: paperclip}
  F9: {name: Goods yard, landmark: truck-ramp-box}
  H8: {name: Luggage, landmark: suitcase, dark: true}
  I8: {name: Canteen, floor: tiles, landmark: utensils}
  I3: {name: Platform, landmark: train}

openings: [A1-A2, D1-D2, E2-F2, H1-H2, A4-A5, A5-B5, F5-F6, E6-F6, A8-A9, E8-E9, H7-H8, H8-I8, D7-D8]
doors:
  B2-C2: closed
  D2-D3: closed
  H2-H3: blue
  B4-C4: closed
  F4-G4: closed
  G5-H5: green
  D6-D7: closed
  B8-C8: closed
  G7-H7: closed

start: D8
exit: I3
spawns: {C1: red, A7: red, F9: red, G1: blue}
objectives: {A1: blue, H1: green, H4: red}
crates: [F1, B5, I8]
zombies:
  D4: {Walkers: 3}
  G3: {Fatties: 1, Walkers: 2}

triggers:
  - when: {taken: blue}
    do:
      - say: The key is in the signalman's coat, and the signalman is not.
      - unlock: blue
      - activate: blue
  - when: {taken: green}
    do:
      - say: The lever goes over with a clang. On a nail beside it hangs the workshop key.
      - unlock: green

win:
  - {taken: blue, text: Find the signalman's key in the vestry (A1)}
  - {taken: green, text: Set the points in the signal box (H1)}
  - {taken: red, text: Fetch the batteries from the workshop (H4)}
  - {escaped: all, text: Get everyone to the platform (I3)}
