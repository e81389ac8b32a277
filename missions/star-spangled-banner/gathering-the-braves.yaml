format: 1
title: Gathering the Braves
edition: second
summary: Two groups, one canal, and a girl on a roof. Find each other.
briefing: |
  Half of you went to the fire house for water. The other half went to see who had hung a bedsheet from the
  roof of the laundromat, and found a girl of eleven with a packed bag, watching the sky.

  Then the noon freight came through the level crossing two hours early with nobody driving, and woke the
  whole of Marlow Locks. Now there is a canal between you, and the streets are filling.

  Get back together. Everything else can wait.
victory: >-
  The county road climbs out of town between fields that nobody will cut. Penny walks in the middle, with
  the gate pass round her neck. She has stopped looking up. It is fourteen miles to Fort Hendrix.

map: |
  a a . . . . . f f
  b b . c - e . g g
  . . . c - . . . .
  . d d d - . h h .
  . i j . . . k l .
  . i j m - . k l .

zones:
  A1: {name: Fire house, landmark: fire-extinguisher}
  A2: {name: Engine bay, landmark: truck}
  D2: {name: Repair shop, floor: boards, landmark: radio}
  E1: {name: Bridge, landmark: bridge}
  F2: {name: Records, floor: boards, landmark: record-vinyl}
  H1: {name: Gun safe, landmark: vault, dark: true}
  H2: {name: Sheriff, floor: tiles, landmark: handcuffs}
  A3: {name: Fort road, landmark: signs-post}
  B4: {name: Boat shed, floor: boards, landmark: sailboat, dark: true}
  G4: {name: Bakery, floor: tiles, landmark: bread-slice}
  B5: {name: Kitchen, floor: tiles, landmark: apple-whole}
  C5: {name: Front room, floor: boards, landmark: couch, dark: true}
  E5: {name: Lock gate, landmark: water}
  G5: {name: Dryers, floor: tiles, landmark: shirt}
  H5: {name: Laundry, floor: tiles, landmark: soap}
  D6: {name: Garden, floor: grass, landmark: seedling}
  F6: {name: Towpath, floor: grass}
  I3: {name: Crossing, landmark: train}

openings: [A1-A2, B2-C2, C2-D2, F2-G2, H1-H2, B5-C5, G5-H5, H5-I5, D5-D6]
doors: {G2-H2: closed, D4-D5: closed, G3-G4: closed, C5-D5: blue, A5-B5: barred}

start: [A1, H5]
companions: [Penny]
exit: A3
spawns: {I3: red, A6: blue, F6: green}
crates: [H1, B4, G5]
zombies:
  E1: {Walkers: 2}
  G3: {Walkers: 1}

rules:
  all-out:
  advanced-decks:
  shooters:
  ko:
  campaign-sheets:
  clock: {hour: 10am}
  split-start:
    groups: {A1: [Javier, Karl, Riley], H5: [Marian, Michelle, Wayne, Penny]}
  early-zombies:
  companion-cover: {companion: Penny}
  beacon: {zone: E1, noise: 10, after: music, until: pass}

