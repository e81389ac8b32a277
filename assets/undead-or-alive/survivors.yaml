# The Adrenaline at which each Danger Level begins.
levels: {blue: 0, yellow: 7, orange: 19, red: 43}

# A class's Skills are its abilities, which a Companion lends to their Leader.
classes:
  - {name: Brawler, skills: Charge, weapon: Pan, stand_in: true}
  - {name: Gunslinger, skills: Fanning, weapon: Old Timer, stand_in: true}
  - {name: Townsfolk, skills: [Can Search more than once, Home defender], weapon: Springfield, stand_in: true}
  - {name: Faithful, skills: [Vade Retro, Blessing], weapon: Springfield, stand_in: true}
  - {name: Engineer, skills: Engineer, weapon: Old Timer, stand_in: true}

# Only the names, the four Engineers and Nora's Sprint could be checked. The first six play if nobody chooses.
survivors:
  - name: Nikolas
    class: Engineer
    health: 2
    skills:
      blue: "+1 Steam die: Combat"
      yellow: +1 Action
      orange: [+1 free Combat Action, +1 Steam re-roll]
      red: ["Full Steam: +1 Damage: Combat", +1 free Move Action, Lucky]
    stand_in: true
  - name: Bonnie
    class: Brawler
    health: 3
    skills:
      blue: Hit & run
      yellow: +1 Action
      orange: [+1 free Melee Action, "+1 Steam die: Melee"]
      red: ["+1 to dice roll: Melee", "Reaper: Combat", +1 free Refill]
    stand_in: true
  - name: Thadeus
    class: Gunslinger
    health: 2
    skills:
      blue: Point-blank
      yellow: +1 Action
      orange: ["+1 die: Ranged", +1 free Refill]
      red: [+1 free Combat Action, "+1 Damage: Ranged", Lucky]
    stand_in: true
  - name: Nora
    class: Townsfolk
    health: 2
    skills:
      blue: Sprint
      yellow: +1 Action
      orange: [+1 free Ranged Action, "Full Steam: Sniper"]
      red: ["+1 die: Ranged", "+1 to dice roll: Combat", +1 free Move Action]
    stand_in: true
  - name: Anthony
    class: Faithful
    health: 2
    skills:
      blue: Slippery
      yellow: +1 Action
      orange: [+1 free Move Action, Engineer]
      red: ["+1 die: Combat", +1 free Combat Action, Tough]
    stand_in: true
  - name: Richard
    class: Brawler
    health: 3
    skills:
      blue: Ambidextrous
      yellow: +1 Action
      orange: ["+1 die: Melee", +1 Steam re-roll]
      red: [+1 free Combat Action, "+1 Damage: Melee", Tough]
    stand_in: true
  - name: Jean
    class: Engineer
    health: 2
    skills:
      blue: +1 Steam re-roll
      yellow: +1 Action
      orange: [+1 free Melee Action, Double Steam dice]
      red: [+1 free Combat Action, "+1 to dice roll: Melee", Slippery]
    stand_in: true
  - name: Leonard
    class: Engineer
    health: 2
    skills:
      blue: +1 free Refill
      yellow: +1 Action
      orange: ["+1 die: Melee", +1 Steam re-roll]
      red: ["+1 Damage: Melee", +1 free Combat Action, Tough]
    stand_in: true
  - name: Marilyn
    class: Engineer
    health: 2
    skills:
      blue: Destiny
      yellow: +1 Action
      orange: [+1 free Ranged Action, +1 free Refill]
      red: ["+1 to dice roll: Combat", Double Steam dice, Sniper]
    stand_in: true
  - name: Lee
    class: Gunslinger
    health: 2
    skills:
      blue: Jump
      yellow: +1 Action
      orange: [+1 free Ranged Action, "+1 Steam die: Ranged"]
      red: ["+1 to dice roll: Ranged", "+1 die: Combat", Slippery]
    stand_in: true
  - name: Henry
    class: Brawler
    health: 3
    skills:
      blue: "+1 die: Melee"
      yellow: +1 Action
      orange: [+1 free Melee Action, Shove]
      red: ["+1 Damage: Melee", +1 free Combat Action, Tough]
    stand_in: true
  - name: May
    class: Brawler
    health: 3
    skills:
      blue: Slippery
      yellow: +1 Action
      orange: ["+1 die: Melee", +1 free Move Action]
      red: [+1 free Melee Action, "+1 to dice roll: Melee", "Reaper: Combat"]
    stand_in: true
  - name: Trixie
    class: Brawler
    health: 3
    skills:
      blue: Shove
      yellow: +1 Action
      orange: [+1 free Melee Action, Hit & run]
      red: ["+1 die: Combat", "+1 to dice roll: Melee", Lucky]
    stand_in: true
  - name: Turok
    class: Brawler
    health: 3
    skills:
      blue: +1 free Melee Action
      yellow: +1 Action
      orange: [Barbarian, Jump]
      red: ["+1 Damage: Melee", "+1 to dice roll: Combat", +1 free Move Action]
    stand_in: true
  - name: Hannah
    class: Gunslinger
    health: 2
    skills:
      blue: Steady hand
      yellow: +1 Action
      orange: [+1 free Ranged Action, Hit & run]
      red: ["+1 die: Ranged", "+1 to dice roll: Ranged", Slippery]
    stand_in: true
  - name: Jimmy
    class: Gunslinger
    health: 2
    skills:
      blue: Lucky
      yellow: +1 Action
      orange: ["+1 die: Ranged", +1 free Move Action]
      red: [+1 free Combat Action, "+1 Damage: Ranged", Sniper]
    stand_in: true
  - name: Meg
    class: Gunslinger
    health: 2
    skills:
      blue: +1 max Range
      yellow: +1 Action
      orange: [+1 free Ranged Action, Point-blank]
      red: ["+1 die: Combat", "+1 to dice roll: Ranged", Sprint]
    stand_in: true
  - name: Pablo
    class: Gunslinger
    health: 2
    skills:
      blue: "+1 die: Ranged"
      yellow: +1 Action
      orange: [+1 free Ranged Action, Ambidextrous]
      red: [+1 free Combat Action, "Reaper: Combat", Tough]
    stand_in: true
  - name: Carl
    class: Townsfolk
    health: 2
    skills:
      blue: +1 free Search Action
      yellow: +1 Action
      orange: ["+1 die: Ranged", Sniper]
      red: [+1 free Combat Action, "+1 to dice roll: Ranged", Lucky]
    stand_in: true
  - name: Kassie
    class: Townsfolk
    health: 2
    skills:
      blue: Destiny
      yellow: +1 Action
      orange: [+1 free Move Action, Lifesaver]
      red: ["+1 die: Combat", +1 free Ranged Action, Medic]
    stand_in: true
  - name: Molly
    class: Townsfolk
    health: 2
    skills:
      blue: Born leader
      yellow: +1 Action
      orange: [+1 free Ranged Action, Slippery]
      red: ["+1 to dice roll: Combat", +1 free Move Action, Sniper]
    stand_in: true
  - name: Thomas
    class: Townsfolk
    health: 2
    skills:
      blue: Sniper
      yellow: +1 Action
      orange: [+1 free Search Action, "+1 die: Combat"]
      red: ["+1 Damage: Ranged", +1 free Ranged Action, Tough]
    stand_in: true
  - name: Concepcion
    class: Faithful
    health: 2
    skills:
      blue: Lifesaver
      yellow: +1 Action
      orange: [+1 free Move Action, Medic]
      red: ["+1 die: Combat", +1 free Combat Action, Born leader]
    stand_in: true
  - name: Jeb
    class: Faithful
    health: 2
    skills:
      blue: +1 free Move Action
      yellow: +1 Action
      orange: ["+1 die: Ranged", Born leader]
      red: [+1 free Combat Action, "+1 to dice roll: Combat", Tough]
    stand_in: true
