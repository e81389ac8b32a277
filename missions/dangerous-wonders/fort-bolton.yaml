format: 1
title: Fort Bolton
edition: undead-or-alive
summary: A steam organ is calling the dead to dinner, and nobody can switch it off.
briefing: |
  You hear the fort from three miles off. Bolton brought his steam organ with him, to keep up morale, and it has
  stuck. It has been playing "Oh! Susanna" in the mess hall since Tuesday, and every dead thing in the valley is
  on its way to the concert.

  Three people are shut in there with it, and three more in the guardhouse. If one zombie reaches either room,
  it is over.

  The guardhouse is barricaded, and safe until one of you climbs in. But the mess hall has been locked from
  outside, and only the guardhouse knows where the key went. Somebody will have to stay and mind that door.
victory: >-
  The organ is still playing as you lead them out by the postern. It has quite an audience by now. The people
  that you saved have only one question, and it is about the others: the ones who could not pay for a place at
  the fort, and are still on the roofs of Bolton's Reach.

map: |
  a a b c c d - - -
  e f b g - d - - -
  1 1 . 2 2 . - - -
  h - 3 i i 4 j j k
  h l 3 m m 4 n n k
  . . . 5 5 . . . .
  p p 6 q - 7 r - .
  s s 6 q t 7 r u .
  1 1 . . . . 2 2 .

zones:
  A1: {name: Mess hall, floor: boards, landmark: music}
  C1: {name: Lobby, floor: boards}
  A2: Pantry
  B2: Balcony
  D1: {name: Bolton's suite, floor: tiles, landmark: crown}
  D2: Boiler
  F1: {name: Gallery, floor: tiles, landmark: image}
  A4: {name: Wash house, floor: tiles}
  B5: Linen
  D4: {name: Chapel, floor: boards, landmark: cross}
  D5: {name: Magazine, landmark: bomb}
  G4: {name: Barracks, floor: boards, landmark: bed}
  I4: {name: Sick bay, floor: tiles, landmark: kit-medical}
  G5: {name: Guardhouse, floor: tiles}
  A7: {name: Sutler, floor: boards, landmark: store}
  A8: {name: Wagon shed}
  D7: {name: Lodge, floor: tiles}
  E8: Winch
  G7: {name: Stables, landmark: horse}
  H8: Hay
  E9: Gate

openings:
  [B1-C1, C2-C3, A2-A3, A2-B2, D1-D2, E1-F1, F2-F3, A5-A6, A5-B5, D3-D4, E5-E6, F4-G4, H4-I4, I5-I6, G5-G6, B7-C7,
   A7-A8, B8-B9, C7-D7, D8-E8, E8-E9, F7-G7, G8-H8, H8-H9]

start: E9
bang: A1
spawns: {I9: starting, A6: mobile, I6: mobile, F3: mobile, A9: abomination}
corpse_piles: {A2: inactive, G4: inactive, G7: dormant}
balconies: {B2: A3}
machines:
  E2: {switch: D2, nozzle: D3}
  B4: {switch: A4, nozzle: C4}
  E7: {switch: D7, nozzle: F7}
  H7: {switch: G7, nozzle: I7}
recruits:
  - {zone: A1, count: 3}
  - {zone: G5, count: 3}
zombies:
  C6: {Walkers: 2}
  G6: {Walkers: 3}
  D1: {Brutes: 2}
  I4: {Walkers: 3}

rules:
  ko:
  campaign-sheets:
  travel-companions:
  steam-gauge:
  racket: {zone: A1}
  barricade: {opening: G5-G6}
  sanctuary: {zones: [A1, G5]}

cards:
  Price list:
    zone: A7
    text: >-
      ADMISSION TO FORT, $50. CHILDREN, $50. WATER, ASK. The sutler did so well in the first week that he could
      not lift the cash box, and he was still trying when they came over the wall. He had held back the best of
      the stock, against a further rise.
    do: [{give: Winchester}, {give: Plenty of Bullets}]
  Powder kegs:
    zone: D5
    text: >-
      The fort was never the army's. Bolton built it for the look of the thing, and most of the kegs are full
      of sand. Two are not. They would make a fine mess of the parade road, or you could save them for the
      Well, where Mrs. Pell's diver may need a hand.
    do:
      vote:
        ask: What is the powder for?
        options:
          - label: For now
            detail: The Survivor gets two Dynamite.
            do: [{give: Dynamite}, {give: Dynamite}]
          - label: For the Well
            detail: You have nothing from it today.
            do: {achieve: Powder kegs}
  Guardhouse:
    zone: G5
    text: >-
      Three people, one chair leg, and a door that you have just ruined. They were locked up for asking when the
      food would be shared out. "He put the others in with the organ," says one. "On purpose. It keeps the dead
      away from his end." They saw him hand the key to the surgeon, who went into the sick bay and has been
      walking about in there since.
    do: [{keyword: SURGEON}, {rally: G5}]
  The surgeon:
    zone: I4
    if: {flag: SURGEON}
    wait: Ask in the guardhouse (G5) whom you are looking for.
    text: >-
      He is tangled in a hammock and no trouble to anybody. The key on his watch chain is much too handsome for a
      mess hall. It is gilt, with L.B. on it, and the label says "Suite. Knock first."
    do: [{keyword: GILT KEY}, {heal: 1, to: zone}]
  Lucius Bolton:
    zone: D1
    if: {flag: GILT KEY}
    wait: Locked. Somebody in the guardhouse (G5) may know who has the key.
    text: >-
      He is small, pink and delighted to see you, and takes you for investors. There has been some unrest, he
      says, but the needle has never fallen. He hands over the mess hall key as if it were a cigar. He would be
      glad of an escort to the railroad. He is, he mentions, the only man living who knows the combination of
      the Well house.
    do:
      - keyword: MESS KEY
      - {note: A thumbprint, if: {achieved: Bolton's seal}}
      - vote:
          ask: What becomes of Bolton?
          options:
            - label: Bring him along
              detail: He knows the Well. He is also slow, loud and hated.
              do: [{achieve: Bolton taken}, {zombie_card: F3}]
            - label: Leave him his fort
              detail: You take his gun and his private stock.
              do:
                - draw: Bounty
                - say: He is explaining the dividend as you lock the door.
  Mess hall:
    zone: A1
    if: {flag: MESS KEY}
    wait: Locked from outside. Start by asking in the guardhouse (G5).
    text: >-
      They have bread in their ears, and do not notice you until you wave. One of them has been trying for four
      days to stop the organ with a fork. All three follow you out in step, and it will be a month before any of
      them can hear the name Susanna.
    do: {rally: A1}

notes:
  A thumbprint:
    text: >-
      You put the lead seal on the blotter, and his thumb beside it. He looks at them for some time. "It was
      only to be until the quarter's figures," he says. Then he takes a clean sheet and writes it all down, with
      dates, and shows you the cock behind the bookcase that lets the steam out of the fort.
    do: [{achieve: Confession}, {vent: 2}]

triggers:
  - when: {round: 2}
    if: {achieved: Iron horse}
    do:
      - say: The iron horse does not care for the tune. It trots up the west road and kicks whatever is there.
      - clear: [C4, C6]

win:
  - {read: Guardhouse, text: Free the three in the guardhouse (G5)}
  - {read: Mess hall, text: Free the three in the mess hall (A1)}
