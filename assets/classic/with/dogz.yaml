# Zombie Dogz.
zombies:
  - name: Dogz
    plural: Dogz
    toughness: 1
    adrenaline: 1
    priority: 11
    miniatures: 20
    actions: 3
    trait: climbs
    text: They have three Actions, and climb out of holes.

more_zombie_cards:
  - {number: 55, zombie: [Dogz, Runner, Dogz, Walker], amounts: [1, 2, 4, 5]}
  - {number: 56, zombie: [Walker, Dogz, Walker, Dogz], amounts: [1, 1, 6, 7]}
  - {number: 57, zombie: [Dogz, Runner, Dogz, Runner], amounts: [1, 1, 2, 4]}
  - {number: 58, zombie: [Walker, Dogz, Walker, Dogz], amounts: [2, 3, 4, 4]}
  - {number: 59, zombie: [Dogz, Walker, Dogz, Walker], amounts: [1, 4, 4, 5]}
  - {number: 60, zombie: [Walker, Dogz, Runner, Dogz], amounts: [1, 1, 3, 7]}
  - {number: 61, zombie: [Dogz, Walker, Dogz, Runner], amounts: [1, 2, 2, 4]}
  - {number: 62, zombie: [Dogz, Walker, Dogz, Fatty], amounts: [2, 3, 4, 2]}
  - {number: 63, zombie: [Dogz, Dogz, Runner, Dogz], amounts: [0, 4, 2, 5]}
  - {number: 64, zombie: [Dogz, Walker, Dogz, Walker], amounts: [1, 1, 6, 7]}
  - {number: 65, zombie: [Walker, Dogz, Runner, Dogz], amounts: [1, 2, 1, 8]}
  - {number: 66, zombie: [Fatty, Dogz, Walker, Dogz], amounts: [1, 3, 4, 4]}
