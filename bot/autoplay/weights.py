"""What the computer player cares about. The unit is one Survivor's step towards the team's errand."""

# Getting on with the mission
IMPATIENCE = 0.05  # added to a step's worth each round
STALEMATE = 0.3  # added as well for each round past LONG_GAME, so that no stand-off lasts for ever
LONG_GAME = 12
ERRAND = 10.0  # taking an Objective or rallying a Companion, where the mission needs it
RESCUE = 20.0  # added to that for a Survivor who would die
ESCAPE = 12.0
DOOR = 5.0  # opening a door on the way
UNREADY = 2.0  # for each dark room opened with nobody at hand to deal with it
FOLLOWING = 0.3  # a step that a teammate who has yet to act is led to take
STRAY = 1.5  # for each Zone too far from the others
ESCORT = 2.0  # added to that for a Leader, who could otherwise hide a Companion out of harm's way and be cut off
LAGGARD = 0.3  # the share of that which is added for the farthest of them
IN_THE_WAY = 0.1  # the steps that a zombie adds to a route through its Zone
CUTTING_OFF = 0.3  # the same, for the Zone that it is about to reach
HURRY = 1.8  # how much more a step is worth when only the way home is left
ABANDON = 1.0  # escaping, for each teammate who cannot follow yet
CURIOSITY = 1.5  # taking an Objective that no goal asks for, to see what it does
STORY = 4.0  # the same for an Objective card
DELIVERY = 2.0  # each Zone that a car gets nearer to where a goal wants it
STRANDED = 4.0  # each Zone between the last free seat and a teammate who is left behind
EMPTY_SEAT = 3.0  # driving off without a teammate who could have got in
BONUS = 7.0  # a Bonus Action, which does not come back until the next mission
EFFORT = 0.3  # the price of any action, since each is a tap to make or a line to read
HAUL = 4.0  # each Zone that the Wagon gets nearer to where a goal wants it

# Against the clock
PACE = 2.2  # the steps that a team makes in a round, with the fighting on its way
STOP = 1.0  # the steps lost to the job at each place
HAULING = 1.5  # the steps that each Zone with the Wagon is as slow as
EASY_PACE = 0.5  # the share of the time left that the goals may take before the team hurries
RUSH = 2.0  # added to a step's worth, as a share of it, when time has all but run out
SPLIT = 2.0  # the steps that splitting the team must save
APART = 5.0  # the steps between two Survivors at which it has split already
SPREAD = 0.5  # for each step between the members of a squad
SPARE_LEG = 0.1  # for each step of the squad that will finish first

# Staying alive
WOUND = 6.0
FRAILTY = 2.0  # how much more a Wound weighs when there is no Health to spare
DEATH = 130.0
KO = 70.0  # a Survivor going down, where the mission goes on without them
HEAL = 5.0
FRIENDLY_FIRE = 1.2  # how much worse it is to deal a Wound oneself, since someone else might have done better
UNSETTLED = 0.18  # the share of their peril that counts for those who have yet to act
COVER = 0.25  # the share of their kills that teammates who have yet to act are trusted for
SIEGE = 0.6  # the Wounds to expect from each zombie that a Zone's defenders cannot kill next turn
TOLL = 0.8  # for each Survivor who would have to pay to leave one of those
LOOMING = 0.75  # for each zombie too many that is two rounds away
BOTHER = 0.35  # for each zombie that walks into a Survivor's Zone
ARMOR = 0.7  # the share of its saves that Armor is trusted for
COMPANION = 14.0  # the death of one whom the mission can do without

# The western board
SCALDING = 7.0  # the steps that it is worth going round a Steam Jet by
JET = 2.0  # switching off one that is not in the way
TIPTOE = 1.0  # the steps added for each room of a building whose Corpse Pile sleeps
PILE = 8.0  # an active Corpse Pile
HERDING = 4.0  # a Mobile Spawn token driven off, where no goal asks for that
RAILS = 4.0  # ending a turn on a moving Train, or on the rails just beyond its reach
BREACH = 60.0  # a zombie that is about to lose the mission
AHEAD = 2.0  # a zombie where the Convoy is about to walk
RESPITE = 0.25  # the share of that which is left for each round that it has yet to go

# Killing
KILL = 1.1  # a Walker that is in the way
RUNNER = 0.6  # added for each Action beyond the first
SHOOTER = 1.2  # added for a Shooter
TOUGH = 0.5  # added for each Damage needed beyond the first
ABOMINATION = 9.0  # added for a zombie that no ordinary weapon kills
BEHIND = 0.4  # the share of that for a zombie that the team is leaving behind
QUARRY = 12.0  # added for a zombie that a goal wants dead

# Danger Levels
LEVEL = 3.0  # a new Skill
CATCH_UP = 0.15  # a point of Adrenaline that does not raise the team's Danger Level
RUN_AHEAD = 9.0  # raising it while the others have yet to start on their way there

# Equipment, whose own unit is about one kill an Action
GEAR = 6.0
LONG_WAY = 15.0  # on the way home, the steps for which Equipment keeps its whole worth
TRADE = 0.6  # the share of it that a trade gets, since the next Search may undo the need
THRIFT = 2.2  # how much more a Molotov is worth when about to be thrown
IN_HAND = 1.6  # the part of that which is lost while a better weapon stays in the Backpack
AMBUSH = 3.0  # finding a zombie instead
NO_ROOM = 1.0  # finding a card when something must be dropped for it
BREAK = 12.0  # a unit of Equipment lost to a Break, with no time to replace it
DEPLETION = 8.0  # the same for one that is Depleted
STOWED = 0.3  # the share of its worth that a weapon has in the Backpack, for one who can attack from there
MOLOTOV = 0.7
ONLY_MOLOTOV = 2.0  # added for the first, while a goal needs a fire
HOLY_WATER = 0.45
BOTTLE = 0.35
SOUGHT = 2.0  # added for either, while a goal needs it
BEAM = 2.0  # a Flashlight left on, beyond the zombies that it rouses at once
TOOL = 0.25  # a spare way to open doors
ONLY_TOOL = 2.0

# The classic edition
FORFEIT = 4.0  # added to a Wound that costs a slot, besides the worth of the card that goes
URGENCY = 2.0  # how much more a step is worth to a team that such Wounds wear down
HUDDLE = 3.0  # the same for staying together
NEED = 1.5  # the same for Equipment
FEROCITY = 2.0  # the same for a kill
RESTRAINT = 2.5  # the same for not raising the Danger Level early
HOMEMADE = 0.5  # added for a Molotov, where they have to be made
TRAPPED = 6.0  # the rooms that a Companion behind a door counts as, when nobody is at hand to get them out
BRAWL = 0.8  # the share of their kills that teammates are trusted for, in Melee with the zombies of their own Zone
LAID_LOW = 50.0  # a death that one gets up from, as a Zombivor
SPRAY = 0.5  # the Wounds to expect from a Toxic zombie that gets in among the team
SUPPLY = 3.0  # a card that a goal wants carried, in the unit of Equipment
PART = 0.2  # the share of a card's worth that one of its parts has
GUARD = 0.6  # a card that stops a Wound
FODDER = 0.03  # any card, since a Wound could cost that instead
PITFALL = 4.0  # the steps that it is worth going round a hole or an unknown tent by
ROADKILL = 12.0  # the steps that it is worth to keep out of the way of a car that a goal wants moved
SCORE = 1.5  # a point of XP, where the team with the most wins
