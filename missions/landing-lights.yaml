format: 1
title: Landing Lights
edition: second
summary: Nine tiles and two cars. Cross an airfield twice, then light the runway for the last plane.
briefing: |
  A mail plane is circling Cotter Field with six empty seats and twenty minutes of fuel. The pilot will not
  land blind, and could not take off again with dry tanks.

  Start the pump at the fuel depot. Talk her down from the tower. Then park a car at the far end of the
  runway with its headlights on, and be standing next to it.

  It is a long way on foot. There are two cars at the gate, and the dead do not look both ways.
victory: She comes in so low that the aerial bends. The door is open before the wheels have stopped, and nobody waits for the steps.

map: |
  . . . . . . . . .
  . - - - . - - - .
  . . . 1 1 1 . . .
  a b . 1 1 1 . c c
  a d . e e f . c c
  . . . g g f . . .
  . h h . . . . i j
  . h h . - - . i j
  . . . . . . . . .

zones:
  A1: {name: Windsock, floor: grass, landmark: flag}
  E1: {name: Runway, landmark: road}
  I1: {name: Threshold, landmark: plane-arrival}
  D3: {name: Apron, floor: tiles, landmark: plane}
  A4: {name: Tower, floor: tiles, landmark: tower-broadcast, dark: true}
  B4: {name: Radar, floor: tiles, landmark: satellite-dish}
  B5: {name: Stairs, landmark: stairs, dark: true}
  H4: {name: Hangar, landmark: helicopter, dark: true}
  D5: {name: Departures, floor: tiles, landmark: suitcase-rolling, dark: true}
  F5: {name: Customs, floor: tiles, landmark: passport}
  D6: {name: Check-in, floor: tiles, landmark: ticket}
  B7: {name: Car hire, floor: boards, landmark: key}
  H7: {name: Fuel depot, landmark: oil-can, dark: true}
  I7: {name: Pump, landmark: gas-pump}
  A9: {name: Gate, landmark: road-barrier}

openings: [A4-B4, B4-B5, D5-D6, E5-F5, H7-I7, B8-B9]
doors: {B5-C5: blue, G4-H4: closed, D6-D7: closed, E4-E5: closed, H8-H9: closed}

start: B7
cars:
  B9: Police car
  C9: {kind: Pimpmobile, crate: true}
spawns: {A6: red, I6: red, E2: blue, A1: green}
objectives: {I7: blue, A4: green}
crates: [H4, F5]
zombies:
  F9: {Walkers: 3}
  E7: {Walkers: 2, Fatty: 1}
  F1: {Walkers: 3}

triggers:
  - when: {taken: blue}
    do:
      - say: The pump shudders and takes hold. The tower's keycard is on the attendant's belt, and he no longer needs it.
      - unlock: blue
      - activate: blue
  - when: {taken: green}
    do:
      - say: >-
          "Cotter tower, about time. One pass, east end, and give me something to aim at." She drops low
          to take a look, and the whole airfield turns its head.
      - activate: green
      - spawn: {G1: {Walkers: 4}, H3: {Fatties: 2}}

win:
  - {taken: blue, text: Start the fuel pump (I7)}
  - {taken: green, text: Call the plane from the tower (A4)}
  - {parked: I1, text: Park a car at the end of the runway (I1)}
  - {gathered: I1, text: Get everyone there}