cards:
  Electronic stuff:
    zone: D2
    text: >-
      Forty years of other people's toasters, each with a paper tag. On the bench, with its back off, is an
      army field radio that wanted one wire. You twist it on. Under the hiss a woman is reading out the date,
      the weather and the words "Hendrix signals, anyone at all", in the voice of someone who has done it
      every hour for a long time. She cannot hear you from here.
    do: [{achieve: Field radio}, {adrenaline: 3}]
  Mr. Abara:
    zone: F2
    if: {flag: together}
    wait: Bring everyone together first.
    text: >-
      He has carried soup up to that roof every day, and yesterday something caught his ankle on the stairs.
      He shows you when Penny is not looking. "Her house key. I would not let her go back alone." He drops it
      in your hand and pats a wind-up gramophone. "I have an hour or so. I could spend it on the bridge, with
      Ella Fitzgerald. Or I could spend it here. I confess I would like company."
    do:
      - keyword: KEY
      - unlock: blue
      - activate: green
      - vote:
          ask: How does Mr. Abara spend his hour?
          options:
            - label: On the bridge, with the music
              detail: He dies alone. Zombies that see nobody head for E1 until you have the pass.
              do: {note: Side one}
            - label: Here, with one of you
              detail: The Survivor gains 1 CXP, but a zombie card is drawn in G1.
              do: {note: Company}
  Front door:
    door: C5-D5
    if: {flag: together}
    wait: Bring everyone together first.
    text: >-
      KIRKLAND, in stick-on letters, and under it a strip of army tape: DEPENDANT, ONE, PRIORITY. Somebody
      has been up and down the street with that tape, and this is the only door that got any. Penny says
      that her mother had the lock changed for a better one the week before she left, and tested it twice.
    keep: The Kirklands' door (C5-D5) needs the KEY.
    until: KEY
  Kitchen table:
    zone: B5
    if: {flag: together}
    wait: Bring everyone together first.
    text: >-
      The spare gate pass is in the fruit bowl. Something heavy has begun on the back fence, and there is
      time to fetch one thing from upstairs. Penny says that her grandfather's shotgun is on top of the
      wardrobe. Then she says, to the floor, that her lunchbox is under the bed. Her mother put a note in it
      every school day for five years, and she has kept them all.
    do:
      - flag: pass
      - activate: blue
      - vote:
          ask: What do you fetch from upstairs?
          options:
            - label: The lunchbox
              detail: No use in a fight. It may mean something to Dr. Kirkland.
              do: [{achieve: Lunchbox}, {note: Nine hundred notes}]
            - label: The shotgun
              detail: A Shotgun and Plenty of Shells, now. The notes stay behind.
              do: [{give: Shotgun}, {give: Plenty of Shells}]
  Sheriff's log:
    zone: H2
    if: {flag: together}
    wait: Bring everyone together first.
    text: >-
      "Mon. Rang the fort for help. Told the whole garrison has had its shots and will be with us shortly.
      Thurs. Rang the fort. Told shortly. Weds. Rang the fort. Someone picked up and did not say anything.
      Could hear the bugle going, and marching. Stayed on the line twenty minutes." His bottom drawer holds
      a bottle, with a rag already in it.
    do: {give: Molotov}

notes:
  All together:
    text: >-
      You count heads twice. The girl waits until you have finished. "I'm Penny. My mom is Dr. Linda
      Kirkland and she works at Fort Hendrix. She said a helicopter would come, and to be on the roof every
      morning. That was nineteen days ago." She has clearly practised the next part. "There's a spare gate
      pass at our house. Mr. Abara has the key. You can have the pass if I can come."
    do: {flag: together}
  Side one:
    text: >-
      He puts on his hat. From the corner you see him set the gramophone on the parapet, wind it, and dust
      the record with his sleeve. Heads turn all down the canal. Penny asks whether he is coming after, and
      he calls back that he will just hear the end of this side.
    do: {flag: music}
  Company:
    text: >-
      He talks about his wife, and about a pressing of Mahler that he should never have sold. Near the end
      he says, "The doctor telephoned me, that last night. She said, I have got Penny a seat, Joseph, and do
      not ever ask me what it cost." When you come out, the street has had time to fill.
    do: [{cxp: 1}, {zombie_card: G1}]
  Nine hundred notes:
    text: >-
      It has a dented astronaut on the lid, and will hardly shut. Penny lets you read one. "Why can't you
      trust an atom? They make up everything. Good luck in spelling. Eat the apple." They all end that way.
      She says that she has never once eaten the apple.

triggers:
  - when: {gathered: anywhere}
    do: {note: All together}

win:
  - {gathered: anywhere, until: together, text: Bring everyone together in one Zone}
  - {read: Mr. Abara, after: together, text: Get the key from Mr. Abara (F2)}
  - {read: Kitchen table, after: KEY, text: Find the gate pass in Penny's kitchen (B5)}
  - {escaped: all, after: pass, text: Leave by the fort road (A3)}
