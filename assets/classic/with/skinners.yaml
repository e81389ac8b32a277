# Skinners, and the Crawlers that they leave.
zombies:
  - name: Skinner Walker
    plural: Skinner Walkers
    toughness: 1
    adrenaline: 1
    priority: 3
    miniatures: 40
    breed: Skinner
    like: Walker
  - name: Skinner Fatty
    plural: Skinner Fatties
    toughness: 2
    adrenaline: 1
    priority: 6
    miniatures: 8
    breed: Skinner
    like: Fatty
  - name: Skinner Runner
    plural: Skinner Runners
    toughness: 1
    adrenaline: 1
    priority: 9
    miniatures: 16
    actions: 2
    breed: Skinner
    like: Runner
  - name: A-Bomb Abomination
    toughness: 99
    adrenaline: 5
    priority: 6
    miniatures: 1
    family: Abomination
    breed: Skinner
    like: Abomination
    trait: grabs
    text: Only fire kills it. After each Activation it drags in every Survivor at Range 1.
  - {name: Crawler, plural: Crawlers, toughness: 1, adrenaline: 1, priority: 11, miniatures: 15}

more_zombie_cards:
  - {number: 145, zombie: [Skinner Runner, Skinner Runner, Skinner Runner, Skinner Walker], amounts: [0, 2, 2, 5]}
  - {number: 146, zombie: Skinner Walker, amounts: [1, 1, 6, 7]}
  - {number: 147, zombie: [Skinner Walker, Skinner Runner, Skinner Fatty, Skinner Runner], amounts: [1, 1, 1, 4]}
  - {number: 148, zombie: [Skinner Walker, Skinner Walker, Skinner Walker, Skinner Runner], amounts: [2, 3, 4, 2]}
  - {number: 149, zombie: [Skinner Walker, Skinner Walker, Skinner Fatty, Skinner Walker], amounts: [0, 4, 2, 5]}
  - {number: 150, zombie: [Skinner Walker, Skinner Walker, Skinner Runner, Skinner Walker], amounts: [1, 1, 3, 7]}
  - {number: 151, zombie: [Skinner Walker, Skinner Walker, Skinner Walker, Skinner Runner], amounts: [1, 2, 2, 4]}
  - {number: 152, zombie: [Skinner Walker, Skinner Walker, Skinner Walker, Skinner Fatty], amounts: [2, 3, 4, 2]}
  - {number: 153, zombie: [Skinner Walker, Skinner Walker, Skinner Runner, Skinner Walker], amounts: [0, 4, 2, 5]}
  - {number: 154, zombie: [Skinner Walker, Skinner Walker, Skinner Runner, Skinner Walker], amounts: [1, 1, 3, 7]}
  - {number: 155, zombie: [Skinner Walker, Skinner Runner, Skinner Runner, Skinner Fatty], amounts: [1, 1, 1, 4]}
  - {number: 156, zombie: [Skinner Fatty, Skinner Walker, Skinner Walker, Skinner Runner], amounts: [1, 3, 4, 2]}
  - {number: 157, zombie: [Skinner Runner, Skinner Runner, Skinner Runner, Skinner Walker], amounts: [0, 2, 2, 5]}
  - {number: 158, zombie: Skinner Walker, amounts: [1, 1, 6, 7]}
  - {number: 159, zombie: [Skinner Walker, Skinner Runner, Skinner Fatty, Skinner Runner], amounts: [1, 1, 1, 4]}
  - {number: 160, zombie: [Skinner Walker, Skinner Walker, Skinner Walker, Skinner Runner], amounts: [2, 3, 4, 2]}
  - {number: 161, zombie: [Skinner Walker, Skinner Walker, Skinner Fatty, Skinner Walker], amounts: [0, 4, 2, 5]}
  - {number: 162, zombie: [Skinner Walker, Skinner Walker, Skinner Runner, Skinner Walker], amounts: [1, 1, 3, 7]}
  - {number: 163, zombie: [Skinner Walker, Skinner Walker, Skinner Walker, Skinner Runner], amounts: [1, 2, 2, 4]}
  - {number: 164, zombie: [Skinner Walker, Skinner Walker, Skinner Walker, Skinner Fatty], amounts: [2, 3, 4, 2]}
  - {number: 165, zombie: [Skinner Walker, Skinner Walker, Skinner Runner, Skinner Walker], amounts: [0, 4, 2, 5]}
  - {number: 166, zombie: [Skinner Walker, Skinner Walker, Skinner Runner, Skinner Walker], amounts: [1, 1, 3, 7]}
  - {number: 167, zombie: [Skinner Walker, Skinner Runner, Skinner Runner, Skinner Fatty], amounts: [1, 1, 1, 4]}
  - {number: 168, zombie: [Skinner Fatty, Skinner Walker, Skinner Walker, Skinner Runner], amounts: [1, 3, 4, 2]}
  - {number: 169, zombie: [Skinner Walker, Skinner Runner, Skinner Walker, Skinner Fatty], amounts: [1, 2, 5, 3]}
  - {number: 170, zombie: [Skinner Walker, Skinner Walker, Skinner Runner, Skinner Walker], amounts: [1, 2, 3, 7]}
  - {number: 171, zombie: [Skinner Walker, Skinner Walker, Skinner Walker, Skinner Fatty], amounts: [2, 2, 3, 4]}
  - {number: 172, zombie: [Skinner Walker, A-Bomb Abomination, Skinner Runner, Skinner Walker], amounts: [2, 1, 2, 5]}
  - {number: 173, zombie: [Skinner Walker, Skinner Walker, A-Bomb Abomination, Skinner Walker], amounts: [1, 4, 1, 6]}
  - {number: 174, zombie: [Skinner Walker, Skinner Walker, Skinner Walker, A-Bomb Abomination], amounts: [1, 2, 6, 1]}
  - {number: 175, zombie: [Skinner Runner, Skinner Runner, Skinner Walker, Skinner Walker], amounts: [1, 1, 3, 8]}
  - {number: 176, zombie: [Skinner Fatty, Skinner Walker, Skinner Fatty, Skinner Walker], amounts: [1, 3, 2, 5]}
  - {number: 177, zombie: [Skinner Walker, Skinner Runner, Skinner Walker, Skinner Runner], amounts: [1, 2, 5, 3]}
  - {number: 178, zombie: [Skinner Walker, Skinner Walker, Skinner Runner, Skinner Walker], amounts: [1, 2, 3, 7]}
  - {number: 179, zombie: [Skinner Runner, Skinner Fatty, Skinner Walker, Skinner Runner], amounts: [1, 1, 3, 4]}
  - {number: 180, zombie: [A-Bomb Abomination, Skinner Walker, Skinner Runner, Skinner Walker], amounts: [1, 3, 2, 5]}
  - {number: 181, zombie: Skinner Walker, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 182, zombie: Skinner Walker, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 183, zombie: Skinner Fatty, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 184, zombie: Skinner Runner, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 185, zombie: [Skinner Walker, Skinner Walker, Skinner Fatty, Skinner Runner], amounts: [1, 2, 1, 1], effect: manhole}
  - {number: 186, zombie: [Skinner Walker, Skinner Runner, Skinner Walker, Skinner Fatty], amounts: [1, 1, 2, 1], effect: manhole}
  - {number: 187, zombie: Crawler, amounts: [1, 1, 1, 1], effect: blue-beds}
  - {number: 188, zombie: Crawler, amounts: [1, 1, 1, 1], effect: blue-beds}
  - {number: 189, zombie: Crawler, amounts: [1, 1, 1, 1], effect: blue-beds}
  - {number: 190, zombie: Crawler, amounts: [1, 1, 1, 1], effect: green-beds}
  - {number: 191, zombie: Crawler, amounts: [1, 1, 1, 1], effect: green-beds}
  - {number: 192, zombie: Crawler, amounts: [1, 1, 1, 1], effect: green-beds}
