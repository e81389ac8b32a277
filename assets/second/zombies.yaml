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

# Amounts are for Blue, Yellow, Orange and Red.
zombie_cards:
  - {number: 1, zombie: Walker, amounts: [1, 2, 4, 6], grade: easy}
  - {number: 2, zombie: Walker, amounts: [2, 3, 5, 7], grade: easy}
  - {number: 3, zombie: Walker, amounts: [3, 5, 7, 9], grade: easy}
  - {number: 4, zombie: Walker, amounts: [4, 6, 8, 10], grade: easy}
  - {number: 5, zombie: Walker, amounts: [1, 2, 4, 6], effect: rush, grade: easy}
  - {number: 6, zombie: Walker, amounts: [2, 3, 5, 7], effect: rush, grade: easy}
  - {number: 7, zombie: Walker, amounts: [3, 5, 7, 9], effect: rush, grade: easy}
  - {number: 8, zombie: Walker, amounts: [4, 6, 8, 10], effect: rush, grade: easy}
  - {number: 9, zombie: Fatty, amounts: [1, 1, 2, 3], grade: easy}
  - {number: 10, zombie: Fatty, amounts: [2, 3, 4, 4], grade: easy}
  - {number: 11, zombie: Fatty, amounts: [0, 1, 2, 3], effect: rush, grade: easy}
  - {number: 12, zombie: Fatty, amounts: [1, 2, 3, 4], effect: rush, grade: easy}
  - {number: 13, zombie: Runner, amounts: [0, 1, 2, 3], grade: easy}
  - {number: 14, zombie: Runner, amounts: [1, 1, 2, 3], grade: easy}
  - {number: 15, zombie: Runner, amounts: [1, 2, 3, 4], grade: easy}
  - {number: 16, zombie: Runner, amounts: [2, 3, 4, 4], grade: easy}
  - {number: 17, zombie: Abomination, amounts: [0, 1, 1, 1], grade: easy}
  - {number: 18, zombie: Abomination, amounts: [0, 1, 1, 1], grade: easy}
  - {number: 19, zombie: Walker, amounts: [2, 4, 6, 8], grade: hard}
  - {number: 20, zombie: Walker, amounts: [3, 5, 7, 9], grade: hard}
  - {number: 21, zombie: Walker, amounts: [4, 6, 8, 10], grade: hard}
  - {number: 22, zombie: Walker, amounts: [6, 8, 10, 12], grade: hard}
  - {number: 23, zombie: Walker, amounts: [2, 4, 6, 8], effect: rush, grade: hard}
  - {number: 24, zombie: Walker, amounts: [3, 5, 7, 9], effect: rush, grade: hard}
  - {number: 25, zombie: Walker, amounts: [4, 6, 8, 10], effect: rush, grade: hard}
  - {number: 26, zombie: Walker, amounts: [6, 8, 10, 12], effect: rush, grade: hard}
  - {number: 27, zombie: Fatty, amounts: [1, 2, 3, 4], grade: hard}
  - {number: 28, zombie: Fatty, amounts: [3, 4, 5, 6], grade: hard}
  - {number: 29, zombie: Fatty, amounts: [1, 2, 3, 4], effect: rush, grade: hard}
  - {number: 30, zombie: Fatty, amounts: [2, 3, 4, 5], effect: rush, grade: hard}
  - {number: 31, zombie: Runner, amounts: [1, 2, 3, 4], grade: hard}
  - {number: 32, zombie: Runner, amounts: [1, 2, 3, 4], grade: hard}
  - {number: 33, zombie: Runner, amounts: [2, 3, 4, 5], grade: hard}
  - {number: 34, zombie: Runner, amounts: [3, 4, 5, 6], grade: hard}
  - {number: 35, zombie: Abomination, amounts: [1, 1, 1, 1], grade: hard}
  - {number: 36, zombie: Abomination, amounts: [1, 1, 1, 1], grade: hard}
  - {number: 37, zombie: Walker, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 38, zombie: Walker, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 39, zombie: Fatty, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 40, zombie: Runner, amounts: [0, 1, 1, 1], effect: activation}
