format: 1
title: Neighbourhood Watch
edition: classic
summary: Round up the neighbours and barricade the close. Nobody leaves, because this is home.
briefing: |
  The residents of Laburnum Close have voted, by six to none, to stay. Item two was the three roads in. The
  fourth has been a hole since the gas board came in April, and whatever walks into it stays there.

  Three members sent apologies, being trapped in their houses. The Handyman builds faster than anyone, and
  the Sniper is across the plank. Fetch them, put up the barricades, and clear the green.

  One Survivor starts a barricade and another can finish it. It holds until the zombies beside it get an
  extra Activation, and Seekers get a great many.
victory: The minutes record that the close is secure, and that number 4 has still not cut its hedge.

map: |
  a a b b . c c d d
  e e 2 2 . 3 3 f f
  . . . 4 4 4 . . .
  h h 5 5 . 6 6 i i
  j j - 1 1 1 1 - -
  - - . . 7 7 . m m

zones:
  A1: {name: Workshop, landmark: hammer}
  C1: {name: Number 2, floor: boards, landmark: tv}
  E1: {name: North lane, landmark: road}
  F1: {name: Number 3, floor: boards, landmark: cat}
  H1: {name: Den, floor: boards, landmark: bullseye}
  A2: {name: Number 1, floor: boards, landmark: couch}
  H2: {name: Number 4, floor: boards, landmark: leaf}
  A3: {name: West road, landmark: road}
  D3: {name: The green, floor: grass, landmark: tree}
  I3: {name: East road, landmark: road}
  A4: {name: Club room, floor: boards, landmark: gavel}
  H4: {name: Number 5, floor: boards, landmark: guitar}
  A5: {name: Kitchen, floor: tiles, landmark: mug-hot}
  D5: Gas works
  C6: {name: South road, landmark: person-digging}
  H6: {name: Number 6, floor: boards, landmark: binoculars}

holes: [D5]
planks: G4-G6
barricades: {B3-C3: 1, G3-H3: 1, E1-E2: 2}
openings: [B4-C4, A4-A5, A1-A2, H1-H2]
doors: [B2-C2, D1-D2, F1-F2, G2-H2, G4-H4, G6-H6]

survivors: [Parker, Travis, Josh, Wanda, Laurie, Elsa]
companions: {Handyman 1: A1, Gunman 1: H1, Sniper 1: H6}
start: A4
spawns: {A3: red, E1: green, I3: blue, C6: red}
zombies:
  H3: {Seekers: 2}
  D5: {Walkers: 2}

rules: [seekers]

triggers:
  - when: {round: 4}
    do: {activate: blue}
  - when: {round: 8}
    do: {activate: green}
  - when: {rallied: Handyman 1}
    do: {say: "He looks at the north lane and sucks his teeth. It will take two barricades, and he cannot promise Tuesday."}
  - when: {rallied: Sniper 1}
    do:
      - say: She has been watching the close through a telescopic sight since long before there were zombies.
      - give: Rifle

win:
  - {rallied: all, text: "Rally the neighbours (A1, H1 and H6)"}
  - {barricaded: [B3-C3, E1-E2, G3-H3], text: "Barricade the three roads (B3-C3, E1-E2 and G3-H3)"}
  - {cleared: [C3, D3, G3], text: "Clear the green and both its ends (C3, D3 and G3)"}
