# Murders of Crowz.
zombies:
  - name: Crowz
    plural: Crowz
    toughness: 1
    adrenaline: 1
    priority: 2
    miniatures: 15
    trait: flies
    text: They fly three Zones, over walls and all else.

more_zombie_cards:
  - {number: 235, zombie: Crowz, amounts: [2, 3, 4, 5]}
  - {number: 236, zombie: Crowz, amounts: [2, 3, 4, 5]}
  - {number: 237, zombie: Crowz, amounts: [2, 3, 4, 5]}
  - {number: 238, zombie: Crowz, amounts: [2, 3, 4, 5]}
  - {number: 239, zombie: Crowz, amounts: [2, 3, 4, 5]}
  - {number: 240, zombie: Crowz, amounts: [2, 3, 4, 5]}
  - {number: 241, zombie: Crowz, amounts: [2, 3, 4, 5]}
  - {number: 242, zombie: Crowz, amounts: [2, 3, 4, 5]}
  - {number: 243, zombie: Crowz, amounts: [2, 3, 4, 5]}
  - {number: 244, zombie: Crowz, amounts: [2, 3, 4, 5]}
  - {number: 245, zombie: Crowz, amounts: [2, 3, 4, 5]}
  - {number: 246, zombie: Crowz, amounts: [2, 3, 4, 5]}
