format: 1
title: Closing Down Sale
edition: classic
summary: A mall full of Toxics. Drive the raffle prize out of the front doors, dead or alive.
briefing: |
  Everything must go at Fairview Mall, and that includes the car on the turntable. Raoul bought a raffle
  ticket in March, and feels that he has waited long enough.

  The keys are with the manager. The front doors open from the security desk, and are just wide enough.

  Something has leaked into the fountain. The shoppers who drank it burst when hit, so shoot them from a
  Zone away. It has got into the air as well: whoever dies in here gets up again, once, as a Zombivor.
  Lose anyone for good, and the mission is lost.
victory: The barrier wants four pounds for the parking. Raoul, who has never won anything before, drives through it.

map: |
  a a b b c c d d .
  m m n o o p q e .
  f f r o o g s e .
  h h t i i g u j .
  k k v w x y z l .
  . . . . . . . . .

zones:
  A1: {name: Manager, floor: boards, landmark: key}
  C1: {name: Cinema, floor: boards, landmark: film}
  E1: {name: Toy shop, floor: boards, landmark: puzzle-piece}
  G1: {name: Sports shop, floor: boards, landmark: baseball-bat-ball}
  I1: {name: Bins, landmark: dumpster}
  A2: {name: Escalators, floor: tiles, landmark: stairs}
  D2: {name: Atrium, floor: tiles, landmark: gift}
  H2: {name: Army surplus, floor: boards, landmark: mask-ventilator}
  A3: {name: Shoe shop, floor: boards, landmark: shoe-prints}
  F3: {name: Chemist, floor: tiles, landmark: pills}
  A4: {name: Jeweller, floor: boards, landmark: gem}
  D4: {name: Food court, floor: tiles, landmark: burger}
  H4: {name: Staff door, landmark: id-badge}
  A5: {name: Security desk, landmark: video}
  E5: {name: Fountain, floor: tiles, landmark: droplet}
  H5: {name: Cloakroom, floor: boards, landmark: shirt}
  A6: {name: Bus stop, landmark: bus}
  G6: {name: Barrier, landmark: road-barrier}

alleys: [A2, C2, D2, F2, G2, C3, G3, C4, G4, C5, D5, E5, F5, G5]
openings: [H4-I4, H4-H5, C1-C2, F3-G3, D4-D5, B3-C3]
doors: {G4-H4: closed, A1-A2: closed, F1-F2: closed, G1-G2: closed, G2-H2: closed, B4-C4: closed, B5-C5: closed, E5-E6: green}
double_doors: [E5-E6, C1-C2]

survivors: [Derek, Elsa, Neema, Raoul, Amy, Phil]
start: I4
exit: G6
cars: {D2: Pimpmobile}
spawns: {I1: red, A6: red, C1: blue}
objectives: {A1: blue, A5: green, H2: red}
zombies:
  E5: {Toxic Walkers: 3}
  C2: {Toxic Walkers: 2}

rules:
  toxic:
  zombivors:
  no-casualties:
  locked-cars: {until: keys}

triggers:
  - when: {taken: red}
    do:
      - say: The dummy in the window is wearing the last gas mask. It is thirty per cent off.
      - give: Gas Mask
  - when: {taken: blue}
    do:
      - say: The keys come with a giant cardboard cheque. Next door, the matinee is letting out.
      - flag: keys
      - activate: blue
  - when: {taken: green}
    do:
      - say: The front doors slide apart, and a recording thanks you for shopping at Fairview.
      - open: E5-E6

win:
  - {taken: blue, text: Take the car keys from the manager (A1)}
  - {taken: green, text: Open the front doors from the security desk (A5)}
  - {parked: G6, text: Drive the prize car to the barrier (G6)}
  - {escaped: all, text: Get everyone out of the car park (G6)}
