format: 1
title: Pandora's Box
edition: second
summary: Down the salt mine to Linda. Every shortcut and every prize is paid for in health.
briefing: |
  The old salt workings run from under the town to under the fort, where the army built a vault and forgot it.
  Linda wheeled one of everything down here, to try them against each other until something worked.

  Her failures are stacked along the way in steel boxes, with whatever else was in the stores. Some of it
  would be very useful. None of it is clean.

  Any of you who has been exposed is feeling it now: the hands are slow, and things that you knew how to do
  will not come. There is a lift at the far end. You will not be walking back.
victory: >-
  The lift takes four minutes. Linda stands in one corner and Penny in the other, and about halfway up Penny
  moves one step nearer. At the top, the ground is humming. The tanks are at pressure.

map: |
  a a . . . . . h h
  b . . c c e . i j
  b . f f d e . i j
  . . k - - - l l m
  n . k - - - o p m
  n . . - - - o q q
  r . s - - - - - -
  r . s - - - - - -
  . . . - - - - - -

zones:
  A1: {name: Powder store, landmark: bomb, dark: true}
  E1: {name: Long drift, landmark: road}
  G1: {name: Air shaft, landmark: fan}
  H1: {name: Rations, landmark: jar, dark: true}
  A2: {name: Stables, floor: boards, landmark: horse, dark: true}
  D2: {name: Salt chapel, floor: tiles, landmark: cross}
  F2: {name: Outfall, landmark: water, dark: true}
  H2: {name: Guard post, floor: tiles, landmark: person-military-rifle}
  I2: {name: Armoury, landmark: gun, dark: true}
  C3: {name: Sluice, landmark: faucet}
  E3: {name: Sump, landmark: droplet}
  G3: {name: Vault door, landmark: phone}
  A4: {name: Old face, landmark: hill-rockslide}
  C4: {name: Box store, landmark: boxes-stacked}
  G4: {name: Airlock, floor: tiles, landmark: wind}
  I4: {name: Lift, landmark: elevator}
  A5: {name: Lamp room, floor: boards, landmark: lightbulb}
  G5: {name: Sick bay, floor: tiles, landmark: bed-pulse}
  H5: {name: Test pens, landmark: bars, dark: true}
  H6: {name: Vault, floor: tiles, landmark: vial}
  A7: {name: Pay office, floor: boards, landmark: coins, dark: true}
  C7: {name: Tool crib, floor: boards, landmark: hammer}
  B9: {name: Adit, landmark: archway}

openings: [A1-A2, D1-D2, B3-C3, H1-H2, H2-I2, B5-C5, A5-B5, G4-G5, G5-H5, H5-H6, I5-I6, B8-C8]
doors: {A2-B2: closed, D3-E3: sealed, E3-F3: sealed, F3-G3: barred, G2-H2: closed, G3-G4: sealed, A7-B7: closed}

start: B9
companions: [Penny]
exit: I4
spawns: {A4: red, G1: red, A9: blue}
crates: [A1, I2, A7]
zombies:
  B2: {Walkers: 4, Fatties: 2}
  F1: {Walkers: 6, Fatties: 2, Shooter Walker: 1}

rules:
  all-out:
  advanced-decks:
  shooters:
  ko:
  campaign-sheets:
  clock: {hour: 5am}
  military: {tiles: [G1, G4]}
  backpack-attack: {companion: Penny}
  contagion: {mark: Contaminated}

