# Where the Survivors live, and what they run out of.
tables:
  - name: Shelter site
    die: d66
    rows:
      - {roll: 11-13, name: Bus, size: 1, text: "Everyone knows who snores. It could as well be a caravan or subway car."}
      - {roll: 14-16, name: Town house, size: 2, text: "Its basement or attic, under a stranger's family photos."}
      - {roll: 21-23, name: Store, size: 2, text: "The shutter is down and the shelves are bunks. It could as well be an office."}
      - {roll: 24-26, name: Warehouse, size: 3, text: "Cold concrete, and every cough echoes. It could as well be a showroom."}
      - {roll: 31-33, name: Police station, size: 3, text: "A stout counter and plenty of keys. It could as well be a post office."}
      - {roll: 34-36, name: Fast-food joint, size: 3, text: "The seats are bolted down and the back room locks. It could as well be a bank."}
      - {roll: 41-43, name: Church, size: 4, text: "Thick walls, and candles to last a year. It could as well be a mortuary."}
      - {roll: 44-46, name: Theater, size: 4, text: "Velvet for blankets and ropes for the doors. It could as well be a museum."}
      - {roll: 51-53, name: Hotel, size: 5, text: "A bed each, if you can hold the corridor. It could as well be a casino."}
      - {roll: 54-56, name: School, size: 5, text: "Long halls, hard benches and a flat roof. It could as well be a courthouse."}
      - {roll: 61-63, name: Hospital, size: 6, text: "One wing is yours; do not ask about the others. It could as well be City Hall."}
      - {roll: 64-66, name: Shopping mall, size: 6, text: "Room for everyone, and too many ways in. It could as well be a prison."}

  - name: Shelter assets
    die: d66
    rows:
      - {roll: 11-13, name: Easy Access (Scavenge), text: "The group gets 1 free success on a Supply Check for food and water."}
      - {roll: 14-16, name: Reinforced Opening, text: "One door or two windows have double HP."}
      - {roll: 21-23, name: Shooting Point, text: "In an assault, shoot from it as from a window. Zombies cannot attack it."}
      - {roll: 24-26, name: Security Alarm, text: "Nobody inside is surprised, and an assault starts with a free round. One to a shelter."}
      - {roll: 31-33, name: Easy Access (Tinker), text: "The group gets 1 free success on a Supply Check for parts and ammo."}
      - {roll: 34-36, name: Workshop, text: "+1 die to Make."}
      - {roll: 41-43, name: Garage, text: "A vehicle stands ready for a getaway or a move."}
      - {roll: 44-46, name: Library, text: "+1 die to Study or Train."}
      - {roll: 51-53, name: Easy Access (Heal), text: "The group gets 1 free success on a Supply Check for medicine."}
      - {roll: 54-56, name: Source of Rumors, text: "+1 die to Gather Rumors."}
      - {roll: 61-63, name: Generator, text: "The lights stay on, so darkness is no penalty when the shelter is attacked."}
      - {roll: 64-66, name: Secret Exit, text: "Come and go unseen. If zombies break in, a Stunt roll gets you out."}

  - name: Openings
    die: d6
    rows:
      - {roll: 1-3, name: Door, text: "15 HP. Nobody attacks through it while it is shut."}
      - {roll: 4-6, name: Window, text: "5 HP. Two Survivors a round can attack through it."}

  - name: Supply shortage
    die: d6
    rows:
      - {roll: 1-2, name: Food and water, text: "Weakened, a hindering Condition, for the whole next mission."}
      - {roll: 3-4, name: Parts and ammo, text: "Unreliable Gear. Trouble with a tool or weapon ruins it until the next Shelter Phase."}
      - {roll: 5-6, name: Medicine, text: "Medication Shortage. A rest or a Heal brings back only 1 HP, for the whole next mission."}
