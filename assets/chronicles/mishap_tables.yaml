# What goes wrong. The book has no die for Trouble or Conditions, so those rolls are ours.
tables:
  - name: Travel events
    die: d6
    rows:
      - {roll: 1, name: Fight, text: "The dead spill out of a stalled bus, right across your path."}
      - {roll: 2, name: Delay, text: "The street ends in rubble, and every detour looks alike."}
      - {roll: 3, name: Accident, text: "The fire escape groans and starts to leave the wall."}
      - {roll: 4, name: Encounter, text: "Someone calls from a window, begging you not to walk on."}
      - {roll: 5, name: Risk, text: "The only way ahead is flooded chest deep, and the water is moving."}
      - {roll: 6, name: Opportunity, text: "You know this block, and something here may have been overlooked."}

  - name: Major Injury
    die: d6
    rows:
      - {roll: 1, name: Fatality, text: "This time you do not get up."}
      - {roll: 2-5, name: Serious injury, text: "Lose 1 from an Attribute of your choice, for as many weeks as the die shows."}
      - {roll: 6, name: Close call, text: "You will wake with a scar and a story."}

  - name: Trouble
    die: d6
    rows:
      - {roll: 1, name: Catastrophic, text: "The floor gives way under everyone. The fuel catches. The only exit locks behind you."}
      - {roll: 2, name: Traumatic, text: "Rebar goes through your thigh. Your best tool snaps. A friend takes the fall meant for you."}
      - {roll: 3, name: Distressing, text: "A car alarm wakes the block. Your pack splits over a drain. You are cut off from the others."}
      - {roll: 4, name: Worrisome, text: "Something heard that. Your light begins to flicker. You leave a trail that anyone could follow."}
      - {roll: 5-6, name: Annoying, text: "A boot fills with something warm. You get the hiccups. Your sleeve stays on the fence."}

  - name: Hindering Conditions
    die: d6
    rows:
      - {roll: 1, name: Winded}
      - {roll: 2, name: Shaken}
      - {roll: 3, name: Limping}
      - {roll: 4, name: Soaked and shivering}
      - {roll: 5, name: Ears ringing}
      - {roll: 6, name: Queasy}

  - name: Impairing Conditions
    die: d6
    rows:
      - {roll: 1, name: Concussed}
      - {roll: 2, name: Feverish}
      - {roll: 3, name: Half blind}
      - {roll: 4, name: Choking}
      - {roll: 5, name: Panicked}
      - {roll: 6, name: Dead on your feet}
