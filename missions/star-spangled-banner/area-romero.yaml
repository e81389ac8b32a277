format: 1
title: Area Romero
edition: second
summary: Two wings, one yard and twelve volunteers. Find out what Banner was tested on.
briefing: |
  The posters say that Banner was tested. On the map of the fort there is a grey square with no name, between
  the sewage works and the fence, and the soldiers called it Area Romero. Third Squad was posted there in the
  spring, on double pay.

  It has one metal door and no windows. Inside, a blue wing and a green wing run round an exercise yard and
  meet at the room of the officer in charge. If anyone wrote down the truth, it is there.

  From the yard comes the sound of boots, keeping perfect time.
victory: >-
  You walk until the boots are out of hearing. So the trial failed, and the people who ran it knew, and nine
  hundred more were given the needle anyway. Penny says that her mother would have told somebody. She says it
  again a bit later.

map: |
  a a b b c c
  d e e e e f
  d g 1 1 h f
  i g 1 1 h j
  i k k l l j
  . . m m . .
  . . . . . .
  n n . o o .
  p p . o q .

zones:
  A1: {name: Autopsy, floor: tiles, landmark: skull, dark: true}
  C1: {name: Officer's room, floor: boards, landmark: book}
  E1: {name: Gun store, landmark: gun, dark: true}
  A2: {name: Cells, landmark: bars}
  B2: {name: Gallery, floor: tiles, landmark: eye}
  F2: {name: Range, landmark: gun, dark: true}
  B3: {name: Showers, floor: tiles, landmark: shower}
  C3: {name: Exercise yard, floor: grass, landmark: shoe-prints}
  E3: {name: Day room, floor: boards, landmark: table-tennis-paddle-ball}
  A4: {name: Ward, floor: tiles, landmark: bed-pulse}
  F4: {name: Film room, floor: boards, landmark: film}
  B5: {name: Blue wing, floor: tiles, dark: true}
  D5: {name: Green wing, floor: tiles}
  C6: {name: Sally port, landmark: dungeon}
  A7: {name: Sewage, landmark: water}
  F7: {name: Fence gap, floor: grass}
  A8: {name: Pump shed, landmark: faucet, dark: true}
  A9: {name: Bait shack, floor: boards, landmark: fish}
  D8: {name: Guard hut, floor: boards, landmark: mug-hot}
  E9: {name: Kennel, landmark: dog}

openings: [A1-A2, E1-E2, A2-B2, E2-F2, A3-A4, F3-F4, A5-B5, E5-F5, B4-B5, E4-E5, A8-A9, C8-D8, D9-E9]
doors:
  C6-C7: closed
  C5-C6: blue
  D5-D6: green
  C1-C2: closed
  D2-D3: sealed
  C4-C5: sealed
  B9-C9: closed

start: C9
companions: [Penny]
exit: F7
spawns: {A7: red, F9: red, C3: green}
crates: [A1, E1, A8]
zombies:
  C3: {Walkers: 3, Shooter Walkers: 2}

rules:
  all-out:
  advanced-decks:
  shooters:
  ko:
  campaign-sheets:
  clock: {hour: 10pm}
  military: {tiles: [A1, D1, A4, D4, D7]}
  backpack-attack: {companion: Penny}

cards:
  Guard's rota:
    zone: D8
    text: >-
      The guards here were changed every three days, and then every day, and then there is a note that
      nobody is to be made to do it twice. Standing orders are pinned over the kettle. The ninth has been
      added by hand: "Do not call them by their names. It makes them come to the door." A flashlight and a
      knife hang underneath.
    do: [{give: Flashlight}, {give: Ka-Bar}]
  Metal door:
    door: C6-C7
    text: >-
      Behind it is a little room with a bench, twelve coat hooks and twelve coats. One has a cinema ticket in
      the pocket, for the Saturday after. A lever on the wall frees both wings. The officer's desk, says a
      notice, opens on two keys turned together: one is kept in the ward and one in the film room, so that
      nobody could be alone with the results.
    do: [{unlock: blue}, {unlock: green}, {flag: inside}]
  Twelve beds:
    zone: A4
    text: >-
      The ward key is on the nurse's desk. Beyond it, behind a plastic curtain, are the ones who came back from
      the yard too damaged to march. They lie at attention. The charts give only numbers, but someone has hung
      all twelve sets of dog tags on the last drip stand. Their families were told that they had deserted.
      The air in there is thick enough to see.
    do:
      - keyword: WARD KEY
      - vote:
          ask: Does anyone go in for the tags?
          options:
            - label: Leave them
              detail: Nobody is exposed. The Survivor takes the nurse's kit, and all in the Zone heal 1 Wound.
              do: {heal: 1, to: zone}
            - label: Go in and get them
              detail: Their names will be known. The Survivor is Contaminated unless they have the Respirator.
              do:
                - achieve: Twelve names
                - {mark: Contaminated, unless: {marked: Respirator}}
                - note: Roll call
  Trial film:
    zone: F4
    text: >-
      The second key is in the projector case, and the projector has a battery. Day 2: twelve young people
      play table tennis. Day 8: they wave. Day 9: you put a hand over Penny's eyes. Day 10: a man with a
      colonel's shoulders passes a rifle through the bars, and what is inside takes it, checks the chamber
      and shoulders it. The colonel turns to the camera. He is not horrified.
    do: [{keyword: FILM KEY}, {adrenaline: 3}]
  Officer's room:
    zone: C1
    if: [{flag: WARD KEY}, {flag: FILM KEY}]
    wait: The desk takes two keys, from the ward (A4) and the film room (F4).
    text: >-
      Major Ellery kept a carbon. "Twelve of twelve dead on the ninth day. They retain drill and marksmanship
      and nothing else. Banner must never be given to anyone. Sent to Dr. Kirkland, who wept, and agrees." Next
      to it is the report that went out. It stops at day eight and says SAFE, and its last page is missing.
      As you lift it, a relay clicks, and both gates of the yard roll back.
    do:
      - flag: report
      - open: D2-D3
      - open: C4-C5
      - activate: green
      - {note: The same date, if: {achieved: Flight log}}
  Day room:
    zone: E3
    text: >-
      A jigsaw of a lighthouse, finished but for the sky. A list of what each of them would do with the double
      pay: a truck, a ring, teeth, Mom's roof. The same visitor has signed the book every evening, and on the
      eighth she brought a cake. Penny knows the cake. It is the only one that her mother can make.
    do: [{adrenaline: 3}, {draw: military}]

notes:
  Roll call:
    text: >-
      You bring them out in your fist, and Penny reads them aloud, because somebody should. Alvarez, Boyd,
      Chu, Dunphy. At each name there is a small movement, behind the curtain or out in the yard. By the
      twelfth, the boots have stopped. It is a whole minute before they start again.
    do: {cxp: 1}
  The same date:
    text: >-
      Penny has the helicopter's flight log in her bag, and you wish that she did not. She lays it beside the
      false report. The flight to fetch her was approved on the fourth, at ten past three. The report is
      stamped on the fourth, at three. "That's just a coincidence," she says, and puts them in separate pockets.

triggers:
  - when: {round: 1}
    if: {achieved: Toomey freed}
    do:
      - say: >-
          Toomey will not go any nearer. He used to play lights-out here, from outside the wall. He digs under
          a fence post, where the guards kept the things that they did not sign for.
      - give: Night Vision Goggles
  - when: {round: 1}
    if: {played: the-headquarters}
    do:
      say: >-
        The tanks that you armed at headquarters are ticking up to pressure. When they are ready, everything
        in this building will be bleached white, paper included. There will be no second visit.

win:
  - {read: Metal door, text: Open the metal door (C6-C7)}
  - {read: Twelve beds, after: inside, text: Get the key from the ward (A4)}
  - {read: Trial film, after: inside, text: Get the key from the film room (F4)}
  - {read: Officer's room, text: Check the Officer's room (C1)}
  - {escaped: all, after: report, text: Get out through the fence (F7)}
