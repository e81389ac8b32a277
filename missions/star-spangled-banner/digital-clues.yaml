format: 1
title: Digital Clues
edition: second
summary: Get through the gate of Fort Hendrix, and find out why nobody is guarding it.
briefing: |
  At seven exactly, loudspeakers play the anthem over Fort Hendrix. There is no hole in the fence and no
  smoke. Nothing got in here.

  A sentry is walking his beat inside the gate: twelve paces, turn, twelve paces. He has been dead for over
  a week, and he is still carrying his rifle properly. Keep out of the long straight roads.

  The guardhouse will have a visitors' book, and the command office will know where everyone works. The
  data centre is shut like a safe.
victory: >-
  You bed down behind the generator, where it is warm. Penny has the staff list, and has underlined one line
  so hard that the pen went through. KIRKLAND L., lodgings, Orchard Row. Status: not recorded.

map: |
  - - - a a . d d e
  - - - b b . f f e
  - - - . . . . . .
  k k - g . c c c .
  l . . . . c c c .
  l . - h . . . . .
  m . n - - - - - -
  m . n - - - - - -
  . . . - - - - - -

zones:
  D1: {name: Armoury, landmark: gun, dark: true}
  D2: {name: Post exchange, floor: tiles, landmark: basket-shopping}
  F1: {name: Flagpole, floor: grass, landmark: flag-usa}
  G1: {name: Command Office, floor: boards, landmark: computer}
  G2: {name: Typing pool, floor: tiles, landmark: keyboard, dark: true}
  I1: {name: Files, floor: boards, landmark: folder-open, dark: true}
  F3: {name: Intercom, landmark: phone}
  A4: {name: Tattoo parlour, floor: boards, landmark: pen-nib}
  D4: {name: Guards, floor: tiles, landmark: person-military-rifle}
  F4: {name: Data centre, floor: tiles, landmark: server}
  A5: {name: Barber, floor: tiles, landmark: scissors}
  C5: {name: Main gate, landmark: road-barrier}
  D6: {name: Generator, landmark: bolt, dark: true}
  I6: {name: Motor pool, landmark: truck}
  A7: {name: Diner, floor: tiles, landmark: mug-hot}
  C7: {name: Pawn shop, floor: boards, landmark: guitar, dark: true}
  A9: {name: Town road, landmark: signs-post}

openings: [D1-D2, H1-I1, G1-G2, A4-A5, A7-B7, D3-D4]
doors: {E2-F2: closed, G2-G3: closed, D4-D5: closed, E5-F5: sealed, D6-E6: closed, A5-B5: closed, B8-C8: closed}

start: A7
companions: [Penny]
spawns: {I6: red, F1: red, A9: red, I3: blue}
crates: [D1, I1, C7]
zombies:
  E5: {Shooter Walker: 1}
  H3: {Walkers: 2}

rules:
  all-out:
  advanced-decks:
  shooters:
  ko:
  campaign-sheets:
  clock: {hour: 7am}
  military: {tiles: [D1, G1, D4, G4]}
  companion-cover: {companion: Penny}

cards:
  Guardhouse:
    zone: D4
    text: >-
      The pass still works. The screen says WELCOME DR. KIRKLAND, and then, in smaller letters, that she is
      already inside. She badged in seven weeks ago and has never badged out. Nor has anyone else. Penny
      reads it three times and says, "So she's here," as if that settled it. The duty carbine is in its rack,
      signed for.
    do: [{give: Colt M4 Carbine}, {adrenaline: 3}]
  Command Office:
    zone: G1
    text: >-
      One terminal is awake. Sick parade, Tuesday: four men. Wednesday, 0600: eleven. Wednesday, 0900: the
      clerk has typed 880, and then a row of the letter k that runs for two hundred pages. Nobody was bitten.
      It happened to all of them in one morning. As you scroll, a window opens by itself. WHO IS THAT. COME
      TO THE INTERCOM. PLEASE.
    do: [{flag: office}, {adrenaline: 3}, {activate: blue}]
  Intercom:
    zone: F3
    if: [{read: Guardhouse}, {read: Command Office}]
    wait: Visit the Guardhouse and the Command Office first.
    text: >-
      "Sergeant Ocampo, signals. I was on shift in here when they gave out the vaccine, and nobody came to
      relieve me. Banner, they called it. Nine days later the door sealed itself." She has a year of crackers
      and she is not coming out. "I can find your doctor's address. But I'm down to the batteries. Start the
      generator, and then we need to talk about what I plug in."
    do: [{flag: ocampo}, {spawn: {I3: {Walkers: 3, Shooter Walker: 1}}}]
  Generator:
    zone: D6
    if: {read: Intercom}
    wait: Visit the Guardhouse and the Command Office, then answer the intercom.
    text: >-
      It catches on the third pull. "That will run one rack," says Ocampo from the wall. "I can have the
      cameras, lights and locks, and watch your backs for as long as you're here. Or I can have the big
      transmitter. There are two hundred people in school buses, four days out, who heard that this place is
      safe. I might raise them. I might not. I'd like it not to be my choice."
    do:
      vote:
        ask: What does Ocampo plug in?
        options:
          - label: The cameras
            detail: She will help you in later missions. The buses keep coming.
            do: [{achieve: Overwatch}, {note: Eyes}]
          - label: The transmitter
            detail: The buses may turn back. You go on without her eyes.
            do: [{achieve: Convoy warned}, {note: Voice}]
  Blast door:
    door: E5-F5
    if: [{read: Guardhouse}, {read: Command Office}]
    wait: Visit the Guardhouse and the Command Office first.
    text: >-
      Ten inches of steel, with no handle on this side. At shoulder height the paint has been worn through
      in one small patch. Every day at the change of shift, the man who should have relieved Ocampo comes
      here, knocks twice and waits. He has left his lunch by the door.
    do: {give: M.R.E.}
  Notice board:
    zone: D2
    if: [{read: Guardhouse}, {read: Command Office}]
    wait: Visit the Guardhouse and the Command Office first.
    text: >-
      A bicycle for sale. Kittens, free. A poster of a soldier rolling up his sleeve under the flag: BANNER.
      TESTED, SAFE, AND COMPULSORY. Somebody has written on it, "tested on who?" and somebody else, in
      different ink, "ask Third Squad, if you can find them". Behind the counter is the stock that was kept
      for officers.
    do: [{draw: military}, {draw: military}]

notes:
  Eyes:
    text: >-
      All over the fort, little motors whine as cameras lift their heads. "There you are," says Ocampo. "You
      look terrible. Is that a kid?" The printer by the door starts on the staff list. She does not mention
      the buses again, but she leaves their channel open, very low, and you can sometimes hear them singing.
  Voice:
    text: >-
      She calls for fifty minutes. Then a man answers, and argues, and finally asks where else there is. She
      tells him about a dam, up north, that she once went to on a school trip. "They're turning," she says.
      The printer by the door starts on the staff list. "That took the cameras' power. I'm just a voice now."

win:
  - {read: Guardhouse, text: Check the Guardhouse (D4)}
  - {read: Command Office, text: Check the Command Office (G1)}
  - {read: Intercom, after: office, text: Answer the intercom (F3)}
  - {read: Generator, after: ocampo, text: Start the generator (D6)}
