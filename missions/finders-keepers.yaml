format: 1
title: Finders Keepers
edition: classic
summary: Two rival teams, one bank with a time lock. The most XP by round 9 wins.
briefing: |
  Two crews have had the same idea on the same morning, and neither is going home. Each has three shops on
  its own side of Mint Street. Between them are the bank, the post office and one getaway car.

  Every Objective is worth 5 XP, and the one in the vault is worth 15. Its time lock opens in round 6. Zombies
  count as usual. Rivals count for nothing, but a rival who is dead collects no more.

  It ends when the last Objective is taken, or when round 9 begins. The team with more XP wins.
victory: The winners count it twice. It occurs to nobody until evening that there is nothing left to buy.

map: |
  a a . . . . . b b
  c c . d e f . g g
  . . . h i j . . .
  k k . . . . . l l
  m m . n n n . o o
  . . . . . . . . .

zones:
  A1: {name: Pawnbroker, floor: boards, landmark: ring}
  E1: {name: Town hall, landmark: landmark}
  H1: {name: Jeweller, floor: boards, landmark: gem}
  A2: {name: Tailor, floor: boards, landmark: shirt}
  D2: {name: Ledgers, floor: boards, landmark: calculator}
  E2: {name: Vault, floor: tiles, landmark: vault}
  F2: {name: Deeds, floor: boards, landmark: stamp}
  H2: {name: Hatter, floor: boards, landmark: hat-cowboy}
  A3: {name: West end, landmark: road}
  D3: {name: Savings, floor: tiles, landmark: coins}
  E3: {name: Lobby, floor: tiles, landmark: building-columns}
  F3: {name: Loans, floor: tiles, landmark: money-bill}
  I3: {name: East end, landmark: road}
  A4: {name: Butcher, floor: tiles, landmark: drumstick-bite}
  H4: {name: Baker, floor: tiles, landmark: bread-slice}
  A5: {name: West hideout, floor: boards, landmark: chess-rook}
  D5: {name: Post office, floor: tiles, landmark: envelope}
  H5: {name: East hideout, floor: boards, landmark: chess-knight}
  E6: Back lane

openings: [B5-C5, G5-H5, A1-A2, I1-I2, D2-D3, F2-F3, D3-E3, E3-F3]
doors:
  B2-C2: closed
  G2-H2: closed
  B4-C4: closed
  G4-H4: closed
  C3-D3: closed
  F3-G3: closed
  E4-E5: closed
  D2-E2: sealed
  E2-F2: sealed

start: [A5, H5]
cars: {E6: Pimpmobile}
spawns: {E1: red, A3: red, I3: red}
objectives: {A1: red, H1: red, A2: red, H2: red, A4: red, H4: red, D5: green, E2: blue}

rules: [teams, competitive]

triggers:
  - when: {round: 6}
    do:
      - say: The time lock ticks, thinks, and opens the vault on both sides at once.
      - open: D2-E2
      - open: E2-F2
  - when: {taken: blue}
    do:
      - say: It is a great deal heavier than it looks in films.
      - adrenaline: 10
  - when: {round: 9}
    do:
      - say: The town hall clock strikes. Pens down.
      - flag: time-up

win:
  - {taken: all, until: time-up, text: "Out-score your rivals by round 9, or before the Objectives run out"}
