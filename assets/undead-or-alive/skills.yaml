# These work as they do in the 2nd Edition.
skills_from:
  second:
    - +1 Action
    - +1 free Move Action
    - +1 free Search Action
    - +1 free Melee Action
    - +1 free Ranged Action
    - +1 free Combat Action
    - "+1 die: Melee"
    - "+1 die: Ranged"
    - "+1 die: Combat"
    - "+1 to dice roll: Melee"
    - "+1 to dice roll: Ranged"
    - "+1 to dice roll: Combat"
    - "+1 Damage: Melee"
    - "+1 Damage: Ranged"
    - "+1 Damage: Combat"
    - +1 max Range
    - Ambidextrous
    - Barbarian
    - Born leader
    - Can Search more than once
    - Charge
    - Destiny
    - Hit & run
    - Hoard
    - Home defender
    - Jump
    - Lifesaver
    - Medic
    - Plenty of Bullets
    - Plenty of Shells
    - Point-blank
    - "Reaper: Combat"
    - Shove
    - Slippery
    - Sniper
    - Sprint
    - Tough

skills:
  - {name: Lucky, effect: reroll, scope: combat, text: You may roll the standard dice of each attack a second time.}
  - {name: Low profile, effect: low_profile, text: Your friends' misses never hit you. A blast still does.}
  - {name: Steady hand, effect: steady_hand, text: Your misses hurt nobody. A blast still does.}

  - name: Fanning
    effect: fanning
    text: You may empty one pistol in a single attack, for 6 dice at 5+. It needs a Reload afterwards.
    stand_in: true
  - name: Vade Retro
    effect: vade_retro
    text: Once a turn, spend an Action to halt the zombies of a Zone in sight until the round ends. Abominations go on.
    stand_in: true
  - {name: Blessing, effect: blessing, text: "You can throw Water as Holy Water, even from the Backpack."}
  - {name: Steam vision, effect: night_vision, text: Steam Jets do not block your sight., stand_in: true}

  - {name: +1 free Refill, effect: free_action, scope: refill, text: One Refill each turn costs no Action.}
  - name: "+1 Steam die: Melee"
    effect: extra_risk_die
    scope: melee
    text: At Full Steam in Melee, each weapon rolls one more Steam die.
  - name: "+1 Steam die: Ranged"
    effect: extra_risk_die
    scope: ranged
    text: When you shoot at Full Steam, each weapon rolls one more Steam die.
  - name: "+1 Steam die: Combat"
    effect: extra_risk_die
    scope: combat
    text: At Full Steam, each weapon rolls one more Steam die.
  - {name: +1 Steam re-roll, effect: risk_reroll, text: "Once a turn, you may roll an attack's Steam dice again."}
  - {name: Double Steam dice, effect: double_risk, text: You may go Full Steam with twice the printed Steam dice.}
  - name: "Double Steam dice: Chainsaw"
    effect: double_risk
    scope: chainsaw
    text: You may go Full Steam with twice the Steam dice of a Chainsaw.
  - name: Emergency Refill
    effect: emergency_refill
    text: Once a turn, spend an Action to Deplete one of your Steam weapons and Refill another.
  - name: Engineer
    effect: engineer
    text: You are an Engineer. You have Emergency Refill, and at Full Steam each weapon rolls one more standard die.
  - name: "Full Steam: +1 Damage: Combat"
    effect: extra_damage
    scope: steam-combat
    text: At Full Steam, you deal 1 more Damage.
  - name: "Full Steam: Sniper"
    effect: sniper
    scope: steam-ranged
    text: At Full Steam, you choose what your shots hit, and your misses hurt nobody.