cards:
  Lamp room:
    zone: A5
    text: >-
      The miners hung a brass tally on this board when they went down, so that someone would know to look for
      them. There is one on it now, cut from a specimen tin. Beside it she has chalked the way to the vault,
      the number of the telephone there, and "Do not open the boxes, however much you want what is in them."
      One lamp still holds a charge.
    do: [{flag: number}, {give: Flashlight}, {activate: blue}]
  Steel boxes:
    zone: C4
    text: >-
      Attempts 1 to 30. She ran out of proper containers and used the armoury's, without always emptying them
      first. Through the lid of number 19 you can see a very fine weapon and a grenade, packed round with
      cracked tubes. Whatever is in the tubes has grown a fur, and it would be in through your skin before you
      had the catches open.
    do:
      vote:
        ask: Do you open number 19?
        options:
          - label: Leave it shut
            detail: The Survivor gains 3 Adrenaline, and nothing else.
            do: {adrenaline: 3}
          - label: Open it
            detail: A Golden AK-47 and a grenade. The Survivor is Contaminated, Respirator or not.
            do: [{give: Golden AK-47}, {give: AN-M14 Incendiary Grenade}, {mark: Contaminated}]
  Sluice wheel:
    zone: C3
    text: >-
      The sump is a straight way through to the vault, and it is full to the roof with everything that she
      has poured down the sink. It could be drained. The wheel is at the bottom of the steps, and whoever
      turned it would be in up to the chin for as long as it took. The other way is the long drift, and you
      can hear what is in that.
    do:
      vote:
        ask: Does anyone go down to the wheel?
        options:
          - label: Go round by the long drift
            detail: The sump stays shut for good.
            do: {say: "You leave it to drip, and listen at the mouth of the drift."}
          - label: Drain the sump
            detail: Opens the way from C3 to G3. The Survivor is Contaminated unless they have the Respirator.
            do:
              - {mark: Contaminated, unless: {marked: Respirator}}
              - open: D3-E3
              - open: E3-F3
              - open: F3-G3
  Telephone:
    zone: G3
    if: {read: Lamp room}
    wait: You need the number, from the lamp room (A5).
    text: >-
      It rings eleven times. "Go away," says a hoarse voice. "It isn't ready." You say that you have brought
      her daughter. There is a long pause. "My daughter was flown out three weeks ago. I paid for it. I have
      been hearing her voice for days, it's the fever, so there is no use putting her on." Penny takes the
      receiver anyway.
    do:
      - {note: Read me one, if: {achieved: Lunchbox}}
      - {note: The hard way, unless: {achieved: Lunchbox}}
      - open: G3-G4
      - flag: vault
  The inner room:
    zone: G5
    text: >-
      She is smaller than you expected, and grey as the salt. She has been her own last test animal. She looks
      at Penny's shoes, her scabbed knees, the weapon that she is holding for someone, and you watch her
      understand that the helicopter never came, and that it was all for nothing. "Oh, Pen," she says. "You've
      grown out of that coat."
    do:
      - {note: Say it, if: {achieved: Truth told}}
      - {note: From me, unless: {achieved: Truth told}}
      - say: Penny gives her the flight log. "He did send it," she says. "It had apples in." Linda holds it in both hands.
        if: {achieved: Flight log}
      - flag: linda
  Hendrix's legacy:
    zone: H6
    if: {read: The inner room}
    wait: Speak to Linda (G5) first.
    text: >-
      Attempt 58 is a cupful of something like weak tea. It does not raise the dead, but it clears everything
      that they carry out of the living. There is enough to treat all of you, or one person as far gone as
      Linda. If it is used up, it cannot be made again without a seed culture. "It isn't for me," she says.
      "I want that understood." Penny says nothing, very loudly.
    do:
      - flag: legacy
      - say: You unwrap the flask from Eden. Linda stares at her own tape. "Then there can be more," she says. "In a year."
        if: {achieved: Seed culture}
      - {achieve: Serum saved, if: {achieved: Seed culture}}
      - say: Sayle rinses out the glassware, spins it down, and gets a weak dose for each of you from the dregs.
        if: {achieved: Sayle spared}
      - {unmark: Contaminated, to: everyone, if: {achieved: Sayle spared}}
      - vote:
          ask: Who gets the serum?
          options:
            - label: Linda
              detail: She can live. Any of you who is still Contaminated dies when the campaign ends.
              do: {achieve: Linda treated}
            - label: The team
              detail: Everyone strikes out up to three Contaminated. Linda has about two weeks.
              do:
                - {unmark: Contaminated, to: everyone}
                - {unmark: Contaminated, to: everyone}
                - {unmark: Contaminated, to: everyone}
            - label: Nobody. Carry it out to be copied
              detail: It could save thousands. It will not save Linda, or any of you.
              unless: {achieved: Seed culture}
              do: {achieve: Serum saved}

notes:
  Read me one:
    text: >-
      Penny opens the lunchbox on her knee and takes one from the middle. "March ninth. What do you call a
      sleeping dinosaur. Sorry about shouting. Eat the apple." Nothing. "You spelled dinosaur wrong." "I
      don't remember that one," says the voice slowly. "I couldn't be making it up." The bolts slide back
      without a sound.
  The hard way:
    text: >-
      Penny says that it is really her. She says it several ways. The voice says, kindly, that it always
      says that, and hangs up. So you take the door off with what you have, and it takes a long time, and
      every blow goes booming up the air shaft like a dinner gong.
    do: [{zombie_card: G1}, {noise: {G3: 3}}]
  Say it:
    text: >-
      Penny unfolds the page and holds it up. "I signed it," says Linda. "I knew. I would like to tell you
      that I wouldn't do it again." "You have to help now," says Penny. "You don't get to just stay down here
      and be sorry." After a moment her mother gets up, washes her hands, and starts seeing to your wounds.
    do: {heal: 2, to: everyone}
  From me:
    text: >-
      "It's all right, Mom, we know he forged it." Linda looks at you over her head, and for a second you
      think that she will take the gift. "No, Pen," she says. "He didn't." Penny turns round and looks at each
      of you in turn. Then she screams, just once, with no words in it, and the whole mine hears.
    do: [{noise: {G5: 4}}, {spawn: {G2: {Runners: 2}}}]

triggers:
  - when: {round: 3}
    do:
      - say: At seven a time switch clunks somewhere, and the strip lights come on from one end of the mine to the other.

win:
  - {read: Lamp room, text: Find Linda's directions in the lamp room (A5)}
  - {read: Telephone, after: number, text: Ring the vault from its door (G3)}
  - {read: The inner room, after: vault, text: Go in to Linda (G5)}
  - {read: Hendrix's legacy, text: Recover Hendrix's legacy (H6)}
  - {escaped: all, after: legacy, text: Get everyone to the lift (I4)}
