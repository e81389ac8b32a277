# The topics of /rules. Discord keeps line breaks, so each paragraph or list item is one line.
topics:
  - name: Round
    also: [phases, Player Phase, End Phase, turn order, First Player]
    text: |
      1. **Player Phase.** Starting with the First Player, each player takes a turn with each of their Survivors.
      2. **Zombie Phase.** The zombies activate, and then each Spawn Zone draws a card.
      3. **End Phase.** Noise tokens go, empty weapons are loaded, and the next player becomes First Player.
  - name: Winning and losing
    also: [victory, defeat, goals, win, lose, death]
    text: The team wins the moment that every 🎯 goal holds. It loses as soon as one Survivor or Companion dies, or when the story says so.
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
