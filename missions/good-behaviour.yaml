format: 1
title: Good Behaviour
edition: classic
summary: Break into a prison for its bus. The gate only ever opens two ways, and bullets are no help.
briefing: |
  The last armoured bus in the county is parked in the yard of Coldharbour Prison, behind the wire. Its
  driver locked himself in cell 1 with the keys. Grindlock did six years here and knows the way.

  The rotating gate leads east, to the controls. Turn it right and it leads west, to the cells, which shuts
  in whoever turned it, until they pull the green switch and walk round. One or two can do that, while the
  rest keep the road clear from the towers.

  The riot squad still have their armour on. Shots do not kill a Berserker, so bring something heavy.
victory: Grindlock signs himself out at the gate. Under "Reason for release" he puts what he always said he would.

map: |
  a b c - e e - - -
  g g h i j k l l -
  m n n - q - r s -
  1 1 . u u . . v -
  . . . . . . . . .
  . . . . w . - - -

zones:
  A1: {name: Cell 1, landmark: key}
  B1: Cell 2
  C1: Cell 3
  E1: {name: Workshop, landmark: screwdriver-wrench}
  A2: {name: Landing, floor: tiles}
  C2: {name: Guard post, floor: tiles, landmark: user-shield}
  D2: Scanner
  E2: Gate
  F2: {name: Cell controls, floor: tiles}
  G2: {name: Gate controls, floor: tiles}
  A3: {name: Cell 4}
  B3: {name: Canteen, floor: tiles, landmark: utensils}
  E3: Metal detector
  G3: {name: Staff exit, floor: tiles}
  H3: {name: Governor, floor: boards, landmark: user-tie}
  A4: {name: Yard, landmark: basketball}
  D4: {name: Reception, floor: tiles, landmark: clipboard-list}
  H4: East tower
  A5: {name: Bus, landmark: bus}
  I5: {name: Moor road, landmark: road}
  E6: Yard tower

alleys: [A2, C2]
cells: [A1, B1, C1, A3]
security: [D2, E3]
towers: [H4, E6]
gate: {zone: E2, switch: G2, open: [south, east]}
switches:
  F2: blue
  G3: {colour: green, once: true}
barbwire: [C5-D5, C6-D6]
openings: [E4-F4, E3-E4, E2-E3, E2-F2, E1-E2, D2-E2, C2-D2, F2-G2, G2-G3, B2-B3, C2-C3, H4-H5, E5-E6]
doors: {A1-A2: blue, B1-B2: blue, C1-C2: blue, A2-A3: blue, G3-G4: green, B3-B4: green, H2-H3: closed}

survivors: [Belle, Grindlock, Joshua, Kim, Shannon, Watts]
start: F5
exit: A5
spawns: {I5: red, F6: red, C6: blue}
objectives: {F2: blue, G2: red, G3: green, A1: red, E1: red}
zombies:
  B3: {Berserker Walker: 1}

rules: [prison-outbreak, berserkers]

triggers:
  - when: {taken: blue}
    do: {say: "Somewhere to the west, four cell doors roll back. Nobody cheers."}
  - when: {taken: E1}
    do:
      - say: Somebody in the workshop was a week from finishing a very ambitious tunnel.
      - give: Concrete Saw
  - when: {taken: A1}
    do:
      - say: The driver has kept the keys safe to the last. As they leave his belt, the bell goes for exercise.
      - activate: blue
      - spawn: {A6: {Berserker Walkers: 3}, B5: {Walkers: 4}}
  # Otherwise a death at the gate controls could lock everyone else out of them for good.
  - when: {round: 8}
    unless: {taken: green}
    do:
      - say: The generator coughs, and the staff exit falls off its latch.
      - open: G3-G4

win:
  - {taken: blue, text: Pull the switch that opens the cells (F2)}
  - {taken: G2, text: Turn the gate towards the cells (G2)}
  - {taken: green, text: Pull the switch for the staff exit and the yard (G3)}
  - {taken: A1, text: Take the bus keys from cell 1 (A1)}
  - {escaped: all, text: Get everyone on the bus (A5)}
