format: 1
title: Secret Lab
edition: second
summary: One way into the laboratory, and three ways out. Let nothing else leave.
briefing: |
  The sign says BASE LAUNDRY, but no laundry needs a chimney like that. You have come before dawn, when the
  dead cannot see.

  Three of its doors are barred from the inside, which means that somebody was alive to bar them. That
  leaves the loading dock, round the far side. A long gold car stands at the kerb, very low on its springs.

  A walker goes by in the dark, close enough to touch. It is covered in blisters, and it is coughing. You
  have never heard one cough before.
victory: >-
  The car goes into the burn pit nose first, and the boxes pop one by one like corn. That was the part of the
  collection that would fit in a car. The rest is called Eden, and it is where Linda went.

map: |
  . . . . . .
  . a b b c .
  . a d e c .
  . f d e g .
  . f h h g .
  . . . . . .

zones:
  A1: {name: Burn pit, landmark: fire}
  F1: {name: Chimney, landmark: industry}
  B2: {name: Office, floor: boards, landmark: user-doctor}
  C2: {name: Corridor, floor: tiles}
  E2: {name: Dock, landmark: dolly}
  C3: {name: Showers, floor: tiles, landmark: shower}
  D3: {name: Hot lab, floor: tiles, landmark: vial-virus, dark: true}
  B4: {name: Cot room, floor: boards, landmark: bed}
  E4: {name: Animals, landmark: paw, dark: true}
  C5: {name: Laundry, floor: tiles, landmark: shirt, dark: true}
  A6: {name: Ditch, floor: grass}

openings: [D2-E2, B2-C2, E3-E4, C2-C3, C3-D3, B4-C4, C4-C5]
doors: {E3-F3: closed, A4-B4: barred, C5-C6: barred, C1-C2: barred}

start: A6
companions: [Penny]
cars:
  D6: {kind: Pimpmobile, crate: true}
spawns: {F1: red, A2: red, C1: red, F6: blue}
crates: E4
zombies:
  F4: {Walkers: 2}

rules:
  all-out:
  advanced-decks:
  shooters:
  ko:
  campaign-sheets:
  clock: {hour: 4am}
  military: {tiles: [A1, D1, A4, D4]}
  backpack-attack: {companion: Penny}
  locked-cars: {until: CAR KEYS}

cards:
  Loaded car:
    zone: C6
    text: >-
      You wipe a window. The back seat is stacked to the roof with white foam boxes, each with a seat belt
      round it. You can read three labels, and wish that you had not: two are things that your grandparents
      were afraid of, and one was supposed to be extinct. Break the glass and you might break those. Someone
      has dropped a flashlight in the gutter.
    do: {give: Flashlight}
    keep: The car (D6) stays locked until you have the CAR KEYS.
    until: CAR KEYS
  Cages:
    zone: E4
    text: >-
      The monkeys died weeks ago and have not stopped moving. Each cage has a card with a disease and a date.
      The keeper's notes get shorter as they go. "A living host clears it or dies. These do neither. Day 30,
      still shedding. They would carry it for ever, and they can walk." His respirator is on its hook. There
      is only the one.
    do: {mark: Respirator}
  Office desk:
    zone: B2
    text: >-
      He is under the desk in a good overcoat. "Linda's deputy. She isn't here, she went to Eden, she left me
      with all this. The car? Insurance. Some government will want those." The dead have been through the hot
      lab, he says, and its fans are blowing over the fence. He gives up the keys. "I know the codes, I know
      the chemistry. You need me. Oh God, is that her daughter?"
    do:
      - keyword: CAR KEYS
      - vote:
          ask: What do you do with Dr. Sayle?
          options:
            - label: Take him along
              detail: He may be useful later. He panics now, and a zombie card is drawn in the dock (E2).
              do: [{achieve: Sayle spared}, {zombie_card: E2}]
            - label: Lock him in with his work
              detail: You take his insurance too, a Mossberg 500 and a grenade. You will not see him again.
              do: [{give: Mossberg 500}, {give: AN-M14 Incendiary Grenade}, {note: Through the door}]
  Air handler:
    zone: D3
    if: {read: Office desk}
    wait: Nothing here is labelled. Find someone who knows the lab.
    text: >-
      The floor crunches. Every flask in the room has been walked on, and the big fan is lifting the dust off
      it and up the chimney. There is a damper, an arm's length inside the duct, which could be pulled shut by
      someone willing to put their face in there. Or you could throw a stool into the fan, and let the whole
      fort hear it die.
    do:
      - flag: sealed
      - vote:
          ask: How do you stop the fan?
          options:
            - label: Wreck it
              detail: The noise wakes the Spawn Zone in F6, and a zombie card is drawn there.
              do: [{activate: blue}, {zombie_card: F6}]
            - label: Reach in and shut the damper
              detail: Silent, but the Survivor is Contaminated unless they have the Respirator.
              do: [{mark: Contaminated, unless: {marked: Respirator}}, {note: A taste of pennies}]
  Linda's cot:
    zone: B4
    text: >-
      A camp bed, in what used to be a broom cupboard. They took her paper away, so she used the wall. Most
      of it is chemistry, crossed out. Low down by the pillow there are twelve small strokes in a row, and
      under them a great many more, in fives, going round the corner and behind the bed. Penny counts for a
      while, and gives up at six hundred.
    do: {adrenaline: 5}

notes:
  Through the door:
    text: >-
      He is quite calm until the lock turns. Then he follows you along the wall, talking through the vents.
      "You think she's the good one. I only wanted to sell it. Ask her what she signed!" Penny asks what he
      meant. Somebody says that frightened people will say anything.
  A taste of pennies:
    text: >-
      The damper is stiff, and takes both hands and a long breath. The fan sighs and runs down. In the quiet
      you can hear the dust settling on your sleeves. A card on the wall lists the symptoms to report to your
      supervisor. The first is a taste of metal, and the last is some weeks later.

triggers:
  - when: {opened: E3-F3}
    do: {flag: inside}
  - when: {round: 5} # every other door is barred, and tools can Break
    unless: {flag: inside}
    do:
      - say: Something inside has been leaning on the dock door all night. The bolt gives.
      - open: E3-F3

win:
  - {read: Office desk, text: Find who barred the doors (B2)}
  - {read: Air handler, after: CAR KEYS, text: Stop the hot lab's fan (D3)}
  - {parked: A1, after: sealed, text: Drive the gold car to the burn pit (A1)}
