format: 1
title: Detention
edition: second
summary: Six tiles and a Companion. Find the boy who was kept after school, and walk him out.
briefing: |
  For nine nights someone has been flashing a torch from a window of Larch Road School. Last night Elle
  finally worked out the Morse. It says: CAN I GO HOME NOW.

  Odin was locked in the detention room on the day it all began, which is the only reason he is alive. The
  key will be in the head's office. He has lived on a confiscated lunchbox, he cannot fight, and one
  Wound will kill him. Whoever rallies him must keep him close.
victory: Odin takes the back seat of the bus and asks whether he still has to finish the lines. He had got to four thousand.

map: |
  . . . . . .
  a a b c c .
  a a b d d .
  e e f g g .
  h h f i i -
  j j k l m -
  . n n n . .
  . . . . . .
  o o . - - -

zones:
  A1: {name: School bus, landmark: bus}
  F1: {name: Goalposts, floor: grass, landmark: futbol}
  F4: {name: Bike shed, floor: grass, landmark: bicycle}
  A2: {name: Gym, floor: boards, landmark: basketball, dark: true}
  C2: {name: Lockers, floor: tiles, landmark: shoe-prints}
  D2: {name: Kitchen, floor: tiles, landmark: utensils}
  D3: {name: Canteen, floor: tiles, landmark: apple-whole, dark: true}
  A4: {name: Detention, floor: boards, landmark: pencil}
  C4: {name: Corridor, floor: tiles}
  D4: {name: Laboratory, floor: tiles, landmark: flask, dark: true}
  A5: {name: Library, floor: boards, landmark: book, dark: true}
  D5: {name: Staff room, floor: boards, landmark: mug-hot}
  A6: {name: Art room, floor: boards, landmark: palette}
  C6: {name: Hall, floor: tiles, landmark: trophy}
  D6: {name: Secretary, floor: boards, landmark: phone, dark: true}
  E6: {name: Head's office, floor: boards, landmark: key}
  B7: {name: Entrance, floor: tiles, landmark: school}
  A9: {name: Caretaker, landmark: broom}
  C9: {name: School gate, landmark: child-reaching}

openings: [B9-C9, C6-C7, C5-C6, C6-D6, D6-E6, B6-C6, B5-C5, C5-D5, B3-C3, C3-D3, D2-D3]
doors: {C7-C8: closed, A4-A5: blue, C4-D4: closed, C3-C4: green, C1-C2: closed, E2-F2: closed}

start: A9
companions: {Odin: A4}
exit: A1
spawns: {F7: red, A7: red, F4: blue, D4: green}
objectives: {E6: blue}
crates: [A6, D4]
zombies:
  D8: {Walkers: 2}
  B1: {Walkers: 2}

triggers:
  - when: {taken: blue}
    do:
      - say: The key is in the top drawer, under a heap of catapults. Out by the bike shed, the sixth form has noticed you.
      - unlock: blue
      - activate: blue
  - when: {rallied: Odin}
    do:
      - say: >-
          "Not the front. I know a way through the gym." Before anyone can stop him he hits the fire alarm.
          Every bell in the school goes off, and the fire door at the end of the corridor swings open.
      - open: C3-C4
      - open: C4-D4
      - activate: green

win:
  - {rallied: all, text: Rally Odin in the detention room (A4)}
  - {escaped: all, text: "Get everyone, Odin too, to the bus (A1)"}
