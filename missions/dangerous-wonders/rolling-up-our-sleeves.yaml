format: 1
title: Rolling Up Our Sleeves
edition: undead-or-alive
summary: Three hundred miles of desert ahead. Every load costs a pair of hands, or a fight.
briefing: |
  It is three hundred miles to the next town, and Patience eats like a regiment. Before anyone goes anywhere,
  the freight yard must give up food, water and rails to mend the line, and the yard wagon must be hauled to
  the loading dock (F5).

  Bring as many of your Posse as you dare. A Survivor who leads a Companion can send them back with a load,
  quietly and for good. Anyone else must use the steam crane, which wakes the neighbourhood.

  The yard is on the town's pipes, and the gauge is climbing again.
victory: >-
  Everything is aboard that will go aboard, and some things are tied on. You have blisters in places where you
  did not know that you had places. All that is missing now is the passengers, and they are on the other side
  of town.

map: |
  a a 1 b b c -
  d - 1 e - c -
  2 2 . 3 3 . -
  f f . g g . .
  h i . 4 4 . .
  h i . j j . .
  1 1 . 2 2 2 .
  k - 3 l l m .
  k n 3 o o m .

zones:
  A1: {name: Cannery, floor: tiles, landmark: jar}
  A2: Retort
  D1: {name: Brewery, floor: tiles, landmark: beer-mug-empty}
  D2: Copper
  F1: {name: Cooper, floor: boards}
  A4: {name: Yardmaster, floor: boards, landmark: clipboard-list}
  D4: {name: Weigh house, floor: boards, landmark: weight-hanging}
  A5: {name: Bonded store, landmark: lock}
  B5: Customs
  F5: Dock
  D6: {name: Lamp room, floor: boards}
  A8: {name: Mill, floor: tiles, landmark: bars}
  B9: Offcuts
  D8: {name: Car shop, landmark: screwdriver-wrench}
  F8: Paint
  D9: {name: Plate store, landmark: shield-halved}

openings:
  [A1-A2, A2-A3, D1-D2, C2-D2, E1-F1, F2-F3, B4-C4, A5-B5, B6-B7, D4-D5, E6-E7, A9-B9, B9-C9, D7-D8, D8-D9, E9-F9]

start: F6
train: {track: [G4, G9], engine: 1, cars: 0}
spawns: {A7: starting, F3: mobile, A3: mobile, C9: mobile, C1: abomination}
corpse_piles: [F1]
wagon: C4
gatling: C4
machines:
  B2: {switch: A2, nozzle: A3}
  E2: {switch: D2, nozzle: D3}
  B8: {switch: A8, nozzle: C8}
zombies:
  C1: {Steam Monster: 1}
  C3: {Walkers: 3, Brutes: 2}
  C7: {Walkers: 2, Brute: 1}
  A1: {Brutes: 2}
  D1: {Walkers: 3}
  A8: {Walkers: 3}

rules:
  ko:
  campaign-sheets:
  travel-companions:
  steam-gauge:
  escorts: {extras: true}
  locked-wagon: {until: unchained}

