format: 1
title: Closing Time
edition: second
summary: A short first mission. Find a key, raid a pharmacy, get back to the van.
briefing: |
  The people in the school gym have insulin for one more night. Halloran's pharmacy has a fridge
  full of it, behind a steel door, and old Halloran always left his keys at the diner when he went for pie.

  The van is idling at the east end of Mill Street. It has fuel for about ten minutes of that.
victory: The van pulls away with the cool box belted into the front seat. Nobody in the gym dies tonight.

map: |
  a a . c c d
  b b . e e d
  . . . . . .
  f f . h h i
  g g . h h i
  g g . . . .

zones:
  A1: {name: Kitchen, floor: tiles, landmark: utensils, dark: true}
  A2: {name: Diner, floor: boards, landmark: mug-hot}
  D1: {name: Dispensary, floor: tiles, landmark: pills, dark: true}
  D2: {name: Pharmacy, floor: tiles, landmark: prescription-bottle-medical}
  F1: {name: Cold room, landmark: snowflake, dark: true}
  A4: {name: Porch, floor: boards, landmark: chair}
  A5: {name: Hideout, floor: boards, landmark: couch}
  D4: {name: Pawn shop, floor: boards, landmark: guitar, dark: true}
  F4: {name: Back office, landmark: vault}
  F3: {name: Van, landmark: van-shuttle}

openings: [A1-A2, D1-D2, E1-F1, A4-A5, B5-C5, E4-F4]
doors: {B2-C2: closed, D2-D3: blue, C4-D4: closed}

start: A5
exit: F3
spawns: {F6: red, C1: blue, A3: green}
objectives: {A1: blue, F1: red}
crates: F4
zombies:
  C2: {Walkers: 2}

triggers:
  - when: {taken: blue}
    do:
      - say: The keys hang on the order wheel, speared through a ticket for one cherry pie. They jangle.
      - unlock: blue
      - activate: blue
  - when: {taken: red}
    do:
      - say: The fridge is still cold. So is the hand that slaps the window. Time to go.
      - spawn: {F3: {Walkers: 4, Fatty: 1}}
      - activate: green

win:
  - {taken: blue, text: Find the keys in the diner's kitchen (A1)}
  - {taken: red, text: Take the insulin from the cold room (F1)}
  - {escaped: all, text: Get everyone to the van (F3)}
