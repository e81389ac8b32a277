format: 1
title: Dead Air
edition: second
summary: Six tiles. Set off a siren to draw the dead away, then get a warning on the air.
briefing: |
  A convoy of forty people is heading for the Route 9 bridge, and the bridge is gone. The only way to tell
  them is the town's radio station, which has no power and a magnetic lock.

  The fire station has a generator on the same circuit. It also runs the storm siren in the square, and every
  zombie that cannot see you will walk towards that. Stay out of sight and let it work for you.
victory: Far off, a line of headlights slows, stops, and turns north. You push the boat off and let the current take it.

map: |
  a a b . c c d d .
  e e b . f f g g .
  . . . . 1 1 . . .
  h h . i 1 1 j j .
  k k . i . l l m .
  k k . . . l l m .

zones:
  A1: {name: Generator, landmark: bolt, dark: true}
  A2: {name: Fire station, landmark: fire-extinguisher}
  C1: {name: Lockers, floor: tiles, landmark: helmet-safety, dark: true}
  E1: {name: Archive, floor: boards, landmark: record-vinyl, dark: true}
  E2: {name: Lobby, floor: tiles, landmark: radio}
  G1: {name: Studio, floor: boards, landmark: microphone, dark: true}
  G2: {name: Newsroom, floor: boards, landmark: newspaper}
  E3: {name: Siren Square, floor: tiles, landmark: bullhorn}
  A4: {name: Motel office, floor: boards, landmark: bell-concierge}
  A5: {name: Motel, floor: boards, landmark: bed}
  D4: {name: Bait shop, floor: boards, landmark: fish, dark: true}
  G4: {name: Bank, floor: tiles, landmark: building-columns, dark: true}
  F5: {name: Garage, landmark: wrench, dark: true}
  H5: {name: Tool store, landmark: toolbox}
  I1: {name: Boat ramp, landmark: sailboat}

openings: [A1-A2, B1-C1, E1-E2, F1-G1, F2-G2, A4-A5, B5-C5, G4-G5, G5-H5]
doors:
  A2-A3: closed
  C2-D2: closed
  D2-E2: green
  H2-I2: green
  C4-D4: closed
  E5-F5: closed
  H4-I4: closed

start: A5
exit: I1
spawns: {E6: red, A3: green, D1: blue, I6: red}
objectives: {A1: green, G1: blue}
crates: [C1, D4, H5]
zombies:
  E3: {Walkers: 2}

rules:
  beacon: {zone: E3, noise: 8, after: power, until: on-air}

triggers:
  - when: {taken: green}
    do:
      - say: The generator coughs and catches. Across town a lock clicks open, and the siren begins to climb.
      - unlock: green
      - flag: power
      - activate: green
  - when: {entered: G2}
    do:
      - say: The last bulletin is still in the printer. It ends in the middle of a word. A flashlight lies on top.
      - give: Flashlight
  - when: {taken: blue}
    do:
      - say: >-
          "Convoy, the bridge is out. Turn north." Someone answers, crying. Your voice has also gone out
          over every speaker on Church Lane, and the transmitter has taken all the power. The siren winds down.
      - flag: on-air
      - activate: blue

win:
  - {taken: green, text: Start the generator (A1)}
  - {taken: blue, text: Warn the convoy from the studio (G1)}
  - {escaped: all, text: Get everyone to the boat ramp (I1)}
