# The topics of /rules in the classic edition. Those under `shared` read as they do in second.yaml.
# A player gets each `lesson` once in their life, so a topic that has one needs a name that no other edition uses.
shared: [Zones, Range, Search, Exit, Combat, Dual weapons, Reload, Votes]
topics:
  - name: Stand-ins
    also: [stand-in, unchecked, rulings]
    text: |
      The classic rules follow a compendium of the first edition and its expansions. The cards were read from fans' lists, and not from a box.
      Where those leave a gap, such as what a tent holds or how the gate is laid out, this project has made a ruling. If your box differs it is right, and the host can follow it with `/fix`.
  - name: Set-up
    also: [setup, starting equipment, starting kit, kit]
    text: Each team is dealt a starting kit at random, one card a Survivor, and stands in its Starting Zone. A Skill such as Starts with a Pistol adds its card. The first box deals an axe, a Crowbar, a Pistol and Pans; the prison and the hospital have kits of their own.
  - name: Round
    also: [phases, Player Phase, Players' Phase, End Phase, turn order, First Player]
    text: |
      1. **Player Phase.** Starting with the First Player, each player takes a turn with each of their Survivors. At the Daily and Relaxed paces they go in any order, unless the game is competitive.
      2. **Zombie Phase.** The zombies activate, and then new ones spawn.
      3. **End Phase.** Noise tokens go, empty guns are loaded, and the next player becomes First Player.
  - name: Winning and losing
    also: [victory, defeat, goals, win, lose, death]
    text: The team wins the moment that every 🎯 goal holds. A death does not end the mission. It is lost when nobody is left, or when the mission says so. The dead discard their cards, and their Companions wait for a new Leader. **Competitive Mode** goes by XP instead.
  - name: Actions
    also: [turn, free Action, do nothing]
    text: |
      A turn has 3 Actions, and 4 from Yellow on, though a Zombivor stays at 3. Anything but a Search can be done again and again.
      A **free Action** from a Skill pays only for its own kind of thing, and is spent first. Ending the turn gives up whatever is left.
  - name: Line of sight
    also: [LOS, sight, see]
    text: |
      Sight runs straight along a row or a column. Walls, closed doors and rubble stop it. Figures, fences and barricades do not.
      It goes any distance down a street or an alley, but ends in the first room or tent that it enters. `/look` lists what a Zone can see.
  - name: Move
    also: [movement, moving, leaving, walk]
    text: One Action goes one Zone. Each zombie in the Zone that you leave costs one more Action, which a free Move never pays. A Move of several Zones stops where it meets zombies, even if you are Slippery, and also in a hole or an unopened tent.
  - name: Doors
    also: [open, locks, locked]
    text: One Action opens a door, with a tool in Hand and no roll. A Crowbar is silent, while an axe or a saw leaves a Noise token. A coloured door holds until the mission or its switch opens it, and only a switch shuts one again.
  - name: Building spawn
    also: [room spawn]
    text: When a way into a building first opens, every room behind it draws a zombie card. Rooms behind a further closed door wait for that one. No room draws twice, and those where Survivors start never do. Alleys and Security Zones draw nothing.
  - name: Inventory
    also: [Hands, Backpack, reserve, reorganize, discard, slots]
    text: A Survivor has five slots, two of them Hands. Weapons and tools work only in Hand; other cards work from anywhere. Each Wounded card fills a slot, and so do most Companions. Rearranging takes an Action, but is free just after gaining a card. Discarding is free at any time.
  - name: Trade
    also: [trading, give, swap]
    text: For one Action, two Survivors in one Zone hand each other any cards, and both may rearrange. Wounded cards and Companions never change hands. Another player must agree, unless it is a gift that fits.
  - name: Combining cards
    also: [combine, combination, improved weapons, craft]
    lesson: You carry the parts of something better. Making it is free, even outside your turn.
    text: |
      Two cards that one Survivor carries become a better one, for free and at any time, while its supply lasts.
      - Gasoline and Glass Bottles: a **Molotov**
      - Rifle and Scope: a **Sniper Rifle**
      - Baseball Bat and Nails: a **Nailbat**
  - name: Pimpweapons
    also: [Pimpweapon]
    text: These rare weapons have a deck of their own, and never turn up in a room. Each Pimpmobile holds one, for a Search, and a full set of VIPs buys another. One that is discarded is gone for good.
  - name: Objectives
    also: [take, supplies]
    text: Taking an Objective in your Zone costs an Action and gives 5 XP, and the story may answer. Zombies there do not prevent it. One that lies at a switch goes to whoever first works that. Some missions also ask for supplies, which must be found by Searching and kept.
  - name: Objective cards
    also: [Objective card, Notes, Note, keywords, story]
    lesson: Cards on the board tell the story. Take one for an Action, or by opening its door. `/story` shows them again.
    text: A card lies face down in a Zone, where an Action takes it, or on a door, where opening the door does. It gives no XP unless it says so. `/story` shows any that has been read.
  - name: Noise
    also: [make noise, tokens]
    text: A noisy attack or door leaves one token in your Zone, however many dice you roll, and so does an Action spent making noise. Each Survivor and Companion counts as a token too. Tokens stay where they were made until the End Phase. Loud beats them all, and a flying helicopter beats Loud.
  - name: Damage
    also: [toughness]
    text: A hit needs Damage 1 to kill a Walker or a Runner, 2 for a Fatty and 3 for an Abomination. Weaker hits never add up, and a strong one kills only once. Nothing but fire kills an A-Bomb.
  - name: Melee
    text: A Melee attack strikes your own Zone. You share the hits among the zombies there as you like, and teammates are safe.
  - name: Ranged
    also: [shoot, shooting, guns]
    text: A Ranged attack goes at one Zone in sight and in Range. Whatever stands between does not matter. Its hits follow Targeting Priority, which begins with any Survivor in that Zone. Its misses hurt nobody.
  - name: Targeting Priority
    also: [priority, target, shield]
    text: |
      The hits of shots and cars go in this order:
      1. Survivors, other than the attacker
      2. Walkers, with Crowz, Seekers and VIPs
      3. Fatties and Abominations
      4. Runners
      5. Crawlers and Dogz
      At each step the Toxic come first and Berserkers last, and Crowz rank with Toxic Walkers. A rank must be gone before the next is touched, so a zombie that the weapon cannot kill shields all behind it. A Sniper chooses freely.
  - name: Teammates first
    also: [Friendly Fire, FF, miss]
    lesson: Shots and cars hit the Survivors in a Zone before any zombie. A miss hurts nobody.
    text: Every hit of a shot or a car goes to a Survivor in the target Zone, until none is left standing there. Each deals Wounds equal to its Damage. The shooter is never hit, and neither is anyone with Low profile. Sniper, and Point-blank in your own Zone, let you aim past friends.
  - name: Re-rolls
    also: [reroll, ammunition, ammo]
    text: A re-roll replaces all of the dice, and the new roll stands. Lucky, 1 re-roll per turn and Plenty of Ammo give one each, the last only to guns that take its kind. The bot re-rolls by itself when that cannot do worse, and asks when it could.
  - name: Wounded cards
    also: [Wounds, Wound, Wounded, Health, hurt, heal]
    lesson: A Wound costs you a card and fills a slot. The second kills, or the fifth for a Zombivor, and play goes on.
    text: |
      For each Wound you discard a card, if you have one, and a Wounded card takes a slot. It cannot be traded or dropped. The second kills a Survivor, and the fifth a Zombivor.
      A Goalie Mask, or a Night Stick or Riot Shield in Hand, can be discarded to stop one. Only Medic and Regeneration heal.
  - name: XP
    also: [experience, Experience Points, Adrenaline]
    text: A kill gives 1 XP and an Abomination 5. An Objective, a rescued Companion, a finished barricade and a discarded Ultrared weapon give 5 each. Killing a Survivor gives none.
  - name: Danger Levels
    also: [level, Blue, Yellow, Orange, Red, Skills]
    text: Yellow, at 7 XP, gives a fourth Action. Orange, at 19, is a choice of two Skills, and Red, at 43, of three. A new Skill works at once. Zombie cards are read at the highest level on the board, so one Survivor far ahead endangers the rest.

  - name: Zombie activation
    also: [Zombie Phase, Zombies' Phase, zombie movement, zombies, activation, feeding frenzy]
    text: |
      A zombie in a Zone with Survivors deals a Wound, with no roll. The players share the Wounds out, and none is wasted while someone there still stands.
      Any other moves one Zone by a shortest open path: towards the noisiest Survivors that it sees or, seeing none, the noisiest Zone. If that is shut off it goes for someone it can reach, and failing that it waits at the door.
      All attacks come before all moves. Runners then act again, and Dogz twice. `/forecast` shows what would happen now, and **Why?** explains what did.
  - name: Splitting
    also: [split, tie]
    text: Where two ways are equally good, each kind of zombie divides evenly, and more come out of the box to make the groups equal. A Fatty added this way has no escort. An Abomination is never doubled, so the players send it one way.
  - name: Spawn
    also: [Spawn Zones, zombie cards, spawning, dormant, escort, mixed decks]
    text: After the zombies act, each active Spawn Zone draws a card and gets what it shows for the highest Danger Level. Every Fatty brings two Walkers of its own breed. Coloured Spawn Zones are dormant until the story wakes them. A mission shuffles the cards of its special zombies into the one deck.
  - name: Spawn dice
    also: [locators, Spawn locator]
    lesson: Dice decide where the zombie cards go. Each die sends one to the Spawn Zone with its number.
    text: Where Spawn Zones have numbers, each Spawn Step rolls 4 dice, and one more for every two Survivors beyond six who began the game. Each die sends a card to the Zone with its number, so one Zone may get several or none. A Zone with no number draws its one card.
  - name: Manholes and beds
    also: [manhole, manholes, bed, beds]
    lesson: Some zombie cards fill the manholes or beds of every tile that has a Survivor on it.
    text: A manhole card puts its zombies at every manhole on a tile with a Survivor, and none where it was drawn. A bed card does the same with a Crawler for each bed of its colour. A tile is a block of three cells by three.
  - name: Extra Activation
    also: [out of miniatures, shortage, miniatures]
    text: Every zombie of one kind and breed acts again, with all of its Actions. A card can call for it, though not at Blue. It also happens when the box has too few of a kind to place or to even a split. If the Abomination is out already, a Fatty and its escort come instead.
  - name: Abominations
    text: It takes Damage 3 or fire to kill one, for 5 XP. Each breed has one of its own, and they tear through barbwire.
  - name: Toxic zombies
    also: [Toxics, Toxic, toxic blood, blood spray]
    lesson: Each Toxic zombie that you kill in your own Zone deals you a Wound. Shoot them from a distance.
    text: Each one that you kill in your own Zone, with any weapon, deals you a Wound. Nobody else is hurt, and a kill from further off or with a car is safe. A Gas Mask or Toxic immunity protects you. After each Zombie Phase, the Toxic Abomination turns the standard zombies in its Zone Toxic.
  - name: Berserker zombies
    also: [Berserkers, Berserker]
    lesson: Shots do not harm a Berserker, and it shields what ranks behind it. Use Melee, a car or fire.
    text: Shots do not harm them, and they shield whatever ranks behind them. Melee, cars, fire and Point-blank kill them as usual. Their Abomination moves two Zones, stopping where it meets Survivors.
  - name: Skinners and Crawlers
    also: [Skinners, Skinner, Crawlers]
    lesson: Each 1 in a roll that kills Skinners turns one of them into a Crawler.
    text: Each 1 in the final roll of an attack leaves a Crawler, up to the number of Skinners that it killed. You still earn their XP. Fire leaves none. A Crawler acts like a Walker, but is the last thing that shots hit.
  - name: The A-Bomb's grab
    also: [A-Bomb, grab, grabbing]
    lesson: Only fire kills the A-Bomb, and after it acts it drags in everyone whom it sees at Range 1.
    text: After each of its Activations, the A-Bomb pulls in every Survivor whom it sees at Range 1, even through a fence or into a hole. That deals no Wound. Those in a vehicle or up a tower are safe. Only a Molotov or a Flamethrower kills it.
  - name: Dogz packs
    also: [Zombie Dogz]
    lesson: Dogz have three Actions, so they bite from two Zones away. Shots hit them last.
    text: Dogz have three Actions each, so they can run two Zones and bite. Shots hit them last of all. They climb out of holes.
  - name: Crowz in flight
    also: [Murder of Crowz, crows]
    lesson: Crowz fly three Zones over walls, doors and fences, and reach towers.
    text: With their one Action, Crowz attack or fly up to three Zones towards their target. Walls, doors, fences, barricades and holes do not stop them, and they reach towers. They open nothing.
  - name: Seeker cards
    also: [Seekers]
    lesson: Each Seeker card makes the Seekers that are on the board already act again.
    text: Whenever a Seeker card is drawn, at any Danger Level, the Seekers on the board activate, and then the new ones are placed. Otherwise they are Walkers.
  - name: VIP collections
    also: [VIPs, collection]
    lesson: Whoever kills a VIP keeps the figure. Five different ones buy a Pimpweapon.
    text: A VIP is a Walker, and one of five figures. Its killer keeps it, and gets a Pimpweapon at once for a full set. Which one it was is drawn as it falls. `/survivor` shows a collection.
  - name: Zombivors
    also: [Zombivor, resurrection, rise, undead]
    lesson: A Survivor who is killed rises as a Zombivor, who bears four Wounds but gets no fourth Action.
    text: |
      With this rule a Survivor who is killed lies where they fell, with their cards and XP, and zombies ignore them. They rise when a Player Phase begins. Under zombies, their player may wait a round.
      A Zombivor starts unwounded and dies for good at the fifth Wound. They keep their Blue Skills and choose again for the other levels, where Yellow is a free Action of one kind. A mission or a table can also start everyone as one.
  - name: Ultrared
    also: [Ultrared Mode, Ultrared Equipment]
    text: |
      The XP track starts again at 43. Each time that Orange or Red comes round, you learn a Skill that you passed over, and once you have them all, any Skill in the game.
      Ultrared weapons are shuffled into the Equipment deck. They work only at Red, but anyone can discard one for 5 XP. One that is lost to a Wound gives nothing.

  - name: Alleys and shops
    also: [alley, alleys, indoor alley, mall, shop, shops, double doors]
    lesson: An indoor alley counts as a street. You can see along it, but not Search it.
    text: An indoor alley is a street with a roof. Sight runs along it, it cannot be searched, and it draws no card when it is opened. Cars enter by an open double door. A shop is an ordinary room, which draws its card when a way in first opens.
  - name: Cells and wards
    also: [cell, cells, prison, ward, wards, hospital, hospital rooms]
    lesson: Cells and wards draw a zombie card when they are opened, but hold nothing to Search for.
    text: Prison cells and hospital wards are rooms with nothing to find. Each draws a zombie card when a way in first opens, which for a ward with an open door is when the building's does. Other rooms, such as a locker room, can be searched.
  - name: Barbwire and fences
    also: [barbwire, fence, fences, helipad fence]
    lesson: Sight and shots pass a fence, but nobody does. An Abomination tears barbwire open for good.
    text: Sight and shots pass both, but no Survivor, car or zombie on foot does, so zombies pile up there. An Abomination walks through barbwire and leaves it open to all. Nothing breaks a plain fence.
  - name: Observation towers
    also: [tower, towers, ladder]
    lesson: Only Crowz reach you up a tower, and your guns get +1 Range there.
    text: One Move climbs a tower from its base, where zombies pile up. Only Crowz can follow. From the top you see what the base sees, with +1 max Range. There is nothing to Search.
  - name: Rotating gate
    also: [gate, rotate]
    lesson: The gate is open on two sides. An Action at its switch turns it a quarter.
    text: The gate is one Zone, open on two adjoining sides and barred on the others. Bars stop movement and sight. An Action at its switch turns it a quarter, left or right, and whoever is inside stays put. Rooms that this opens up draw their cards.
  - name: Security Zones
    also: [Security Zone, security, pushed back]
    lesson: In a Security Zone you can only Move, and ending your turn there pushes you back.
    text: In one, you can only Move. Whoever ends a turn there goes back to the Zone that they came from. The same holds for zombies, so only those with a second step get across, such as Runners and Dogz. Nothing spawns there.
  - name: Door switches
    also: [switch, switches, pull, lever]
    lesson: Pulling a switch takes an Action, and opens or shuts every door of its colour.
    text: An Action at a switch opens every door of its colour. Another shuts them again, unless the switch works only once. The first pull also takes any Objective that lies there.
  - name: Holes and planks
    also: [hole, holes, plank, planks]
    lesson: Climbing out of a hole takes 3 Actions. Most zombies that fall in stay there.
    text: |
      Leaving a hole takes 3 Actions, and one more for each zombie in it. It cannot be searched or driven through, and sight crosses it like a street. Zombies walk straight in, and only Dogz and Crowz get out.
      A plank makes its two Zones neighbours at Range 1, even on a diagonal. Zombies use it too.
  - name: Building barricades
    also: [barricade, barricades, build, smash]
    lesson: A barricade takes 3 Actions to start and 3 to complete, and earns each builder 5 XP.
    text: |
      At a marked place with no zombies in your Zone, 3 Actions at once start a barricade and 3 more complete it. Free Actions do not count. Both builders then earn 5 XP. A whole street or a double door takes two barricades.
      It stops movement, but not sight or shots. Zombies tear it down only with an Extra Activation. A Survivor breaks it with an Action and a tool that opens doors.
  - name: Tents
    also: [tent, camp]
    lesson: The first Survivor into a tent stops there, and it draws a zombie card.
    text: The first Survivor to enter a tent stops, turns its card up and draws a zombie card for it. Until then zombies go round. Most tents hold beds, and only the administrative and infirmary tents can be searched. Sight goes into a tent but not through, and cars stay out.
  - name: Rubble
    also: [crashed helicopter, wreck]
    text: Rubble and wrecks are no Zones. Nobody enters them, they block sight, and nothing spawns there. Only what flies crosses them.
  - name: Event Triggers
    also: [Event Trigger, trigger]
    lesson: On a tile with an Event Trigger, the rooms draw their zombie cards when someone first steps indoors.
    text: The rooms of a tile with an Event Trigger draw nothing when a door opens. Instead, the first time that a Survivor enters a room or an alley of that tile, all of its rooms draw a card at once.

  - name: Cars
    also: [car, Driver, Passenger, Pimpmobile, police car, stash, retrieve, trunk]
    text: |
      A car seats a Driver and three Passengers, who can still fight and be attacked. Getting in, getting out and changing seats take an Action each, and getting in needs a Zone with no zombies. See **Running over** for driving.
      Searching a police car goes on until it finds a weapon. A Pimpmobile holds one Pimpweapon. One Action stashes any cards in a car in your Zone, or takes any out.
  - name: Running over
    also: [drive, driving, run over]
    lesson: A car rolls a die for everyone on foot in each Zone of its trip, the first too, and hits Survivors first.
    text: For an Action the Driver goes one or two street Zones, or out and back. Zombies do not slow a car. In the Zone that it leaves and each that it enters, it rolls a die for everyone on foot. Each 4+ is a hit of Damage 1, in Targeting Priority, so friends come first and a Fatty shields the Runners. The Driver earns the XP.
  - name: The helicopter
    also: [helicopter, fly, flying, take off, land, helipad, pilot, rope]
    lesson: Only a Helicopter pilot takes off, flies and lands. In the air nobody can reach you, nor you them.
    text: |
      It seats a pilot and three Passengers, like a car. With the Helicopter pilot Skill, an Action takes off, flies one or two Zones over anything, or lands where the mission allows. It runs nobody over.
      In the air its Zone is the noisiest of all, and those aboard can neither reach the ground nor be reached. Only Fast roping gets a Passenger down, into an outdoor Zone.
  - name: Instructions
    also: [Companions, Companion, Leader, rally, volley, pry]
    lesson: Rallying a Companion earns 5 XP and lends you a Skill. They act only when you spend an Action on it.
    text: |
      An Action rallies a Companion in your Zone, for 5 XP the first time. You can lead two. They follow you and lend you a Skill, and all but a Searcher fill a slot. One Wound kills them.
      An **Instruction** costs one of your Actions, never a free one: the team's Gunmen or Snipers in your Zone fire, or a Handyman silently opens a door or breaks a barricade. You earn their XP. Each needs a seat in a vehicle, and an Action more to get in or out.
  - name: Dogs
    also: [dog, Handler, send, bite, sniff, bark]
    lesson: A dog in your Zone adds Melee dice. For an Action it runs three Zones, bites, searches or barks.
    text: |
      A dog is a Companion who takes no slot and no seat, and you can lead any number. Shots never hit one. In your Zone it follows you and adds a Melee die, or two for a Bulldog.
      For one of your Actions, wherever it is, it runs up to three Zones, bites, barks or searches a room. It keeps its find until it is with you again. A Bulldog does not search. You earn its XP.
  - name: Team Actions
    also: [Team Action, Charge!, Move!, Shoot!]
    lesson: Once a round, in anyone's turn, the team can all move, shoot or charge for free.
    text: |
      A team has two of these cards, and plays one a round, for free, in any member's turn. It takes that Survivor and at least one teammate, who all aim at one Zone or all start from one.
      - **Move!** A Move each.
      - **Shoot!** A Ranged attack each.
      - **Charge!** A Move and then a Melee attack each.
      They go one after another, each played by their own player, who may pass. It uses up nobody's turn. Whoever would have to pay for leaving zombies cannot make the Move.
  - name: Large teams
    also: [7 Survivors, 12 Survivors, team size]
    text: Up to 12 Survivors can play. Every two beyond six, rounded up, bring one more zombie card to each Spawn Step, or one more die where the mission rolls. The extra Survivors start with a Pan and a basic weapon by turns.
  - name: Teams
    also: [team]
    text: Some missions divide the Survivors into teams of one size, each with its own starting kit and Team Actions. Choose yours in the lobby. Nobody plays for two teams, unless one person plays them all.
  - name: Competitive Mode
    also: [competitive, rivals, rival, score, versus]
    lesson: The team with the most XP wins, and may attack the others. Turns go in order, and rivals cannot see your plans.
    text: |
      When the mission ends, the team with the most XP wins, counting its dead. Rivals can be attacked like zombies. A hit deals Wounds equal to its Damage and earns nothing. A Bulletproof Vest stops two such Wounds. The First Player settles whatever concerns several teams.
      Turns go in the printed order at every pace. Your panel, plans, proposals and queued lines are hidden from rivals. An undo, a rewind or a fix needs a player of each other team to agree.
