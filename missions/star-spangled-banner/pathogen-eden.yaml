format: 1
title: Pathogen Eden
edition: second
summary: Through the greenhouses by night, to burn the worst collection in the world.
briefing: |
  For sixty years the army kept one of everything, in case it ever needed a cure. It hid them behind a garden
  centre on the east fence, and somebody with a sense of humour chose the name.

  The power has been failing for days. When the refrigerators warm, their seals will let go, and the dead
  will wander in and out like bees.

  The green airlock is jammed, so the way in is through the greenhouses. Open the gas, get to the
  refrigerators, and be somewhere wet when it catches. It will be dark the whole time.
victory: >-
  It burns blue, then green, then a colour that none of you can name. Glass comes down over the pond like
  sleet. Penny stands in the water to her knees, holding the sign-out sheet. "Thursday," she says. "They all
  died on Wednesday, and she was here on Thursday."

map: |
  - - - - - - a a b
  - - - - - - c d b
  - - - - - - c e e
  - - - f f g g . .
  - - - h i i j . k
  - - - h . . . . k
  l l m . . n n . .
  l l m . 1 1 1 . o
  . . . . 1 1 1 . o

zones:
  G1: {name: Refrigerators, floor: tiles, landmark: snowflake}
  I1: {name: Archive, floor: tiles, landmark: vials, dark: true}
  G2: {name: Cold hall, floor: tiles, dark: true}
  H2: {name: Suits, floor: tiles, landmark: vest}
  H3: {name: Airlock, floor: tiles, landmark: shower}
  D4: {name: Fern house, floor: grass, landmark: leaf, dark: true}
  F4: {name: Orchid house, floor: grass, landmark: spa}
  D5: {name: Potting, floor: boards, landmark: trowel}
  E5: {name: Seedlings, floor: grass, landmark: seedling, dark: true}
  G5: {name: Boiler, landmark: fire-flame-simple}
  I4: {name: Fence, floor: grass}
  I5: {name: Watch hut, floor: boards, landmark: binoculars, dark: true}
  A7: {name: Garden shop, floor: boards, landmark: cash-register, dark: true}
  C7: {name: Tools, floor: boards, landmark: hammer}
  F7: {name: Tea room, floor: tiles, landmark: mug-saucer}
  H7: {name: Lily pond, floor: grass, landmark: water}
  E8: {name: Car park, landmark: square-parking}
  I8: {name: Sheds, floor: boards, landmark: warehouse, dark: true}
  A9: {name: Lane, landmark: signs-post}

openings: [G1-G2, H1-I1, H1-H2, H2-H3, G3-G4, E4-F4, D4-D5, E4-E5, F5-G5, B7-C7, F7-F8]
doors: {H3-H4: green, D6-D7: closed, C8-C9: closed, H6-I6: closed, H8-I8: closed}

start: A9
companions: [Penny]
spawns: {I4: red, H9: blue, B9: blue}
crates: [A7, I1, I8]
zombies:
  E7: {Walkers: 3, Fatty: 1}

rules:
  all-out:
  advanced-decks:
  shooters:
  ko:
  campaign-sheets:
  clock: {hour: 8pm}
  military: {tiles: [G1, D4, G4]}
  backpack-attack: {companion: Penny}

cards:
  Tool rack:
    zone: C7
    text: >-
      The garden centre was real, as far as it went. It won a prize for its dahlias. The staff were all
      corporals, and the rack behind the till has the usual things for clearing brambles, kept a good deal
      sharper than brambles need. Penny takes a packet of apple pips from the stand and puts it in her pocket
      without a word.
    do: [{give: Machete}, {give: Flashlight}]
  Wheelbarrow:
    zone: D5
    text: >-
      A wheel track runs through the spilt compost, going in light and coming out heavy, four times. Beside
      it are the prints of a small woman in lab clogs. Penny puts her own foot next to one. By the last trip
      the steps are short, and there is a place where whoever it was sat down for a while. She left her
      flashlight there.
    do: {give: Flashlight}
  Gas main:
    zone: G5
    text: >-
      The boiler that keeps the orchids warm is fed by a pipe as thick as a thigh, and a branch of it runs
      under the laboratory. The builders thought of this: the wheel is painted red and marked LAST RESORT. It
      turns as if it had been oiled every week for sixty years. The hiss carries a long way down the lane.
    do: [{keyword: GAS}, {adrenaline: 3}, {activate: blue}]
  Refrigerators:
    zone: G1
    if: {flag: GAS}
    wait: Open the gas main (G5) first.
    text: >-
      Forty steel doors, all sweating. You set the burn timer. On the sign-out sheet the last line is dated
      the day after the garrison died: "L.K., one of everything. I can fix this." One flask has her tape on
      it. SEED, SPARE. IF I FAIL, SOMEONE START FROM HERE. It is at the very back, behind a shelf of tubes
      that have already burst.
    do:
      - flag: timer
      - vote:
          ask: Do you reach in for Linda's flask?
          options:
            - label: Reach in
              detail: It may matter a great deal. The Survivor is Contaminated unless they have the Respirator.
              do: [{achieve: Seed culture}, {mark: Contaminated, unless: {marked: Respirator}}]
            - label: Let it burn with the rest
              detail: Nothing leaves Eden. Everyone takes heart, and heals 1 Wound.
              do: {heal: 1, to: everyone}
      - {note: The pin, if: {achieved: Sayle spared}}
  Jammed airlock:
    door: H3-H4
    text: >-
      The green door has dropped an inch in its frame, and nothing that you can carry will shift it. A plate
      says that in an emergency it can be released from within by trained personnel, and does not say how.
      Through the porthole you can see the refrigerators, ten yards off, and a puddle spreading under them.
    keep: The green door (H3-H4) is jammed.
    until: released
  Watchman's flask:
    zone: I5
    text: >-
      The night watchman was a civilian, and nobody gave him a needle. His diary says that he saw the doctor
      go by with a barrow, and offered to push it. "She said to stay ten feet off and upwind. Asked her was
      she all right. She said she had been worse, morally." He left for his sister's, and could not carry
      everything.
    do: [{give: Night Vision Goggles}, {heal: 1}]

notes:
  The pin:
    text: >-
      Sayle has had his sleeve over his face since the ferns. "We are not going back through all that," he
      says, and kneels by the airlock, and draws a steel pin out of the hinge. The green door falls into the
      road. "I used to slip out for cigarettes," he says, and seems to be waiting for thanks.
    do: [{open: H3-H4}, {flag: released}]
  Eden burns:
    text: >-
      You crouch among the lilies and count. Nothing happens for so long that someone starts to stand up.
      Then every pane in the greenhouses turns orange at once, and the roof of the laboratory goes up in one
      piece, quite slowly, with the things that were following you still underneath it.
    do: {blaze: [G1, I1, G2, H2, H3, D4, F4, D5, E5, G5]}

triggers:
  - when: {round: 1}
    if: {achieved: Overwatch}
    do:
      - say: >-
          Far off across the fields a floodlight comes on, and goes off, and comes on. The dead at the
          greenhouse door turn and trudge towards it. The nearest camera nods to you.
      - clear: E7
  - when: {gathered: H7}
    if: {flag: timer}
    do: {note: Eden burns}

win:
  - {read: Gas main, text: Open the gas main (G5)}
  - {read: Refrigerators, text: Set the fire at the Refrigerators (G1)}
  - {gathered: H7, after: timer, text: Get everyone into the lily pond (H7)}
