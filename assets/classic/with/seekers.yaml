# Seekers.
zombies:
  - name: Seeker
    plural: Seekers
    toughness: 1
    adrenaline: 1
    priority: 3
    miniatures: 18
    like: Walker
    trait: seeks
    text: Each Seeker card activates those already on the board.

more_zombie_cards:
  - {number: 193, zombie: Seeker, amounts: [1, 2, 3, 4]}
  - {number: 194, zombie: Seeker, amounts: [1, 2, 3, 4]}
  - {number: 195, zombie: Seeker, amounts: [1, 2, 3, 4]}
  - {number: 196, zombie: Seeker, amounts: [1, 2, 3, 4]}
  - {number: 197, zombie: Seeker, amounts: [1, 2, 3, 4]}
  - {number: 198, zombie: Seeker, amounts: [1, 2, 3, 4]}
  - {number: 199, zombie: Seeker, amounts: [1, 2, 3, 4]}
  - {number: 200, zombie: Seeker, amounts: [1, 2, 3, 4]}
  - {number: 201, zombie: Seeker, amounts: [1, 2, 3, 4]}
  - {number: 202, zombie: Seeker, amounts: [1, 2, 3, 4]}
  - {number: 203, zombie: Seeker, amounts: [1, 2, 3, 4]}
  - {number: 204, zombie: Seeker, amounts: [1, 2, 3, 4]}
