format: 1
title: Last Flight Out
edition: classic
summary: Four Survivors, a helicopter and no pilot. Find the manual, and fly over the rubble.
briefing: |
  The flyover came down on the only road out of Relief Camp 9. The army left behind four tents, a helicopter
  with four seats, and a pilot, who is no longer taking questions.

  His manual is in Tent 1, and the last of the vaccine is in Tent 4. There is no telling what else is in
  a tent until you walk in. The helipad is fenced, with one gap on the north side, and you can shoot through
  the fence while the others strap in.

  The Crowz have been eating well. Fences mean nothing to them.
victory: It is less a landing than an arrival. Dan turns to the last chapter, which is called "Landing", and says that it all makes sense now.

map: |
  . . . . . . - . .
  . . . . . . - - .
  . . . . - . . - -
  . . . . . . . . .
  . . . . . . 1 1 .
  a a . - . . 1 1 .

zones:
  A1: {name: Latrines, floor: grass, landmark: restroom}
  F1: {name: Burial pit, floor: grass, landmark: crow}
  H1: {name: Reservoir, floor: grass, landmark: water}
  I1: {name: Far field, floor: grass, landmark: wheat-awn}
  B2: {name: Tent 1, floor: grass}
  D2: {name: Tent 2, floor: grass}
  I2: {name: Orchard, floor: grass, landmark: tree}
  B4: {name: Tent 3, floor: grass}
  D4: {name: Tent 4, floor: grass}
  H4: {name: Gap in the fence, landmark: arrow-down}
  G5: {name: Helipad, floor: tiles}
  A6: {name: Guardhouse, floor: boards, landmark: person-military-rifle}
  E6: {name: Checkpoint, landmark: road-barrier}

tents: [B2, D2, B4, D4]
rubble: [G1, G2, H2, H3, I3, E3, D6]
fences: [F5-G5, F6-G6, G4-G5, H5-I5, H6-I6]
landing: [G5, I1]
openings: [A5-A6]

survivors: [Dan, James, Joe, Louise]
start: A6
cars: {G5: Helicopter}
spawns: {F1: red, I6: green}
objectives: {B2: blue, D4: green}
zombies:
  F2: {Crowz: 2}
  G5: {Walkers: 2}

rules:
  crowz:
  stacked-decks: {zombies: 235}

triggers:
  - when: {taken: blue}
    do:
      - say: The manual runs to four hundred pages. Everyone reads the part with the pictures, and can now fly.
      - {teach: Helicopter pilot, to: everyone}
  - when: {taken: green}
    do:
      - say: The vaccine fridge shared a plug with the bird scarer. The silence lasts about a second.
      - spawn: {F1: {Crowz: 3}}
      - activate: green

win:
  - {taken: blue, text: Learn to fly from the manual in Tent 1 (B2)}
  - {taken: green, text: Take the vaccine from Tent 4 (D4)}
  - {landed: I1, text: Land the helicopter in the far field (I1)}
  - {gathered: I1, text: Bring everyone with you}
