# The topics of /rules. Discord keeps line breaks, so each paragraph or list item is one line.
topics:
  - name: Round
    also: [phases, Player Phase, End Phase, turn order, First Player]
    text: |
      1. **Player Phase.** Starting with the First Player, each player takes a turn with each of their Survivors. At the Daily and Relaxed paces, they go in any order.
      2. **Zombie Phase.** The zombies activate, and then each Spawn Zone draws a card.
      3. **End Phase.** Noise tokens go, empty weapons are loaded, and the next player becomes First Player.
  - name: Winning and losing
    also: [victory, defeat, goals, win, lose, death]
    text: The team wins the moment that every 🎯 goal holds. It loses as soon as one Survivor or Companion dies, or when the story says so. Where Survivors are **knocked out** instead, it goes on while anyone is standing.
  - name: Actions
    also: [turn, free Action, do nothing]
    text: |
      A turn has 3 Actions, and 4 from Yellow on. Anything but a Search can be done again and again.
      A **free Action** from a Skill pays only for its own kind of thing, and is spent first. Actions that are left when the turn ends are lost.
  - name: Zones
    also: [street, room, building, adjacent]
    text: A Zone is one room or one stretch of street. Two Zones are neighbours if they share a side, never just a corner. A room is entered only by an opening or an open door. Rooms that openings join are one building.
  - name: Line of sight
    also: [LOS, sight, see]
    text: |
      Sight runs straight along a row or a column. Walls and closed doors stop it; zombies and Survivors do not.
      It goes any distance down a street, but ends in the first room that it enters. `/look` lists what a Zone can see.
  - name: Range
    text: Range is the number of Zones from the attacker to the target, along a line of sight. One's own Zone is Range 0. A weapon has a least Range as well as a greatest, so a rifle cannot shoot into its owner's Zone.
  - name: Move
    also: [movement, moving, leaving, walk]
    text: One Action goes one Zone. Each zombie in the Zone that you leave costs one more Action, which a free Move never pays. A Move of several Zones stops where it meets zombies.
  - name: Search
    also: [searching]
    text: In a room with no zombies, one Action draws an Equipment card. That works once a turn. Afterwards you may change what is in Hand for free, until your next Action.
  - name: Doors
    also: [open, locks, locked]
    text: One Action opens a door, with a tool in Hand and no roll. A Crowbar is silent, while an axe or a saw leaves a Noise token. A door never closes again. One with a coloured lock holds until the mission opens it.
  - name: Building spawn
    also: [dark room, moon]
    text: The first time that a building is opened, each of its dark rooms draws a zombie card, the farthest first. A building that starts open, or with a Survivor in it, never does.
  - name: Inventory
    also: [Hands, Backpack, reorganize, discard, slots]
    text: A Survivor carries two cards in Hand and three in the Backpack. Weapons and tools work only in Hand; other cards work from either. Rearranging takes an Action, but is free just after gaining a card. Discarding is always free.
  - name: Trade
    also: [trading, give, swap]
    text: For one Action, two Survivors in one Zone hand each other any cards, or a Companion, and both may rearrange. Another player must agree, unless it is a gift that fits.
  - name: Objectives
    also: [take, crate, Pimpweapon]
    text: Taking an Objective in your Zone costs an Action and gives 5 Adrenaline, and the story may answer. A crate is taken the same way and holds a rare weapon, or sometimes a Walker. Zombies in the Zone prevent neither.
  - name: Exit
    also: [escape]
    text: Once every other goal is met, a Survivor in the Exit Zone may leave for free, which ends their turn. The Zone must hold no zombies.
  - name: Noise
    also: [make noise, tokens]
    text: A noisy attack or door leaves one token in your Zone, however many dice you roll, and so does an Action spent making noise. Each Survivor and Companion counts as a token too. Zombies go for the noisiest Zone. Tokens last until the End Phase.
  - name: Combat
    also: [attack, dice, Accuracy, hits, fight]
    text: Roll the dice of one weapon in Hand. Each die that reaches its Accuracy is a hit, and a 1 never does. One hit kills one zombie, if it has the Damage. Spare hits are lost.
  - name: Damage
    also: [toughness]
    text: A hit needs Damage 1 to kill a Walker or a Runner, 2 for a Fatty and 3 for an Abomination. Weaker hits never add up.
  - name: Melee
    text: A Melee attack strikes your own Zone. You choose which zombies fall, and your misses hurt nobody.
  - name: Ranged
    also: [shoot, shooting, guns]
    text: A Ranged attack goes at one Zone in sight and in Range. Whatever stands between does not matter. Its hits follow Targeting Priority, and its misses are Friendly Fire.
  - name: Targeting Priority
    also: [priority, target, shield]
    text: Shots and cars hit the Abominacop first, then Fatties and Abominations, then Walkers, and Runners last. A rank must be gone before the next is touched, so a zombie that the weapon cannot kill shields all behind it.
  - name: Friendly Fire
    also: [miss, FF]
    text: Each die that misses a Zone with another Survivor in it hits one of them, for Wounds equal to the weapon's Damage. The players choose who. The shooter is never hit, and a hit with no zombie left to kill hurts nobody.
  - name: Dual weapons
    also: [dual, pair]
    text: Two Dual weapons of the same name, one in each Hand, attack one Zone together for one Action and pool their dice. A Skill that adds a die adds one to each.
  - name: Reload
    also: [empty]
    text: Some guns are empty after each shot. One Action loads one, or both of a pair. The End Phase loads everything for free.
  - name: Re-rolls
    also: [reroll, ammunition, ammo]
    text: A re-roll replaces all of the dice, and the new roll stands. Lucky and an ammunition card give one each. The bot takes a re-roll by itself when it cannot do worse, and asks when it could.
  - name: Wounds
    also: [Health, hurt, heal]
    text: An adult has 3 Health and a Kid 2. Each Wound takes one, and at none the Survivor dies. Where several share a Zone, the players share the Wounds out as they like. Only Skills heal.
  - name: Adrenaline
    also: [AP, experience, XP, food]
    text: A kill gives 1 Adrenaline and an Abomination 5. An Objective gives 5, and food gives 3 when eaten, for free, in your own turn.
  - name: Danger Levels
    also: [level, Blue, Yellow, Orange, Red, Skills]
    text: Yellow, at 7 Adrenaline, gives a fourth Action. Orange, at 19, and Red, at 43, each give a choice of Skill. A new Skill works at once. Zombie cards are read at the highest level on the board, so one Survivor far ahead endangers the rest.
  - name: Zombie activation
    also: [Zombie Phase, zombie movement, zombies, activation]
    text: |
      A zombie in a Zone with Survivors deals a Wound, with no roll. Any other moves one Zone by a shortest open path: towards the noisiest Survivors that it sees or, seeing none, the noisiest Zone.
      All attacks come before all moves. Runners then act again. `/forecast` shows what would happen now, and **Why?** explains what did.
  - name: Splitting
    also: [split, tie]
    text: Where two ways or two destinations are equally good, each kind of zombie divides evenly between them. The players direct any odd one; the bot asks only if it could reach a Survivor.
  - name: Spawn
    also: [Spawn Zones, zombie cards, spawning, dormant]
    text: After the zombies act, each active Spawn Zone draws a card and gets the number for the highest Danger Level. Blue and green Spawn Zones are dormant until the story wakes them.
  - name: Rush
    text: The zombies that this card has just placed activate at once. No others do.
  - name: Extra Activation
    also: [out of miniatures, shortage, miniatures]
    text: Every zombie of one kind acts again. A card can call for it, though not at Blue. It also happens when the box, with its 40 Walkers, 16 Fatties and 16 Runners, has too few to place.
  - name: Abominations
    text: Only Damage 3 or a Molotov kills one. There is one on the board at a time, and a further Abomination card activates it instead. Each of the four has a card of its own.
  - name: Kids
    text: A Kid has 2 Health. One of their Moves each turn slips past zombies as if they had Slippery, and the bot spends that on the first Move that needs it.
  - name: Cars
    also: [car, drive, driving, Driver, Passenger, Pimpmobile, police car]
    text: |
      A car seats a Driver and three Passengers, who can still fight and be attacked. Getting in, getting out and changing seats take an Action each; getting in needs a Zone with no zombies.
      For an Action the Driver goes one street Zone, or two fast. Zombies do not slow a car. A fast one attacks in each Zone that it enters, with 3 dice at 4+ for Damage 2, and its misses hit Survivors on foot. Skills do not apply.
      A Pimpmobile may carry a crate. Searching a police car goes on until it finds a weapon.
  - name: Companions
    also: [rally, Leader]
    text: A Companion takes no Actions and carries nothing, but counts as Noise and dies to one Wound, which loses the mission. Rallying one in your Zone takes an Action. They then go wherever you do, filling a seat in a car, and you gain their Blue Skill. They can be traded like a card.
  - name: Dark Zones
    also: [darkness, dark]
    text: With this table option, a dark room can be seen only from Range 0 or 1. Shots into it hit only on a 6, unless the shooter carries a Flashlight. Roll bonuses still help, and Melee and Molotovs are not affected.
  - name: Abomination Fest
    text: With this table option, an Abomination card activates every Abomination on the board and then adds another, up to four.
  - name: Ultrared
    text: With this table option, the Adrenaline track starts again at 43. Each time that Orange or Red comes round, you learn a Skill that you passed over at that level. Once you have them all, you may learn any Skill in the game.
  - name: Easier and harder zombies
    also: [difficulty, easy, hard, zombie deck]
    text: The zombie deck has a gentler half and a fiercer one. The host can leave either out, under **Table options** in the lobby. The four Extra Activations always stay.
  - name: Large teams
    also: [7 Survivors, 12 Survivors, team size]
    stand_in: true
    text: Up to 12 Survivors can play. Every two beyond six, rounded up, bring one more zombie card to each Spawn Step, dealt round the Spawn Zones in order. Each extra Survivor gets a copy of a Starting card.

  # Fort Hendrix. A `lesson` is the line that a player gets when the rule first touches them.
  - name: All-Out
    also: [All-Out dice, going All-Out, Advanced Equipment]
    lesson: An All-Out attack adds the weapon's All-Out dice, but a 💥 on one of them Breaks the weapon.
    text: |
      Any attack with a weapon that has an All-Out value may add that many dice, all or none. They hit like the others, and a Dual pair adds both weapons' dice.
      They are never rolled again, though the standard dice beside them may be. A 1 on one is a **Break**.
  - name: Breaks
    also: [Break, broken weapon]
    lesson: A weapon that Breaks is discarded after its hits have landed. A Repair Kit prevents it.
    text: A 1 on an All-Out die, shown as 💥. The attack's hits still land, and then one weapon is discarded for each Break, so a Dual pair loses both only to two. A Repair Kit, Spare parts or Ignore 1 Break cancels all the Breaks of one attack.
  - name: Keep rolls
    also: [Keep, Keep value, Equipment Kept]
    text: After a campaign mission, each card with a Keep value rolls that many All-Out dice, once. With no Break its holder starts the next mission with it. Every other card is discarded, Starting Equipment included.
  - name: Knocked out
    also: [KO, rescue, R.I.P.]
    lesson: Someone knocked out dies at the end of the next round, unless a Survivor in their Zone spends an Action to rescue them.
    text: |
      With this rule, a Survivor with no Health left is knocked out and loses every card. Zombies ignore them. A Survivor in their Zone can **rescue** them for an Action, after which they sit out the mission.
      Unrescued at the end of the following round, they are dead for the rest of the campaign. The mission goes on while anyone is standing. A Companion is never knocked out: she dies.
  - name: The Clock
    also: [Clock, hour, time]
    lesson: Each round takes an hour. From 7pm to 6am it is night.
    text: A mission with a Clock starts at a set hour, and each End Phase adds one. From 7pm to 6am the **Night** rules apply.
  - name: Night
    also: [nighttime, night rules]
    lesson: At night you see 1 Zone and shots need a 6, unless the target is lit. Zombies see nobody in the dark, and follow Noise.
    text: |
      From 7pm to 6am, Survivors see to Range 1 and zombies only their own Zone. Shots hit on a 6, though roll bonuses still help, and Melee and Molotovs are as ever.
      None of that holds for a Zone in a **Light Beam**, or for someone with Night vision. Shooters ignore the dark.
  - name: Light Beams
    also: [Light Beam, Light Source, beam, light]
    lesson: A Flashlight that is on lights your Zone and the next for normal shots, but every zombie that sees the light acts an extra time.
    text: |
      At night a Flashlight comes on for an Action, or for free with a Search or with a shot at Range 0 or 1. It lights its holder's Zone and the one that it points at, and turning it is free. It goes off for an Action, or when the card is traded or discarded.
      A lit Zone is seen from any distance and shot at as by day. Just before the Zombie Phase, each zombie that sees a lit Zone has one extra Activation.
  - name: Shooters
    also: [Shooter, Zombie Shooter, Shooter card]
    lesson: When a 🪖 card is drawn, each Shooter deals 1 Wound in every Zone where it sees Survivors, at any distance and by night too.
    text: |
      About a third of the zombie cards have the Shooter symbol, 🪖. When one is drawn:
      1. Each Shooter Walker deals 1 Wound in every Zone with Survivors that it sees, however far or dark.
      2. The card's own zombies are placed.
      3. A Shooter joins each Zone that has none, where a zombie of the card's kind sees a Survivor. If the box's six run out, all Shooters activate.
      Otherwise they act like Walkers, but an Extra Activation for Walkers passes them by.
  - name: Military tiles
    also: [military, Military deck]
    lesson: A Search on a military tile draws from the Military deck, which is mostly guns.
    text: A Search in a room on a military tile draws from the Military deck instead of the Equipment deck.
  - name: Objective cards
    also: [Objective card, Notes, Note, keywords, story]
    lesson: Cards on the board tell the story. Take one for an Action, or by opening its door. `/story` shows them again.
    text: |
      A card lies face down in a Zone, where an Action takes it, or on a door, where opening the door does. If the door is locked, an Action reads the card and leaves it there. It gives no Adrenaline unless it says so.
      A card may lead to a **Note**, give the team a 🔑 keyword, or stay in view as a 📌 reminder. `/story` shows any that has been read.
  - name: Votes
    also: [vote, decision, tie]
    lesson: Each player has one vote, and whoever took the card breaks a tie. It closes as soon as the result is sure.
    text: A story decision is put to all players, each with one vote however many Survivors they play. It closes as soon as those still silent could not change the result. Whoever took the card breaks a tie, and the computer abstains.
  - name: CXP
    also: [Campaign Experience, milestones, milestone, Campaign Skills, Campaign Sheet]
    lesson: CXP stays with you for the campaign. At 2, and every 3 after, you choose a Bonus Action or a Campaign Skill.
    text: Reaching Orange earns 1 CXP, reaching Red another, and some cards give more. At 2, 5, 8, 11, 14, 17 and 20 CXP, choose a **Bonus Action** or one of the fourteen **Campaign Skills**, which is yours from the start of every mission. Either works at once.
  - name: Bonus Actions
    also: [Bonus Action, bonus]
    lesson: A Bonus Action is one more Action, once a mission. It is spent only when you press its button.
    text: Each one in reserve adds an Action to one of your turns, once a mission, and several can go in one turn. A turn with no Actions left waits for one only if you have just earned it, a zombie is in sight or someone is knocked out. At other times, use it before your last Action.
  - name: Achievements
    also: [achievement, Campaign Achievements]
    lesson: Achievements are written on the Campaign Sheets, and later missions remember them.
    text: What the team does in a campaign may be written down as an achievement, for everyone or for one Survivor. Later missions play differently for it. A Survivor's achievements pass to their successor.
  - name: Contaminated
    also: [contagion, contamination]
    lesson: Each Contaminated on your sheet takes away one Danger Level's Skills, from Red down. Campaign Skills still work.
    text: In the campaign's last missions, one Contaminated takes away your Red Skills, two your Orange ones as well, three the Yellow and four the Blue. You still earn and choose them. Whoever has any when the campaign ends dies.
  - name: Penny's quest
    also: [companion cover]
    lesson: Misses never hit anyone in Penny's Zone. She dies to a single Wound, though, and that loses everything.
    text: Everyone in Penny's Zone has Low profile, she and her Leader included.
  - name: Penny's wrath
    also: [backpack attack]
    lesson: Penny's Leader has one free attack a turn, with a weapon in the Backpack. Keep a good one there.
    text: Penny's Leader has one free Combat Action each turn, which must use a weapon in the Backpack.
  - name: Burning Zone
    also: [fire, flames, helicopter]
    lesson: Entering the burning Zone, or any Action in it, deals a Wound on a 4+. Penny rolls too when she enters.
    text: Whoever enters a burning Zone rolls a die, a Companion too, and again for each Action taken there, doing nothing included. A 4 or more deals a Wound. It cannot be searched.
  - name: Forced doors
    also: [relentless, siege]
    lesson: Here zombies pile up at closed doors, and force the marked ones when they get an extra Activation.
    text: In some missions, zombies with no open path walk as if the doors were open, and pile up at them. At the doors of a besieged building, an extra Activation lets them break through.
