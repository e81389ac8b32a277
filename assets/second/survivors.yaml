# The Adrenaline at which each Danger Level begins.
levels: {blue: 0, yellow: 7, orange: 19, red: 43}

survivors:
  - name: Amy
    health: 3
    skills:
      blue: +1 free Move Action
      yellow: +1 Action
      orange: [+1 free Melee Action, +1 free Ranged Action]
      red: ["+1 die: Combat", "+1 to dice roll: Combat", Medic]
  - name: Doug
    health: 3
    skills:
      blue: Matching set
      yellow: +1 Action
      orange: ["+1 die: Ranged", +1 free Combat Action]
      red: ["+1 to dice roll: Combat", Ambidextrous, Slippery]
  - name: Elle
    health: 3
    skills:
      blue: Sniper
      yellow: +1 Action
      orange: ["+1 die: Combat", +1 free Ranged Action]
      red: ["+1 die: Ranged", +1 free Combat Action, "+1 to dice roll: Ranged"]
  - name: Josh
    health: 3
    skills:
      blue: Slippery
      yellow: +1 Action
      orange: ["+1 die: Melee", +1 free Combat Action]
      red: [+1 free Move Action, "+1 to dice roll: Combat", Lucky]
  - name: Ned
    health: 3
    skills:
      blue: +1 free Search Action
      yellow: +1 Action
      orange: ["+1 die: Ranged", +1 free Combat Action]
      red: ["+1 die: Combat", "+1 to dice roll: Combat", Shove]
  - name: Wanda
    health: 3
    skills:
      blue: Sprint
      yellow: +1 Action
      orange: ["+1 to dice roll: Melee", Slippery]
      red: ["+1 die: Combat", +1 free Melee Action, +1 free Move Action]
