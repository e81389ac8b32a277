format: 1
title: Visiting Hours
edition: classic
summary: Eight Survivors, three wings of a hospital, and a bell that rings in round 4.
briefing: |
  The camp needs insulin, antibiotics and a decent pair of crutches. St Brendan's has all three, each in a
  different wing, and each wing wakes as you set foot in it.

  There are eight of you, so split up, and use your Team Actions to keep each party moving. The patients are
  Skinners, who tend to carry on from the waist up. Do not assume that a bed is empty.

  Visiting ends in round 4. Matron is very strict about it, and only fire has ever stopped her. The
  ambulance is not due until round 8.
victory: On the way out, everyone uses the hand gel. It seems the least that they can do.

map: |
  a b b c d d e e f
  m m n o o o p q q
  g g h i r j k l l
  - s s t u v w w -
  . . . . 1 1 . . .

zones:
  A1: {name: Ward 1, floor: tiles, landmark: syringe}
  B1: {name: Ward 2, floor: tiles}
  D1: {name: Pharmacy, floor: tiles, landmark: pills}
  E1: {name: Theatre, floor: tiles, landmark: heart-pulse}
  G1: {name: Ward 3, floor: tiles}
  I1: {name: Ward 4, floor: tiles, landmark: crutch}
  A2: {name: West wing, floor: tiles}
  D2: {name: Nurses' station, floor: tiles, landmark: user-nurse}
  H2: {name: East wing, floor: tiles}
  A3: {name: Morgue, floor: tiles, landmark: skull}
  C3: {name: Linen room, floor: boards, landmark: shirt}
  D3: {name: X-ray, floor: tiles, landmark: x-ray}
  F3: {name: Sluice, floor: tiles, landmark: sink}
  G3: {name: Laboratory, floor: tiles, landmark: flask}
  H3: {name: Lifts, floor: tiles, landmark: elevator}
  B4: {name: Chapel, floor: boards, landmark: cross}
  D4: {name: Gift shop, floor: boards, landmark: gift}
  E4: {name: Reception, floor: tiles, landmark: bell-concierge}
  F4: {name: Waiting room, floor: boards, landmark: chair}
  G4: {name: Café, floor: boards, landmark: mug-hot}
  A5: {name: Car park, landmark: square-parking}
  D5: {name: Ambulance, landmark: truck-medical}
  E5: Forecourt
  I5: {name: Main road, landmark: road}

alleys: [A2, C2, D2, G2, H2, E3, E4]
wards: [A1, B1, G1, I1]
openings: [E4-E5, D4-E4, E4-F4, A1-A2, C1-C2, G1-G2, I1-I2, A2-A3, H2-H3, E1-E2, C2-C3, G2-G3]
doors: [D1-D2, D3-E3, E3-F3, B4-B5, H4-H5]
double_doors: [E4-E5]
beds:
  A1: blue
  B1: green
  C1: blue
  G1: green
  H1: blue
  I1: green
event_triggers: [B2, E2, H2]

team_size: 8
start: E5
exit: D5
spawns: {A5: red, I5: red, A3: blue, H3: blue}
locators: {A5: 1, I5: 2, A3: [3, 4], H3: [5, 6]}
extra_dice: 3
objectives: {A1: red, D1: blue, I1: green}

rules: [rue-morgue, skinners, team-actions]

triggers:
  - when: {taken: blue}
    do:
      - say: Behind the antibiotics is a quart of surgical spirit, with a rag already in it. Somebody had met Matron.
      - give: Molotov
  - when: {round: 4}
    do:
      - say: A handbell rings. The lifts arrive, the morgue stirs, and sensible shoes are heard in the theatre.
      - activate: blue
      - spawn: {E1: {A-Bomb Abomination: 1}}

win:
  - {taken: blue, text: Take the antibiotics from the pharmacy (D1)}
  - {taken: red, text: Take the insulin from Ward 1 (A1)}
  - {taken: green, text: Take the crutches from Ward 4 (I1)}
  - {round: 8, text: Hold on until the ambulance comes in round 8}
  - {escaped: all, text: Get everyone to the ambulance (D5)}
