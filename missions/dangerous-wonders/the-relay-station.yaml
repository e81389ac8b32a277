format: 1
title: The Relay Station
edition: undead-or-alive
summary: Up a canyon full of live steam, to meet the woman who has been insulting you.
briefing: |
  The pipe ends at a pumping station in a slot canyon, with the telegraph relay at the top. Something very
  strong has been through here and torn off every Nozzle. The gauge stands at 18 and does not move.

  The roads are full of live steam: a Survivor who starts a turn in a Jet, or spends an Action there, takes a
  Wound. The long way is through the buildings, where the station crew are lying, for now.

  No Switch can be turned Off until both damaged machines have been seen to. After that you can shut the steam
  out of the relay house and the battery room, and have a word with Mrs. Pell.
victory: >-
  You bury her above the canyon, where the ground is cold. Nobody can think of anything rude enough to say.
  One of you has kept a stub of the chalk, and draws a ring on the stone.

map: |
  a a b . c c
  d d b . e f
  1 1 . . e f
  g - . h h .
  g i . j - .
  k i . j l .
  1 1 . 2 2 .
  m - . n n o
  m p . q q o

zones:
  A1: {name: Relay room, floor: boards, landmark: tower-broadcast}
  C1: {name: Porch, floor: boards}
  A2: {name: Quarters, floor: boards, landmark: bed}
  E1: {name: Battery room, floor: tiles, landmark: car-battery}
  E2: {name: Wire store}
  F2: {name: Acid store, floor: tiles, landmark: flask}
  A4: {name: Pump, floor: tiles, landmark: gears}
  D4: {name: East pump, floor: tiles, landmark: gears}
  B5: Gallery
  D5: Coal
  A6: Lamps
  E6: Oil
  A8: {name: Gate, floor: tiles}
  B9: Lodge
  D8: {name: Crew room, floor: boards, landmark: mug-hot}
  F8: {name: Mule shed, landmark: horse}
  D9: {name: Cookhouse, floor: boards}

openings:
  [A1-A2, B2-C2, C1-D1, E1-E2, D3-E3, F1-F2, F3-F4, A3-A4, A5-B5, A6-B6, A6-A7, D4-D5, D6-E6, E6-E7, A7-A8, A9-B9, B9-C9,
   C9-D9, D8-D9, E8-F8, F7-F8]

start: C9
spawns: {D1: starting, F4: mobile, A7: mobile, A3: abomination}
corpse_piles: [D8, D5]
machines:
  B4: {switch: A4, nozzle: C5, broken: true}
  E5: {switch: D4, nozzle: F5, broken: true}
  B8: {switch: A8, nozzle: C8, broken: true}
zombies:
  C3: {Walkers: 2, Brute: 1}

rules:
  ko:
  campaign-sheets:
  travel-companions:
  steam-gauge: {start: 18, rise: 0}
  stuck-switches: {until: cooled}

cards:
  Gatekeeper's slate:
    zone: A8
    text: >-
      "Diver came through 4 a.m. Did not answer. Took off No. 1 Nozzle. Pressure fell 2 lb. Took off No. 2 and
      No. 3. Pressure steady for first time since spring. Fired on him per Company orders." Lower down, in
      smaller letters: "I believe it was Amos Pell. I believe he was helping."
    do: [{give: Holy Water}, {give: Remington}]
  A mule:
    zone: F8
    text: >-
      It is alive, and has eaten most of the door. Its saddlebags hold a lunch for two, made ten days ago out of
      habit, and a pair of goggles with a green ring on each lens. Nobody has unsaddled it. Whoever rode it here
      was in a hurry, and has not been down since.
    do: {give: Steam Vision Goggles}
  Damaged west machine:
    zone: A4
    text: >-
      The cooling jacket has split, and the Switch glows like a horseshoe. You pack the split with wet sacking
      and a dead man's belt. There is a dent in the casing the shape of a very large hand. Whoever made it had
      first set the oil can carefully to one side.
    do: {note: Cool enough, if: {read: Damaged east machine}}
  Damaged east machine:
    zone: D4
    text: >-
      This one has thrown its flywheel through the wall, and is thrashing itself to bits. It can be stopped by
      hand, by someone who does not mind about the hand. Or you can drop a crowbar into the works, which will be
      heard in the next county.
    do:
      - vote:
          ask: How do you stop it?
          options:
            - label: The crowbar
              detail: A Boom here, and two zombie cards at the foot of the canyon.
              do: [{boom: D4}, {zombie_card: [C7, F7]}]
            - label: By hand
              detail: The Survivor takes a Wound, and earns 1 CXP.
              do: [{cxp: 1}, {wound: 1}]
      - {note: Cool enough, if: {read: Damaged west machine}}
  Station log:
    zone: E1
    if: {shut: D4}
    wait: The room is full of steam. Turn the east Switch (D4) Off.
    text: >-
      The batteries are nearly flat. Her log lies on top of them. "13th. It was not a scald. Two days, perhaps.
      Anyone with sense will ignore a cry for help, so I shall try to annoy somebody without any. Reckon four
      days for them to come, one for horses, one wasted at Roux's. The living have gone to the fort. Get them
      out by rail, and then let Amos finish. He never could leave a job."
    do: [{draw: Bounty}, {adrenaline: 3}]
  Mrs. Pell:
    zone: A1
    if: {shut: A4}
    wait: The room is full of steam. Turn the west Switch (A4) Off.
    text: >-
      She chained herself to the stove first, and then did what was needed. It was eight days ago. On the desk,
      the works of a player piano are feeding a paper roll through the telegraph key: every message that you
      have had, punched in advance. It clicks as you watch. WIPE YOUR FEET. The roll goes on to call for help
      from every town on the line, over and over. The last yard is different. It is headed FOR AMOS, and it
      cannot be had without stopping the machine.
    do:
      vote:
        ask: What do you do with the roll?
        options:
          - label: Take it for Amos
            detail: The wire goes dead, and nobody else will come.
            do: {achieve: Hester's roll}
          - label: Leave it calling
            detail: Somebody may yet be annoyed enough to ride in. Amos will never hear it.
            do: {achieve: Still calling}

notes:
  Cool enough:
    text: >-
      The shaking stops. All down the canyon the Switches fade from orange to a colour that you could touch
      with a folded hat. In the quiet you can hear a telegraph key, up at the relay, tapping away as steadily as
      a clock.
    do: {flag: cooled}

win:
  - {read: Mrs. Pell, text: Find Mrs. Pell in the relay room (A1)}
  - {read: Station log, text: Read the station log (E1)}
