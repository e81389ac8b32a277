strangers:
  - name: Terry
    level: harmless
    home: Train Station
    description: A young janitor who mops beside his dead coworkers, smeared to smell like them.
    motivation: Stay alive, among the monsters that he knows.
    gear: Mop and bucket
    rules: Zombies ignore him while he stays filthy, quiet and peaceful.
  - name: Vermin
    level: harmless
    home: Cathedral and Cemetery
    description: A hairless, candle-pale tour guide turned prophet of the Ghouls.
    motivation: Welcome the Age of Death, ideally with a date.
    gear: Bones, worn as jewelry
    rules: He smells so bad that no zombie will attack him.
  - name: Professor Cronauer
    level: harmless
    home: Household Store
    description: A telecoms lecturer in odd socks, forever losing arguments with himself.
    motivation: Take the store, build a transmitter and call for rescue.
    gear: A dossier on the store's zombies
  - name: Martha
    level: harmless
    home: Carnation Street
    description: A tall, shy cleaner who has been living in a closet on cafeteria snacks.
    motivation: Be anywhere else.
    gear: Cleaning supplies
    rules: If she moves into the shelter, she counts as the Asset Easy Access (Heal).
  - name: Madame Gillette
    level: harmless
    home: Theater Mile
    description: A tiny, ageless medium who jingles when she moves.
    motivation: Keep up the conversation with the dead, walking or not.
    gear: Tarot cards
    rules: A Survivor who pays for a reading may reroll their next roll to reduce damage, keeping the new result.

  - name: Frank
    level: tough
    home: Multiplex
    description: An old ticket seller with a grand moustache, who has seen this film before.
    motivation: Hold out for the helicopter in the last reel.
    gear: Fire Axe
  - name: John
    level: tough
    home: Boatville
    description: A fisherman of few words, most of them orders and all of them right.
    motivation: Find an island that the plague has missed.
    gear: Kukri
  - name: Ahmed
    level: tough
    home: Ahmed's Shop
    description: A solemn grocer who outlasted nineteen holdups before the dead tried their luck.
    motivation: Let nothing near his wife and children.
    gear: Shotgun
    rules: He is Dangerous when his family is threatened.
  - name: The King
    level: tough
    home: Pub Crawl
    description: A beaming British drunk with a darts champion's arm.
    motivation: Drink his way to the World's End.
    gear: Crates of Molotovs
    rules: One whiff of zombie and he sets the street alight from a window.
  - name: Lil'Pete
    level: tough
    home: Market
    description: The eldest of the Lost Boys, which is not very old. He keeps score in ears.
    motivation: Kill Ol'Hook and take back the market.
    gear: Katana
  - name: Hobo Matt
    level: tough
    home: Homeless Park
    description: A soldier turned soup kitchen cook, who denies being in charge while everyone obeys him.
    motivation: Keep the park fed and its wall standing.
    gear: A cleaver, which counts as a Machete
    rules: He is Dangerous when fighting to save one of his own.
  - name: Pops
    level: tough
    home: The Hood
    description: A frail old ex-convict, until he looks straight at you.
    motivation: Answer for everyone on his block.
    gear: Baseball Bat, and a revolver that counts as a Pistol

  - name: Teegan
    level: dangerous
    description: The limping, one-eyed boss of the Screamin' Jays, all patter and no conscience.
    motivation: Own whatever is left, starting with the weakest.
    gear: Baseball Bat and Shotgun
  - name: The Banker
    level: dangerous
    home: Central Bank
    description: A clean-shaven clerk with a cracked lens and a hobby that goes bang.
    motivation: Keep the bank, now that he has been promoted at last.
    gear: Tools, and always 2 homemade bombs
    rules: He drops explosives on trespassers from any of his four lookout posts.
  - name: Ray Kobayashi
    level: dangerous
    home: Asian Supermarket
    description: A squat sushi master with a frightening face, who commands the Akashio.
    motivation: Bring in everyone who can still be saved.
    gear: More knives than anyone has counted
    rules: As each Combat Round starts, he throws a knife at a random Survivor, as a Strength 3 Attack.
  - name: Raiders
    level: dangerous
    home: Homeless Park
    description: Well-armed thieves who gave up storming the park and now lie in wait outside it.
    motivation: Let others do the gathering, then take it.

  - name: Zombie Slayer
    level: formidable
    home: Cathedral and Cemetery
    description: A glimpse of a teenage girl between the tombs, and then it is quiet.
    motivation: See that the buried stay buried.
    gear: An odd-looking Kukri
    rules: As each Combat Round starts, one random zombie dies.
  - name: The Directress
    level: formidable
    home: Prison
    description: An eye patch, a level voice and a past that nobody asks about twice.
    motivation: A bright future for the Paradise, with herself at the head of it.
    gear: 2 Kukris
    rules: Disagreeing with her takes an Evaluate roll (DL1).

