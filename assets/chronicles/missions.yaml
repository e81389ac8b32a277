# The ten types and their rewards are the book's. The Objectives and twists are ours.
# `{place}` becomes the bare name of a location.
missions:
  - name: Supply Run
    text: The shelves are bare. Go and fill them.
    reward: The next Supply Check is passed without a roll.
    main:
      - "{place}: haul home a month of canned food"
      - "{place}: find the relief pallet that fell off course"
      - "{place}: drain every tank and bring back the fuel"
      - "{place}: get antibiotics before the fever spreads"
      - "{place}: crack open a hoarder's locked stash"
    side:
      - Find something with wheels to carry it all
      - Bring back real coffee
      - Leave a hidden cache for next time
      - Get in and out without firing a shot
      - Find boots that fit everyone
    twists:
      - Another crew is already loading up, and they have children with them.
      - The stash is bait, and its owner is watching through a scope.
      - Half of it is tainted, and only a close look shows which half.
      - The crates are what is holding a door shut.
      - The owner is alive, too ill to move, and offers it all for a lift.

  - name: Exploration
    text: Part of your map is blank. Walk in, look around and live to draw it.
    reward: The team learns what the district holds and who lives there.
    main:
      - "{place}: chart a safe way in and another way out"
      - "{place}: watch for a full night and count the dead"
      - "{place}: learn where the smoke is coming from"
      - "{place}: retrace the steps of a scout who vanished"
      - "{place}: find out why the birds will not land there"
    side:
      - Mark the route so that others can follow it
      - Find a room where the team could sleep
      - Work out what the chalk signs mean
      - Take a picture that proves your story
      - Come home by a different road
    twists:
      - The way back collapses behind them.
      - Someone has been mapping the Survivors, and the shelter is circled.
      - A vast herd is crossing the district, and will take until dawn to pass.
      - The signs marked SAFE lead into a pen.
      - Fog comes down at noon, and everything sounds close.

  - name: Secure Area
    text: Take one piece of the city back, and make it stay taken.
    reward: The location's Threat Level drops by 1.
    main:
      - "{place}: clear it from end to end"
      - "{place}: wall off the gap that lets the dead in"
      - "{place}: silence the alarm that keeps drawing them"
      - "{place}: lead the herd away and shut the gate"
      - "{place}: raise a barricade and hold it until dawn"
    side:
      - Rig a tripwire alarm around the edge
      - Burn the bodies before the Ratz come
      - Talk someone into keeping watch there
      - Leave the place fit to use
      - Put a name to one of the fallen
    twists:
      - Someone living lets the dead back in each night, looking for one face.
      - They are coming up from below.
      - A gang waits for the work to be done, then arrives to claim the place.
      - The zombies were all that kept something worse indoors.
      - There is a gas leak, and one shot could clear the area for good.

  - name: Seek New Shelter
    text: You cannot stay where you are. Find four better walls.
    reward: The team has a new shelter.
    main:
      - "{place}: find a building that can be held, and hold it"
      - "{place}: evict the dead and change the locks"
      - "{place}: find the door that fits a dead man's key"
      - "{place}: move everything you own there by nightfall"
      - "{place}: strike a deal for the empty floor"
    side:
      - Find clean water within a short walk
      - Test a second way out
      - Lose whoever is following you
      - Bring the heaviest comfort from the old place
      - Open every last closet before anyone sleeps
    twists:
      - The beds are made and the stove is warm.
      - It is perfect, except for one welded door and the knocking.
      - Another group turns up with the same idea and a newborn.
      - It floods when it rains, and the sky is darkening.
      - The last tenants left traps, and only half a list of them.

  - name: Make Contact
    text: Someone else is alive out there. Say hello without getting shot.
    reward: A group may be willing to trade goods, news and help.
    main:
      - "{place}: find whoever is flashing that mirror"
      - "{place}: get a hearing with the one in charge"
      - "{place}: carry a gift in and a trade deal out"
      - "{place}: return a runaway to their people"
      - "{place}: broker a truce between two camps"
    side:
      - Agree on a signal and a time to listen for it
      - Learn what they need most
      - Give away nothing about your shelter
      - Make one friend among the guards
      - Ask after somebody that you lost
    twists:
      - They take the Survivors for the people who robbed them last week.
      - Their leader died days ago, and a deputy is faking the orders.
      - One of them knows a Survivor from before, and not fondly.
      - The whole community is one person with a lot of mannequins.
      - A horde has followed the Survivors to the gate.

  - name: Obtain Information or Item
    text: One thing would change everything, and you have a lead on it.
    reward: The thing that you came for, or whatever was there in its place.
    main:
      - "{place}: recover the evacuation lists"
      - "{place}: find the part that the water pump needs"
      - "{place}: take the master keys off a dead caretaker"
      - "{place}: pull the drive from a crashed army drone"
      - "{place}: track down a researcher's last notebook"
    side:
      - Make a copy, or find a spare
      - Learn who else is looking for it
      - Find someone who understands it
      - Leave no sign that you were there
      - Get it home without a scratch
    twists:
      - It has been swallowed, by something large.
      - It starts beeping as soon as it is moved.
      - It is keeping somebody alive where it is.
      - The lead was planted by a rival who wants the way cleared.
      - It holds bad news about someone that a Survivor loves.

  - name: Rescue Run
    text: Somebody is trapped and running out of time.
    reward: A debt that may be repaid, and perhaps a new companion.
    main:
      - "{place}: reach the voice on the radio before it fades"
      - "{place}: get a family down from a roof"
      - "{place}: carry out a scout with a broken leg"
      - "{place}: free a medic who is being held for ransom"
      - "{place}: dig out whoever is tapping on the pipes"
    side:
      - Save the dog too
      - Go back for the bag that they keep asking about
      - Clear the way out before you go in
      - Be home before dark
      - Find out who left them there
    twists:
      - The call spoke of one person. There are nine.
      - They refuse to leave without someone who has already turned.
      - The call is a recording, and other rescuers have come before.
      - They were locked in for a very good reason.
      - One of them is in labour.

  - name: Survival
    text: This time the trouble is coming to you. It may end in an assault on the shelter.
    reward: You get to see tomorrow.
    main:
      - "{place}: turn the herd there, before it reaches home"
      - "{place}: you are cut off there, so last until sunrise"
      - "{place}: stop the fire that is driving the dead your way"
      - "{place}: break out before the ring closes"
      - "{place}: fetch steel for the doors before the siege"
    side:
      - Warn the neighbours
      - Keep the food stores safe
      - Lose no door or window
      - Find out what set them moving
      - Get everyone through it on their feet
    twists:
      - Someone is steering the horde with a loudspeaker van.
      - An old enemy hammers on the door, just ahead of the dead.
      - The first wave was only running from the second.
      - A storm takes the lights and drowns every warning sound.
      - A guest has been hiding a bite.

  - name: Seek and Destroy
    text: One of them is worse than the rest. Hunt it down.
    reward: A monster fewer, a trophy and a generous helping of XP.
    main:
      - "{place}: kill the Abomination that dens there"
      - "{place}: pick off the Seeker that leads the herd"
      - "{place}: wipe out the pack of Dogz"
      - "{place}: burn the nest while they are all inside"
      - "{place}: lay an old friend to rest"
    side:
      - Question the only one who got away from it
      - Find bait that it cannot resist
      - Brew something that burns
      - Bring back proof
      - Recover what the last hunters were carrying
    twists:
      - There are two.
      - It has been tracking the Survivors since they left home.
      - Somebody feeds it, and still calls it by name.
      - Its lair is stacked with fuel drums, next to an occupied house.
      - A rival hunter will spoil any trap to get the kill.

  - name: Keep Hope Alive
    text: Staying alive is not enough. Show the world that someone is still here.
    reward: Hope, and the chance that somebody answers.
    main:
      - "{place}: raise an antenna and get on the air"
      - "{place}: light a beacon that the whole city can see"
      - "{place}: paint a message big enough for a pilot"
      - "{place}: plant the first field"
      - "{place}: get the guests safely to a wedding"
    side:
      - Deliver a letter from before the outbreak
      - Find an instrument that still plays
      - Start a wall of names for the missing
      - Get a stranger to lend a hand
      - Save a box of children's books
    twists:
      - An answer comes at once, and begs them to stop.
      - Every zombie in the district gets the message too.
      - A plane passes over and drops one small box.
      - The safe haven is a kind lie, and its inventor asks them to keep it up.
      - Forty hungry people arrive, believing that they are saved.
