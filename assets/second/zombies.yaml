# `toughness` is the Damage that one hit needs to kill. Ranged hits go to the lowest `priority` first.
zombies:
  - {name: Walker, plural: Walkers, toughness: 1, adrenaline: 1, priority: 2, miniatures: 40}
  - {name: Fatty, plural: Fatties, toughness: 2, adrenaline: 1, priority: 1, miniatures: 16}
  - {name: Runner, plural: Runners, actions: 2, toughness: 1, adrenaline: 1, priority: 3, miniatures: 16}
  - name: Patient 0
    family: Abomination
    toughness: 3
    adrenaline: 5
    priority: 1
    miniatures: 1
  - name: Hobomination
    family: Abomination
    toughness: 3
    adrenaline: 5
    priority: 1
    miniatures: 1
    trait: stench
    text: Its stench stops all fighting by Survivors in its Zone.
  - name: Abominacop
    family: Abomination
    toughness: 3
    adrenaline: 5
    priority: 0
    miniatures: 1
    text: It draws every shot at its Zone before any other zombie does.
  - name: Abominawild
    family: Abomination
    toughness: 3
    adrenaline: 5
    priority: 1
    miniatures: 1
    trait: smothers-fire
    text: A Molotov kills it, but nothing else in its Zone.

# Amounts are for Blue, Yellow, Orange and Red. Cards 1 to 18 are the easier half.
zombie_cards:
  - {number: 1, zombie: Walker, amounts: [1, 2, 4, 6]}
  - {number: 2, zombie: Walker, amounts: [2, 3, 5, 7]}
  - {number: 3, zombie: Walker, amounts: [3, 5, 7, 9]}
  - {number: 4, zombie: Walker, amounts: [4, 6, 8, 10]}
  - {number: 5, zombie: Walker, amounts: [1, 2, 4, 6], effect: rush}
  - {number: 6, zombie: Walker, amounts: [2, 3, 5, 7], effect: rush}
  - {number: 7, zombie: Walker, amounts: [3, 5, 7, 9], effect: rush}
  - {number: 8, zombie: Walker, amounts: [4, 6, 8, 10], effect: rush}
  - {number: 9, zombie: Fatty, amounts: [1, 1, 2, 3]}
  - {number: 10, zombie: Fatty, amounts: [2, 3, 4, 4]}
  - {number: 11, zombie: Fatty, amounts: [0, 1, 2, 3], effect: rush}
  - {number: 12, zombie: Fatty, amounts: [1, 2, 3, 4], effect: rush}
  - {number: 13, zombie: Runner, amounts: [0, 1, 2, 3]}
  - {number: 14, zombie: Runner, amounts: [1, 1, 2, 3]}
  - {number: 15, zombie: Runner, amounts: [1, 2, 3, 4]}
  - {number: 16, zombie: Runner, amounts: [2, 3, 4, 4]}
  - {number: 17, zombie: Abomination, amounts: [0, 1, 1, 1]}
  - {number: 18, zombie: Abomination, amounts: [0, 1, 1, 1]}
  - {number: 19, zombie: Walker, amounts: [2, 4, 6, 8]}
  - {number: 20, zombie: Walker, amounts: [3, 5, 7, 9]}
  - {number: 21, zombie: Walker, amounts: [4, 6, 8, 10]}
  - {number: 22, zombie: Walker, amounts: [6, 8, 10, 12]}
  - {number: 23, zombie: Walker, amounts: [2, 4, 6, 8], effect: rush}
  - {number: 24, zombie: Walker, amounts: [3, 5, 7, 9], effect: rush}
  - {number: 25, zombie: Walker, amounts: [4, 6, 8, 10], effect: rush}
  - {number: 26, zombie: Walker, amounts: [6, 8, 10, 12], effect: rush}
  - {number: 27, zombie: Fatty, amounts: [1, 2, 3, 4]}
  - {number: 28, zombie: Fatty, amounts: [3, 4, 5, 6]}
  - {number: 29, zombie: Fatty, amounts: [1, 2, 3, 4], effect: rush}
  - {number: 30, zombie: Fatty, amounts: [2, 3, 4, 5], effect: rush}
  - {number: 31, zombie: Runner, amounts: [1, 2, 3, 4]}
  - {number: 32, zombie: Runner, amounts: [1, 2, 3, 4]}
  - {number: 33, zombie: Runner, amounts: [2, 3, 4, 5]}
  - {number: 34, zombie: Runner, amounts: [3, 4, 5, 6]}
  - {number: 35, zombie: Abomination, amounts: [1, 1, 1, 1]}
  - {number: 36, zombie: Abomination, amounts: [1, 1, 1, 1]}
  - {number: 37, zombie: Walker, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 38, zombie: Walker, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 39, zombie: Fatty, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 40, zombie: Runner, amounts: [0, 1, 1, 1], effect: activation}
