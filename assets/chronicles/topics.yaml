# The rules, explained for players.
topics:
  - name: Action rolls
    text: >-
      Roll a die for each point of the Action's Attribute and Proficiency. Add 1 if it is Favored, 1 for help, 1 or
      2 for a tool, and a weapon's Dice. Difficulty takes away 1 die (DL1) or 2 (DL2). You roll at least 1 die and
      at most 12. Each 6, the Molotov, is a success: one does the job, two do it well and three or more do it
      brilliantly. Each 1 is a Zombie Head, and may mean Trouble. You cannot try again until something changes.

  - name: Forcing
    text: >-
      After a roll, you may turn any 4 or 5 into a success for 1 Stress a die. With a weapon, its Accuracy is the
      lowest number that you can force: 3+ lets you force a 3, and 5+ only a 5. Forced successes count in full,
      against Trouble and for Adrenaline. Your Stress cannot pass its maximum, normally twice your Brains + Grit.
      There is no forcing in the Shelter Phase.

  - name: Trouble
    text: >-
      Roll more Zombie Heads than successes and something goes wrong, even if the roll passed. Forcing can head it
      off. On Shoot in a Combat Round, your first hit strikes a teammate of the players' choice. On Fight, the hits
      count, but your weapon is dropped or stuck until you spend an Action on it. On other rolls in a fight it is
      noise, and anywhere else the GM decides. There is no Trouble in the Shelter Phase.

  - name: Mastery dice
    text: >-
      The first 6 dice of a pool are ordinary, and any more are Mastery dice. One that shows a Zombie Head is rolled
      again, once, and the new face stands. Conditions never touch them.

  - name: Conditions
    text: >-
      Being tired, sick, scared or in the dark spoils your best dice before you can force them. Hindered, your
      highest ordinary die from 2 to 5 becomes a Zombie Head. Impaired, the highest two do. Molotovs and Mastery
      dice are safe. Only your worst Condition counts, and the GM says whether it bears on the roll. It lasts as
      long as its cause, or else until you rest.

  - name: Adrenaline
    text: >-
      On a mission, each success gives you 1 Adrenaline, unless the GM calls the roll trivial. A Boost, for a
      milestone or a notable kill, gives 5. You start in Blue, and normally reach Yellow at 7, Orange at 19 and Red
      at 43. Each new colour switches on its Skill at once, and the earlier ones stay on. If a colour has several
      Skills, pick one for the mission. Adrenaline returns to 0 at the shelter.

  - name: Prolonged Actions
    text: >-
      A long job has a target: usually 3 successes, 6 if it is complicated and 9 if it is huge. Successes add up
      from roll to roll, and from Survivor to Survivor if the GM allows. A failed roll costs only time, but every
      roll can cause Trouble. Pass the target by 1 for a superior result, or by 2 for an outstanding one.

  - name: Opposed Actions
    text: >-
      Both sides roll the same Action. Then they take turns to force one die each, until they cannot or one gives
      in. Whoever has more successes wins, and a tie stays a tie.

  - name: Recovery
    text: >-
      Heal: once a day for each patient, a Heal roll restores 1 HP a success. Catch a Break: once a day, spend
      Adrenaline to remove as much Stress, without dropping out of your colour. Hearten: once a day, one Survivor
      rolls, and each of the others gains 1 Adrenaline a success. Rest: food and 6 unbroken hours, once a day,
      restore HP equal to your Muscle and remove Stress equal to your Brains.

  - name: Opening Shots
    text: >-
      See the zombies coming and you shoot before they arrive. You get as many Ranged Attacks as your weapon's
      maximum Range, counting down from the farthest. Runners and Dogz leave time for only one, and darkness caps
      Range at 1. There is no pause to Reload, and the noise counts toward the first round's wave. You get none if
      you are already in contact, or surprised and no Tactician.

  - name: Combat Rounds
    text: >-
      Runners and Dogz attack first. Then each Survivor, in any order, takes a Main Action, a Support Action and any
      Extra Actions from Skills. An Attack takes the Main Action. Then the zombies make as many Attacks as their
      total Strength, with no dice. The players share these among the Survivors in contact, and each one not Evaded
      costs 1 HP. Last, noise may bring a wave, and the Disengaged are back in contact. If you are surprised, the
      zombies go first in round 1.

  - name: Combat Moves
    text: >-
      Main Action: Attack, or Disengage to Range 1 for the round with as many Stunt successes as the highest enemy
      Speed. With an Action left you may then flee. Support Action: Aim, to pick your targets with no Friendly Fire.
      Either Action: Evade; Reload; Draw or Trade an item; Pick Up; First Aid, with both of you out of contact; or
      Make Noise, so that others Disengage without a roll. For anything else, ask the GM.

  - name: Assigning hits
    text: >-
      Each success on an Attack is a hit. In melee, you place the hits. Shots go to the slowest enemies until those
      are all down, with Crawlers last, unless you Aim or have a Sniper weapon. A hit takes 1 HP from a zombie if
      the weapon's Damage is at least its Strength, and is wasted if not. So a Brute, with Strength 2, soaks up
      every Pistol shot meant for the Walkers behind it.

  - name: Evade
    text: >-
      Once the enemy's Attacks are shared out, spend a Main or Support Action to roll Cool. Each success cancels one
      Attack on you this round. Use an Action that you saved, or spend one ahead of your turn. Each Action buys one
      roll.

  - name: Protection
    text: >-
      A shield has 2 HP and takes a ready slot. Armor has 1 or 2 HP and takes as many backpack slots. When you are
      physically hurt, you may put any part of the loss on one such item. At 0 HP it is broken. An hour's work and a
      Tinker roll restore 1 HP a success.

  - name: Major Injury
    text: >-
      At 0 HP you fall unconscious until you have HP again, and roll a die. On a 6, you get away with a scar. On 2
      to 5, you lose 1 from an Attribute of your choice for that many weeks, which may lower your maximum HP and
      Stress. On a 1, you die. You also die if you are still lying in contact at the end of the next round. A
      teammate who Disengages can drag you clear for First Aid.

  - name: Hordes and waves
    text: >-
      A Horde (x2) is 2 Walkers for each Survivor, a Horde (x3) is 3, and so on. A die plus the Threat Level then
      adds Runners from 3, Brutes from 5 and an Abomination from 9. At the end of a round with a zombie still
      standing, a die is rolled for each Survivor who made noise. Any Zombie Head brings a wave: a Horde (x1),
      rolled at Threat Level 0, that joins the next round.

  - name: Fighting the living
    text: >-
      There are no Opening Shots unless you ambush them with Sneak. Roll Cool for initiative: pass and you act
      before them, fail and you act after. Their Resolve is the Difficulty of every combat roll. Any weapon hurts
      them, whatever its Damage. Their Attacks equal their total Strength, shared and Evaded as usual. With half
      down they may surrender or pull back. The din of each round may bring a Walker for every Survivor.

  - name: Inventory
    text: >-
      You have 2 items ready, 2 holstered and 2 in your backpack. Only one ready item may be a weapon, unless they
      are an identical Dual pair, which attacks as one with the Dice of both. In a fight, drawing from the holster
      takes an Action and the backpack is out of reach. The GM may count a bulky item as 2 or 3. Nobody counts
      bullets, but a Reload weapon needs an Action between attacks.

  - name: Searching
    text: >-
      A Search is a prolonged Scavenge, usually of 3 successes, and everyone may add to it. It yields one item,
      rolled on the table for that kind of place, or on a random table. A place has 1 to 3 Searches in it, by size.
      Finds may be broken, and any roll may cause Trouble. To look for one particular thing, ask the GM: it takes
      one Spot or Scavenge roll at most.

  - name: Travel
    text: >-
      Add up the Threat Levels of the districts on your way, first and last included. It takes that many hours. A
      pathfinder rolls Scout, and each success takes 1 off that total, down to 1. What is left is the number of
      events. For each, one Survivor rolls any Action of its Proficiency, at DL1 in a team of 4 or 5 and DL2 in a
      larger one. Failure may cost that Survivor 1 HP, 1 Stress, an item or a Condition. An Opportunity seized gives
      everyone 1 XP.

  - name: Camp
    text: >-
      To sleep away from the shelter, one of you rolls Scout: with no Difficulty at Threat Level 1, DL1 at 2, and
      DL2 at 3 or 4. At Threat Level 0 there is no need to roll. Success gives 8 quiet hours and a rest. Failure
      brings a Horde whose multiplier is the Threat Level + 1.

  - name: Shelter Phase
    text: >-
      Home again, you regain all HP and lose your Stress, Adrenaline and the mission's Conditions. Rolls here have
      no forcing, Trouble or Adrenaline. First comes the Supply Check, unless you made a Supply Run: everyone rolls
      once, and the team needs a success for each Survivor. For each one missing, somebody goes short for the next
      mission. Then each of you may Gather Rumors (Contacts), Make or mend something (Tinker) and Study or Train
      (Education, 1 XP a success). Last, plan the next mission.

  - name: Assaults
    text: >-
      Zombies spread evenly over the shelter's openings and deal their Strength to them each round. A door has 15 HP
      and a window 5. Two Survivors a round can attack through each window, and nobody through a shut door. A broken
      door lets in 15 Strength a round, and a broken window 5. Afterwards a die is rolled for each Asset, twice if
      they got in, and a Zombie Head destroys it. Lose every Asset, or the fight, and the shelter is lost.

  - name: Levels
    text: >-
      An Objective earns 5 XP, and the end of a mission 3 to 5. Every 20 XP is a level, up to 8. Levels 4 and 8 give
      +1 to an Attribute. Each of the rest gives +1 to a Proficiency, up to 6, and something more. Level 1: a Basic
      or Advanced Skill in Yellow. Levels 2 and 6: a new Favored Action. Level 3: a Skill up to Master in Orange.
      Levels 5 and 7: any Skill in Red.

  - name: Other damage
    text: >-
      A fall costs 1 HP for every 2 yards, halved on soft ground, and an explosion 3, 6 or 9 in the blast: roll
      Stunt. Fire costs 1 to 3 HP a round: roll Endure, unless you are in the flames. Radiation costs 1 to 3 HP at a
      time, with an Endure roll only if you are protected; at its worst it simply kills. Each success saves 1 HP.
      Losing 1 HP this way hinders you, and losing more impairs you. Underwater you last Muscle + Endure successes
      rounds, then lose 1 HP a round. Poison is a Condition, resisted with Endure.
