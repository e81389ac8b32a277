# These work as in the 2nd Edition.
skills_from:
  second:
    - +1 Action
    - +1 free Combat Action
    - +1 free Melee Action
    - +1 free Ranged Action
    - +1 free Move Action
    - +1 free Search Action
    - "+1 die: Melee"
    - "+1 die: Ranged"
    - "+1 die: Combat"
    - "+1 to dice roll: Melee"
    - "+1 to dice roll: Ranged"
    - "+1 to dice roll: Combat"
    - "+1 Damage: Melee"
    - "+1 Damage: Ranged"
    - "+1 Damage: Combat"
    - "Roll 6: +1 die Melee"
    - "Roll 6: +1 die Ranged"
    - "Roll 6: +1 die Combat"
    - "Reaper: Melee"
    - "Reaper: Ranged"
    - "Reaper: Combat"
    - "Bloodlust: Melee"
    - "Bloodlust: Ranged"
    - "Bloodlust: Combat"
    - "Roll 6: +1 Damage Ranged"
    - "Dreadnought: Walker"
    - "Dreadnought: Fatty"
    - "Dreadnought: Runner"
    - +1 max Range
    - Ambidextrous
    - Break-in
    - Free reload
    - Gunslinger
    - Hit & run
    - "Is that all you've got?"
    - Jump
    - Lifesaver
    - Lucky
    - Matching set
    - Regeneration
    - Shove
    - Sprint
    - Super strength
    - Tactician
    - Webbing

skills:
  - name: +1 Zone per Move
    effect: stacking_stride
    text: Each Move can cover one more Zone, on top of any other Skill.
  - name: 1 re-roll per turn
    effect: one_reroll
    text: Once in each of your turns, you may roll an attack's dice again.
  - {name: 2 Zones per Move, effect: double_stride, text: Each Move takes you one or two Zones.}
  - name: Born leader
    effect: inspire
    text: Once in your turn, give another Survivor one more Action for their next turn.
  - {name: "Collector: Walker", effect: collector, scope: walker, text: You earn double XP for every kind of Walker.}
  - {name: "Collector: Fatty", effect: collector, scope: fatty, text: You earn double XP for every kind of Fatty.}
  - {name: "Collector: Runner", effect: collector, scope: runner, text: You earn double XP for every kind of Runner.}
  - {name: Death grasp, effect: death_grasp, text: A Wound costs you no card while you have a slot free.}
  - {name: Fast roping, effect: fast_roping, text: You can leave a flying helicopter for the outdoor Zone below.}
  - name: "Frenzy: Melee"
    effect: frenzy
    scope: melee
    text: For each Wound that you bear, each weapon rolls one more die in Melee.
  - name: "Frenzy: Ranged"
    effect: frenzy
    scope: ranged
    text: For each Wound that you bear, each weapon rolls one more die when you shoot.
  - name: "Frenzy: Combat"
    effect: frenzy
    scope: combat
    text: For each Wound that you bear, each weapon rolls one more die in any attack.
  - name: Full auto
    effect: one_die_each
    scope: ranged
    text: Into a Zone with no friend, a shot rolls a die for each zombie, if that is more than your weapons give.
  - name: Handyman
    effect: handyman
    text: You can build a barricade on any way out of your Zone, for one Action less.
  - {name: Helicopter pilot, effect: pilot, text: "From the pilot's seat you can take off, fly and land."}
  - {name: Hoard, effect: hoard, amount: 1, text: You can carry one more card.}
  - {name: Loud, effect: loud, text: "Once a turn, for free, make your Zone the noisiest until your next turn."}
  - {name: Low profile, effect: low_profile, text: No Survivor's shot or car hits you. A Molotov still does.}
  - name: Medic
    effect: first_aid
    text: Once a turn, for free, heal a Wound of anyone in your Zone, yourself included.
  - name: Plenty of Light Ammo
    effect: reroll_shots
    scope: light
    text: You may roll the dice again when you shoot a gun that takes light ammunition.
  - name: Plenty of Heavy Ammo
    effect: reroll_shots
    scope: heavy
    text: You may roll the dice again when you shoot a gun that takes heavy ammunition.
  - name: Point-blank
    effect: muzzle_to_skull
    text: You can shoot into your own Zone with any gun. There you choose the targets, Berserkers included.
  - name: Rotten
    effect: rotten
    text: After a turn with no fighting, driving or Noise, zombies ignore you until you do one of those.
  - {name: Scavenger, effect: scavenger, text: You can Search in any kind of Zone.}
  - {name: "Search: +1 card", effect: one_more_card, text: Each Search of a Zone finds one more card.}
  - name: Slippery
    effect: toll_free
    text: Leaving a Zone costs you nothing for its zombies. Entering one still ends your Move.
  - {name: Sniper, effect: sniper, text: You choose what your shots hit.}
  - name: Starts with a Baseball Bat
    effect: starts_with_card
    scope: baseball-bat
    text: You begin with that card too.
  - {name: Starts with a Pistol, effect: starts_with_card, scope: pistol, text: You begin with that card too.}
  - name: Taunt
    effect: taunt_in_sight
    text: Once a turn, for free, make the zombies of a Zone in sight activate and come for you alone.
  - {name: Tough, effect: tough_once, text: You ignore the first attack of each Zombie Phase.}
  - {name: Toxic immunity, effect: toxic_immunity, text: Toxic blood does not wound you.}
  - name: Zombie link
    effect: zombie_link
    amount: 1
    text: Above Blue, an Extra Activation card gives you a whole extra turn before those zombies act.
