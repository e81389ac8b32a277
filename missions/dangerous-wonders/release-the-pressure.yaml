format: 1
title: Release the Pressure
edition: undead-or-alive
summary: The needle is at 18. Run from valve to valve, find the last of the living, and end it.
briefing: |
  The line runs right past the Well, and there are people alive there. If the Well bursts it will take the
  train with it, and rain on three territories. So Patience has stopped on the far side, and you have got off
  on this one.

  Every Nozzle is broken and the gauge stands at 18. The driver can hold it there for two rounds. After that it
  climbs as usual, and only the cards will bring it down: each one lets off some steam. Do not let it touch 20.

  Look in the pay office, the bunkhouse and the Well house, then get back to the coach. Somebody has drawn a
  green ring on the slag bank.
victory: >-
  Patience takes the grade with everything that she has. From the top you can see the whole of Bolton's Reach,
  and the big gauge on the depot, catching the sun. As you watch, for the first time in its life, the needle
  falls.

map: |
  a a . b - c . d d
  e - . b f c . g g
  1 1 . 2 2 . . . .
  h h . i i j . - k
  l m . - n j . o k
  1 1 . . . . . 2 2
  - - - . . . . . .

zones:
  A1: {name: Valve 1, floor: tiles, landmark: gauge-high}
  A2: Pumps
  D1: {name: The Well, floor: tiles, landmark: oil-well}
  E2: Winch
  F1: {name: Suit room, floor: tiles}
  H1: {name: Pay office, floor: boards, landmark: sack-dollar}
  H2: {name: Counter, floor: boards}
  A4: {name: Bunkhouse, floor: boards, landmark: bed}
  A5: Tubs
  B5: Boots
  D4: {name: Valve 2, floor: tiles, landmark: gauge-high}
  E5: Filters
  F4: Shop
  I4: {name: Valve 3, floor: tiles, landmark: gauge-high}
  H5: Tools
  I3: Slag bank

openings:
  [B1-C1, A2-A3, A1-A2, D2-E2, E2-F2, F1-G1, H1-H2, G2-H2, A4-A5, A5-B5, B5-B6, A3-A4, C4-D4, E4-E5, E5-F5, F5-F6, H5-I5, G5-H5]

start: A3
exit: Coach
train: {track: [I7, D7], engine: 2}
spawns: {G1: starting, A6: mobile, F6: mobile, H6: abomination}
objectives: {I3: green}
machines:
  B2: {switch: A2, nozzle: C2, broken: true}
  E1: {switch: E2, nozzle: F3, broken: true}
  D5: {switch: E5, nozzle: E6, broken: true}
  H4: {switch: H5, nozzle: G4, broken: true}
zombies:
  C5: {Walkers: 2}
  G3: {Walkers: 2, Brute: 1}

rules:
  ko:
  campaign-sheets:
  travel-companions:
  steam-gauge: {start: 18, after: slipping}
  untouchable: {colour: green}

