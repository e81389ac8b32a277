# What is printed on a Campaign Sheet. Only the first milestone and Steady hand could be checked.
sheet:
  boxes: 20
  milestones: [2, 5, 8, 11, 14, 17, 20]
  bonus_boxes: 7
  posse: true
  skills:
    - +1 free Refill
    - "+1 Steam die: Melee"
    - "+1 Steam die: Ranged"
    - +1 Steam re-roll
    - Destiny
    - Emergency Refill
    - Hoard
    - Lifesaver
    - Shove
    - Steady hand
