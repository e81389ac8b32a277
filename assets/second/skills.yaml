# `effect` names a function in bot/rules/skills; `scope` narrows it to one kind of Action or ammunition.
skills:
  - {name: +1 Action, effect: extra_action, text: You have one more Action each turn.}

  - {name: +1 free Move Action, effect: free_action, scope: move, text: Your first Move each turn is free.}
  - {name: +1 free Search Action, effect: free_action, scope: search, text: Your one Search each turn is free.}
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
