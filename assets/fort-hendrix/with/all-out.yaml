# Most of their Skills need All-Out dice, so they come with that rule.
survivors:
  - name: Javier
    health: 3
    skills:
      blue: "All-Out: Ranged: Damage 2"
      yellow: +1 Action
      orange: [+1 free Ranged Action, Double All-Out dice]
      red: [+1 free Move Action, Hit & run, Ignore 1 Break]
  - name: Karl
    health: 3
    skills:
      blue: Sniper
      yellow: +1 Action
      orange: [+1 free Ranged Action, "All-Out: +1 die: Combat"]
      red: ["+1 die: Combat", +1 free Combat Action, "Reaper: Combat"]
  - name: Marian
    health: 3
    skills:
      blue: Field medic
      yellow: +1 Action
      orange: [+1 free Melee Action, "All-Out: +1 Damage: Melee"]
      red: [+1 free Combat Action, "+1 to dice roll: Melee", Lifesaver]
  - name: Michelle
    stand_in: true # her Roll 6 Skill may be for Melee or Ranged alone
    health: 3
    skills:
      blue: Spare parts
      yellow: +1 Action
      orange: [Charge, Double All-Out dice]
      red: [+1 free Combat Action, "Roll 6: +1 Damage Combat", Taunt]
  - name: Riley
    health: 3
    skills:
      blue: "All-Out: +1 die: Melee"
      yellow: +1 Action
      orange: [+1 free Move Action, +1 free All-Out Ranged Action]
      red: [+1 free Melee Action, +1 max Range, "All-Out: +1 to dice roll: Combat"]
  - name: Wayne
    health: 3
    skills:
      blue: Shove
      yellow: +1 Action
      orange: ["All-Out: +1 die: Combat", Charge]
      red: [+1 free Melee Action, Ambidextrous, Taunt]
