format: 1
title: The Convoy
edition: undead-or-alive
summary: Walk everyone you have saved across town. They will not stop, and nobody may fall.
briefing: |
  They have their bundles, their children and their instructions: keep walking, whatever you see. The Convoy
  goes one Zone towards the coach at the end of every round. If anyone falls, one of them or one of you, the
  rest will scatter and it is over.

  They cannot help looking into doorways, and whatever they see will see them. A card that comes into their
  sight is read at once. Get there first, and be standing on it, and it may go more quietly.

  Patience is raising steam. In the End Phase after her gauge reaches 20, she leaves. Be aboard, all of you.
victory: >-
  You count them, and count them again, and it comes out the same. Patience leans into the load. As the last
  roofs slide by, a child asks why the ground is breathing. You look back. The whole town is rising and falling,
  gently, like the lid of a pot.

map: |
  a a . b b c - - -
  d - . e e c - - -
  . . . . . . - - -
  f f g h h . i i j
  k k g l - . m - j
  . . . . . . . . .
  n n . o o p p . q
  r r . s s t u . q
  . . . . . . . . .
  - - - . . . . . .

zones:
  A1: {name: Refuge, floor: boards, landmark: people-roof}
  A2: Boiler
  D1: {name: Church, floor: boards, landmark: church}
  F1: {name: Vestry, floor: boards}
  D2: {name: Porch, floor: boards}
  A4: {name: Tannery}
  C4: Vats
  D4: {name: Butcher, floor: tiles, landmark: drumstick-bite}
  G4: {name: Opera house, floor: boards, landmark: masks-theater}
  I4: Stage
  A5: {name: Gunsmith, floor: boards, landmark: gun}
  D5: Ice
  G5: Limelight
  A7: {name: Boarding house, floor: boards, landmark: bed}
  D7: {name: Bank, floor: tiles, landmark: vault}
  F7: {name: Post office, floor: boards, landmark: envelope}
  I7: {name: Signals, floor: boards, landmark: traffic-light}
  A8: {name: Wash house, floor: tiles}
  D8: {name: Waiting room, floor: boards, landmark: clock}
  F8: Stairs
  G8: Balcony

openings:
  [B1-C1, A1-A2, D1-D2, D2-D3, E1-F1, F2-F3, A3-A4, B4-C4, E4-F4, D4-D5, F4-G4, H4-I4, G4-G5, I5-I6, B5-B6, B7-C7, A7-A8,
   D6-D7, G6-G7, H7-I7, E8-E9, E8-F8, F8-G8]

start: E3
train: {track: [I10, D10], engine: 2}
spawns: {A6: starting, A3: mobile, I6: mobile, I9: mobile, A9: abomination}
balconies: {G8: G9}
machines:
  B2: {switch: A2, nozzle: B3}
  E5: {switch: D5, nozzle: D6}
  H5: {switch: G5, nozzle: I6}
zombies:
  G6: {Walkers: 2, Brutes: 2}
  C9: {Walkers: 4, Runners: 2}
  A9: {Bowler Hat: 1}

rules:
  ko:
  campaign-sheets:
  no-casualties:
  steam-gauge: {bursts: false}
  escorts:
  convoy: {to: Coach, fewest: 3}
  last-call:

cards:
  Church door:
    zone: D1
    text: >-
      The parson rang the bell for six days, for anyone who wanted to come in, and they all did. He has left the
      font full and a note on the lid: "Help yourselves. I find that it works better than I had expected, which
      is a sad thing for a man in my position to say."
    do: [{give: Holy Water}, {give: Holy Water}]
  Butcher's window:
    zone: D4
    text: >-
      There are more things hanging in the window than the butcher put there, and some of them have their feet
      on the floor. It needs only a bolt shot on the inside, by somebody who is in there to do it.
    do:
      - {adrenaline: 3, if: {occupied: D4}}
      - {say: Somebody screams. The window comes out in one piece., unless: {occupied: D4}}
      - {spawn: {D4: {Walkers: 2}}, unless: {occupied: D4}}
  Opera house:
    zone: G4
    text: >-
      It was a full house on the ninth, and nobody has left. They sit in rows with their backs to the door,
      facing an empty stage. From inside, the fire curtain could be let down between them and the street.
    do:
      - {adrenaline: 3, if: {occupied: G4}}
      - {say: 'A small voice in the Convoy says, "Look, there''s Papa." The back row turns round.', unless: {occupied: G4}}
      - {spawn: {I4: {Walkers: 2, Brute: 1}}, unless: {occupied: G4}}
  Post office:
    zone: F7
    text: >-
      The mail has gone on being sorted, by a clerk who no longer needs a lunch hour. The express boys are in
      the back, in their caps, with their running shoes on. The counter has a grille, which locks from this side.
    do:
      - {give: Colt SAA, if: {occupied: F7}}
      - {say: The express boys have seen a customer., unless: {occupied: F7}}
      - {spawn: {F7: {Runner: 1, Walker: 1}}, unless: {occupied: F7}}
  Signal box:
    zone: I7
    text: >-
      The levers work the points, and the points say that the line is clear. But the signalman's glass shows the
      Well house, a mile down the track, and somebody on its roof waving a shirt. From here you could also drop
      the crossing gates on the east road, or throw the goods siding and send six loose trucks along the platform.
    do:
      vote:
        ask: Which lever?
        options:
          - label: The crossing gates
            detail: As Holy Water in I6. A Mobile Spawn token there goes to the Starting one.
            do: {bless: I6}
          - label: The loose trucks
            detail: Every zombie on the platform, from C9 to I9, is swept away.
            do: {clear: [C9, D9, E9, F9, G9, H9, I9]}

notes:
  Riders:
    text: >-
      Nine strangers come down the west road with their reins in their teeth, shooting. They have ridden from
      three different counties. "Which one of you is Pell?" shouts the first. "I want a word about what she
      called my mother." They hold the crossroads while you explain.
    do: {clear: [A6, B6, C6, D6, E6]}
  The piano:
    text: >-
      Miss Roux presents her marker. It takes eight men and a plank, and the fireman is one of the eight. The
      fire sinks while they do it. You will be here a round longer, and she does not even play.
    do: {vent: 2}

triggers:
  - when: {round: 3}
    if: {achieved: Lafferty freed}
    do:
      - say: >-
          Dutch Lafferty goes by on the marshal's horse, dragging a string of saucepans, and takes the north road
          with a crowd behind him. "That's us square!" he calls.
      - clear: [A3, B3, C3]
  - when: {round: 4}
    do:
      - say: Patience tries her whistle. All along the line, heads turn.
      - spawn: {A9: {Brutes: 3, Walkers: 4}, I6: {Runners: 3}}
  - when: {round: 5}
    if: {achieved: Flatcar}
    do:
      - say: The farm people are climbing onto the flatcar. They have been followed.
      - zombie_card: B9
  - when: {round: 6}
    if: {achieved: Still calling}
    do: {note: Riders}
  - when: {round: 7}
    do:
      - say: She whistles again, twice. The stockyard fence goes over.
      - spawn: {A6: {Runners: 4}, I9: {Brutes: 3, Walkers: 4}}
  - when: {round: 8}
    if: {achieved: Roux's marker}
    do: {note: The piano}
  - when: {round: 9}
    if: {achieved: Iron coach}
    do:
      - say: The loopholes of the iron coach open, and everyone who can hold a gun fires it at the platform.
      - clear: [E9, F9, G9, H9, I9]

win:
  - {gauge: 20, text: Hold out until the Steam Gauge reads 20}
  - {aboard: all, text: Have everyone aboard in the next End Phase}
