format: 1
title: Four Rusted Horses
edition: undead-or-alive
summary: One great house, a street all round it, and soda bottles that go off like shells.
briefing: |
  Night catches you at the hot springs, where the only roof belongs to a gambling house. Four iron horses go
  round and round in its front hall. The dead are climbing out of the ground on every side, wherever the pipe
  leaks, and a woman's voice from upstairs says that rooms are free to anyone who can stop them.

  Put a Steam Bottle down on a Spawn token and shoot it, and the leak closes and drives them back to the
  spring. Holy Water does as much for the Mobile ones. When every token is at the spring and you have been
  through the whole house, one more bottle there will finish it.

  The house bottles its own. Every Search of the soda works (G2) turns one up.
victory: >-
  The spring coughs, swallows and is quiet. For the first time in days, nothing is knocking. You sleep on the
  card tables. Towards dawn the house telegraph wakes you. HOPE YOU ARE ENJOYING YOURSELVES. PELL. Nobody had
  told her that you were here.

map: |
  1 1 1 2 2 2 3 3 3
  4 a b c c d e - 5
  4 - b f f d g g 5
  6 h h f f i i j 7
  6 k l m . n - j 7
  1 1 1 . . . 2 2 .

zones:
  D1: {name: Spring, landmark: water}
  B2: Boiler
  C2: {name: Kitchen, floor: tiles, landmark: utensils}
  D2: {name: Cashier, floor: tiles, landmark: vault}
  F2: {name: Bar, floor: boards, landmark: wine-bottle}
  G2: {name: Soda, floor: tiles}
  D3: {name: Carousel, floor: boards, landmark: horse}
  G3: {name: Baths, floor: tiles, landmark: bath}
  B4: {name: Card room, floor: boards, landmark: diamond}
  F4: {name: Dice room, floor: boards, landmark: dice}
  H4: {name: Cellar, landmark: wine-glass}
  B5: {name: Boudoir, floor: boards}
  C5: {name: Stairs, floor: boards, landmark: stairs}
  D5: Balcony
  E5: Porch
  F5: Cloaks

openings:
  [B2-C2, A2-B2, C3-D3, D2-D3, E3-F3, F2-G2, F1-F2, G3-G4, H3-I3, C4-D4, A4-B4, E4-F4, E4-E5, G4-H4, B5-C5, C4-C5, C5-D5,
   F4-F5]

start: E6
spawns: {D1: starting, A4: mobile, I2: mobile, I6: abomination}
corpse_piles: [F2]
balconies: {D5: D6}
machines:
  B3: {switch: B2, nozzle: A2}
  H2: {switch: G2, nozzle: G1}
  G5: {switch: H4, nozzle: G6}
recruits: {zone: F5, class: Faithful}
zombies:
  D3: {Walkers: 3, Brute: 1}
  G3: {Walkers: 3}
  B4: {Walkers: 3}

rules:
  ko:
  campaign-sheets:
  travel-companions:
  steam-gauge:
  blowing-steam:

cards:
  The four horses:
    zone: D3
    text: >-
      They were built to race, with the customers betting on them, and the damp has got into all four. They are
      called Thrift, Industry, Progress and Dividend. Each runs on a bottle of steam behind the saddle. You
      unscrew the one that is still full, and Progress comes to a halt.
    do: {give: Steam Bottle}
  Last hand:
    zone: B4
    text: >-
      Five players, all shot, and eleven aces on the table. It seems to have had nothing to do with the dead at
      all. The pot is three hundred dollars in Bolton shares, which are no use, a pistol, which is, and a bottle
      that somebody was keeping for the soda.
    do: [{give: Colt SAA}, {give: Steam Bottle}]
  Bath attendant:
    zone: G3
    text: >-
      The waters were advertised to put new life into anybody. The attendant kept a list of complaints, and
      they stop being about the towels on the tenth. He has chalked up what he learned: THEY GO WHERE IT IS
      WARM. THEY GO SLOW WHEN IT IS COLD. SHUT OFF THE STEAM AND I BELIEVE THEY WOULD LIE DOWN. You open the
      drains, and the pipes sigh. Under his bench is a full Steam Bottle.
    do: [{vent: 2}, {give: Steam Bottle}]
  Wine cellar:
    zone: H4
    text: >-
      The great pipe runs through here on its way north, and somebody has been this way before you. There is a
      green ring on a stopcock, and under it, in a hand that has begun to wander: "Quarter turn. NOT MORE."
      Beside it lie a heap of stained bandage and an empty brandy bottle. More than a quarter would certainly let
      off more.
    do:
      vote:
        ask: How far do you turn it?
        options:
          - label: A quarter turn
            detail: The gauge drops by 2.
            do: {vent: 2}
          - label: All the way
            detail: The gauge drops by 6, and you find out why she said not to.
            do:
              - vent: 6
              - rupture: [A2, G1, G6]
              - zombie_card: [G6, A2]
              - say: Every Nozzle on the premises blows off its pipe, and the ground under two of them gives way.
  Miss Roux:
    zone: B5
    text: >-
      Delphine Roux has been playing patience behind a wardrobe for six days. She once won a locomotive from
      Lucius Bolton, with a pair of fours, and it is still in his works with her padlock on it. "It is the only
      way out of this country," she says. "You can have it. I ask only for a seat, and room for one or two
      things." One of the things is a grand piano. Either way, she tells you how to open the safe.
    do:
      - keyword: SAFE
      - vote:
          ask: Do you sign her marker?
          options:
            - label: Sign it
              detail: The locomotive will be easier to wake. The piano comes too.
              do: [{achieve: Roux's marker}, {give: Steam Bottle}]
            - label: People before pianos
              detail: She can have a seat like anyone else, and you will break the padlock.
              do:
                - say: '"Principles," she says. "How nice. I had some in St. Louis." She goes back to her cards.'
                - adrenaline: 3
  House safe:
    zone: D2
    if: {flag: SAFE}
    wait: Miss Roux (B5) knows how to open it.
    text: >-
      It holds whatever the customers staked when the money ran out: teeth, deeds, a remarkable gun. There is
      also a pawn ticket for a wedding ring, dated the twelfth. "H. Pell. For one bottle brandy, and 200 yards of
      player-piano paper, blank." The door of the safe is wired to a gong.
    do: [{draw: Bounty}, {note: The gong}]

notes:
  The gong:
    text: >-
      It was meant to fetch the doorman, and it does. He comes in by the kitchen, in what is left of his
      braid, and he has brought the band.
    do: [{boom: D2}, {spawn: {C2: {Brute: 1, Walkers: 2}}}]

triggers:
  - when: {searched: G2}
    repeat: true
    do: {give: Steam Bottle}

win:
  - {read: all, text: "Explore: take every Objective card"}
  - herded: all
  - destroyed: all
