zombies:
  - name: Shooter Walker
    plural: Shooter Walkers
    toughness: 1
    adrenaline: 1
    priority: 2
    miniatures: 6
    text: It walks like any Walker. When a Shooter card is drawn, it deals 1 Wound in each Zone where it sees Survivors, by night too.

# The symbol on cards 49, 51, 54 and 55 is a stand-in: only one of the two known card lists has it.
zombie_cards:
  - {number: 41, zombie: Walker, amounts: [1, 2, 4, 6], grade: easy, shooter: true}
  - {number: 42, zombie: Walker, amounts: [2, 3, 5, 7], grade: easy, shooter: true}
  - {number: 43, zombie: Walker, amounts: [3, 5, 7, 9], grade: easy}
  - {number: 44, zombie: Walker, amounts: [4, 6, 8, 10], grade: easy}
  - {number: 45, zombie: Walker, amounts: [1, 2, 4, 6], effect: rush, grade: easy, shooter: true}
  - {number: 46, zombie: Walker, amounts: [2, 3, 5, 7], effect: rush, grade: easy, shooter: true}
  - {number: 47, zombie: Walker, amounts: [3, 5, 7, 9], effect: rush, grade: easy}
  - {number: 48, zombie: Walker, amounts: [4, 6, 8, 10], effect: rush, grade: easy}
  - {number: 49, zombie: Fatty, amounts: [1, 1, 2, 3], grade: easy, shooter: true}
  - {number: 50, zombie: Fatty, amounts: [2, 3, 4, 4], grade: easy}
  - {number: 51, zombie: Fatty, amounts: [0, 1, 2, 3], effect: rush, grade: easy, shooter: true}
  - {number: 52, zombie: Fatty, amounts: [1, 2, 3, 4], effect: rush, grade: easy}
  - {number: 53, zombie: Runner, amounts: [0, 1, 2, 3], grade: easy, shooter: true}
  - {number: 54, zombie: Runner, amounts: [1, 1, 2, 3], grade: easy, shooter: true}
  - {number: 55, zombie: Runner, amounts: [1, 2, 3, 4], grade: easy, shooter: true}
  - {number: 56, zombie: Runner, amounts: [2, 3, 4, 4], grade: easy}
  - {number: 57, zombie: Abomination, amounts: [0, 1, 1, 1], grade: easy}
  - {number: 58, zombie: Abomination, amounts: [0, 1, 1, 1], grade: easy}
  - {number: 59, zombie: Walker, amounts: [2, 4, 6, 8], grade: hard, shooter: true}
  - {number: 60, zombie: Walker, amounts: [3, 5, 7, 9], grade: hard, shooter: true}
  - {number: 61, zombie: Walker, amounts: [4, 6, 8, 10], grade: hard}
  - {number: 62, zombie: Walker, amounts: [6, 8, 10, 12], grade: hard}
  - {number: 63, zombie: Walker, amounts: [2, 4, 6, 8], effect: rush, grade: hard}
  - {number: 64, zombie: Walker, amounts: [3, 5, 7, 9], effect: rush, grade: hard}
  - {number: 65, zombie: Walker, amounts: [4, 6, 8, 10], effect: rush, grade: hard}
  - {number: 66, zombie: Walker, amounts: [6, 8, 10, 12], effect: rush, grade: hard}
  - {number: 67, zombie: Fatty, amounts: [1, 2, 3, 4], grade: hard, shooter: true}
  - {number: 68, zombie: Fatty, amounts: [3, 4, 5, 6], grade: hard}
  - {number: 69, zombie: Fatty, amounts: [1, 2, 3, 4], effect: rush, grade: hard, shooter: true}
  - {number: 70, zombie: Fatty, amounts: [2, 3, 4, 5], effect: rush, grade: hard}
  - {number: 71, zombie: Runner, amounts: [1, 2, 3, 4], grade: hard}
  - {number: 72, zombie: Runner, amounts: [1, 2, 3, 4], grade: hard, shooter: true}
  - {number: 73, zombie: Runner, amounts: [2, 3, 4, 5], grade: hard}
  - {number: 74, zombie: Runner, amounts: [3, 4, 5, 6], grade: hard}
  - {number: 75, zombie: Abomination, amounts: [1, 1, 1, 1], grade: hard}
  - {number: 76, zombie: Abomination, amounts: [1, 1, 1, 1], grade: hard}
  - {number: 77, zombie: Walker, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 78, zombie: Walker, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 79, zombie: Fatty, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 80, zombie: Runner, amounts: [0, 1, 1, 1], effect: activation}
