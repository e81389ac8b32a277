format: 1
title: In the Army Now
edition: second
summary: The garrison is on parade. Go round it, unseen, to the man who gave the order.
briefing: |
  You have wondered where the rest of them were. They are on the parade ground, in ranks, facing a
  loudspeaker that plays the anthem over and over. As long as it plays, and they see nobody, they will stay.

  A report called Banner safe, and its last page is missing. A helicopter was promised to one child. Colonel
  Pruitt knows why, and there is a light on in his house.

  A ring road goes all the way round. It crosses four avenues, and each looks straight down on the parade.
  It gets light at seven. After that, do not stop on a crossing.
victory: >-
  You drop from the back window of the registry, and run until you cannot hear boots. On the back of the page is a
  pencil map of the old salt mine under the town, and a line in round handwriting: "If anyone is left to
  arrest me, I am here."

map: |
  a a b b . c c d d
  e . . . . . . . f
  e . g g . h h . f
  i . j 1 1 1 k . l
  . . . 1 1 1 . . .
  m . n 1 1 1 o . p
  q . r r . s s . t
  q . . . . . . . t
  u u v v . w w x x

zones:
  A1: {name: Vestry, floor: boards, landmark: shirt, dark: true}
  C1: {name: Chapel, floor: tiles, landmark: cross}
  E1: {name: North gate, landmark: road-barrier}
  F1: {name: Staff quarters, floor: boards, landmark: bed, dark: true}
  H1: {name: Colonel's house, floor: boards, landmark: medal}
  A2: {name: Barracks, floor: boards, landmark: bed, dark: true}
  I2: {name: Garden, floor: grass, landmark: spa}
  C3: {name: Magazine, landmark: bomb, dark: true}
  F3: {name: Mess hall, floor: tiles, landmark: utensils}
  A4: {name: Orderly, floor: tiles, landmark: clipboard-list}
  C4: {name: Stores, landmark: boxes-stacked}
  D4: {name: Parade ground, floor: tiles, landmark: flag-usa}
  G4: {name: Pantry, floor: tiles, landmark: jar}
  I4: {name: Registry, floor: boards, landmark: vault}
  A5: {name: West gate, landmark: road-barrier}
  I5: {name: East gate, landmark: road-barrier}
  A6: {name: Band hut, floor: boards, landmark: drum}
  C6: {name: Stand, floor: boards, landmark: chair}
  G6: {name: Clinic, floor: tiles, landmark: syringe}
  I6: {name: Sentry, landmark: person-military-rifle}
  A7: {name: Bar, floor: boards, landmark: beer-mug-empty}
  C7: {name: Surplus shop, floor: boards, landmark: vest}
  F7: {name: Recruiting, floor: tiles, landmark: person-military-pointing}
  I7: {name: Cinema, floor: boards, landmark: film}
  A9: {name: Motel, floor: boards, landmark: bell-concierge}
  C9: {name: Bus station, floor: tiles, landmark: bus}
  E9: {name: Main Street, landmark: signs-post}
  F9: {name: Bowling, floor: boards, landmark: bowling-ball}
  H9: {name: Pizzeria, floor: tiles, landmark: pizza-slice}

openings: [B1-C1, I1-I2, A3-A4, C3-C4, G3-G4, B9-C9, C8-C9, C7-C8, G9-H9, A6-B6, B6-C6, G6-H6, H6-I6]
doors:
  A4-B4: closed
  C1-C2: closed
  H1-H2: closed
  F1-F2: closed
  B3-C3: closed
  G3-H3: closed
  H4-I4: blue
  A8-B8: closed
  F7-F8: closed
  H8-I8: closed
  G8-G9: closed

start: C9
companions: [Penny]
exit: I4
spawns: {E9: red, A5: red, I5: red, E1: green}
crates: [C7, C3, F1]
zombies:
  D4: {Walkers: 20, Fatties: 8, Runners: 8, Shooter Walker: 1}

rules:
  all-out:
  advanced-decks:
  shooters:
  ko:
  campaign-sheets:
  clock: {hour: 4am}
  military: {tiles: [A1, D1, G1, A4, D4, G4]}
  backpack-attack: {companion: Penny}
  beacon: {zone: D4, noise: 20, until: dismissed}

cards:
  Muster roll:
    zone: A4
    text: >-
      Nine hundred and four names, each with a tick. The orderly sergeant has noted that the men would not
      line up at first, because of rumours about Third Squad. "Report read out on parade. The men know the
      doctor, she has seen to their kids. No further trouble." The chaplain, he adds, has asked to see the
      colonel three times, and has now locked himself in the chapel.
    do: [{flag: roll}, {adrenaline: 3}]
  The chaplain:
    zone: C1
    if: {read: Muster roll}
    wait: Read the muster roll (A4) first.
    text: >-
      He tied himself to the altar rail on the eighth night, with good knots. His letter is on the lectern.
      "Someone came to me who is not of my faith or any, and told me a thing that I may not repeat. I have
      had the needle, so I shall not have to keep it long. Ask Pruitt what he paid." He has left the sanctuary
      oil, bottled. The bell rope is round his ankle, and he has seen you.
    do: [{flag: bell}, {give: Molotov}, {activate: green}]
  Colonel Pruitt:
    zone: H1
    if: {read: The chaplain}
    wait: He does not answer. Find out in the chapel (C1) what to ask.
    text: >-
      He is alive, shaved and in dress uniform. He did not take it himself; someone had to play the music. "I
      was told to hold this post with men who were running away. Not one has run since." He slides a key over
      the desk. "The last page is in the registry. I never laid a finger on her, I only asked what she wanted."
      He stops the anthem, which the clock will start again at seven, and walks out to take the salute.
    do:
      - keyword: REGISTRY KEY
      - unlock: blue
      - {open: H4-I4, if: {achieved: Overwatch}}
      - {say: "Down the road a lock buzzes. Ocampo has the registry open already.", if: {achieved: Overwatch}}
      - {spawn: {I2: {Walkers: 5, Fatties: 2, Shooter Walkers: 2}}, unless: {achieved: Twelve names}}
      - say: >-
          His escort comes in from the garden, hears the twelve tags clink in Penny's pocket, and grounds arms.
        if: {achieved: Twelve names}
      - {flag: dismissed, unless: {achieved: Toomey freed}}
      - {note: Toomey's offer, if: {achieved: Toomey freed}}
  The last page:
    zone: I4
    if: {flag: REGISTRY KEY}
    wait: The safe takes the colonel's key.
    text: >-
      "I certify that Banner is safe. L. Kirkland." It is her own round hand, and it did not shake. Pinned
      behind it is the other half of the bargain: one helicopter, for one child. She knew what the ninth day
      did. She traded nine hundred people for Penny, and Penny is in the doorway, watching the road as she was
      told to. "What does it say?" she asks.
    do:
      - flag: page
      - {say: "You have carried the flight log for days. You knew, and it steadies you.", if: {achieved: Flight log}}
      - {adrenaline: 5, if: {achieved: Flight log}}
      - vote:
          ask: What do you tell Penny?
          options:
            - label: Let her read it
              detail: She will know what she cost. She may not forgive her mother, or you.
              do: [{achieve: Truth told}, {note: Nine hundred and four}]
            - label: Say that it was forged
              detail: She keeps her mother a little longer. Her mother may not keep the secret.
              do: {note: A forgery}
  Band hut:
    zone: A6
    text: >-
      The instruments are in their cases, all but the bugle. On the blackboard is the programme for Families'
      Day, which would have been next Sunday: a march, a medley from the films, and a sack race. The drum major
      kept something in the bass drum that has nothing to do with music.
    do: {give: AN-M14 Incendiary Grenade}

notes:
  Toomey's offer:
    text: >-
      The silence spreads over the fort, and on the parade ground the first heads turn. Toomey is wiping his
      mouthpiece on his shirt, over and over. "They'll stand for a bugle," he says. "They have to, it's
      regulations. I could get up on the reviewing stand. I know about forty minutes of stuff." He does not
      say how he would get down.
    do:
      vote:
        ask: Do you let Toomey play?
        options:
          - label: No. He stays with you
            detail: The garrison comes off parade and hunts by sight and Noise.
            do: {flag: dismissed}
          - label: Let him play
            detail: The garrison stays on parade unless it sees you. Toomey will not come back.
            do:
              - achieve: Last post
              - say: He cracks the first note, and then he does not crack any more. The ranks straighten.
  Nine hundred and four:
    text: >-
      She reads both pages, and then looks down the avenue at the backs of all those heads. You can see her
      doing the division. "I'm not worth that," she says, quite reasonably. Somebody tells her that it was not
      a price that she set, and not a debt that she owes. She folds the page small. "I want to hear her say it."
  A forgery:
    text: >-
      You say that the colonel faked her name, and that it is not even a good copy. Penny lets out a breath
      that she has been holding since the mail room. "I knew it," she says, and hugs whoever is nearest. She
      does not ask to see the page. She has asked to see everything else.

win:
  - {read: Muster roll, text: Read the muster roll (A4)}
  - {read: The chaplain, after: roll, text: Find the chaplain (C1)}
  - {read: Colonel Pruitt, after: bell, text: Face Colonel Pruitt (H1)}
  - {read: The last page, after: REGISTRY KEY, text: Take the last page from the registry (I4)}
  - {escaped: all, after: page, text: Get everyone out by its back window (I4)}
