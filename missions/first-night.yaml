format: 1
title: First Night
edition: second
summary: The tutorial. Two Survivors, one street, and a lesson at each step.
briefing: |
  Amy and Doug have spent the first night of it in a garage. The ferry leaves at dawn, and their
  tickets are in the harbour office down the road.
victory: The deckhand looks at the axe, then at the tickets, and waves you aboard.

map: |
  a a - b c c
  . . . . . .
  - - - - - .

zones:
  A1: {name: Garage, landmark: wrench}
  D1: {name: Back room, floor: boards, landmark: box-archive, dark: true}
  E1: {name: Harbour office, floor: boards, landmark: ticket}
  F3: {name: Ferry, landmark: ferry}

openings: [A1-A2, D1-E1]
doors: [E1-E2]

survivors: {Amy: Fire Axe, Doug: Pistol}
start: A1
exit: F3
spawns: {D2: blue}
objectives: E1
zombies:
  D2: {Walker: 1}

rules:
  stacked-decks: {equipment: [Machete, Pistol], zombies: 1}

triggers:
  - when: {round: 1}
    do:
      - tip: >-
          You play Amy and Doug, who have 3 Actions each a round. The circles on the picture are them. Start by
          pressing Search: a room with no zombies can be searched once a turn. If you get stuck, /tutorial can restart.
  - when: {searched: A1}
    do:
      - tip: >-
          Weapons go into a Hand by themselves. Now open "Move to…" and pick a Zone in the street, such as B2. Each
          Zone costs an Action, and Amy's first is free. A turn ends when its Actions run out, or with its End button.
  - when: {entered: A2}
    do:
      - tip: >-
          1W is one Walker. A red button appears when you can attack: the Fire Axe needs the same Zone, and the Pistol
          reaches one farther. Two Pistols fire together. Each shows your odds. A shot that misses hits a friend in that Zone, so let Doug fire
          before Amy goes in. Suggest offers a move whenever you are unsure.
  - when: {killed: Walker}
    do:
      - tip: >-
          Each kill gives ⚡ Adrenaline, and at 7 you get a fourth Action. After both turns the zombies act: one in
          your Zone wounds you, and the others step towards you. Three Wounds kill. Now take Amy to E2, and have her
          Open the office door with the axe.
  - when: {opened: E1-E2}
    do:
      - tip: >-
          A room with a moon draws a zombie card when its building is first opened. Press Forecast to see what the
          zombies will do next, and never end a turn where it shows Wounds. Then go into E1 and Take the Objective.
  - when: {taken: red}
    do:
      - say: The tickets are in the top drawer. So is the button for the harbour bell, and it sticks.
      - spawn: {F3: {Walkers: 3, Fatty: 1}}
      - activate: blue
      - tip: >-
          Now it is real. D2 brings more zombies every round, so do not linger. 1F is a Fatty: it takes Damage 2, which
          Amy has and Doug has not, and it shields the Walkers from his shots. Leaving a Zone costs an extra Action for
          each zombie in it. Clear the ferry in F3, get both Survivors there, and press Escape.
  - when: {round: 13}
    do:
      - lose: A horn sounds, out on the water. The ferry has left without you.

win:
  - {taken: red, text: Take the tickets from the harbour office (E1)}
  - {escaped: all, text: Get both Survivors to the ferry (F3) by round 12}
