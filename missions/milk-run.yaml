format: 1
title: Milk Run
edition: classic
summary: Six tiles and two cars. Do the shopping, burn out a drain, and carry it all home.
briefing: |
  The list on the fridge says: tins, rice, water, milk. Underneath, in another pen, it says: and do
  something about that drain.

  The grocer has the tins and the rice. Water turns up in any cupboard, and for certain at the launderette.
  The milk is five weeks old, but it comes in glass bottles, and the dairy keeps petrol for its generator.

  Take the cars, and mind the manholes. A Wound costs a card, so think about who holds the shopping.
victory: Everything on the list but the milk. The tea is black from now on, and somebody mentions it every single day.

map: |
  a a b . c c . d d
  e e b . f f . g g
  . . . . . . . . .
  h h . i i j . k k
  h h . l l j . k k
  - - . . . . . - -

zones:
  A1: {name: Flat, floor: boards, landmark: couch}
  C1: {name: Barber, floor: tiles, landmark: scissors}
  D1: {name: Church Lane, landmark: church}
  E1: {name: Ironing room, floor: tiles, landmark: shirt}
  H1: {name: Dairy, floor: tiles, landmark: cow}
  A2: {name: Bookmaker, floor: boards, landmark: horse}
  E2: {name: Launderette, floor: tiles, landmark: soap}
  H2: {name: Crate store, landmark: bottle-water}
  I3: {name: Storm drain, landmark: water}
  A4: {name: Home, floor: boards, landmark: house}
  D4: {name: Grocer, floor: tiles, landmark: basket-shopping}
  F4: {name: Stockroom, landmark: boxes-stacked}
  H4: {name: Garage, landmark: wrench}
  D5: {name: Cold room, floor: tiles, landmark: snowflake}
  C6: {name: Back gate, floor: grass}

openings: [B4-C4, A1-A2, B2-C2, E1-E2, H1-H2, E4-F4, D4-D5]
doors: [C2-C3, E2-E3, G2-H2, D3-D4, F5-G5, G4-H4]
manholes: [B3, F3, G1, E6]

start: A4
exit: C6
cars:
  C3: Police car
  C5: Pimpmobile
spawns: {A3: red, D1: red, I3: blue, G6: red}
objectives: {F4: red, H1: blue, E1: green}
zombies:
  H3: {Walkers: 2, Fatty: 1}
  F6: {Walkers: 2}

triggers:
  - when: {round: 1}
    do: {activate: blue}
  - when: {taken: red}
    do:
      - say: One sack of rice, and one tin with no label. It will be a surprise.
      - give: Canned Food
      - give: Bag of Rice
  - when: {taken: green}
    do:
      - say: A full bottle, meant for the steam iron. It tastes faintly of lavender.
      - give: Water
  - when: {taken: blue}
    do:
      - say: The milk comes out in one piece. The bottles are fine, and so is the can beside the generator.
      - give: Glass Bottles
      - give: Gasoline
  - when: {burned: I3}
    do:
      - say: All down the High Street, the manhole covers hop an inch. Nothing more comes out of the drain.
      - deactivate: blue

win:
  - {taken: red, text: Get tins and rice from the grocer's stockroom (F4)}
  - {taken: blue, text: Get bottles and petrol from the dairy (H1)}
  - {burned: I3, text: Throw a Molotov down the storm drain (I3)}
  - {carried: [Canned Food, Bag of Rice, Water], text: "Carry Canned Food, a Bag of Rice and Water (search, or try E1)"}
  - {escaped: all, text: Get everyone home by the back gate (C6)}
