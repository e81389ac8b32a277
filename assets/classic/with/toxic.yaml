# Toxic zombies, with the Equipment of Toxic City Mall.
zombies:
  - name: Toxic Walker
    plural: Toxic Walkers
    toughness: 1
    adrenaline: 1
    priority: 2
    miniatures: 16
    breed: Toxic
    like: Walker
  - name: Toxic Fatty
    plural: Toxic Fatties
    toughness: 2
    adrenaline: 1
    priority: 5
    miniatures: 4
    breed: Toxic
    like: Fatty
  - name: Toxic Runner
    plural: Toxic Runners
    toughness: 1
    adrenaline: 1
    priority: 8
    miniatures: 8
    actions: 2
    breed: Toxic
    like: Runner
  - name: Toxic Abomination
    toughness: 3
    adrenaline: 5
    priority: 5
    miniatures: 1
    family: Abomination
    breed: Toxic
    like: Abomination
    trait: taints
    text: After each Zombie Phase, the standard zombies in its Zone turn Toxic.

more_zombie_cards:
  - {number: 67, zombie: [Toxic Walker, Toxic Runner, Toxic Walker, Toxic Fatty], amounts: [1, 2, 5, 3]}
  - {number: 68, zombie: [Toxic Walker, Toxic Walker, Toxic Runner, Toxic Walker], amounts: [1, 2, 3, 7]}
  - {number: 69, zombie: [Toxic Walker, Toxic Walker, Toxic Walker, Toxic Fatty], amounts: [2, 2, 3, 4]}
  - {number: 70, zombie: [Toxic Walker, Toxic Abomination, Toxic Runner, Toxic Walker], amounts: [2, 1, 2, 5]}
  - {number: 71, zombie: [Toxic Walker, Toxic Walker, Toxic Abomination, Toxic Runner], amounts: [1, 4, 1, 3]}
  - {number: 72, zombie: [Toxic Walker, Toxic Walker, Toxic Walker, Toxic Abomination], amounts: [1, 2, 6, 1]}
  - {number: 73, zombie: [Toxic Fatty, Toxic Runner, Toxic Walker, Toxic Walker], amounts: [1, 1, 3, 8]}
  - {number: 74, zombie: [Toxic Runner, Toxic Walker, Toxic Fatty, Toxic Walker], amounts: [1, 3, 2, 5]}
  - {number: 75, zombie: [Toxic Walker, Toxic Fatty, Toxic Walker, Toxic Runner], amounts: [1, 2, 5, 3]}
  - {number: 76, zombie: [Toxic Walker, Toxic Walker, Toxic Fatty, Toxic Walker], amounts: [1, 2, 3, 7]}
  - {number: 77, zombie: [Toxic Runner, Toxic Fatty, Toxic Walker, Toxic Runner], amounts: [1, 1, 3, 4]}
  - {number: 78, zombie: [Toxic Abomination, Toxic Walker, Toxic Runner, Toxic Walker], amounts: [1, 3, 2, 5]}

more_cards:
  - name: Equipment
    cards: {.44 Magnum: 2, Assault Rifle: 2, Flamethrower: 1, Gas Mask: 2}