cards:
  Valve 1:
    zone: A1
    text: >-
      Wired shut, like all the others. You have got quick at this. It lets go with a note so low that you feel
      it in your fillings, and a column of steam stands up over the works like a tree.
    do: {vent: 4}
  Valve 2:
    zone: D4
    text: >-
      Somebody has been at this wire already, with fingers too thick to get under it. The brass is worn bright
      where he tried. He must have come back every day. You cut it for him.
    do: {vent: 4}
  Valve 3:
    zone: I4
    if: {read: Bunkhouse}
    wait: It takes a special key. The night crew (A4) will have one.
    text: >-
      The last of the three, and the stiffest. When it lifts, the ground settles by several inches, and all
      over the works the dead stumble and look about them, like people who have forgotten what they came in for.
    do: {vent: 4}
  Bunkhouse:
    zone: A4
    text: >-
      Five of the night crew have been living on the top bunks. They lowered Amos Pell down the Well, and held the
      rope for two days, and were still holding it when he climbed back up. "He got the relief half open," says
      the foreman. "Then the Company locked the Well house. He keeps going round and round it." They bleed the
      bunkhouse pipes, give you their valve key and run for the train.
    do: [{vent: 2}, {give: Dynamite}]
  Pay office:
    zone: H1
    if: {read: Valve 3}
    wait: The door is held shut by the pressure. Lift Valve 3 (I4).
    text: >-
      The shirt that you saw belongs to the paymaster, and the waving was done by his two daughters. He would
      not leave, because he had not been told that he could. You tell him. He hands you the key of the Well house
      yard, asks for a receipt, and turns off the radiator on his way out.
    do: [{vent: 2}, {keyword: YARD KEY}]
  Well house:
    zone: D1
    if: {flag: YARD KEY}
    wait: The paymaster (H1) has the key of the yard.
    text: >-
      The last survivor is a boy of twelve who oils the winch, and he is not alone. The diver stands at the
      inner door, with his helmet resting against it. Behind that door is the shaft, and at the bottom is the
      wheel that he left half turned. He has forgotten nearly everything but that. The boy has been reading to
      him. You send the boy to the train, and consider the door.
    do:
      - vent: 4
      - vote:
          ask: How does it end?
          options:
            - label: Play him Hester's roll
              detail: The winch house has a sounder, and he was a telegrapher once.
              if: {achieved: Hester's roll}
              do: {note: For Amos}
            - label: Use the combination
              detail: Bolton has told you it. Open the door, and stand aside.
              if: {achieved: Bolton taken}
              do:
                - achieve: Well closed
                - say: It is the date of the first dividend. Amos goes by you without a glance, and down.
            - label: Fit the governor, and keep the Well
              detail: Tamed, it could light a hundred towns. The dead would stay warm.
              if: {achieved: Governor}
              do: [{achieve: Well kept}, {vent: 6}]
            - label: Blow it in
              detail: Bury the shaft, and the town with it. Without powder, it will be a near thing.
              do:
                - achieve: Well blown
                - boom: D1
                - {stoke: 2, unless: {achieved: Powder kegs}}
                - {zombie_card: [G3, G6], unless: {achieved: Powder kegs}}

notes:
  Two rounds:
    text: >-
      The driver has run a hose from the main into Patience's own boiler, and she is drinking the Well as fast
      as it rises. "Two rounds," the driver says. "Then she's full, and it's up to you. The first valve is just
      up the road. Go round the steam, not through it."
    keep: The gauge holds until round 3. Then it rises by 2 a round, and each card lowers it.
    until: slipping
  The last ring:
    text: >-
      It is drawn round nothing at all: a patch of slag, with a view. Under a stone there is a tobacco tin.
      "This is where he asked me. I have tested it, and it held for thirty-one years. There is a bleed cock
      under your left foot. Thank you for coming. You are not yellow. H.P."
    do: [{vent: 2}, {achieve: Last ring}, {adrenaline: 3, to: everyone}]
  For Amos:
    text: >-
      You feed the last yard of paper through the sounder, and the helmet lifts. DOOR HINGES ARE ON THE OUTSIDE
      YOU GREAT LUMP. WHEEL GOES LEFT. THEN COME HOME. I HAVE GONE ON AHEAD AND PUT THE KETTLE ON. He stands
      quite still. Then he lifts the door off, leans it tidily against the wall, and goes down the ladder like a
      man at the end of a shift.
    do: [{achieve: Well closed}, {achieve: Amos told}, {vent: 2}]

triggers:
  - when: {round: 1}
    do: {note: Two rounds}
  - when: {round: 3}
    do: [{say: Patience can hold no more. The needle has begun to move.}, {flag: slipping}]
  - when: {round: 6}
    if: {achieved: Valve wired}
    do:
      - say: The valve that you wired down on Patience blows out at last, with a bang that is heard all over the works.
      - boom: Cab
      - zombie_card: F6
  - when: {entered: I3}
    do: {note: The last ring}

win:
  - {read: Bunkhouse, text: Look for survivors in the bunkhouse (A4)}
  - {read: Pay office, text: Look in the pay office (H1)}
  - {read: Well house, text: Look in the Well house (D1)}
  - escaped: all
