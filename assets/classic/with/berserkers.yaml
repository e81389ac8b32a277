# Berserkers, whom no shot can kill.
zombies:
  - name: Berserker Walker
    plural: Berserker Walkers
    toughness: 1
    adrenaline: 1
    priority: 4
    miniatures: 16
    breed: Berserker
    like: Walker
  - name: Berserker Fatty
    plural: Berserker Fatties
    toughness: 2
    adrenaline: 1
    priority: 7
    miniatures: 4
    breed: Berserker
    like: Fatty
  - name: Berserker Runner
    plural: Berserker Runners
    toughness: 1
    adrenaline: 1
    priority: 10
    miniatures: 8
    actions: 2
    breed: Berserker
    like: Runner
  - name: Berserker Abomination
    toughness: 3
    adrenaline: 5
    priority: 7
    miniatures: 1
    family: Abomination
    breed: Berserker
    like: Abomination
    trait: lunges
    text: Its move covers two Zones.

more_zombie_cards:
  - {number: 79, zombie: [Berserker Walker, Berserker Runner, Berserker Walker, Berserker Fatty], amounts: [1, 2, 5, 3]}
  - {number: 80, zombie: [Berserker Walker, Berserker Walker, Berserker Runner, Berserker Walker], amounts: [1, 2, 3, 7]}
  - {number: 81, zombie: [Berserker Walker, Berserker Walker, Berserker Walker, Berserker Fatty], amounts: [2, 2, 3, 4]}
  - {number: 82, zombie: [Berserker Walker, Berserker Abomination, Berserker Runner, Berserker Walker], amounts: [2, 1, 2, 5]}
  - {number: 83, zombie: [Berserker Walker, Berserker Walker, Berserker Abomination, Berserker Runner], amounts: [1, 4, 1, 3]}
  - {number: 84, zombie: [Berserker Walker, Berserker Walker, Berserker Walker, Berserker Abomination], amounts: [1, 2, 6, 1]}
  - {number: 85, zombie: [Berserker Fatty, Berserker Runner, Berserker Walker, Berserker Walker], amounts: [1, 1, 3, 8]}
  - {number: 86, zombie: [Berserker Runner, Berserker Walker, Berserker Fatty, Berserker Walker], amounts: [1, 3, 2, 5]}
  - {number: 87, zombie: [Berserker Walker, Berserker Fatty, Berserker Walker, Berserker Runner], amounts: [1, 2, 5, 3]}
  - {number: 88, zombie: [Berserker Walker, Berserker Walker, Berserker Fatty, Berserker Walker], amounts: [1, 2, 3, 7]}
  - {number: 89, zombie: [Berserker Runner, Berserker Fatty, Berserker Walker, Berserker Runner], amounts: [1, 1, 3, 4]}
  - {number: 90, zombie: [Berserker Abomination, Berserker Walker, Berserker Runner, Berserker Walker], amounts: [1, 3, 2, 5]}
