# For making up strangers, groups and gossip. The five ratings are the book's; the other tables are ours.
tables:
  - name: Size
    die: d6
    rows:
      - {roll: 1, name: Tiny, text: "They fit around one table."}
      - {roll: 2, name: Small, text: "A dozen or so, and no secrets."}
      - {roll: 3, name: Typical, text: "Enough to post a watch and still send out a team."}
      - {roll: 4, name: Substantial, text: "Dozens, with a chore list on the wall."}
      - {roll: 5, name: Large, text: "A hundred or more. Not everyone knows everyone."}
      - {roll: 6, name: Vast, text: "A town within the city."}

  - name: Disposition
    die: d6
    rows:
      - {roll: 1, name: Hostile, text: "They are already dividing up your gear."}
      - {roll: 2, name: Unfriendly, text: "The warning shot is not meant to miss by much."}
      - {roll: 3, name: Suspicious, text: "Hands where they can see them, and prove it."}
      - {roll: 4, name: Cautious, text: "They will hear you out, from behind the gate."}
      - {roll: 5, name: Friendly, text: "Glad of new faces, and ready to trade favors."}
      - {roll: 6, name: Peace-loving, text: "They set a place for you before asking your name."}

  - name: Morale
    die: d6
    rows:
      - {roll: 1, name: Failing, text: "Everyone has a bag packed."}
      - {roll: 2, name: Low, text: "Each morning another bunk is empty."}
      - {roll: 3, name: Uninspired, text: "They do the chores and avoid talk of winter."}
      - {roll: 4, name: Optimistic, text: "Someone has planted tomatoes."}
      - {roll: 5, name: High, text: "There is singing on the night watch."}
      - {roll: 6, name: Unshakable, text: "They pity the zombies."}

  - name: Leadership
    die: d6
    rows:
      - {roll: 1, name: Abysmal, text: "The one in charge is the worst danger they face."}
      - {roll: 2, name: Weak, text: "Orders change with whoever spoke last."}
      - {roll: 3, name: Limited, text: "Nobody else wanted the job."}
      - {roll: 4, name: Adequate, text: "Makes mistakes, but each one only once."}
      - {roll: 5, name: Strong, text: "Says it once, quietly, and it gets done."}
      - {roll: 6, name: Superb, text: "Saw this coming, and has planned for what comes next."}

  - name: Resources
    die: d6
    rows:
      - {roll: 1, name: Dirt-poor, text: "Boiled wallpaper and sharpened broom handles."}
      - {roll: 2, name: Scarce, text: "One meal a day, and they count the bullets."}
      - {roll: 3, name: Frugal, text: "Just enough, so long as nothing breaks."}
      - {roll: 4, name: Acceptable, text: "Full plates, as long as the runs go out."}
      - {roll: 5, name: Prosperous, text: "A storeroom with a ledger, and goods to spare."}
      - {roll: 6, name: Lavish, text: "Hot showers, cold drinks and a guard on each."}

  - name: Rumors
    die: d66
    rows:
      - {roll: 11-12, text: "A lamp blinks at {place} each midnight: three short, then nothing."}
      - {roll: 13-14, text: "A dying courier swore that an army pallet came down at {place}, chute and all."}
      - {roll: 15-16, text: "Fresh chalk all over town says the same thing: \"Not {place}. Not ever.\""}
      - {roll: 21-22, text: "A child's voice on the radio reads out names, then says to come to {place}."}
      - {roll: 23-24, text: "Someone at {place} was bitten a month ago, and is said to be doing fine."}
      - {roll: 25-26, text: "The dead are drifting toward {place} from all sides, as if called."}
      - {roll: 31-32, text: "A trader has fresh eggs, and the mud on her boots looks like it came from {place}."}
      - {roll: 33-34, text: "Two crews went to loot {place}. One man came back, wearing the other crew's colours."}
      - {roll: 35-36, text: "They say that a surgeon works out of {place} and takes her fee in batteries."}
      - {roll: 41-42, text: "Something at {place} has been stacking cars."}
      - {roll: 43-44, text: "A photo of one of you is pinned up at {place}, with a date written under it."}
      - {roll: 45-46, text: "A tap at {place} still runs clean, and somebody has begun to charge for it."}
      - {roll: 51-52, text: "A telephone rings at {place} every day at noon. Nobody has reached it in time."}
      - {roll: 53-54, text: "A dog with a key on its collar keeps trying to lead people to {place}."}
      - {roll: 55-56, text: "The last police convoy never left town. Its tracks end at {place}."}
      - {roll: 61-62, text: "People who sleep at {place} wake up with one thing missing and one thing added."}
      - {roll: 63-64, text: "A pilot is holed up at {place}, offering seats to whoever brings fuel."}
      - {roll: 65-66, text: "For one hour after rain, they say, the dead at {place} stand perfectly still."}

  - name: Names
    die: d66
    rows:
      - {roll: 11-12, name: Odalys}
      - {roll: 13-14, name: Big Anselm}
      - {roll: 15-16, name: Priya}
      - {roll: 21-22, name: Deacon}
      - {roll: 23-24, name: Wren}
      - {roll: 25-26, name: Tobiah}
      - {roll: 31-32, name: Mrs. Okafor}
      - {roll: 33-34, name: Lugnut}
      - {roll: 35-36, name: Ximena}
      - {roll: 41-42, name: Coach Haddad}
      - {roll: 43-44, name: Juniper}
      - {roll: 45-46, name: Old Casimir}
      - {roll: 51-52, name: Minh}
      - {roll: 53-54, name: Sister Bernadette}
      - {roll: 55-56, name: Dashiell}
      - {roll: 61-62, name: Noor}
      - {roll: 63-64, name: Two-Coats}
      - {roll: 65-66, name: Ingrid}

  - name: Motivations
    die: d66
    rows:
      - {roll: 11-13, text: "Find a brother who went out for water nine days ago."}
      - {roll: 14-16, text: "Keep anyone from looking in the cellar."}
      - {roll: 21-23, text: "Get out of the city before the first snow."}
      - {roll: 24-26, text: "Be owed a favor by everybody."}
      - {roll: 31-33, text: "Make up for a door that stayed shut."}
      - {roll: 34-36, text: "Write down the name of every one of the dead."}
      - {roll: 41-43, text: "Keep the insulin cold for one more week."}
      - {roll: 44-46, text: "Settle with the crew that took the truck."}
      - {roll: 51-53, text: "Never be alone at night again."}
      - {roll: 54-56, text: "Run things, since nobody else does it properly."}
      - {roll: 61-63, text: "Prove that the dead remember."}
      - {roll: 64-66, text: "Get a greenhouse through to harvest."}

  - name: Group names
    die: d66
    rows:
      - {roll: 11-13, name: The Night Shift}
      - {roll: 14-16, name: The Tenants' Association}
      - {roll: 21-23, name: Platform Nine}
      - {roll: 24-26, name: The Can Openers}
      - {roll: 31-33, name: The Rooftop Parish}
      - {roll: 34-36, name: Last Call}
      - {roll: 41-43, name: The Tollkeepers}
      - {roll: 44-46, name: Ladder Twelve}
      - {roll: 51-53, name: The Overdue}
      - {roll: 54-56, name: The Quiet Street}
      - {roll: 61-63, name: The Magpies}
      - {roll: 64-66, name: Class of Never}
