# The XP at which each Danger Level begins.
levels: {blue: 0, yellow: 7, orange: 19, red: 43}

# `also` is a second Blue Skill. A Zombivor keeps the Blue Skills, and has the others of their own.
survivors:
  - name: Amy
    health: 2
    skills:
      blue: +1 free Move Action
      yellow: +1 Action
      orange: [+1 free Combat Action, +1 free Move Action]
      red: ["+1 die: Combat", "+1 to dice roll: Combat", Medic]
    zombivor:
      yellow: +1 free Ranged Action
      orange: [+1 free Move Action, Rotten]
      red: ["+1 die: Combat", Low profile, Medic]
  - name: Doug
    health: 2
    skills:
      blue: Matching set
      yellow: +1 Action
      orange: ["+1 die: Ranged", +1 free Combat Action]
      red: ["+1 to dice roll: Combat", Ambidextrous, Slippery]
    zombivor:
      yellow: +1 free Search Action
      orange: ["+1 die: Ranged", "Collector: Runner"]
      red: ["+1 to dice roll: Combat", Ambidextrous, Zombie link]
  - name: Josh
    health: 2
    skills:
      blue: Slippery
      yellow: +1 Action
      orange: ["+1 die: Melee", 1 re-roll per turn]
      red: [+1 free Move Action, "+1 to dice roll: Combat", Lucky]
    zombivor:
      yellow: +1 free Melee Action
      orange: [1 re-roll per turn, Low profile]
      red: ["+1 to dice roll: Combat", Ambidextrous, Lucky]
  - name: Ned
    health: 2
    skills:
      blue: +1 free Search Action
      yellow: +1 Action
      orange: ["+1 die: Ranged", +1 free Combat Action]
      red: ["+1 die: Combat", "+1 to dice roll: Combat", Tough]
    zombivor:
      yellow: +1 free Ranged Action
      orange: ["+1 die: Ranged", Regeneration]
      red: ["+1 die: Combat", "+1 to dice roll: Combat", Rotten]
  - name: Phil
    health: 2
    skills:
      blue: Starts with a Pistol
      yellow: +1 Action
      orange: [+1 free Search Action, "+1 to dice roll: Ranged"]
      red: ["+1 die: Ranged", Born leader, Sniper]
    zombivor:
      yellow: +1 free Ranged Action
      orange: ["+1 to dice roll: Ranged", Regeneration]
      red: ["+1 die: Ranged", Gunslinger, Sniper]
  - name: Wanda
    health: 2
    skills:
      blue: 2 Zones per Move
      yellow: +1 Action
      orange: ["+1 to dice roll: Melee", Slippery]
      red: ["+1 die: Combat", +1 free Move Action, +1 Zone per Move]
    zombivor:
      yellow: +1 free Melee Action
      orange: ["+1 to dice roll: Melee", Regeneration]
      red: ["+1 die: Combat", +1 Zone per Move, Death grasp]
  - name: Belle
    health: 2
    skills:
      blue: +1 free Move Action
      yellow: +1 Action
      orange: [+1 free Melee Action, "+1 to dice roll: Ranged"]
      red: ["+1 die: Combat", +1 free Move Action, Ambidextrous]
    zombivor:
      yellow: +1 free Ranged Action
      orange: ["+1 to dice roll: Ranged", Zombie link]
      red: ["+1 die: Combat", Ambidextrous, Regeneration]
  - name: Grindlock
    health: 2
    skills:
      blue: Taunt
      yellow: +1 Action
      orange: [+1 free Melee Action, Slippery]
      red: ["+1 Damage: Melee", "Is that all you've got?", "Roll 6: +1 die Combat"]
    zombivor:
      yellow: +1 free Melee Action
      orange: [Slippery, Zombie link]
      red: ["+1 Damage: Melee", "Reaper: Combat", "Roll 6: +1 die Combat"]
  - name: Joshua
    health: 2
    skills:
      blue: Lifesaver
      yellow: +1 Action
      orange: [+1 free Ranged Action, "+1 to dice roll: Melee"]
      red: [+1 free Combat Action, "+1 to dice roll: Ranged", Born leader]
    zombivor:
      yellow: +1 free Melee Action
      orange: ["+1 to dice roll: Melee", Super strength]
      red: ["+1 to dice roll: Ranged", Born leader, Regeneration]
  - name: Kim
    health: 2
    skills:
      blue: Lucky
      yellow: +1 Action
      orange: ["Roll 6: +1 die Ranged", Webbing]
      red: [+1 free Combat Action, "+1 to dice roll: Combat", "Roll 6: +1 die Melee"]
    zombivor:
      yellow: +1 free Ranged Action
      orange: ["Reaper: Combat", Webbing]
      red: ["+1 to dice roll: Combat", "Roll 6: +1 die Melee", Zombie link]
  - name: Shannon
    health: 2
    skills:
      blue: Point-blank
      yellow: +1 Action
      orange: [+1 free Ranged Action, Lucky]
      red: ["+1 die: Combat", +1 free Combat Action, Slippery]
    zombivor:
      yellow: +1 free Ranged Action
      orange: ["Frenzy: Ranged", Lucky]
      red: ["+1 die: Combat", "Reaper: Combat", Slippery]
  - name: Watts
    health: 2
    skills:
      blue: Starts with a Baseball Bat
      yellow: +1 Action
      orange: ["+1 die: Melee", Shove]
      red: [+1 free Combat Action, "+1 to dice roll: Combat", 2 Zones per Move]
    zombivor:
      yellow: +1 free Melee Action
      orange: ["Frenzy: Melee", Shove]
      red: ["+1 to dice roll: Combat", 2 Zones per Move, "Frenzy: Combat"]
  - name: Derek
    health: 2
    skills:
      blue: +1 max Range
      yellow: +1 Action
      orange: [+1 free Melee Action, Toxic immunity]
      red: [+1 free Move Action, "+1 to dice roll: Combat", Slippery]
    zombivor:
      yellow: +1 free Melee Action
      orange: [Regeneration, Toxic immunity]
      red: ["+1 to dice roll: Combat", Slippery, Zombie link]
  - name: Elsa
    health: 2
    skills:
      blue: Break-in
      yellow: +1 Action
      orange: [+1 free Ranged Action, Slippery]
      red: [+1 free Combat Action, +1 free Move Action, 2 Zones per Move]
    zombivor:
      yellow: +1 free Ranged Action
      orange: [Rotten, Slippery]
      red: [+1 free Combat Action, +1 free Move Action, Super strength]
  - name: Neema
    health: 2
    skills:
      blue: Born leader
      yellow: +1 Action
      orange: [+1 free Combat Action, "Is that all you've got?"]
      red: [+1 free Melee Action, +1 free Ranged Action, Tough]
    zombivor:
      yellow: +1 free Search Action
      orange: ["Is that all you've got?", Zombie link]
      red: [+1 free Melee Action, +1 free Ranged Action, "+1 to dice roll: Combat"]
  - name: Raoul
    health: 2
    skills:
      blue: Webbing
      yellow: +1 Action
      orange: [Hoard, Medic]
      red: [+1 free Melee Action, +1 free Ranged Action, "+1 to dice roll: Ranged"]
    zombivor:
      yellow: +1 free Search Action
      orange: [Death grasp, Hoard]
      red: [+1 free Ranged Action, "+1 to dice roll: Ranged", Rotten]
  - name: Cathy
    health: 2
    skills:
      blue: Sprint
      yellow: +1 Action
      orange: [+1 free Melee Action, Jump]
      red: ["+1 to dice roll: Combat", "Bloodlust: Combat", Lifesaver]
    zombivor:
      yellow: +1 free Melee Action
      orange: [Jump, "Reaper: Melee"]
      red: ["+1 to dice roll: Combat", "Bloodlust: Combat", "Dreadnought: Walker"]
  - name: Dan
    health: 2
    also: Fast roping
    skills:
      blue: Lifesaver
      yellow: +1 Action
      orange: [+1 free Move Action, Jump]
      red: ["+1 Damage: Melee", +1 free Combat Action, Tactician]
    zombivor:
      yellow: +1 free Melee Action
      orange: ["Dreadnought: Walker", Jump]
      red: ["+1 Damage: Melee", Regeneration, Tactician]
  - name: James
    health: 2
    also: Fast roping
    skills:
      blue: +1 max Range
      yellow: +1 Action
      orange: [+1 free Ranged Action, Sniper]
      red: [+1 free Combat Action, "+1 to dice roll: Combat", "Reaper: Combat"]
    zombivor:
      yellow: +1 free Ranged Action
      orange: ["+1 Damage: Ranged", Sniper]
      red: ["+1 to dice roll: Combat", "Bloodlust: Combat", "Reaper: Combat"]
  - name: Joe
    health: 2
    skills:
      blue: Scavenger
      yellow: +1 Action
      orange: ["+1 die: Combat", "Reaper: Combat"]
      red: [+1 free Combat Action, "+1 to dice roll: Combat", Ambidextrous]
    zombivor:
      yellow: +1 free Search Action
      orange: ["Reaper: Combat", Rotten]
      red: ["+1 to dice roll: Combat", Ambidextrous, Zombie link]
  - name: Laurie
    health: 2
    skills:
      blue: Free reload
      yellow: +1 Action
      orange: [+1 free Ranged Action, Webbing]
      red: [+1 free Combat Action, "+1 to dice roll: Combat", Hit & run]
    zombivor:
      yellow: +1 free Ranged Action
      orange: [Death grasp, Webbing]
      red: ["+1 to dice roll: Combat", Hit & run, "Reaper: Combat"]
  - name: Louise
    health: 2
    also: Fast roping
    skills:
      blue: "Search: +1 card"
      yellow: +1 Action
      orange: ["+1 Damage: Combat", "+1 to dice roll: Ranged"]
      red: ["+1 die: Combat", +1 free Combat Action, Sniper]
    zombivor:
      yellow: +1 free Search Action
      orange: ["+1 Damage: Combat", Point-blank]
      red: ["+1 die: Combat", "Frenzy: Combat", Sniper]
  - name: Parker
    health: 2
    also: Helicopter pilot
    skills:
      blue: Medic
      yellow: +1 Action
      orange: [+1 free Move Action, Free reload]
      red: [+1 free Combat Action, +1 max Range, Shove]
    zombivor:
      yellow: +1 free Ranged Action
      orange: [Death grasp, Free reload]
      red: [+1 max Range, Regeneration, Shove]
  - name: Travis
    health: 2
    also: Helicopter pilot
    skills:
      blue: "Reaper: Combat"
      yellow: +1 Action
      orange: ["+1 to dice roll: Ranged", Hit & run]
      red: ["+1 die: Combat", +1 free Combat Action, Point-blank]
    zombivor:
      yellow: +1 free Ranged Action
      orange: ["Bloodlust: Combat", Hit & run]
      red: ["+1 die: Combat", Full auto, Point-blank]

  - {name: Gunman 1, health: 1, class: Gunman}
  - {name: Gunman 2, health: 1, class: Gunman}
  - {name: Sniper 1, health: 1, class: Sniper}
  - {name: Sniper 2, health: 1, class: Sniper}
  - {name: Handyman 1, health: 1, class: Handyman}
  - {name: Handyman 2, health: 1, class: Handyman}
  - {name: Searcher 1, health: 1, class: Searcher}
  - {name: Searcher 2, health: 1, class: Searcher}
  - {name: Shepherd 1, health: 1, class: German Shepherd}
  - {name: Shepherd 2, health: 1, class: German Shepherd}
  - {name: Heeler 1, health: 1, class: Blue Heeler}
  - {name: Heeler 2, health: 1, class: Blue Heeler}
  - {name: Bulldog 1, health: 1, class: American Bulldog}
  - {name: Bulldog 2, health: 1, class: American Bulldog}

# A Companion lends their `skills`, and attacks with their `weapon` when told to. A `dog` lends its Handler so many
# Melee dice.
classes:
  - {name: Gunman, skills: "+1 die: Ranged", weapon: Gunman's Pistol, slots: 1}
  - {name: Sniper, skills: +1 max Range, weapon: Sniper's Rifle, slots: 1}
  - {name: Handyman, skills: Handyman, slots: 1}
  - {name: Searcher, skills: "Search: +1 card"}
  - {name: German Shepherd, weapon: Shepherd's Bite, dog: 1, sniffs: true}
  - {name: Blue Heeler, weapon: Heeler's Bite, dog: 1, sniffs: true}
  - {name: American Bulldog, weapon: Bulldog's Bite, dog: 2}
