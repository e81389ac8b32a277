format: 1
title: A Horse With No Name
edition: undead-or-alive
summary: Two ways round a dry reservoir, and each holds what the other needs.
briefing: |
  Twenty miles is too far to walk with company like this behind you. There are horses at the livery, on the
  south side of the reservoir, which has boiled dry, and Bolton's Hall of Wonders on the north side is said to have one as well.

  The livery is padlocked, and its keeper was last seen by the north bank. The thing in the Hall needs
  winding, and its crank is out for repair on the east bank. Voices carry well across the mud, so whatever one of
  you finds, all of you can use.

  Get the horses, and meet at the north gate before the gauge reaches 20.
victory: >-
  You go through the north gate at a gallop, and the knocking of the pipes fades behind you. One pipe does
  not. It is as thick as a barrel, and it runs beside the trail, all the way to the hills.

map: |
  a a b c c - d d .
  e - b 2 2 2 3 4 4
  1 1 5 5 f f 3 g g
  h 6 i - - - 7 - j
  h 6 - - - - 7 k j
  l 6 m - - - 7 k k
  n 1 1 1 o - 3 p p
  n n . 2 2 2 3 . t
  4 4 . q q r . s s

zones:
  A1: {name: Hall of Wonders, floor: tiles, landmark: chess-knight}
  A2: Engine
  C1: {name: Foyer, floor: tiles, landmark: ticket}
  D1: {name: Bath house, floor: tiles, landmark: bath}
  G1: {name: Toll house, floor: boards}
  I1: North gate
  E3: {name: Boat shed, floor: boards, landmark: sailboat}
  H3: {name: Feed store, landmark: wheat-awn}
  A4: {name: Saddler, floor: boards}
  C4: Sluice
  I4: {name: Forge, landmark: hammer}
  H5: {name: Smithy, floor: tiles}
  A6: Shed
  C6: {name: Bait, landmark: fish}
  A7: {name: Bunkhouse, floor: boards, landmark: bed}
  E7: Pump
  H7: {name: Corral, floor: grass}
  I8: Tack
  D9: {name: Drovers' rest, floor: boards, landmark: mug-hot}
  F9: Kitchen
  H9: {name: Livery, floor: boards, landmark: horse}

openings:
  [B1-C1, A1-A2, C2-C3, D1-D2, G1-G2, E2-E3, H2-H3, A4-B4, A5-A6, B4-C4, B6-C6, A7-B7, E7-E8, G5-H5, H5-I5, H7-H8, H8-I8,
   I8-I9, D8-D9, E9-F9]

start: A9
exit: I1
spawns: {A3: starting, G9: mobile, H2: abomination}
corpse_piles: [H9]
machines:
  B2: {switch: A2, nozzle: A3}
  F1: {switch: D1, nozzle: D2}
  C5: {switch: C4, nozzle: B4}
  H4: {switch: I4, nozzle: G4}
  F7: {switch: E7, nozzle: D8}
recruits: {zone: D9, class: Gunslinger}
zombies:
  B4: {Walkers: 2}
  D8: {Walkers: 2}

rules:
  ko:
  campaign-sheets:
  travel-companions:
  steam-gauge:

cards:
  Saddler's window:
    zone: A4
    text: >-
      The saddler had gone over to making harness for machinery, and was bitter about it. A card in the window
      says REAL HORSES STILL CATERED FOR. Behind it hangs a cavalry sabre, taken against a debt, and a green
      chalk ring has been drawn on the wall around it.
    do: {give: Saber}
  Liveryman:
    zone: E3
    text: >-
      He had meant to sit it out in a rowing boat, in the middle of the reservoir, and it was a good plan until
      the reservoir boiled away. The padlock has a combination, and he did not trust his memory. It is
      inked on his cuff. You shout it across the mud, and a number of heads turn.
    do: [{keyword: COMBINATION}, {noise: {E3: 1}}, {give: Schofield}]
  Repair ticket:
    zone: I4
    text: >-
      "One crank, bent. Customer says the horse did it." The smith has not started on the job, but he has written
      underneath that any stove handle will serve, if you turn it backwards. You pass that on at the top of your
      voice. His own work in hand was a good deal more interesting.
    do: [{keyword: CRANK}, {draw: Inventions}]
  Livery stalls:
    zone: H9
    if: {flag: COMBINATION}
    wait: Padlocked. The liveryman went to the boat shed (E3).
    text: >-
      Fourteen horses, thirsty and indignant. You need six. There are still people in this town, behind
      shutters, and eight horses might be eight of them saved, if you leave the beasts watered and the door shut.
      Or you could point them up the east bank and fire a gun, and nothing would be left standing on it.
    do:
      vote:
        ask: What about the other eight horses?
        options:
          - label: Leave them for the townsfolk
            detail: You clear your own road.
            do: {achieve: Horses left}
          - label: Stampede them
            detail: Every zombie on the east bank, from G2 to G7, is swept away.
            do:
              - clear: [G2, G4, G7]
              - say: It sounds like a mile of furniture falling downstairs. They do not stop at the gate.
  Exhibit five:
    zone: A1
    if: {flag: CRANK}
    wait: It needs winding. Its crank went to the forge (I4).
    text: >-
      Bolton had five iron horses built. Four went to a gambling house, and this one was kept back because it
      kicks. Its name plate has never been engraved. Wound up, it looks at you, and leans a little towards the
      door. Through its ribs you can see a brass governor with a green ring on it: the only one in town that
      Mrs. Pell would pass. It could tame any boiler. The horse cannot run without it.
    do:
      vote:
        ask: The horse, or its heart?
        options:
          - label: Ride it
            detail: The Survivor has Sprint for this mission, and the horse stays with the team.
            do: [{achieve: Iron horse}, {teach: Sprint}]
          - label: Take the governor
            detail: The gauge drops by 4 now, and there will be other boilers.
            do:
              - achieve: Governor
              - vent: 4
              - say: It runs down slowly, with one hoof raised. You take the pony from the children's ride.
  Toll book:
    zone: G1
    text: >-
      Everyone who has left by the north gate is written here. "The 11th, Mr. Bolton, with 9 wagons and an organ,
      for the fort. No charge." "The 12th, Mrs. Pell, on a mule, 5 cents. Had a cloth round her arm. Asked her
      was it a scald and she said yes." The keeper has put a question mark after that.
    do: {give: Dynamite}

notes:
  A professional:
    text: >-
      A pebble hits the nearest hat. Dutch Lafferty is lying on the bunkhouse roof. "Livery's 4, 19, 7," he
      says. "It's been 4, 19, 7 for years. I wouldn't go in without this, mind." He drops a flask with a cross
      on it, which is not his either.
    do: [{keyword: COMBINATION}, {give: Holy Water}]

triggers:
  - when: {round: 2}
    if: {achieved: Lafferty freed}
    do: {note: A professional}
  - when: {round: 4}
    if: {achieved: Valve lifted}
    do:
      - say: Back in town, the valve that you freed lets go with a long white shout. The pipes ease a little.
      - vent: 2

win:
  - {read: Livery stalls, text: Get the horses from the livery (H9)}
  - {read: Exhibit five, text: Get the one in the Hall of Wonders (A1)}
  - escaped: all
