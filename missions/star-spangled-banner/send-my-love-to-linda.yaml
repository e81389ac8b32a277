format: 1
title: Send My Love to Linda
edition: second
summary: Follow Dr. Kirkland's trail round a hospital that will not stay shut.
briefing: |
  Penny has washed her face and put on the clean shirt that she was saving. Orchard Row is in the old
  married quarters, ten minutes' walk away.

  The road runs past the base hospital. Its doors have been welded from the outside, and every window has
  a crowd behind it. Nobody in there can be helped, and the glass will not last the day.

  First, though, someone in the stockade is playing scales on a bugle. The dead never get them wrong, and he
  does.
victory: >-
  Penny reads the letters in order, sitting on a mail sack, and does not cry. When she has finished she
  goes through the nearest pack, finds the heaviest thing in it and feels its weight. "I'm not going to just
  duck any more," she says.

map: |
  a a . - - - . f f
  b b . - - - . g h
  c c . - - - . g h
  . . . . . . . . .
  d d . e e k k i .
  d j . . . . . . .
  - - - l . m - - -
  - - - l . n - - -
  - - - . . . - - -

zones:
  A1: {name: Landlady, floor: boards, landmark: cat, dark: true}
  A2: {name: Linda's room, floor: boards, landmark: bed}
  A3: {name: Porch, floor: boards, landmark: chair, dark: true}
  C1: {name: Orchard, floor: grass, landmark: apple-whole}
  G1: {name: Range, floor: grass, landmark: gun}
  H1: {name: Mail room, floor: boards, landmark: envelope}
  H2: {name: Counter, floor: tiles, landmark: stamp, dark: true}
  I2: {name: Parcels, landmark: box, dark: true}
  A5: {name: Gym, floor: boards, landmark: dumbbell, dark: true}
  B6: {name: Lockers, floor: tiles, landmark: lock}
  D5: {name: Hospital, floor: tiles, landmark: hospital}
  F5: {name: Wards, floor: tiles, landmark: bed-pulse}
  H5: {name: Morgue, floor: tiles, landmark: skull}
  D7: {name: Stockade, landmark: handcuffs}
  F7: {name: Provost, floor: boards, landmark: scale-balanced, dark: true}
  F8: {name: Evidence, landmark: box-archive}
  E9: {name: Camp, floor: grass, landmark: campground}

openings: [A1-A2, A2-A3, H1-H2, H2-I2, B5-B6, E5-F5, G5-H5, F7-F8]
doors:
  B3-C3: closed
  B2-C2: barred
  G3-H3: closed
  B6-C6: closed
  D8-E8: closed
  E7-F7: closed
  E4-E5: sealed
  G5-G6: sealed

start: E9
companions: [Penny]
cars: {C4: Police car}
spawns: {I6: red, G1: blue, C1: green}
crates: [A1, I2, F8]
zombies:
  D6: {Walkers: 2}
  F4: {Walkers: 2, Fatty: 1}

rules:
  all-out:
  advanced-decks:
  shooters:
  ko:
  campaign-sheets:
  clock: {hour: 9am}
  military: {tiles: [G1, D4, G4, D7]}
  companion-cover: {companion: Penny}

cards:
  The bugler:
    zone: D7
    text: >-
      Private Toomey is nineteen, and was given thirty days for fainting at a needle and then refusing
      another go. He has been drinking from the cistern. "The lady doctor came to see me. She said, you stay
      scared, you hear? They used to keep her on
      Orchard Row." The cell is wired to the alarm on the rifle range. "It's
      all right if you can't," he says. "It's pretty safe in here."
    do:
      - flag: toomey
      - vote:
          ask: Do you break Toomey out?
          options:
            - label: Break him out
              detail: The alarm wakes the Spawn Zone in G1. He knows the fort, and will follow you.
              do: [{achieve: Toomey freed}, {activate: blue}, {note: Thirty days}]
            - label: Leave him food, and come back later
              detail: No alarm, and he tells you where the guard hid a Mossberg 500.
              do: {give: Mossberg 500}
  Linda's room:
    zone: A2
    if: {read: The bugler}
    wait: See who is in the stockade first.
    text: >-
      Penny runs in ahead of you, and stops. The bed is made. The window has been screwed shut, the telephone
      has been taken away, and the bolt is on the outside of the door. On the desk is a pad with half its
      pages gone, and a receipt for each: ONE LETTER, PRIVATE, HELD AT MAIL ROOM BY ORDER OF COL. PRUITT.
      Out in the orchard, something has heard her calling.
    do: [{flag: receipts}, {adrenaline: 3}, {activate: green}]
  Held mail:
    zone: H1
    if: {read: Linda's room}
    wait: There are forty sacks. Find out in Linda's room what to look for.
    text: >-
      Eleven letters to Penny, all slit open. The early ones have jokes. Clipped to the last is a memo from
      the colonel to a Dr. Sayle. "She is to sleep at the laboratory from now on, behind the laundry, and to
      have no more paper. She will come round when she has thought about the child. Send my love to Linda."
    do: {note: The last letter}
  Locker 114:
    zone: B6
    text: >-
      L. KIRKLAND, on a strip of tape. It has a padlock with five letter wheels, of the kind that is sold for
      school lockers, and too much steel in it to force. On the tape she has pencilled a reminder to herself:
      "what she never eats". The next locker is hanging open, with a flashlight on the shelf.
    do:
      - give: Flashlight
      - {note: Five letters, if: {achieved: Lunchbox}}
  Hospital door:
    door: G5-G6
    text: >-
      The weld is neat. Whoever did it took his time, and then chalked on the door: 340 INSIDE. ALL HAD THE
      SHOT. SO DID I. He is sitting against the wall, where he made sure that he would not be any trouble.
      His tools are laid out beside him in order of size.
    do: [{give: Tactical Halligan}, {give: Repair Kit}]

notes:
  Thirty days:
    text: >-
      The bars come out of the wall, and a bell starts up across the fort. Toomey brings his bugle and
      nothing else. He is no use in a fight and says so. He will keep a street behind you, carry the water,
      and tell you which building is which. He asks if this counts as escaping.
  Five letters:
    text: >-
      Penny does not even open the lunchbox. She turns the wheels to APPLE. Inside are running shoes that
      have never been worn, a school photograph, and a pistol in a sandwich bag, with a label in the same
      round hand as all the notes. It says, "If they go ahead with it." It is fully loaded.
    do: [{give: Sig Sauer P320}, {give: Plenty of Bullets}]
  The last letter:
    text: >-
      "Pen. No joke today, I can't think of one. They want me to do something and I have said no eleven
      times. But I can see the smoke over town from here, and I keep thinking about which street it is. If
      you ever hear things about me, I would rather you heard them from me. Wear your coat. Eat the apple."

triggers:
  - when: {round: 2}
    if: {achieved: Field radio}
    do:
      - say: >-
          The field radio coughs. "Ocampo here, I've been reading the stores ledger. Look under the water
          trough, inside the gate. The provost was stealing."
      - give: H&K MP5
  - when: {round: 4}
    do:
      - say: A window goes on the south side of the hospital. They come out of it in their gowns, one over another.
      - spawn: {F6: {Walkers: 4}}
  - when: {round: 7}
    do:
      - say: The big window over the hospital's north porch leans out, all in one piece, and falls.
      - spawn: {E4: {Walkers: 4, Runners: 1}}

win:
  - {read: The bugler, text: See who is in the stockade (D7)}
  - {read: Linda's room, after: toomey, text: Go to Linda's room on Orchard Row (A2)}
  - {read: Held mail, after: receipts, text: Find her letters in the mail room (H1)}
