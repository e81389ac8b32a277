format: 1
title: The Headquarters
edition: second
summary: Every road meets at a burning helicopter. Get past it, and arm the fort's last defence.
briefing: |
  Burning Eden was not enough. The dead that walked through it are all over the fort, and so is what they
  picked up. But the place was built for this: under every road are pipes, which can drown it in a violet fog
  that leaves nothing alive, down to the spores. The protocol is started from headquarters, once the pumps
  are primed.

  In the middle of the square lies a helicopter. It came down through a fuel line on the morning that the
  garrison died, and it is burning still.

  Penny has seen it. She has not said anything.
victory: >-
  Under your feet, something the size of a church organ clears its throat. The tanks will take days to come
  up to pressure, and then the last valve must be opened by hand. Until then, nothing must leave Fort Hendrix.

map: |
  - - - a a . d e e
  - - - b b . d f g
  - - - c . . h h g
  i i j . . . . . .
  . . . . . . k k .
  l l m . . . n o .
  - - - p . q - - -
  - - - p . q - - -
  - - - . . . - - -

zones:
  D1: {name: Officers' mess, floor: boards, landmark: wine-glass, dark: true}
  D2: {name: Kitchen, floor: tiles, landmark: utensils}
  D3: {name: Cellar, landmark: wine-bottle}
  F1: {name: Helipad, landmark: square-h}
  G1: {name: Signals, floor: tiles, landmark: tower-broadcast, dark: true}
  H1: {name: HQ, floor: boards, landmark: medal}
  H2: {name: Map room, floor: boards, landmark: map}
  I2: {name: Adjutant, floor: boards, landmark: stamp, dark: true}
  G3: {name: Lobby, floor: tiles, landmark: flag-usa}
  A4: {name: Pump house, landmark: gears, dark: true}
  C4: {name: Tanks, landmark: flask}
  E5: {name: Wreck, landmark: helicopter}
  G5: {name: Fire station, landmark: fire-extinguisher}
  A6: {name: Workshop, landmark: wrench, dark: true}
  C6: {name: Fuel store, landmark: gas-pump}
  G6: {name: Hoses, landmark: faucet}
  H6: {name: Bunks, floor: boards, landmark: bed, dark: true}
  D7: {name: Bank, floor: tiles, landmark: building-columns}
  F7: {name: Florist, floor: tiles, landmark: spa}
  E9: {name: Avenue, floor: grass, landmark: tree}

openings: [D1-D2, D2-D3, G1-H1, H1-H2, H2-H3, H3-I3, B4-C4, G5-G6, G6-H6, C6-D6, E8-F8]
doors: {E2-F2: closed, G3-G4: closed, B4-B5: closed, A5-A6: closed, F6-G6: closed, D7-E7: closed}

start: E9
companions: [Penny]
spawns: {F1: red, I6: blue, E5: green, A5: blue}
crates: [E5, A6, D1]
zombies:
  E3: {Walkers: 2, Shooter Walker: 1}

rules:
  all-out:
  advanced-decks:
  shooters:
  ko:
  campaign-sheets:
  clock: {hour: 11am}
  military: {tiles: [D1, G1, A4, D4, G4]}
  backpack-attack: {companion: Penny}
  burning-zone: {zone: E5}

cards:
  Fuel store:
    zone: C6
    text: >-
      Drums of aviation spirit, and a crate of empty bottles from the officers' mess. The storeman's last
      chit is on the spike: one helicopter, fuelled for twenty-eight miles. That is Marlow Locks and back. He
      has written "for ONE passenger??" and been told to initial it. There is enough here to fill bottles
      all day.
    do: {give: Molotov}
    keep: A Search in the fuel store (C6) also gives a Molotov, while the wreck spawns.
    until: burnt-out
  Crashed helicopter:
    zone: E5
    guards_crate: true
    text: >-
      The pilot has a plaster on his arm, where the needle went. He turned at two hundred feet. You get the
      log off his knee with your sleeve smoking. "Collect one minor, roof of laundromat. Personal authority of
      Col. Pruitt, as agreed with Dr. K." In the back, strapped in so that it would not slide about, is a
      child's life jacket and a bag of apples.
    do: [{achieve: Flight log}, {adrenaline: 5}, {note: It was coming}]
  Pump house:
    zone: A4
    text: >-
      Six pumps, each named after one of the seven dwarfs. You prime them in the order on the wall. The gauges
      stir, and a thread of violet runs down a sight glass. The manual is chained to a pipe, and has one page
      that is dirtier than the rest: "The release valve is sprung shut and must be held. The operator should
      be selected with this in mind."
    do: [{keyword: PRIMED}, {adrenaline: 3}, {activate: blue}]
  Fort Hendrix's HQ:
    zone: H1
    if: {flag: PRIMED}
    unless: {spawning: green}
    wait: Prime the pumps (A4) first. If the wreck (E5) is spawning, burn it out too.
    text: >-
      The key is already in the panel. Someone stood here on the last morning and did not turn it. You do.
      A screen asks whether to charge the staff showers, in the corridor behind you, where a weak dose would
      scour a living person clean. It would come out of the main tanks. With those full, it notes, the
      release valve can be wired open. With less, it must be held by hand.
    do:
      - vote:
          ask: Do you run the showers?
          options:
            - label: Keep the tanks full
              detail: Nobody is cured now. At the end, nobody may have to stay behind.
              do: {achieve: Full tanks}
            - label: Run the showers
              detail: Everyone strikes out one Contaminated. Someone will have to hold the valve.
              do: [{unmark: Contaminated, to: everyone}, {note: Violet}]
  Order 41:
    zone: I2
    text: >-
      The colonel's last message from Washington is four words long: HOLD EDEN WHATEVER HAPPENS. Under it are
      his figures. Sixty desertions in the first week, a hundred and ten in the second. He has carried the line
      on to where it meets zero. Under that is Order 41, all ranks to be vaccinated, "the medical report
      being satisfactory". His sidearm is holding the papers down.
    do:
      - give: Sig Sauer P320
      - {say: "You have seen the film from Area Romero. He knew what he was ordering.", if: {played: area-romero}}
  Turnout gear:
    zone: G5
    text: >-
      The fire crew got as far as their boots. The engine's doors are open and its hose is run out halfway to
      the wreck, and you can see from the hose where each of them was when the ninth day came. The chief has
      left an axe of the kind that opens aircraft, and a box of burn dressings.
    do: [{give: Tactical Tomahawk}, {heal: 1, to: zone}]

notes:
  It was coming:
    text: >-
      Penny reads the log by the light of the thing itself. "I thought she forgot," she says. "I said some
      stuff, on the roof. Out loud." She wipes her nose on her arm. Then, because she is her mother's daughter
      and reads to the end of things: "What does it mean, as agreed?"
  Violet:
    text: >-
      It stings like nettles and smells like a swimming pool. You come out one at a time, purple to the roots
      of your hair, and Penny laughs for the first time since you met her. On the panel, a needle drops out
      of the green and stays there.

triggers:
  - when: {round: 1}
    unless: {played: area-romero}
    do:
      - say: >-
          The wreck has broken through into a tunnel, and soldiers are climbing out of it in file, through the
          flames. It runs from somewhere called Area Romero. A bigger fire would bring the roof down.
      - activate: green
      - flag: vanguard
  - when: {round: 1}
    if: {played: area-romero}
    do:
      - say: >-
          The wreck has broken through into a tunnel from Area Romero, but nothing comes up it now. You let
          them out by the front door, and some have got here ahead of you.
      - spawn: {G4: {Walkers: 3, Fatty: 1}}
  - when: {round: 3}
    if: {achieved: Field radio}
    do:
      - say: >-
          "Ocampo here. Key your radio twice, I can patch it to the speaker on the helipad." Up the road your
          own static roars out, and the dead who are nearest wander off to look for it.
      - clear: [F1, F2, F3]
  - when: {searched: C6}
    if: {spawning: green}
    repeat: true
    do: {give: Molotov}
  - when: {burned: E5}
    do:
      - say: The square jumps. The wreck sinks into the tunnel and plugs it, and goes on burning.
      - deactivate: green
      - remove: E5
      - flag: burnt-out

win:
  - {read: Fuel store, after: vanguard, until: burnt-out, text: Get a Molotov from the fuel store (C6)}
  - {burned: E5, after: vanguard, text: Throw a Molotov at the wreck (E5)}
  - {read: Pump house, text: Prime the pumps (A4)}
  - {read: Fort Hendrix's HQ, text: Start the protocol in the HQ (H1)}
