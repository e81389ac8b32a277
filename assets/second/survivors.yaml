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
  - name: Bunny G
    health: 2
    kid: true
    skills:
      blue: Lucky
      yellow: +1 Action
      orange: ["+1 to dice roll: Melee", Jump]
      red: ["+1 Damage: Melee", +1 free Combat Action, "Roll 6: +1 die Combat"]
  - name: Lili
    health: 2
    kid: true
    skills:
      blue: +1 max Range
      yellow: +1 Action
      orange: ["+1 die: Ranged", Sprint]
      red: [+1 free Combat Action, +1 free Move Action, "+1 to dice roll: Combat"]
  - name: Lou
    health: 2
    kid: true
    skills:
      blue: Charge
      yellow: +1 Action
      orange: ["+1 die: Combat", +1 free Melee Action]
      red: [+1 free Move Action, +1 free Ranged Action, Medic]
  - name: Odin
    health: 2
    kid: true
    skills:
      blue: "+1 die: Melee"
      yellow: +1 Action
      orange: [+1 free Melee Action, +1 free Move Action]
      red: ["+1 die: Melee", "+1 die: Ranged", +1 free Combat Action]
  - name: Ostara
    health: 2
    kid: true
    skills:
      blue: Can Search more than once
      yellow: +1 Action
      orange: ["+1 die: Ranged", +1 free Move Action]
      red: [+1 free Combat Action, "+1 to dice roll: Ranged", Slippery]
  - name: Tiger Sam
    health: 2
    kid: true
    skills:
      blue: "+1 die: Ranged"
      yellow: +1 Action
      orange: [+1 free Move Action, Sniper]
      red: ["+1 Damage: Ranged", +1 free Combat Action, Shove]
