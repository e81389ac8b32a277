# `effect` names a function in bot/rules/skills; `scope` is the kind of Action, ammunition, zombie, card or
# Skill that it is about.
skills:
  - {name: +1 Action, effect: extra_action, text: You have one more Action each turn.}

  - {name: +1 free Move Action, effect: free_action, scope: move, text: Your first Move each turn is free.}
  - {name: +1 free Search Action, effect: free_action, scope: search, text: Your first Search each turn is free.}
  - {name: +1 free Melee Action, effect: free_action, scope: melee, text: One Melee attack each turn is free.}
  - {name: +1 free Ranged Action, effect: free_action, scope: ranged, text: One Ranged attack each turn is free.}
  - {name: +1 free Combat Action, effect: free_action, scope: combat, text: One attack each turn is free.}

  - {name: "+1 die: Melee", effect: extra_die, scope: melee, text: Each weapon rolls one more die in Melee.}
  - {name: "+1 die: Ranged", effect: extra_die, scope: ranged, text: Each weapon rolls one more die when you shoot.}
  - {name: "+1 die: Combat", effect: extra_die, scope: combat, text: Each weapon rolls one more die in any attack.}

  - name: "+1 to dice roll: Melee"
    effect: roll_bonus
    scope: melee
    text: Your Melee dice count one higher. A rolled 1 still misses.
  - name: "+1 to dice roll: Ranged"
    effect: roll_bonus
    scope: ranged
    text: Your Ranged dice count one higher. A rolled 1 still misses.
  - name: "+1 to dice roll: Combat"
    effect: roll_bonus
    scope: combat
    text: Your attack dice count one higher. A rolled 1 still misses.

  - {name: Lucky, effect: reroll, scope: combat, text: You may roll all the dice of each attack a second time.}
  - name: Plenty of Bullets
    effect: reroll
    scope: bullets
    text: You may roll all the dice again when you attack with a weapon that takes bullets.
  - name: Plenty of Shells
    effect: reroll
    scope: shells
    text: You may roll all the dice again when you attack with a weapon that takes shells.

  - {name: Ambidextrous, effect: ambidextrous, text: Any two weapons of the same name work as a Dual pair for you.}
  - name: Matching set
    effect: matching_set
    text: When a Search turns up a Dual weapon, you also get its twin if the deck still has one.
  - name: Medic
    effect: medic
    text: At the end of each round everyone in your Zone heals a Wound, and you earn 1 Adrenaline for each.
  - {name: "Search: 2 cards", effect: deep_search, text: Each Search finds two cards.}
  - name: Shove
    effect: shove
    text: Once a turn, for free, push every zombie in your Zone into a Zone next to it.
  - {name: Slippery, effect: slippery, text: Zombies neither slow you down nor stop you when you move.}
  - {name: Sniper, effect: sniper, text: "You choose what your shots hit, and your misses hurt nobody."}
  - {name: Sprint, effect: sprint, text: "Once a turn, a single Move takes you up to three Zones."}

  - {name: "+1 Damage: Melee", effect: extra_damage, scope: melee, text: You deal 1 more Damage in Melee.}
  - {name: "+1 Damage: Ranged", effect: extra_damage, scope: ranged, text: You deal 1 more Damage when you shoot.}
  - {name: "+1 Damage: Combat", effect: extra_damage, scope: combat, text: You deal 1 more Damage in any attack.}

  - {name: "Melee: Damage 2", effect: damage_two, scope: melee, text: A Damage 1 weapon deals 2 in Melee.}
  - {name: "Ranged: Damage 2", effect: damage_two, scope: ranged, text: A Damage 1 weapon deals 2 when you shoot.}
  - {name: "Combat: Damage 2", effect: damage_two, scope: combat, text: A Damage 1 weapon deals 2 in any attack.}

  - name: "Roll 6: +1 die Melee"
    effect: six_adds_die
    scope: melee
    text: Each 6 that you roll in Melee lets you roll one more die, on and on.
  - name: "Roll 6: +1 die Ranged"
    effect: six_adds_die
    scope: ranged
    text: Each 6 that you roll when you shoot lets you roll one more die, on and on.
  - name: "Roll 6: +1 die Combat"
    effect: six_adds_die
    scope: combat
    text: Each 6 that you roll in any attack lets you roll one more die, on and on.

  - name: "Roll 6: +1 Damage Melee"
    effect: six_adds_damage
    scope: melee
    text: Each 6 that you roll in Melee adds 1 Damage to all of its hits.
  - name: "Roll 6: +1 Damage Ranged"
    effect: six_adds_damage
    scope: ranged
    text: Each 6 that you roll when you shoot adds 1 Damage to all of its hits.
  - name: "Roll 6: +1 Damage Combat"
    effect: six_adds_damage
    scope: combat
    text: Each 6 that you roll in any attack adds 1 Damage to all of its hits.

  - name: "Reaper: Melee"
    effect: reaper
    scope: melee
    text: Once in each Melee attack, one hit kills a second zombie of the same kind.
  - name: "Reaper: Ranged"
    effect: reaper
    scope: ranged
    text: Once in each Ranged attack, one hit kills a second zombie of the same kind.
  - name: "Reaper: Combat"
    effect: reaper
    scope: combat
    text: Once in each attack, one hit kills a second zombie of the same kind.

  - name: "Escalation: Melee"
    effect: escalation
    scope: melee
    text: Each Melee attack in an unbroken run rolls one more die than the last.
  - name: "Escalation: Ranged"
    effect: escalation
    scope: ranged
    text: Each Ranged attack in an unbroken run rolls one more die than the last.
  - name: "Escalation: Combat"
    effect: escalation
    scope: combat
    text: Each attack in an unbroken run rolls one more die than the last.

  - name: "Bloodlust: Melee"
    effect: bloodlust
    scope: melee
    text: Once a turn, spend an Action to run up to two Zones in among zombies, and earn a free Melee attack.
  - name: "Bloodlust: Ranged"
    effect: bloodlust
    scope: ranged
    text: Once a turn, spend an Action to run up to two Zones in among zombies, and earn a free Ranged attack.
  - name: "Bloodlust: Combat"
    effect: bloodlust
    scope: combat
    text: Once a turn, spend an Action to run up to two Zones in among zombies, and earn a free attack.

  - name: "Dreadnought: Walker"
    effect: dreadnought
    scope: walker
    text: No Walker can wound you, and you take their attacks for everyone in your Zone.
  - name: "Dreadnought: Fatty"
    effect: dreadnought
    scope: fatty
    text: No Fatty can wound you, and you take their attacks for everyone in your Zone.
  - name: "Dreadnought: Runner"
    effect: dreadnought
    scope: runner
    text: No Runner can wound you, and you take their attacks for everyone in your Zone.

  - name: "Brother in arms: +1 die: Melee"
    effect: brother_in_arms
    scope: 1-die-melee
    text: "While you share a Zone with another Survivor, all of you have +1 die: Melee."
  - name: "Brother in arms: +1 die: Ranged"
    effect: brother_in_arms
    scope: 1-die-ranged
    text: "While you share a Zone with another Survivor, all of you have +1 die: Ranged."
  - name: "Brother in arms: Slippery"
    effect: brother_in_arms
    scope: slippery
    text: While you share a Zone with another Survivor, all of you have Slippery.

  - name: Starts with 4 Health
    effect: starts_with_health
    amount: 4
    text: You begin with 4 Health, and can heal back to it.
  - {name: Starts with 2 AP, effect: starts_with_adrenaline, amount: 2, text: You begin with 2 Adrenaline.}
  - name: Starts with Plenty of Bullets
    effect: starts_with_card
    scope: plenty-of-bullets
    text: You begin with that card.
  - name: Starts with Plenty of Shells
    effect: starts_with_card
    scope: plenty-of-shells
    text: You begin with that card.

  - {name: +1 max Range, effect: longer_range, text: Whatever you shoot or throw reaches one Zone farther.}
  - {name: +1 Zone per Move, effect: long_stride, text: Each Move takes you one or two Zones.}
  - name: 2 cocktails are better than 1
    effect: second_cocktail
    text: When you throw a Molotov, you get it back on a roll of 4 or more.
  - name: Barbarian
    effect: one_die_each
    scope: melee
    text: In Melee you roll a die for each zombie there, if that is more than your weapons give.
  - name: Blitz
    effect: blitz
    text: Once a turn, spend an Action to run up to two Zones to where you have a shot, and earn a free Ranged attack.
  - name: Born leader
    effect: born_leader
    text: Once in your turn, give another Survivor an Action to take at once.
  - name: Break-in
    effect: break_in
    scope: lockpicks
    text: You open doors silently with no tool, and one door each turn is free.
  - {name: Can Search more than once, effect: search_again, text: You may Search as often as you have Actions for.}
  - {name: Charge, effect: charge, text: "Once a turn, for free, run up to two Zones in among zombies."}
  - name: Combat reflexes
    effect: combat_reflexes
    text: When a zombie card spawns within Range 1 of you, you get a free attack on that Zone.
  - name: Destiny
    effect: destiny
    text: Once a turn, you may throw back an Equipment card as you draw it, and draw another.
  - name: Distributor
    effect: distributor
    text: You see all the cards of a Spawn Step, and choose which Spawn Zone gets which.
  - {name: Dual expert, effect: dual_expert, text: "While you hold a Dual pair, one attack with it each turn is free."}
  - name: Field medic
    effect: field_medic
    text: Once a turn, spend an Action to run up to two Zones to another Survivor, and heal a Wound there.
  - {name: Free reload, effect: free_reload, text: Your weapons are loaded again as soon as they are fired.}
  - name: Full auto
    effect: one_die_each
    scope: ranged
    text: A shot rolls a die for each zombie in the target Zone, if that is more than your weapons give and no miss could hit a friend.
  - name: Gunslinger
    effect: ambidextrous
    scope: ranged
    text: Any two Ranged weapons of the same name work as a Dual pair for you.
  - name: Hit & run
    effect: hit_and_run
    text: After an attack that kills, you may Move for free, whatever zombies are left.
  - {name: Hoard, effect: hoard, text: Your Backpack holds two more cards.}
  - name: Hold your nose
    effect: hold_your_nose
    text: When the last zombie in your Zone dies, you draw an Equipment card, even in the street.
  - {name: Home defender, effect: home_defender, text: You see through any number of rooms whose openings line up.}
  - name: "Improvised weapon: Melee"
    effect: improvise
    scope: melee
    text: Once a turn, for free, strike with whatever lies to hand. It rolls 2 dice at 4+, for Damage 1.
  - name: "Improvised weapon: Ranged"
    effect: improvise
    scope: ranged
    text: Once a turn, for free, throw whatever lies to hand at Range 1. It rolls 2 dice at 4+, for Damage 1.
  - name: Is that all you've got?
    effect: parry_with_cards
    text: You may discard a card in place of each Wound that you would take.
  - name: Jump
    effect: jump
    text: Once a turn, spend an Action to leap exactly two Zones, over any zombies between.
  - name: Lifesaver
    effect: lifesaver
    text: Once a turn, for free, pull Survivors to you from a Zone next to yours that has zombies.
  - {name: Low profile, effect: low_profile, text: Your friends' misses never hit you. A Molotov still does.}
  - name: Point-blank
    effect: point_blank
    text: You can shoot into your own Zone with any gun. There you choose the targets, and hurt no friend.
  - {name: Regeneration, effect: regeneration, text: At the end of each round you heal every Wound.}
  - {name: Scavenger, effect: scavenger, text: You can Search in the street too.}
  - name: Sidestep
    effect: sidestep
    text: When a zombie card spawns within Range 1 of you, you may Move at once, for free.
  - {name: Steady hand, effect: steady_hand, text: Your misses hurt nobody. A Molotov still does.}
  - {name: Super strength, effect: super_strength, text: Your Melee weapons deal Damage 3.}
  - name: Swordmaster
    effect: ambidextrous
    scope: melee
    text: Any two Melee weapons of the same name work as a Dual pair for you.
  - {name: Tactician, effect: tactician, text: You may take your turn before or after anyone else's.}
  - name: Taunt
    effect: taunt
    text: Once a turn, for free, make the zombies of a Zone within two of yours activate and come for you alone.
  - name: Tough
    effect: tough
    text: You ignore the first Wound each time that zombies attack, and of each Friendly Fire.
  - {name: Webbing, effect: webbing, text: Everything that you carry counts as in Hand.}
  - name: Zombie link
    effect: zombie_link
    text: Whenever an Extra Activation card is drawn, you take a whole extra turn before those zombies act.
