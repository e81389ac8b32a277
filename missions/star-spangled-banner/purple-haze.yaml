format: 1
title: Purple Haze
edition: second
summary: Blow the bridge, lock the gate, open the valve. Somebody has to hold it.
briefing: |
  The fire at Eden was seen for fifty miles, and everything that saw it has been walking ever since. They are
  coming over the river bridge now, more than you have ever seen. If they get into the fort they will walk
  out again with all that is in it, in every direction.

  Only the gatehouse stands in the way, and its doors are wood. Blow the bridge, drop the steel shutters, and
  let the fog loose. There is a boat at the slip.

  Whoever is still Contaminated when this is over will not see the spring. You all know who you are.
victory: >-
  The current takes the boat. Behind you the fog comes up out of the drains, violet in the first light, and
  fills Fort Hendrix to the top of the fence like water in a dish. One by one, the boots stop.

map: |
  . . . . . . . . .
  . a a b c c . l l
  - d d b e e - l l
  . . . . . . . f f
  g g . h h i . . .
  j j . h h i . m m
  - - - . . . . n o
  - - - p p . 1 1 o
  - - - p p . 1 1 .

zones:
  A1: {name: Town road, landmark: signs-post}
  I1: {name: Bridge, landmark: bridge}
  B2: {name: Visitors' hall, floor: tiles, landmark: id-card, dark: true}
  D2: {name: Tower, landmark: tower-observation}
  E2: {name: Search bay, floor: tiles, landmark: magnifying-glass, dark: true}
  H2: {name: Toll house, floor: boards, landmark: coins}
  B3: {name: Gatehouse, floor: tiles, landmark: person-military-rifle}
  E3: {name: Winch room, landmark: gears}
  H4: {name: Infirmary, floor: tiles, landmark: kit-medical}
  A5: {name: Engineers, landmark: helmet-safety}
  D5: {name: Tank farm, landmark: flask}
  F5: {name: Gauges, floor: tiles, landmark: gauge-high}
  A6: {name: Explosives, landmark: bomb, dark: true}
  C6: {name: Lift head, landmark: elevator}
  H6: {name: Valve pit, landmark: faucet}
  H7: {name: Net loft, floor: boards, landmark: fish}
  I7: {name: Boathouse, floor: boards, landmark: anchor}
  D8: {name: Barracks, floor: boards, landmark: bed}
  G8: {name: Wharf, floor: boards, landmark: dolly}
  I9: {name: Boat slip, landmark: sailboat}

openings: [C2-D2, D2-E2, B2-B3, C3-D3, D3-E3, E2-E3, A5-A6, E5-F5, H7-I7, H4-H5]
doors:
  A2-B2: closed
  D1-D2: closed
  F2-G2: closed
  C3-C4: closed
  F3-F4: closed
  H1-H2: closed
  B5-C5: closed
  F5-G5: closed
  G6-H6: closed
  G7-H7: closed
  E8-F8: closed

start: C6
companions: [Penny]
exit: I9
spawns: {A4: red, D7: red, I5: red, I1: green, A1: blue}
zombies:
  A2: {Walkers: 3}
  G2: {Walkers: 3, Fatty: 1}

rules:
  all-out:
  advanced-decks:
  shooters:
  ko:
  campaign-sheets:
  clock: {hour: 1am}
  military: {tiles: [A4, D4, G4, D7, G7]}
  backpack-attack: {companion: Penny}
  contagion: {mark: Contaminated}
  relentless:
  forced-doors: {building: B2}

cards:
  Exploder:
    zone: A5
    text: >-
      The bridge has been mined since 1962, and every year a lieutenant has checked the wires and wondered
      why. The exploder is a wooden box with a handle, just as it is in cartoons. It plugs in at the top of the
      gatehouse tower. Penny asks whether she can be the one to push it. Linda starts to say no, and finds
      that she has not the standing.
    do: [{keyword: EXPLODER}, {give: Flashlight}, {give: AN-M14 Incendiary Grenade}]
  Firing point:
    zone: D2
    if: {flag: EXPLODER}
    unless: {occupied: I1}
    wait: Fetch the exploder from the engineers (A5), and get everyone off the bridge (I1).
    text: >-
      From up here you can see the far bank, and it is moving, all the way back to the hills. Two brass
      terminals, two wires. Penny puts her whole weight on the handle. The middle span lifts, hangs there
      with its lamp posts, and goes into the river. The ones behind keep walking off the end for hours.
    do: [{blaze: I1}, {deactivate: green}, {adrenaline: 5}]
  Shutter winch:
    zone: E3
    text: >-
      One pawl holds up every steel shutter on the perimeter. You knock it out, and hear them come down one
      after another, right round the fort and across the town road. Nothing more is getting in. The wall
      speaker clicks. "Ocampo. My air's filtered, so don't you wait on me. I'll walk out when it clears. Go
      and turn your tap on."
    do: [{deactivate: blue}, {flag: shut}, {spawn: {I5: {Walkers: 4, Fatty: 1}}}]
  Release valve:
    zone: H6
    if: [{read: Firing point}, {read: Shutter winch}]
    wait: Blow the bridge and drop the shutters first.
    text: >-
      It is a plain iron lever on a spring, at the bottom of a pit where all the fort's drains meet. It must
      be held down for twenty minutes. The fog will take fifteen to get back here, so whoever stays to the
      end stays for good. Linda has already taken off her watch, and is holding it out to Penny. "It's only
      arithmetic," she says. Penny will not take it.
    do:
      - flag: fog
      - vote:
          ask: Who holds the valve?
          options:
            - label: Nobody. Wire it open
              detail: The full tanks allow it, but it shrieks. Zombie cards are drawn in G5 and F7.
              if: {achieved: Full tanks}
              do: [{note: Fence wire}, {zombie_card: [G5, F7]}]
            - label: Linda
              detail: She dies here, as she wishes. Penny loses her twice.
              do: [{achieve: Linda stayed}, {note: The watch}]
            - label: Dr. Sayle
              detail: He dies here, and he does not wish to. Few others could make the serum.
              if: {achieved: Sayle spared}
              do: [{achieve: Sayle stayed}, {note: The overcoat}]
            - label: Climb down and break the spring
              detail: Nobody stays. The Survivor is Contaminated, Respirator or not, and it is very late for a cure.
              do:
                - mark: Contaminated
                - say: You go in under the drains to reach it. The spring snaps. You come up tasting metal.
  Attempt 57:
    zone: H4
    text: >-
      Linda sent it up in the lift a week ago, for anyone who might be left, and nobody was. It is one
      syringe in a lunch bag. "It's not as good as 58," she says. "It would do for one person, if they had not
      caught much." There is a note in the bag, from habit. It tells whoever finds it to eat something first.
    do: [{unmark: Contaminated}, {heal: 1}]

notes:
  They are through:
    text: >-
      The second door goes, and the gatehouse fills like a lock. The inner doors last about as long as it
      takes to say so. Some of the crowd come on towards you. Others drift in, turn round in the yard among
      the coughing dead, and drift out again by the way that they came. You cannot count them, and you will
      never know where they went.
    do: [{achieve: Breach}, {open: C3-C4}, {open: F3-F4}]
  Fence wire:
    text: >-
      With the tanks full, the pressure does most of the work, and six turns of fence wire do the rest. The
      valve screams like a kettle the size of a house. Linda is left standing with her watch in her hand and
      nothing to die of. "You'll have to think of something else," says Penny, and pulls her by the sleeve.
  The watch:
    text: >-
      Linda buckles it on her daughter's wrist herself, on the last hole, and it still slides. She says some
      things that you move away so as not to hear. Then she climbs down and leans on the lever as if it were
      a kitchen counter. "Pen," she calls, when you are at the door. "I know," says Penny. "I will."
  The overcoat:
    text: >-
      He looks round for the person that you must mean. Then he looks at Penny, for rather a long time. "I
      carried the tray," he says. "On the day. Nobody has asked me that." He folds his good overcoat and gives
      it to her, because hers is too small, and goes down the ladder complaining about the rungs.

triggers:
  - when: {round: 1}
    do: [{activate: green}, {activate: blue}]
  - when: {round: 1}
    unless: {achieved: Convoy warned}
    do:
      - say: >-
          Five school buses stand nose to tail outside the gate, with their doors open. They got here on
          Tuesday. The people who were singing on Ocampo's radio are at the front of the crowd.
      - spawn: {D1: {Walkers: 6, Runners: 2}}
  - when: {round: 2}
    if: {achieved: Truth told}
    do:
      - say: >-
          Penny has been through the dead sentries' pouches, and hands round what she found. "They'd want it
          stopped," she says. "I'm the reason, so I get to say."
      - {adrenaline: 2, to: everyone}
      - give: Tactical Tomahawk
  - when: {round: 6}
    if: {achieved: Toomey freed}
    unless: {achieved: Last post}
    do:
      - say: >-
          From the boat, Toomey blows mess call. All along the wharf road, dead soldiers turn and file off to
          look for a breakfast.
      - clear: [D7, E7, F7, G7, G8]
  - when: {forced: 2}
    unless: {flag: shut}
    do: {note: They are through}

win:
  - {read: Exploder, text: Fetch the exploder (A5)}
  - {read: Firing point, text: Blow the bridge from the tower (D2)}
  - {read: Shutter winch, text: Drop the shutters (E3)}
  - {read: Release valve, after: shut, text: Open the release valve (H6)}
  - {escaped: all, after: fog, text: Get everyone to the boat (I9)}