groups:
  - name: Street Rats
    ratings: {size: 5, disposition: 2, morale: 4, leadership: 2, resources: 5}
    text: Teenagers who kept their detention center and stripped every street around it.
  - name: Exchange Staff
    home: Financial Square
    ratings: {size: 4, disposition: 3, morale: 2, leadership: 3, resources: 1}
    text: Hungry office workers who still defer to their managers.
  - name: The Ghouls
    home: Cathedral and Cemetery
    ratings: {size: 5, disposition: 1, morale: 3, leadership: 1, resources: 1}
    text: Vermin's flock in the crypts, mostly Harmless. Nobody knows what they roast.
  - name: Nowhere Café
    home: Docks
    ratings: {size: 3, disposition: 5, morale: 4, leadership: 6, resources: 2}
    text: The regulars of a bar too obscure for even the dead to find.
  - name: Multiplex Crew
    home: Multiplex
    ratings: {size: 2, disposition: 4, morale: 3, leadership: 4, resources: 2}
    text: Moviegoers who live on frozen hot dogs and Frank's knowledge of the genre.
  - name: Boatville Crews
    home: Boatville
    ratings: {size: 3, disposition: 4, morale: 3, leadership: 3, resources: 2}
    text: Lifeguards, anglers and weekend sailors, fed from John's nets.
  - name: Zeta Omega Mu
    home: Campus
    ratings: {size: 2, disposition: 4, morale: 3, leadership: 4, resources: 1}
    text: A fraternity that has learned, at last, to keep the noise down.
  - name: Akashio
    home: Asian Supermarket
    ratings: {size: 5, disposition: 2, morale: 5, leadership: 4, resources: 5}
    text: Ray Kobayashi's red tide, which goes out often and comes back with survivors.
  - name: Cronauer's Students
    home: Household Store
    ratings: {size: 4, disposition: 5, morale: 4, leadership: 2, resources: 3}
    text: Radio hams and undergraduates with many charts and no idea how to fight.
  - name: Ahmed's Family
    home: Ahmed's Shop
    ratings: {size: 1, disposition: 2, morale: 3, leadership: 2, resources: 2}
    text: Two parents, three children and one shotgun.
  - name: Winchester Tavern
    home: Pub Crawl
    ratings: {size: 2, disposition: 4, morale: 4, leadership: 2, resources: 1}
    text: The King's drinking companions, in the longest lock-in of their lives.
  - name: The Paradise
    home: Prison
    ratings: {size: 6, disposition: 4, morale: 5, leadership: 3, resources: 6}
    text: Families, old lags and their former guards, all starting over under the Directress.
  - name: Lost Boys
    home: Market
    ratings: {size: 3, disposition: 3, morale: 4, leadership: 2, resources: 2}
    text: Orphans who go over the stalls and under them, and trade what they find.
  - name: St. James' Camp
    home: Homeless Park
    ratings: {size: 4, disposition: 4, morale: 4, leadership: 6, resources: 2}
    text: People who knew how to live on nothing long before everyone had to.
  - name: Pops' People
    home: The Hood
    ratings: {size: 3, disposition: 2, morale: 4, leadership: 3, resources: 3}
    text: One old man's family, and every neighbour who made it to his porch.