cards:
  Yard wagon:
    zone: C4
    if: {flag: MANIFEST}
    wait: It is chained to a post. The yardmaster (A4) has the keys.
    text: >-
      It was loaded for the payroll run, with two tons of coal as a disguise and a Gatling in case that failed.
      The coal is what you want. It takes a whole turn to haul the thing one Zone, but you can ride on it, and
      the gun works.
    keep: Haul the Wagon to the dock (F5).
    until: loaded
    do:
      - flag: unchained
      - {note: In harness, if: {achieved: Iron horse}}
  Yardmaster's board:
    zone: A4
    text: >-
      Everything in the yard is chalked up here, by shed and by shelf, in a beautiful round hand. The yardmaster
      went on doing it after he was bitten, and the last few lines are only loops. His keys are on their hook.
      Now you know where to look.
    do: [{keyword: MANIFEST}, {give: Plenty of Shells}]
  Tinned peaches:
    zone: A1
    if: {flag: MANIFEST}
    wait: Find it on the yardmaster's board (A4) first.
    text: >-
      The board said "provisions, assorted". It is eleven hundred tins of peaches, and one of oysters. They
      were sealed before the trouble, and they will keep sixty people alive, if not on speaking terms.
    do:
      - keyword: FOOD
      - vote:
          ask: How do the peaches get to the train?
          options:
            - label: Send a Companion
              detail: One of the Survivor's leaves the mission, and stays in the Posse.
              if: {leads: 1}
              do: {dismiss: 1}
            - label: Swing them over by crane
              detail: The gauge rises by 1, and a zombie card is drawn outside.
              do: [{stoke: 1}, {zombie_card: A3}]
  Brewer's casks:
    zone: D1
    if: {flag: MANIFEST}
    wait: Find it on the yardmaster's board (A4) first.
    text: >-
      Every cistern in town is fed from the Well, and you would not wash a dog in it. But the brewer was a
      German, and particular, and had his water sent from the mountains. There are thirty casks. It is with
      real sorrow that you leave the other thirty.
    do:
      - keyword: WATER
      - vote:
          ask: How do the casks get to the train?
          options:
            - label: Send a Companion
              detail: One of the Survivor's leaves the mission, and stays in the Posse.
              if: {leads: 1}
              do: {dismiss: 1}
            - label: Swing them over by crane
              detail: The gauge rises by 1, and a zombie card is drawn outside.
              do: [{stoke: 1}, {zombie_card: C1}]
  Spare rails:
    zone: A8
    if: {flag: MANIFEST}
    wait: Find it on the yardmaster's board (A4) first.
    text: >-
      The line is down in two places that you know of. Eight rails should do it, at five hundred pounds each.
      The mill hands are still at their posts, in a manner of speaking, and look up as the first one rings on
      the floor.
    do:
      - keyword: RAILS
      - vote:
          ask: How do the rails get to the train?
          options:
            - label: Send two Companions
              detail: They leave the mission and stay in the Posse. The Survivor earns 1 CXP.
              if: {leads: 2}
              do: [{dismiss: 2}, {cxp: 1}]
            - label: Swing them over by crane
              detail: The gauge rises by 1, and a zombie card is drawn outside.
              do: [{stoke: 1}, {zombie_card: C8}]
  Boiler plate:
    zone: D9
    text: >-
      Half-inch plate, enough to make the coach proof against anything with fingers. It weighs as much as forty
      people. So does the flatcar outside, which has no walls at all, but would let you take the families from the
      outlying farms who have been walking in since they heard the whistle. She can pull one or the other.
    do:
      vote:
        ask: Armour, or room?
        options:
          - label: Couple the flatcar
            detail: Forty more get out. Their coming will be noticed.
            do: {achieve: Flatcar}
          - label: Plate the coach
            detail: Tomorrow the platform will be easier to hold.
            do: [{achieve: Iron coach}, {give: Body Armor Type B52}]
  Bill of lading:
    zone: Tender
    if: [{flag: FOOD}, {flag: WATER}, {flag: RAILS}, {hauled: F5}]
    wait: She needs food (A1), water (D1), rails (A8) and the Wagon at the dock (F5).
    text: >-
      You tick it all off on the back of a share certificate. Tucked behind the coal, where only a fireman
      would look, there is a green ring and a few words. "If you have got this far I may have been hasty about
      your intelligence. There is one more of these, on the slag bank by the Well. H.P."
    do: {flag: loaded}

notes:
  In harness:
    text: >-
      The iron horse looks at the wagon, and at you, and backs between the shafts with the air of a duke
      carrying his own bag. It is still a long pull, but somebody else is doing most of it.
    do: {teach: +1 Action}

win:
  - {read: all, text: "Load the train: take every Objective card"}
