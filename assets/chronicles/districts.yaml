# Players may read any `text`. A location's `notes` and `searches` are the GM's; `searches` totals its parts.
# The book links the Heart to its five neighbours and the Industrial Park to Suburbia. The other borders are ours.
districts:
  - name: Downtown
    threat: 3
    text: Canyons of broken glass where the army tried first and lost hardest. Somewhere an alarm is always ringing, and the dead still wear ties.
    borders: [slums, university]
    missions: [exploration, seek-and-destroy, survival]
    locations:
      - name: Central Bank
        text: Marble steps behind a knot of burnt-out trucks. The money is worthless, but a vault is still a vault.
        searches: {weapons: 3}
        notes:
          - The Searches are outside, among the fallen guards, police and soldiers.
          - Inside is a furniture maze whose paths all lead back out. Windows, shut doors and shortcuts are trapped with Contained explosions.
          - Spot finds a trap. Defusing takes 3 Security successes, prolonged, and Trouble sets it off.
          - The Banker bombs intruders from four posts linked by ceiling tunnels, and goes out only at night. His rooms hold 2 Molotovs.
      - name: Financial Square
        text: The brokers still mill about, waiting for the opening bell. Someone has barred the doors of the Exchange.
        notes:
          - Horde (x3) in the square. Each round of noise raises the multiplier by 1.
          - The Exchange Staff hide indoors, and show themselves only once the square is clear.
      - name: Corporation Tower
        text: Fifty floors, no elevators and a crown burnt black. It can be seen from anywhere in the city.
        searches: {weapons: 2, general: 1, any: 3}
        notes:
          - "Stairs: Endure (DL1 at a run) or be hindered until a rest. Floors -1 to 3: Brutes (x3) every 10 minutes, and Trouble brings more. Search Weapons 1 and General 1 in the garage, Any 1 on floor 2."
          - "Floors 4-20: Walkers (x4) or (x5). The Manager, an Abomination (Grabbing) with Walkers (x3), guards Weapons 1 and Any 1. Floors 21-40: Runners (x4) or (x5). Above that is yours to invent."
          - "Roof: a news helicopter, Any 1. Its footage makes TL3 districts count as TL2 for travel, for 1d6 missions."
          - Repairing it takes 9 Tinker successes (DL2). On Trouble it topples, with all who fail Stunt (DL1). An amateur pilot needs three Education rolls (DL2) and cannot miss one.

  - name: Old Town
    threat: 2
    text: Cobbles, gables and ivy, from the cathedral down to the port. It was a postcard once, and the sightseers have never gone home.
    borders: [fun-zone, slums]
    missions: [keep-hope-alive, seek-and-destroy, supply-run]
    locations:
      - name: Train Station
        text: A railway museum with a scorched top floor and a steam train at the platform. A cleaners' van is parked outside.
        searches: {any: 3}
        notes:
          - Trouble or mess brings the Cleaning Squad, Runners (x2). Terry, alive, passes for one of them. Spot notices bleach in the spotless lobby.
          - "Platforms: two barred coaches, each with a Horde (x3). Linger and the Squad arrives; Terry opens the coaches in rounds 2 and 4."
          - "Exhibits: Horde (x2). Offices: Horde (x1) among the mannequins, which surprises those who fail Spot."
          - "Lost and found: Any 2, where Trouble brings a Horde (x4) if the Squad is gone. Waiting rooms: Endure or be hindered by fumes; Security opens the lockers for Any 1."
      - name: Tourist Area
        threat: 1
        text: Laminated menus, racks of key rings and guides who still gather a crowd.
        searches: {any: 3}
        notes:
          - Seeker Walkers (x3) work the street. The gift shops can be searched once they are dealt with.
      - name: Cathedral and Cemetery
        threat: -1
        text: Black birds line the spires above a graveyard run wild. The church doors were bolted from within.
        searches: {any: 1, general: 2}
        notes:
          - "Crowz (x2) at the portal. Inside: Horde (x4), Berserker Horde (x2) and the Bishop, an Abomination (Fast). Once it is clear, Any 1; the first Trouble brings Walkers (x1)."
          - "Cemetery: 3 Scout successes, prolonged, reach the war memorial, ringed with zombies killed by a blade. General 2."
          - By day, Runners (x2) spring ambushes and the odd Walker or Brute leaves its grave. By night the Zombie Slayer hunts and the dead lie low.
          - "Crypts: Scavenge is DL2 and a Search draws at most a Horde (x1). The Ghouls, led by Vermin, attack trespassers. At Disposition 3 it comes out that zombies ignore them."
      - name: Docks
        text: Rotting piers and shuttered coffee bars. People talk of a café out here where a record still plays.
        notes:
          - Dead hipsters patrol by bicycle as Runners (x3). They also turn on zombies who are dressed wrong.
          - The Nowhere Café shelters a friendly group on an abandoned pier. Few know which one.

  - name: Fun Zone
    threat: 3
    text: The whole city came here for a day out, and it is still here. A carousel tune drifts over the stadium, the rides and the sand.
    borders: [suburbia]
    missions: [make-contact, rescue-run, seek-new-shelter]
    locations:
      - name: Stadium
        text: The Bats had a full house on the last day. The crowd can be heard from a mile off.
        searches: {any: 1, health: 1}
        notes:
          - "Main gate: Horde (x6). Stands: one Horde (x4) after another, and each round a Stunt roll or be hindered by the seats."
          - "Tunnels: one Horde (x2) after another, avoided by Sneak. Restrooms: Toxic Brutes (x3). Shops: Any 1. Southeast aid station: Health 1."
          - "Locker rooms, by Security or from the pitch: Protective gear for everyone. Taking it brings Seeker Walkers (x3), and leaves the pitch as the only way out."
          - "Pitch: Berserker Brutes (x3) and Runners (x4), all with double HP. Stunt (DL1) gets past them and earns an Adrenaline Boost."
      - name: Theme Park
        text: A dark Ferris wheel over a maze of turnstiles. One roller coaster is still running, and every seat is taken.
        notes:
          - "Family rides: Cool or be demoralized (hindering) while there. Horde (x5) every 10 minutes."
          - "Old fairground: one Horde (x4) after another. The mirror maze hinders all and takes 3 Evaluate successes, prolonged; Trouble brings Runners (x2)."
          - "Haunted house: two groups of Brutes (x2), which surprise those who fail Spot. Once cleared, it is a safe house."
          - "Arcades: quieter, and full of electronics. Trouble brings the Candyman, a Toxic Brute (+2 HP, Impervious), with Walkers (x3)."
      - name: Multiplex
        text: A dozen screens behind barred doors and a carpet of bodies. Now and then the wind smells of popcorn.
        notes:
          - Horde (x5) out front. Crawlers (x2) lie among the corpses; anyone grabbed passes Stunt or loses 1 HP.
          - The doors take Security (DL2), and a lookout sits in the ticket office.
          - Frank leads the Multiplex Crew, who have a generator and full freezers. They come and go by the roof at night.
      - name: Beach
        threat: -1
        text: Ten miles of weed, wrecks and rusting barbells. The tide brings in something new every day.
        searches: {any: 3}
        notes:
          - A bodybuilder Abomination roams with a Horde (x3), which is replaced for as long as the Abomination stands.
          - Searching the half-buried flotsam is DL1.
      - name: Boatville
        text: Trawlers and pleasure boats, lashed together offshore. So far, nothing dead has learned to swim.
        notes:
          - John leads and feeds the Boatville Crews, who can weigh anchor at short notice.
          - John has netted a zombie fish, and has told nobody.

  - name: University
    threat: 1
    text: Wide lawns gone to hay, and room to see trouble coming. Keep your distance from the teaching hospital, where it all began.
    borders: [uptown, slums]
    missions: [obtain-information-or-item, keep-hope-alive, seek-new-shelter]
    locations:
      - name: Hospital
        threat: 2
        text: The first of the dead sat up here. Nowhere else has so much medicine left, and for good reason.
        searches: {health: 3}
        notes:
          - "Lobby: Horde (x5). Each floor: one Horde (x4) after another, avoided by Sneak. The roof is safe. The Searches are in the storerooms."
          - "Emergency room: Horde (x5) and Patient Zero, an Abomination (+2 HP, Impervious) whose blood would be worth studying."
          - "Operating rooms: supplies for the taking, enough to skip the next Supply Check. Surgery is possible in one that is intact."
          - "Infectious diseases, third floor: Toxic Hordes (x5). A Search (DL2) finds the data on an experimental cure, worth what you decide."
      - name: Campus
        threat: 1
        text: Brick dorms, a grand old library and a term that never ends. Some nights a light shows in the labs.
        searches: {general: 1}
        notes:
          - "Dorms: a Horde (x3) and General 1 in each, and more Hordes (x3) between them."
          - Zeta Omega Mu hide in one dorm. They know that Professor Cronauer went to the Household Store.
          - "Labs: glowing Toxic Hordes (x4). A Search yields chemicals, not items. The students swear that someone in a gas mask gives the zombies orders."
          - "Library: a Horde (x3) surprises those who fail Spot. Once cleared, any book can be had with no Search, and it would make a shelter."

  - name: Heart of the City
    threat: 2
    text: Shops, bars and noodle stands, where every road in town meets. There is plenty left to take, and plenty of company.
    borders: [uptown, old-town, fun-zone, suburbia, downtown]
    missions: [make-contact, secure-area, supply-run]
    locations:
      - name: Asian Supermarket
        text: Three floors with one well-guarded door, known as the Pagoda. The dead lie in heaps for blocks around.
        notes:
          - Ray Kobayashi's Akashio hold it. At Disposition 3 visitors may enter, at 4 stay, and at 5 the worthy may join and get a Katana or Kukri.
          - At Disposition 4, gifts of food cover the next Supply Check for Scavenge, and the spa gives one Survivor a rest (two at 5, three at 6).
          - At Disposition 4, Convince wins a Katana from Ray. Stealing one is Sneak (DL2), and Trouble gets everyone banished.
          - Spot (DL2) finds a pair of enamel stress balls. A finder who fails Education trusts them for one reroll of a failure each session, until the reroll fails or causes Trouble.
      - name: Household Store
        text: Floor upon floor of dark screens and silent fridges. It has every part that a tinkerer could want.
        searches: {general: 3, any: 1}
        notes:
          - "Main doors: Horde (x1), then (x2), and so on. Scout finds a staff door, which takes Security and has Walkers (x3). Each searcher passes Sneak or draws a Horde (x3)."
          - Professor Cronauer and his students want the store for a radio station. His notes do away with the Sneak roll, and take Convince (DL1) or Sneak (DL2) to get.
          - If they attack with only token help, they all die. Searches then need no Sneak, and the main doors have a single Horde (x4).
          - "If the Survivors lead: Hordes (x4), (x5) and (x6) outside, (x5) on floor 1 and (x6) on each of floors 2-4. On floor 4, successive Troubles kill half the students, the rest, then Cronauer."
      - name: Main Street
        threat: 1
        text: Shoulder to shoulder from curb to curb, like the last Saturday before the holidays. Try the alleys.
        searches: {any: 1}
        notes:
          - The street itself has nothing but a Horde (x1), then (x2), and so on without end.
          - Sneak reaches the side shops, where the Search is. Trouble there brings a stray Walker.
      - name: Ahmed's Shop
        stand_in: true
        text: An all-night grocery behind Main Street. The door frame is peppered with buckshot, all of it outbound.
        notes:
          - Ahmed shoots looters. Upstairs are Randi, his wife, and three children.
          - He will not think of moving to a shelter below Disposition 4.
      - name: Pub Crawl
        by_day: -1
        text: A mile of bars whose regulars sleep through the day and come out at dusk. One tavern still has a landlord.
        searches: {general: 2}
        notes:
          - Moving about takes Sneak (DL1 at night). Failure brings a Horde (x1), then (x2), and so on.
          - Each pub has a Horde (x3) or more, and its waves are rolled at the district's TL. Winning opens up the Searches and the cellar.
          - The King holds court at the Winchester Tavern. He dreams of a pint in six pubs, ending at the World's End. In each, a Horde (x4) must be held off for 3 rounds.
          - Seeing him through sets the group's Disposition to 6, and earns each Survivor an Adrenaline Boost and a Molotov.

  - name: Slums
    threat: 2
    text: Nobody ever came to help here, so nobody waited for help. Cooking smoke rises behind walls of scrap, and the living hold their ground.
    missions: [obtain-information-or-item, make-contact, secure-area]
    locations:
      - name: Prison
        threat: -2
        text: They call it the Paradise now. It has orchards in the yard, lights in the cells and a line to get in.
        notes:
          - The Directress rules the Paradise, which has generators, kitchens, a workshop and a nursery.
          - Visitors hand over every weapon and go under guard.
          - Challenging her, or endangering a resident, means banishment and -1 Disposition.
      - name: Market
        text: A warren of torn awnings that once sold everything, some of it honestly. Small, quick feet cross the stall roofs.
        notes:
          - Each Search needs a Sneak roll, or a Horde (x4) comes. Beating it buys time for one Search before the next.
          - Lil'Pete's Lost Boys scavenge here and will barter. He blames Ol'Hook, an Abomination, for his mother's death.
          - Clearing the market means a Horde (x4), then a Horde (x6) + 1 Abomination, Ol'Hook.
          - That lowers its TL by 1 and gives the Lost Boys a home. Their Disposition rises by 2, and dealing with them never causes Trouble again.
      - name: Homeless Park
        threat: -1
        text: St. James' Park, walled with logs and dead cars. There are lookouts in the trees and a bonfire every night.
        notes:
          - Hobo Matt speaks for the St. James' Camp and leads its night runs for food.
          - The Raiders, each one Dangerous, have taken to ambushing those runs.
          - Convince gets Matt's people to act as bait, but the Survivors do the fighting. Ending the threat gives +2 Disposition.

  - name: Undercity
    threat: 3
    text: Under every street runs another, with no sky and no side exits. Bring a light, and stay out of the water.
    borders: [downtown, heart-of-the-city, old-town, slums]
    missions: [exploration, obtain-information-or-item, survival]
    locations:
      - name: Metro
        text: Black platforms and stalled trains. In places the third rail still hums.
        searches: {weapons: 2}
        notes:
          - With no light, all are hindered and cannot search. With one, Searches are DL1 in main stations and DL2 in others. The bodies by the tracks also yield a train's keys.
          - A main station has a Berserker Horde (x4) on every visit, and a tunnel a Berserker Horde (x2). Abominations are common.
          - "Power: find the generators with 3 Scout successes or Scavenge (DL2), get in with Security (DL1), mend them with Tinker (DL2). Trouble brings a Berserker Horde (x1), then (x2), and so on."
          - A train holds three Berserker Hordes (x2) in turn, or one (x6) if every door is opened. Starting it is Tinker or Evaluate (DL1).
      - name: Sewers
        text: They go everywhere, and no Walker walks them. Ask yourself why.
        notes:
          - Opening a manhole takes Stunt (DL1).
          - Ratz (x4) near the manholes, and Ratz (x6) deeper in.
          - Under Old Town lives the Thing, once a crocodile and now a Toxic Abomination (Very Fast).

  - name: Suburbia
    threat: 2
    text: The same house a thousand times, in the shadow of the cooling towers. Many have a fallout cellar, and some of those are still shut.
    missions: [rescue-run, secure-area, supply-run]
    locations:
      - name: Mall
        threat: 1
        text: Toxic City Mall has two floors, full shelves and far too many doors. The smell reaches the parking lot.
        searches: {general: 5, sports: 3, outdoors: 2}
        notes:
          - "Main doors: a Toxic Horde (x4) every few minutes. Scout, Security and Sneak get in by the staff entrance, to General 3."
          - "Game shop: Toxic Brutes (x3) and Max, a Toxic Abomination. Any Trouble in the mall brings a Brute (Unbearable) from the candy shop, with Brutes (x2)."
          - "Sports store: Toxic Runners (x3), then Sports 3 and a Baseball Bat each."
          - "Hunting store: Outdoors 2. Appliance store: General 2. The other shops have Toxic Walkers (x3)."
      - name: The Hood
        text: The block that parents warned about is the only one still holding out. Announce yourself, and hear the hens cluck.
        notes:
          - Hordes (x5) walk the streets. Sneak avoids them by the backyards.
          - Pops' People have guns, a garden and a henhouse.
          - Milly, a Brute (+2 HP), prowls at night with Catz (x6), which count as Ratz. Pops once loved her and cannot finish it.
      - name: Nuclear Plant
        text: The white steam stopped on the night of the sirens. Lately one tower has been leaking a thread of black.
        searches: {health: 2}
        notes:
          - "A reactor is melting down. Offices: Low radiation, a Toxic Horde (x5) and the Searches. Spot (DL1) finds the manuals, and another Spot the hazmat suits that allow Endure against radiation."
          - "Corridors: Moderate radiation, and sealed doors that take 6 Security successes (DL1), prolonged. Control room: Severe radiation and Toxic Abominations (x1)."
          - Shutdown needs the manuals, then 3 Education successes, an Evaluate roll and a Tinker roll, all at DL2. Each Trouble brings a Toxic Horde (x3).
          - If they fail, the district's TL rises by 1.

  - name: Uptown
    threat: 1
    text: Villas, boutiques and red carpets gone stiff. Few could afford to live here, so few died here, but you may recognize them.
    missions: [keep-hope-alive, rescue-run, seek-new-shelter]
    locations:
      - name: Carnation Street
        text: The best-dressed dead in town stand at the shop windows for days on end. Maxwell's department store is halfway down.
        searches: {any: 4}
        notes:
          - "Street: a rare Horde (x2). Boutiques: Walkers (x3). Maxwell, floor 1: Any 1, and a Horde (x4) in the fitting rooms. Unless Spot catches it in time, all fight hindered."
          - "Floor 2: a boy band of 4 Runners (+1 HP), with a Horde (x1) of fans. One wears a gold shockproof watch."
          - "Floor 3, dark: child Runners (x3), Skinner Brutes (x1) and Skinner Walkers (x1). Cool (DL2) or fight impaired. Martha hides in a closet."
          - "Luxury Pets: cannibals in the basement fight as a Horde (x6) + 1 Abomination (Fast), Chihuahua Watts. They hunt by night and cannot be talked to. Any 3."
      - name: Nightclub Road
        threat: 1
        text: Empty sidewalks and packed clubs. On the hilltop terrace of the Bad Luck, they are dancing with no music.
        notes:
          - Walkers (x2) in the street, and Seeker Walkers (x4) in any club.
          - "The Bad Luck: a Horde (x6) on each of three floors, + 1 Abomination on the top one. Once cleared, it would make a shelter."
          - "Myazaki's sushi bar: chef Hinoki Ryu, a Berserker Runner (+2 HP), with a Berserker Horde (x4)."
      - name: Theater Mile
        text: Wrecked limousines under dead marquees. A fortune teller's sign still says Open.
        notes:
          - Madame Gillette reads palms for supplies or trinkets. Zombies leave her be.
          - Old Tom is said to live on in his cinema, where a horde once sat quietly through a film that was not showing.

  - name: Industrial Park
    threat: 1
    text: A flat grey plain of cold chimneys and open highway. You can see for miles, and be seen. The army made its stand out here.
    borders: [suburbia, fun-zone]
    missions: [exploration, seek-and-destroy, survival]
    locations:
      - name: Gas Station
        text: Mou's pumps still work, deep in the weeds. Six army trucks stopped outside and never moved again.
        searches: {weapons: 2, general: 2}
        notes:
          - "Trucks: Weapons 2. They carry coffins, and the first Trouble wakes Skinner Walkers (x3)."
          - "Station: General 2. Searching always brings out Mou, a Brute, with Dogz (x4)."
      - name: Check Point 232
        text: The line held for two hours. The rifles are all still there, under hundreds of bodies that are not quite still.
        searches: {weapons: 3}
        notes:
          - Crawlers (x3) come out after every Search roll, and each Trouble brings a Horde (x3).
      - name: Purple Drake
        text: A bikers' roadhouse with a row of big machines outside, all neatly on their stands.
        searches: {general: 2}
        notes:
          - The Crazy 66 are a Berserker Horde (x4) + 2 Berserker Brutes, Drake and Gillian. Nobody can search until they are killed or lured out.
          - The cellar has alcohol for 3 Molotovs, with no roll.
      - name: Foundry
        threat: 1
        text: Four rusting sheds at Howe Brass, one of them glinting with solar panels. The Archangels militia held it, until one night.
        searches: {weapons: 4, any: 3, general: 2, safety: 2}
        notes:
          - "At night: Cool or be hindered while here, and any light outdoors draws a Toxic Horde (x6). Shed 3: Any 2 and Weapons 1; each Trouble wakes Crawlers (x3)."
          - "Shed 1: Weapons 1, where Trouble brings a Horde (x4). Upstairs, an Abomination (+2 HP, Unbearable) and Brutes (x3) surprise those who fail Spot. The office has Any 1, Weapons 1 and a note on shed 4."
          - "Shed 2: Toxic Horde (x4). General 1, Safety 1 and Weapons 1. Trouble costs 1 HP, and each Search needs Endure or poison hinders for the mission."
          - "Shed 4 is electrified, as a Contained explosion. The note or 3 Spot successes find the generator. Inside: a hopeless cargo plane, Brutes (x2), 1 Abomination, Safety 1, General 1 and a parachute."
