format: 1
title: Steam Rush
edition: undead-or-alive
summary: Six people are holding out across town, and three of them will not simply come.
briefing: |
  The east side of Bolton's Reach is split by a crack that was not there last week. On both sides of it you can
  hear gunfire, slow and careful, from people who are counting their cartridges.

  There are six of them. Each kills one zombie a round, and dies at the first Wound. Rally one, and they run
  for the stalled train by themselves. Three have reasons of their own for staying, and you will have to hear
  them out.

  Save as many as you can. When nobody is left out there, fall back to the train before the gauge reaches 20.
victory: >-
  The train is going nowhere, with its boiler split from end to end, but it has iron shutters and a stove. People
  keep coming in all night, by ones and twos, from cellars that you never knew about. By morning there are
  sixty. They all seem to think that you have a plan.

map: |
  a a b - - - c d d
  e - b - - - c - f
  1 1 2 - - - 3 4 4
  g g 2 h h i 3 j j
  k l 5 6 6 6 7 - m
  1 1 5 n - o 7 . m
  p p 2 n q o 3 r r
  s t 2 4 4 4 3 u v
  1 1 . w w . . 5 5
  . . . . . . - - -

zones:
  A1: {name: Schoolroom, floor: boards, landmark: school}
  C1: {name: Cloaks, floor: boards}
  A2: Stove
  G1: {name: Waiting, floor: tiles}
  H1: {name: Surgery, floor: tiles, landmark: user-doctor}
  I2: Boiler
  A4: {name: Hotel, floor: boards, landmark: bell-concierge}
  A5: Stairs
  B5: Balcony
  D4: {name: Druggist, floor: tiles, landmark: prescription-bottle}
  F4: Yard
  H4: {name: Newspaper, floor: boards, landmark: newspaper}
  I5: Press
  D6: {name: Hoses, landmark: fire-extinguisher}
  F6: {name: Assay, floor: tiles, landmark: scale-balanced}
  E7: Ladders
  A7: {name: Dry goods, floor: boards, landmark: store}
  A8: Barber
  B8: Baths
  H7: {name: Dance hall, floor: boards, landmark: music}
  H8: Balcony
  I8: Stairs
  D9: {name: Freight shed, landmark: boxes-stacked}

openings:
  [B1-C1, C2-C3, A1-A2, G1-H1, G2-G3, I1-I2, B4-C4, A4-A5, A5-B5, D4-D5, E4-F4, G4-H4, I4-I5, H6-I6, C6-D6, D7-E7, E7-E8,
   F6-G6, B7-C7, A7-A8, B8-B9, G7-H7, I7-I8, H8-I8, D8-D9]

start: F9
train: {track: [A10, F10], engine: 2}
spawns: {D5: starting, H3: mobile, A3: abomination}
corpse_piles: [A7]
balconies: {B5: A6, H8: H9}
machines:
  B2: {switch: A2, nozzle: A3}
  H2: {switch: I2, nozzle: H3}
  E6: {switch: D6, nozzle: D5}
  H5: {switch: I5, nozzle: G5}
recruits:
  - {zone: A1, card: The teacher, until: LADDER}
  - {zone: H1, card: The doctor, until: ETHER}
  - {zone: H4, card: The editor}
  - {zone: B5}
  - {zone: H8}
  - {zone: F6}
zombies:
  C3: {Walkers: 2}
  G3: {Walkers: 2}

rules:
  ko:
  campaign-sheets:
  travel-companions:
  steam-gauge:
  armed-companions:
  saved-companions:

cards:
  The teacher:
    zone: A1
    text: >-
      There are nineteen children in the loft, doing long division. The teacher burned the stairs on the first
      day, and has sat underneath with a rifle ever since. "I am not leaving without them, and they are not
      jumping. Bring me a ladder. Wipe that look off your face."
    keep: The teacher (A1) needs the LADDER from the fire station (E7).
    until: LADDER
    do: {rally: A1, if: {flag: LADDER}}
  The doctor:
    zone: H1
    text: >-
      The doctor has a brakeman on the table, with a leg that must come off before he can be moved. It was an
      honest accident, with no teeth in it. "I can do it in ninety seconds with ether," the doctor says. "Without,
      they will hear him at the fort."
    keep: The doctor (H1) needs the ETHER from the druggist (D4).
    until: ETHER
    do:
      - {rally: H1, if: {flag: ETHER}}
      - {heal: 1, if: {flag: ETHER}}
  The editor:
    zone: H4
    text: >-
      The Reach Intelligencer has printed whatever Bolton liked for six years. Today's edition has the names of
      the dead, and how they came to be so, and the editor would like to run off two hundred before leaving. The
      press is steam driven, and about as quiet as a war.
    do:
      - vote:
          ask: Does the paper come out?
          options:
            - label: Run the press
              detail: A Boom here, and a zombie card at the door. The world will know.
              do: [{achieve: Last edition}, {boom: H4}, {zombie_card: G4}]
            - label: Open its boiler instead
              detail: The gauge drops by 2.
              do: {vent: 2}
      - rally: H4
  Fire ladder:
    zone: E7
    text: >-
      The volunteer fire company has a silver trumpet, a painting of itself and one ladder. It telescopes by
      steam to forty feet, and has a green ring on the bottom rung. You take the axe too.
    do: [{keyword: LADDER}, {give: Tomahawk}]
  Druggist's shelf:
    zone: D4
    text: >-
      Ninety bottles of Bolton's Vital Condensate, drawn fresh from the Well, for the nerves. That explains a
      good deal about how fast it spread. Behind them is one brown bottle of something that works.
    do: [{keyword: ETHER}, {give: Holy Water}]

notes:
  Eight horses:
    text: >-
      Hooves, from the direction of the livery. Somebody found the horses that you left, and has been going from
      door to door with them ever since. They come through the crossing at a canter, three to a saddle, and ride
      down everything on it.
    do: {clear: [C5, D5, G5]}
  Roll call:
    text: >-
      The shooting has stopped. You listen for a while, in case there is one more, and there is only the pipes.
      Whoever is going to be saved has been. Now the dead have nobody to think about but you, and the train is
      a long way off.
    do:
      # Where nobody was left to be drawn, this is read in round 1 and is no fault of the team's.
      - {lose: Not one of them was saved., if: {round: 2}, unless: {saved: 1}}
      - {achieve: All six saved, if: {saved: 6}}
      - {cxp: 1, to: everyone, if: {saved: 5}}
      - zombie_card: [C7, G7]
      - flag: counted

triggers:
  - when: {round: 4}
    if: {achieved: Horses left}
    do: {note: Eight horses}
  - when: {rallied: all}
    do: {note: Roll call}

win:
  - {rallied: all, text: Save as many Companions as you can}
  - {aboard: all, after: counted, text: Fall back to the Train}
