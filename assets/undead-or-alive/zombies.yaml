# `toughness` is the Damage that one hit needs to kill. Ranged hits go to the lowest `priority` first.
zombies:
  - {name: Walker, plural: Walkers, toughness: 1, adrenaline: 1, priority: 2, miniatures: 40}
  - {name: Brute, plural: Brutes, toughness: 2, adrenaline: 1, priority: 1, miniatures: 16}
  - {name: Runner, plural: Runners, actions: 2, toughness: 1, adrenaline: 1, priority: 3, miniatures: 16}
  - {name: Bowler Hat, family: Abomination, toughness: 3, adrenaline: 5, priority: 1, miniatures: 1}
  - name: Steam Monster
    family: Abomination
    toughness: 3
    adrenaline: 5
    priority: 1
    miniatures: 1
    trait: breaks-nozzles
    text: It breaks the Nozzle of any Zone that it enters.

spawn_tokens: {starting: 1, mobile: 3, abomination: 2, corpse-pile: 9}

# Amounts are for Blue, Yellow, Orange and Red. The hard cards are the box's, as far as they are known. The easy ones
# are a stand-in, for a gentler game. Both decks have the Extra Activations.
zombie_cards:
  - {number: 1, zombie: Walker, amounts: [2, 4, 8, 10], grade: hard}
  - {number: 2, zombie: Walker, amounts: [2, 4, 8, 10], grade: hard}
  - {number: 3, zombie: Walker, amounts: [2, 4, 8, 10], grade: hard}
  - {number: 4, zombie: Walker, amounts: [2, 4, 8, 10], grade: hard}
  - {number: 5, zombie: Brute, amounts: [2, 4, 8, 10], grade: hard}
  - {number: 6, zombie: Brute, amounts: [2, 4, 8, 10], grade: hard}
  - {number: 7, zombie: Brute, amounts: [2, 4, 8, 10], grade: hard}
  - {number: 8, zombie: Brute, amounts: [2, 4, 8, 10], grade: hard}
  - {number: 9, zombie: Runner, amounts: [2, 4, 8, 10], grade: hard}
  - {number: 10, zombie: Runner, amounts: [2, 4, 8, 10], grade: hard}
  - {number: 11, zombie: Runner, amounts: [2, 4, 8, 10], grade: hard}
  - {number: 12, zombie: Runner, amounts: [2, 4, 8, 10], grade: hard}
  - {number: 13, zombie: Abomination, amounts: [1, 1, 1, 1], grade: hard}
  - {number: 14, zombie: Abomination, amounts: [1, 1, 1, 1], grade: hard}
  - {number: 15, zombie: Abomination, amounts: [1, 1, 1, 1], grade: hard}
  - {number: 16, zombie: Abomination, amounts: [1, 1, 1, 1], grade: hard}
  - {number: 17, zombie: Walker, amounts: [4, 6, 10, 12], grade: hard}
  - {number: 18, zombie: Walker, amounts: [4, 6, 10, 12], grade: hard}
  - {number: 19, zombie: Walker, amounts: [4, 6, 10, 12], grade: hard}
  - {number: 20, zombie: Walker, amounts: [4, 6, 10, 12], grade: hard}
  - {number: 21, zombie: Brute, amounts: [4, 4, 8, 10], grade: hard}
  - {number: 22, zombie: Brute, amounts: [4, 4, 8, 10], grade: hard}
  - {number: 23, zombie: Brute, amounts: [4, 4, 8, 10], grade: hard}
  - {number: 24, zombie: Brute, amounts: [4, 4, 8, 10], grade: hard}
  - {number: 25, zombie: Runner, amounts: [4, 4, 8, 10], grade: hard}
  - {number: 26, zombie: Runner, amounts: [4, 4, 8, 10], grade: hard}
  - {number: 27, zombie: Runner, amounts: [4, 4, 8, 10], grade: hard}
  - {number: 28, zombie: Runner, amounts: [4, 4, 8, 10], grade: hard}
  - {number: 29, zombie: Abomination, amounts: [1, 1, 1, 1], grade: hard}
  - {number: 30, zombie: Abomination, amounts: [1, 1, 1, 1], grade: hard}
  - {number: 31, zombie: Abomination, amounts: [1, 1, 1, 1], grade: hard}
  - {number: 32, zombie: Abomination, amounts: [1, 1, 1, 1], grade: hard}
  - {number: 33, zombie: Abomination, amounts: [1, 1, 1, 1], grade: hard}
  - {number: 34, zombie: Walker, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 35, zombie: Walker, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 36, zombie: Brute, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 37, zombie: Runner, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 38, zombie: Walker, amounts: [1, 2, 4, 6], grade: easy}
  - {number: 39, zombie: Walker, amounts: [1, 2, 4, 6], grade: easy}
  - {number: 40, zombie: Walker, amounts: [1, 2, 4, 6], grade: easy}
  - {number: 41, zombie: Walker, amounts: [1, 2, 4, 6], grade: easy}
  - {number: 42, zombie: Walker, amounts: [1, 2, 4, 6], grade: easy}
  - {number: 43, zombie: Walker, amounts: [1, 2, 4, 6], grade: easy}
  - {number: 44, zombie: Walker, amounts: [2, 3, 5, 7], grade: easy}
  - {number: 45, zombie: Walker, amounts: [2, 3, 5, 7], grade: easy}
  - {number: 46, zombie: Walker, amounts: [2, 3, 5, 7], grade: easy}
  - {number: 47, zombie: Walker, amounts: [2, 3, 5, 7], grade: easy}
  - {number: 48, zombie: Walker, amounts: [2, 3, 5, 7], grade: easy}
  - {number: 49, zombie: Walker, amounts: [2, 3, 5, 7], grade: easy}
  - {number: 50, zombie: Walker, amounts: [3, 4, 6, 8], grade: easy}
  - {number: 51, zombie: Walker, amounts: [3, 4, 6, 8], grade: easy}
  - {number: 52, zombie: Walker, amounts: [3, 4, 6, 8], grade: easy}
  - {number: 53, zombie: Walker, amounts: [3, 4, 6, 8], grade: easy}
  - {number: 54, zombie: Brute, amounts: [1, 1, 2, 3], grade: easy}
  - {number: 55, zombie: Brute, amounts: [1, 1, 2, 3], grade: easy}
  - {number: 56, zombie: Brute, amounts: [1, 1, 2, 3], grade: easy}
  - {number: 57, zombie: Brute, amounts: [1, 1, 2, 3], grade: easy}
  - {number: 58, zombie: Brute, amounts: [1, 2, 3, 4], grade: easy}
  - {number: 59, zombie: Brute, amounts: [1, 2, 3, 4], grade: easy}
  - {number: 60, zombie: Brute, amounts: [1, 2, 3, 4], grade: easy}
  - {number: 61, zombie: Runner, amounts: [0, 1, 2, 3], grade: easy}
  - {number: 62, zombie: Runner, amounts: [0, 1, 2, 3], grade: easy}
  - {number: 63, zombie: Runner, amounts: [0, 1, 2, 3], grade: easy}
  - {number: 64, zombie: Runner, amounts: [1, 2, 3, 4], grade: easy}
  - {number: 65, zombie: Runner, amounts: [1, 2, 3, 4], grade: easy}
  - {number: 66, zombie: Runner, amounts: [1, 2, 3, 4], grade: easy}
  - {number: 67, zombie: Runner, amounts: [1, 2, 3, 4], grade: easy}
  - {number: 68, zombie: Abomination, amounts: [0, 1, 1, 1], grade: easy}
  - {number: 69, zombie: Abomination, amounts: [0, 1, 1, 1], grade: easy}
  - {number: 70, zombie: Abomination, amounts: [1, 1, 1, 1], grade: easy}
