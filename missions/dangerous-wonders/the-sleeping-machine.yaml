format: 1
title: The Sleeping Machine
edition: undead-or-alive
summary: Wake a cold locomotive, and be aboard when she goes, because she will not stop.
briefing: |
  Her name is Patience. She is the biggest locomotive west of the river, she burns honest coal, and she has stood
  in Bolton's works for two years with a padlock on her regulator.

  This time the gauge is hers, and you want it at 20. She needs water, coal and a fire, then oil, and last of
  all her whistle. Once she has the steam and an Engineer aboard, she starts, and nobody knows where the brake
  is. She will run the length of the works, a tile each round, and you can jump on from alongside.

  Leave nobody behind, and take nothing dead with you.
victory: >-
  She goes through the doors of the works without waiting for them to be opened. Somebody finds the brake a
  mile later, under a coat. You roll to a stop at the freight yard with the whistle still going, and all over
  town, sixty people who had stopped believing in things lift their heads.

map: |
  a a . b - c c d d
  e - . b 1 1 2 2 f
  e g . 3 3 h h - f
  4 4 . i i j 5 k k
  l l . m m j 5 n n
  . . . . . . . . .
  . . . . . . . . .

zones:
  A1: {name: Water tower, landmark: droplet}
  A2: {name: Pumps, floor: tiles}
  B3: Valves
  D1: {name: Foundry, landmark: fire}
  F1: {name: Drawing office, floor: boards, landmark: compass-drafting}
  H1: {name: Manager, floor: boards, landmark: key}
  I2: {name: Dynamo, floor: tiles}
  F3: {name: Pattern shop, floor: boards}
  D4: {name: Machine shop, floor: tiles, landmark: gears}
  F4: Rivets
  H4: {name: Coal stage, landmark: mound}
  A5: {name: Sand house}
  D5: {name: Oil store, landmark: oil-can}
  H5: {name: Coal hole}

openings:
  [A1-A2, B1-C1, A3-B3, B3-B4, C1-D1, D2-E2, F1-F2, G1-H1, I1-I2, H2-I2, E3-F3, G3-G4, D3-D4, D4-D5, E4-F4, F5-G5, H4-H5, H5-H6,
   B5-C5]

start: C6
train: {track: [A7, I7], engine: 1, cars: 0}
spawns: {I6: starting, A4: mobile, G2: abomination}
corpse_piles: [H5]
wagon: G6
gatling: G6
machines:
  B2: {switch: A2, nozzle: C2}
  E1: {switch: D1, nozzle: E2}
  H3: {switch: I2, nozzle: G2}
zombies:
  D3: {Walkers: 3}
  G4: {Walkers: 2, Brute: 1}

rules:
  ko:
  campaign-sheets:
  travel-companions:
  steam-gauge: {rise: 0, bursts: false}
  escorts: {crew: true}
  locked-wagon: {until: unveiled, fixed: true}
  steam-start:

cards:
  Sheeted wagon:
    zone: G6
    text: >-
      Under the tarpaulin is BOLTON'S PATENT LABOUR RELATIONS APPARATUS. It has six barrels and a crank. The
      wheels were taken off for the winter, so it stays where it is, but it looks straight down the line.
    do: {flag: unveiled}
  Water tower:
    zone: A1
    text: >-
      It is rain water, thank heaven, and has never been near the Well. You swing the spout over and haul on the
      chain. Four thousand gallons go down the flume to the engine, along with a hat and a family of frogs.
    do: [{stoke: 4}, {keyword: WATER}]
  Coal chute:
    zone: H4
    text: >-
      Nobody in Bolton's Reach has lifted a shovel for years, and the lever has rusted. It gives all at once.
      Nine tons of coal cross the works on an overhead belt and fall into the tender, like the end of the world
      on a tin roof.
    do: [{stoke: 4}, {keyword: COAL}, {boom: H4}]
  Foundry hearth:
    zone: D1
    if: [{flag: WATER}, {flag: COAL}]
    wait: A fire is no use until she has water (A1) and coal (H4).
    text: >-
      One ember has lasted, deep in the ash. You feed it with share certificates, which burn beautifully, and
      send it down to the firebox in the foundry's own ladle. Across the works something very large clears its
      throat. The night shift hears it too.
    do: [{stoke: 4}, {keyword: FIRE}, {zombie_card: [E6, G2]}]
  Manager's desk:
    zone: H1
    if: {flag: FIRE}
    wait: Light her fire (D1) first. Until then you cannot tell what she lacks.
    text: >-
      She is warm, and she will not turn a wheel. The manager's notes say why: the oil feed is shut off by the
      same padlock as the regulator, and "that woman has the key". He has listed the tools that he broke on it.
      There is a lever in here that shears the whole fitting off, marked NOT WHILE IN STEAM.
    do:
      - stoke: 4
      - keyword: OIL
      - {note: A pair of fours, if: {achieved: Roux's marker}}
      - say: You pull it. The shock runs through every pipe in the works, and shakes something out of the rafters.
        unless: {achieved: Roux's marker}
      - {rupture: [C2, E2, G2], unless: {achieved: Roux's marker}}
      - {zombie_card: D6, unless: {achieved: Roux's marker}}
  The whistle:
    zone: Cab
    if: {flag: OIL}
    wait: She needs water (A1), coal (H4), fire (D1) and oil (H1) first.
    text: >-
      The needle has stopped at 16. Her safety valve was set for a smaller engine, and it lifts and wastes the
      steam as fast as she makes it. There is a coil of wire on the footplate. It would only be until you are
      out of here. You wonder if that is what he said.
    do:
      - vote:
          ask: How do you get the last of the pressure?
          options:
            - label: Fit the governor
              detail: It was made for this.
              if: {achieved: Governor}
              do: {say: It spins up with a purr. Somewhere an iron horse is standing on three legs.}
            - label: Outrun the valve
              detail: Shovel, and let it scream. Two zombie cards come up the line.
              do: [{boom: Cab}, {zombie_card: [E6, H6]}]
            - label: Wire it down
              detail: Quick and quiet. She will not forget it.
              do: {achieve: Valve wired}
      - stoke: 4

notes:
  A pair of fours:
    text: >-
      There is no need. Miss Roux has given you the key, on a ribbon, and a word about the manager's bottom
      drawer, where he kept what he had confiscated from the apprentices.
    do: [{draw: Inventions}, {give: Dynamite}]

win:
  - {gauge: 20, text: "Blow the whistle: get the Steam Gauge to 20"}
  - departed: all
