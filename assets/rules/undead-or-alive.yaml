# The topics of /rules in Undead or Alive. Those under `shared` read as they do in second.yaml.
shared: [Actions, Range, Move, Trade, Exit, Combat, Melee, Ranged, Friendly Fire, Dual weapons, Danger Levels, Splitting,
         Ultrared, Votes, Bonus Actions, Achievements]
topics:
  - name: Stand-ins
    also: [stand-in, accuracy of the rules, unchecked]
    text: |
      The rules of Gears & Guns follow its rulebook. The core game's were pieced together without one, and few of the cards could be seen.
      So most weapon figures, most Survivors' classes and Skills, the Train's finer points, the Wagon, the Gatling and the Feats are this project's best guess. Each entry that rests on a guess says so. Where your box differs, it is right, and the host can follow it with `/fix`.
  - name: Round
    also: [phases, Player Phase, End Phase, turn order, First Player]
    text: |
      1. **Player Phase.** Starting with the First Player, each player takes a turn with each of their Survivors. At the Daily and Relaxed paces, they go in any order.
      2. **The Train** moves, if it is running.
      3. **Zombie Phase.** The zombies activate, and then each active Spawn token draws a card.
      4. **End Phase.** The Noise fades, empty guns are loaded, the Steam Gauge rises, and the next player becomes First Player.
  - name: Winning and losing
    also: [victory, defeat, goals, win, lose, death]
    text: The team wins the moment that every 🎯 goal holds. It loses when a Survivor or Companion dies, when seven Spawn tokens are active at once, when the Steam Gauge reaches 20, or when the story says so. In the campaign, Survivors are **knocked out** instead and a Companion's death is borne.
  - name: Zones
    also: [street, room, building, adjacent, openings, Doors]
    text: A Zone is a room, a stretch of street or rails, a balcony or a part of the Train. Neighbours share a side, never just a corner. Buildings have openings and no doors, and the rooms that openings join are one building. A Steam Machine is no Zone, and stops both movement and sight.
  - name: Line of sight
    also: [LOS, sight, see]
    text: |
      Sight runs straight along a row or a column. Walls, Steam Machines and Steam Jets stop it; zombies and Survivors do not.
      It goes any distance down a street, but ends in the first room that it enters, unless you are Townsfolk. `/look` lists what a Zone can see.
  - name: Search
    also: [searching]
    text: In a room with no zombies, one Action draws an Equipment card, or an Invention if the room has a Switch. That works once a turn, and as often as they like for Townsfolk. Balconies and the Train hold nothing. After a find, changing what is in Hand is free until your next Action.
  - name: Inventory
    also: [Hands, Backpack, reorganize, discard, slots]
    text: A Survivor carries two cards in Hand and three in the Backpack, and any number of Inventions. Weapons, Dynamite and Holy Water work only in Hand. Rearranging takes an Action, but is free just after gaining a card. Discarding is always free.
  - name: Objectives
    also: [take]
    text: Taking an Objective in your Zone costs an Action and gives 5 Adrenaline. A red one brings a Bounty weapon too, while any are left. Zombies in the Zone do not prevent it.
  - name: Classes
    also: [class, class ability]
    stand_in: true
    text: |
      A class gives a first weapon and abilities that last all game. A Companion lends theirs to their Leader.
      - **Brawler:** Charge, a free rush of up to two Zones into zombies. They have 3 Health, and the others 2.
      - **Gunslinger:** Fanning.
      - **Townsfolk:** any number of Searches, and sight through rooms whose openings line up.
      - **Faithful:** Vade Retro, and their Water is holy.
      - **Engineer:** one more die a weapon at Full Steam, and Emergency Refill.
  - name: Fanning
    also: [fan]
    stand_in: true
    lesson: Fan rolls 6 dice at 5+ with one pistol, and leaves it empty until a Reload or the End Phase.
    text: |
      A Gunslinger may empty one pistol in a single Ranged Action: 6 dice at 5+, with that pistol's Range and Damage. It never works with a pair, and every miss is Friendly Fire as usual.
      The pistol then needs a Reload. Fanning at Full Steam brings that Reload with it, and the Steam dice too.
  - name: Vade Retro
    also: [halt, halted]
    stand_in: true
    lesson: Once a turn, an Action halts the zombies of any Zone in sight for the rest of the round. Abominations go on.
    text: Once a turn, a Faithful may spend an Action on any Zone in sight. The zombies there at that moment neither move nor attack until the round ends, Extra Activations included. They still make leaving their Zone dearer. Abominations ignore it, and so does whatever arrives later.
  - name: Noise
    also: [Bang, Boom, Noise token, make noise]
    stand_in: true
    lesson: There is one Noise token. Gunfire moves it to the shooter as a Bang, and zombies that see nobody walk towards it.
    text: |
      There is one Noise token, and zombies that see nobody head for it. Survivors are not Noise themselves.
      A **Bang**, from a noisy weapon or an Action spent on it, moves the token to your Zone. A **Boom**, from a blast or the loudest guns, moves it too, and no Bang can move it again that round.
      In the End Phase a Boom fades to a Bang where it lies. A Bang goes to the Zone with the most Survivors.
  - name: Damage
    also: [toughness]
    text: A hit needs Damage 1 to kill a Walker or a Runner, 2 for a Brute and 3 for an Abomination. Weaker hits never add up.
  - name: Targeting Priority
    also: [priority, target, shield]
    text: Shots hit Brutes and Abominations first, then Walkers, and Runners last. A rank must be gone before the next is touched, so a Brute shields all behind it from a Damage 1 gun.
  - name: Reload
    also: [empty]
    text: Some guns are empty after each shot, and any pistol is after Fanning. One Action loads one, or both of a pair. A pistol fired at Full Steam is loaded once for free, and the End Phase loads everything. An empty gun is not a Depleted one, which needs a Refill.
  - name: Re-rolls
    also: [reroll, ammunition, ammo]
    text: A re-roll replaces all of the standard dice, and the new roll stands. Lucky and an ammunition card give one each. Only +1 Steam re-roll touches Steam dice. The bot takes a re-roll by itself when it cannot do worse, and asks when it could.
  - name: Wounds
    also: [Health, hurt, heal]
    stand_in: true
    text: A Brawler has 3 Health, any other Survivor 2 and a Companion 1. Each Wound takes one, and at none they die. Where several share a Zone, the players share the Wounds out as they like. Only Skills heal.
  - name: Adrenaline
    also: [AP, experience, XP]
    text: A kill gives 1 Adrenaline and an Abomination 5. An Objective gives 5, and Water gives 3 when drunk, for free, in your own turn. What the Train kills earns nothing.
  - name: Zombie activation
    also: [Zombie Phase, zombie movement, zombies, activation]
    text: |
      A zombie in a Zone with Survivors deals a Wound, with no roll. Any other moves one Zone by a shortest open path. Of the Survivors that it sees, it prefers those with the Noise token, then the largest group, then the nearest. Seeing nobody, it goes for the token.
      All attacks come before all moves. Runners then act again. `/forecast` shows what would happen now, and **Why?** explains what did.
  - name: Spawn
    also: [Spawn tokens, Spawn Zones, Starting Spawn, Mobile Spawn, Abomination Spawn, zombie cards, spawning, dormant]
    stand_in: true
    lesson: Each active Spawn token draws a zombie card every round, and a seventh active token loses the mission.
    text: |
      After the zombies act, each active token draws a card, even where several share a Zone. **Seven active tokens lose the mission.**
      - The **Starting** token is always active, and draws first.
      - A **Mobile** one is always active. Holy Water sends it to the Starting token's Zone, where it goes on spawning.
      - An **Abomination** token is active only while an Abomination is on the board.
      - A **Corpse Pile** counts as one from when it wakes until it is made safe.
  - name: Corpse Piles
    also: [Corpse Pile, pile]
    stand_in: true
    lesson: Entering a building wakes its Corpse Pile, which then spawns every round until Holy Water is thrown on it.
    text: Buildings draw no zombie cards. Instead, the first Survivor to enter one wakes every Corpse Pile in it, and each then spawns every round. Holy Water makes a woken pile safe for good. Your panel marks any move that would wake one with 🪦.
  - name: Extra Activation
    also: [out of miniatures, shortage, miniatures]
    text: Every zombie of one kind acts again when a card calls for it, though not at Blue. If the box, with its 40 Walkers, 16 Brutes and 16 Runners, has too few to place, the rest are placed and an Abomination card is resolved.
  - name: Abominations
    text: Damage 3, Dynamite, Holy Water, a bursting Steam Bottle or the Train kills one. There is one on the board at a time, and a further Abomination card activates it instead. While it lives, the Abomination Spawn tokens are active. It ignores Vade Retro and Armor.
  - name: Bounties
    also: [Bounty, Bounty weapons, Feats, Feat]
    stand_in: true
    lesson: The first to kill an Abomination, kill six at once, make a pile safe or move a Spawn token wins a Bounty weapon.
    text: |
      The six Bounty weapons are never found by Searching. A red Objective gives one, and so does each Feat, to the first Survivor who does it in a mission:
      - killing an Abomination;
      - killing 6 zombies with one Action;
      - making a Corpse Pile safe;
      - moving a Spawn token.
  - name: Balconies
    also: [balcony, stairs, leap]
    stand_in: true
    lesson: From a balcony you can shoot down the streets below, and zombies must come round by the stairs.
    text: Stairs join a balcony to one room. It sees the street below at Range 1 and all that this street sees one Range farther, and is seen from them. Nobody climbs up, and Melee does not reach. You may **leap** down for a Move and a Wound.
  - name: The Train
    also: [Train, rails, track, locomotive, Cab, Tender, Coach, Caboose]
    stand_in: true
    lesson: A running Train moves after the turns and kills everything on the rails ahead. Your panel names those Zones.
    text: |
      Once started, the Train never stops. After each Player Phase it goes three cells, or six at full speed, and kills everything on the rails that it reaches, with no Armor and no Adrenaline. It wrecks the Wagon and the Gatling too.
      Its Zones are the Cab, the Tender, the Coach and the Caboose. Stepping on or off is an ordinary Move at any speed, for zombies as well. A car that rolls onto the board draws a zombie card.
      Being carried off the board loses the mission, unless leaving by Train is a goal. Then everyone must be aboard, and no zombie.
  - name: The Wagon
    also: [Wagon, haul, load]
    stand_in: true
    lesson: Hauling the Wagon one street takes 3 Actions, and others in its Zone may ride. It is under Move to.
    text: With no zombies in its Zone, a Survivor may **haul** the Wagon to the next street for 3 Actions. Its load goes along, and so does any Survivor there who wants to ride. Loading an Objective in its Zone takes an Action. It blocks nothing.
  - name: The Gatling
    also: [machine gun]
    stand_in: true
    lesson: Anyone in its Zone can fire the Gatling. It gains 3 dice and 1 Damage for the second and third shots at one Zone.
    text: |
      Anyone in its Zone may fire it as a Ranged Action, at Range 1 to 3, hitting on 4+. Shots in a row at one Zone in one turn roll **3 dice at Damage 1, then 6 at 2, then 9 at 3**. Anything else that you spend an Action on winds it down.
      Every shot is a Boom. Ranged Skills apply; Fanning, ammunition and Steam do not. It is hauled like the Wagon, and can be put on the Train.
  - name: Companions
    also: [rally, Leader, Travel Companions]
    stand_in: true
    lesson: Rally a Companion in your Zone for an Action, and you gain their class's abilities. One Wound kills them.
    text: A Companion takes no Actions and carries nothing. Zombies and Friendly Fire treat them as a Survivor, and one Wound kills them, which outside the campaign loses the mission. Rallying one in your Zone takes an Action. They then go wherever you do and lend you their class's abilities. They can be traded like a card.
  - name: Easier and harder zombies
    also: [difficulty, easy, hard, zombie deck]
    stand_in: true
    text: The bot deals from the box's zombie deck, as far as it is known, and that is a fierce one. **Easier zombies**, under **Table options** in the lobby, plays with a gentler deck of the bot's own.
  - name: Large teams
    also: [7 Survivors, 12 Survivors, team size]
    stand_in: true
    text: Up to 12 Survivors can play. Every two beyond six, rounded up, bring one more zombie card to each Spawn Step, dealt round the Spawn Zones in order.

  # Gears & Guns
  - name: Full Steam
    also: [Steam dice, going Full Steam, Steam weapons, steam]
    lesson: Full Steam adds the weapon's Steam dice and a bonus, but a 💨 on one of them Depletes the weapon.
    text: |
      Any attack with a Steam weapon may add all of its Steam dice, and a Dual pair adds both weapons'. The kind of weapon gives a bonus too:
      - **Melee:** it hits on one less.
      - **Rifle:** 1 more Range.
      - **Pistol:** a free Reload.
      Steam dice hit like the others, but Lucky and ammunition do not re-roll them. Each 1 on them, shown as 💨, **Depletes** one weapon after the hits have landed.
  - name: Depleted weapons
    also: [Depleted, Deplete, Refill, Refills]
    lesson: A Depleted weapon does nothing until you Refill it, at a working Nozzle or from a Steam Bottle.
    text: |
      A Depleted weapon cannot attack and has no Keep value, but still fills its slot. Trading it changes nothing. One Action Refills one weapon, in Hand or in the Backpack, in any of three ways:
      - at a working **Nozzle** in your Zone, even among zombies;
      - by using up a **Steam Bottle**;
      - once a turn, by **Emergency Refill**, which Depletes another of your Steam weapons.
  - name: Steam Bottles
    also: [bottle, bomb, detonate, plant]
    lesson: A Steam Bottle Refills a weapon. Or put it down, from More, and shoot it to kill everything in its Zone.
    text: For an Action, a Steam Bottle either Refills a weapon or is put down for good, in your Zone or the next one in sight. Anyone can then shoot at it, whatever stands around it. One hit bursts it with a Boom and kills **everything** there, Abominations and Survivors too. The shooter earns the Adrenaline.
  - name: Inventions
    also: [Invention, Invention deck]
    lesson: A Search in a room with a Switch finds an Invention, which always works and takes no slot.
    text: A Search in a room with a Switch draws from the Invention deck. Inventions take no slot, always work and are never Depleted. They can be traded, and two alike do no more than one. Your panel lists them after ⚙️.
  - name: Armor
    also: [Armour, Armor rolls, saves]
    text: Whoever has Armor rolls a die for each zombie attack that they are dealt, and each die that reaches its number stops one. The bot rolls your best Armor by itself. It does nothing against an Abomination, Friendly Fire, steam, a blast or the Train.
  - name: Steam Gauge
    also: [gauge, pressure]
    lesson: The Steam Gauge rises in each End Phase. From 14 Steam Jets wound, and at 20 most missions are lost.
    text: The gauge rises in each End Phase, by 2 unless the mission says otherwise. From **14**, Steam Jets wound. At **20** the mission is lost, except where that is the steam that a Train needs. Your panel shows the reading, and the round that would be the last.
  - name: Steam Machines
    also: [machine, Switch, Switches, Nozzle, Nozzles]
    text: Each machine has a **Switch** in one Zone and a **Nozzle** in another. Anyone in the Switch's Zone may turn it On or Off for an Action, even among zombies. While it is On, a whole Nozzle Refills weapons and a broken one is a **Steam Jet**. The Steam Monster breaks any Nozzle that it walks onto.
  - name: Steam Jets
    also: [Steam Jet, jet, broken Nozzle]
    lesson: Nobody sees through a Steam Jet. From 14 on the gauge it wounds you for each Action in it. Its Switch shuts it off.
    text: A broken Nozzle whose Switch is On fills its Zone with steam, which blocks sight for Survivors and zombies alike. Once the gauge reads 14, it deals a Survivor a Wound when their turn begins there, and one for each Action that they spend there. Zombies do not mind it. Turning the Switch Off stops it.
  - name: Keep rolls
    also: [Keep, Keep value, Equipment Kept]
    text: After a campaign mission, each card with a Keep value rolls that many Steam dice, once. With no 💨 its holder starts the next mission with it. Every other card is discarded, and so is a weapon that is still Depleted, so Refill before the end.
  - name: Knocked out
    also: [KO, rescue, R.I.P.]
    lesson: Someone knocked out dies at the end of the next round, unless a Survivor in their Zone spends an Action to rescue them.
    text: |
      In the campaign, a Survivor with no Health left is knocked out and loses every card. Zombies ignore them. A Survivor in their Zone can **rescue** them for an Action, after which they sit out the mission.
      Unrescued at the end of the following round, they are dead for the rest of the campaign, and one of their Posse takes over the sheet. A Companion is never knocked out, but dies.
  - name: Objective cards
    also: [Objective card, Notes, Note, keywords, story]
    lesson: Cards on the board tell the story. Take one for an Action. `/story` shows them again.
    text: |
      A card lies face down in a Zone, where an Action takes it. One that a Companion stands on is read by rallying them. It gives no Adrenaline unless it says so.
      A card may lead to a **Note**, give the team a 🔑 keyword, or stay in view as a 📌 reminder. `/story` shows any that has been read.
  - name: CXP
    also: [Campaign Experience, milestones, milestone, Campaign Skills, Campaign Sheet]
    stand_in: true
    lesson: CXP stays with you for the campaign. At 2, and every 3 after, you choose a Bonus Action or a Campaign Skill.
    text: Reaching Orange earns 1 CXP, reaching Red another, and some cards give more. At 2, 5, 8, 11, 14, 17 and 20 CXP, choose a **Bonus Action** or a **Campaign Skill**. Either works at once, and belongs to the sheet, so whoever of the Posse plays next has it too.
  - name: Posse
    also: [Posses, My Little Posse]
    lesson: Companions whom you lead when a mission is won join your Posse, and can take over your sheet. See `/posse`.
    text: |
      Each Campaign Sheet has a Posse. Companions whom its Survivor leads when a mission is won join it. Before any mission you may play one of them instead, with everything on the sheet.
      Nobody is in two Posses, and the dead never return. Two players can trade members between missions, if both agree. **The campaign is lost when a sheet has nobody left.** `/posse` shows and trades them.
  - name: Escorts
    also: [escort]
    text: In some missions Survivors start with a Companion from their own Posse, and you are asked whom. That one lends their class's abilities. Where more may come, the others lend nothing. Any of them who dies is gone for good.
  - name: The Convoy
    also: [Convoy]
    lesson: The Convoy walks one Zone at the end of each round, whatever is in its way. Nobody can lead it, so clear the road.
    text: The members of the Posses who are not being played walk together, one Zone as each round ends, by the shortest way to their goal and whatever zombies are on it. They are Companions whom nobody can rally. They read any Objective card that comes into their sight.
  - name: Herding
    also: [blowing steam, herd]
    lesson: Here a bursting Steam Bottle drives the Spawn tokens of its Zone to the Starting one.
    text: In some missions, a Steam Bottle that bursts sends the Mobile and Abomination tokens of its Zone to the Starting Spawn Zone. Once all are there and every Objective card is taken, one more bottle there destroys them.
  - name: Barricade
    also: [sanctuary, last stand]
    text: Survivors can cross a barricade and zombies cannot, though both see through it. It falls for good when a Survivor enters the room behind. Where a mission has you guard a room, one zombie in it loses.
  - name: Armed Companions
    also: [holdouts, covering fire]
    text: In some missions each Companion with no Leader shoots in the End Phase, for one sure hit of Damage 2 within Range 2. The players pick the target, by default the nearest, and nobody earns Adrenaline for it.
