skills:
  - name: +1 free All-Out Melee Action
    effect: free_action
    scope: all-out-melee
    text: One Melee attack each turn is free if you go All-Out.
  - name: +1 free All-Out Ranged Action
    effect: free_action
    scope: all-out-ranged
    text: One Ranged attack each turn is free if you go All-Out.
  - name: +1 free All-Out Combat Action
    effect: free_action
    scope: all-out-combat
    text: One attack each turn is free if you go All-Out.

  - name: "All-Out: +1 die: Melee"
    effect: extra_die
    scope: all-out-melee
    text: When you go All-Out in Melee, each weapon rolls one more standard die.
  - name: "All-Out: +1 die: Combat"
    effect: extra_die
    scope: all-out-combat
    text: When you go All-Out, each weapon rolls one more standard die.
  - name: "All-Out: +1 Damage: Melee"
    effect: extra_damage
    scope: all-out-melee
    text: When you go All-Out in Melee, you deal 1 more Damage.
  - name: "All-Out: +1 to dice roll: Combat"
    effect: roll_bonus
    scope: all-out-combat
    text: When you go All-Out, your dice count one higher. A rolled 1 still misses, and still Breaks.
  - name: "All-Out: Ranged: Damage 2"
    effect: damage_two
    scope: all-out-ranged
    text: When you go All-Out with a Damage 1 gun, it deals 2.

  - {name: Double All-Out dice, effect: double_risk, text: You may go All-Out with twice the All-Out dice.}
  - {name: Ignore 1 Break, effect: ignore_break, text: "Once a round, all the Breaks of one attack are ignored."}
  - name: Spare parts
    effect: spare_parts
    text: When a weapon would Break, you may discard another of its kind, Melee or Ranged, instead.
  - name: Jack of all trades
    effect: starts_with_campaign_skill
    text: You begin each mission with one more Campaign Skill of your choice, for that mission only.
  - {name: Night fighter, effect: night_fighter, text: "At night, your shots into the dark hit on 5+ instead of 6."}
  - {name: Night vision, effect: night_vision, text: "You see and shoot as by day, at night and into Dark Zones."}
  - {name: Starts with a Repair Kit, effect: starts_with_card, scope: repair-kit, text: You begin with that card.}
