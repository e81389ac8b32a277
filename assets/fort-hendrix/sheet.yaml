# Penny, and what is printed on a Campaign Sheet.
survivors:
  - {name: Penny, health: 1}

sheet:
  boxes: 20
  milestones: [2, 5, 8, 11, 14, 17, 20]
  bonus_boxes: 7
  skills:
    - Combat reflexes
    - Destiny
    - Hoard
    - Hold your nose
    - Home defender
    - Lifesaver
    - Low profile
    - Night fighter
    - Sidestep
    - Starts with 2 AP
    - Starts with a Repair Kit
    - [Starts with Plenty of Bullets, Starts with Plenty of Shells]
    - Steady hand
    - Webbing
