format: 1
title: Noon Express
edition: undead-or-alive
summary: Fetch the payroll from both sides of the tracks, and mind the train.
briefing: >-
  The mine owes the living of Sorrel Flats a month's wages, and the company split the money three ways to keep it
  safe. It is safe, all right. So is the timetable: the noon express comes through in round 4, with nobody breathing
  at the controls. Stay off the rails when it does, and off the cars too, unless you mean to leave empty-handed.
victory: >-
  The strongboxes weigh more than the horses would like. Behind you the boiler of the pump house ticks as it cools,
  and somewhere up the line a whistle blows for a town that will not answer.
map: |
  a a . b b c . d d
  e f . g - c . h h
  1 1 . 2 2 2 . 3 3
  . . . . . . . . .
  j k . m m . n - o
  j l . p q . r r o
zones:
  A1: {name: Saloon, floor: boards, landmark: wine-bottle}
  A2: {name: Porch, floor: boards}
  B2: Balcony
  D1: {name: Pump house, floor: tiles}
  D2: Coal store
  F1: Workshop
  H1: {name: Bank vault, floor: tiles, landmark: vault}
  H2: {name: Bank, floor: boards}
  A5: {name: Stable, landmark: horse}
  D5: {name: Depot, floor: boards}
  D6: {name: Pay office, floor: boards}
  G6: {name: Boiler room, floor: tiles}
  I5: {name: Chapel, floor: boards, landmark: cross}
openings:
  [A1-A2, B1-B2, A2-A3, B1-C1, D1-D2, D2-C2, E1-F1, F2-F3, H1-H2, H2-G2, A5-B5, A6-B6, B6-C6, D5-C5, E5-F5, D5-D6,
   D6-E6, G5-G6, G6-F6, H6-I6]
start: C6
exit: G1
spawns: {A4: starting, I3: mobile, C1: mobile, F6: abomination}
corpse_piles: [H1, I5]
balconies: {B2: B3}
machines:
  E2: {switch: D1, nozzle: D3}
  H5: {switch: G6, nozzle: F5}
train: {track: [A4, I4], engine: 0, cars: 2}
wagon: C3
gatling: C3
objectives: [D6, A1, H1]
zombies:
  G3: {Walkers: 2}
rules: {steam-gauge: {rise: 1, start: 6}}
triggers:
  - when: {round: 3}
    do: {say: The rails have begun to sing. The express is a round away.}
  - when: {round: 4}
    do: {train: normal}
win:
  - {taken: all, text: Take the three strongboxes}
  - escaped: all
