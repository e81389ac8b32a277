format: 1
title: Fightin' Words?
edition: undead-or-alive
summary: Somebody in this town called you yellow. Find them, before the pipes burst.
briefing: |
  The engine gives out at the platform, and the crew are over the fence before it has stopped ticking. Nobody
  has come to meet you. Every wall in Bolton's Reach has a pipe on it, and every pipe is knocking.

  The people in the street have been dead for some time. They are also warm.

  Find H. Pell, and find out what has happened here. The big gauge on the depot climbs by 2 every round. From
  14, the two burst Nozzles will scald whoever stands in them. At 20 there will be no town to ask about.
victory: >-
  You have a fair idea of what happened, and nobody to hit. Then the sounder in the ticket office starts up by
  itself. TOOK YOU LONG ENOUGH. AM AT RELAY STATION TWENTY MILES NORTH. GET HORSES IF YOU KNOW WHICH END. PELL.

map: |
  a a . c c d . f f
  b - . e - d . - g
  1 1 . 2 2 2 . . g
  h h . j j k . m m
  i - . l l k . - n
  i 1 1 2 2 2 . . n
  . . . . . . - - -

zones:
  A1: {name: Lodgings, floor: boards, landmark: bed}
  A2: Laundry
  D1: {name: Valve house, floor: tiles, landmark: gauge-high}
  D2: Pumps
  F1: {name: Stores, landmark: boxes-stacked}
  H1: {name: Cells, floor: tiles, landmark: handcuffs}
  I2: {name: Marshal, floor: boards, landmark: star}
  A4: {name: Undertaker, floor: boards, landmark: cross}
  A5: Ice house
  D4: {name: Saloon, floor: boards, landmark: whiskey-glass}
  D5: {name: Ticket office, floor: boards, landmark: ticket}
  F4: {name: Baggage, landmark: suitcase}
  H4: {name: Company office, floor: tiles, landmark: building-columns}
  I5: Meters
  B6: Platform

openings:
  [A1-A2, B1-C1, A2-A3, D1-D2, C2-D2, E1-F1, F2-G2, H1-I2, H3-I3, B4-C4, A4-A5, A6-B6, D3-D4, E4-F4, D5-D6, F5-F6, G4-H4,
   I4-I5, H6-I6]

start: Coach
train: {track: [A7, F7], engine: 2}
spawns: {G1: starting, H6: mobile, A3: mobile, C1: abomination}
corpse_piles: [A4]
machines:
  B2: {switch: A2, nozzle: A3}
  E2: {switch: D2, nozzle: D3, broken: true}
  H2: {switch: H1, nozzle: G2}
  B5: {switch: A5, nozzle: C5, broken: true}
  H5: {switch: I5, nozzle: G5}
recruits: {zone: F4, class: Engineer}
zombies:
  C3: {Walkers: 3}
  H1: {Walkers: 3}
  D1: {Brutes: 2}
  G4: {Walkers: 2}

rules:
  ko:
  campaign-sheets:
  travel-companions:
  steam-gauge:

cards:
  Telegraph desk:
    zone: D5
    text: >-
      The clerk's spike holds forty copies of your telegram, sent to forty hard cases in six territories. Each
      is insulting in its own way. You are the only ones who rose to it. The sender is Mrs. Hester Pell, Chief
      Engineer, who rooms over the laundry. The clerk has left a shotgun under the counter, and most of himself
      beside it.
    do: [{keyword: ADDRESS}, {give: Shotgun}]
  Cold room:
    zone: A4
    text: >-
      The undertaker's book is very neat until the ninth of the month. "Ground at Boot Hill warm to the touch."
      "Steam rising from Mr. Abbott." "Mr. Abbott called at the shop." After that he buried each customer
      twice, and charged for it. His last order was for a case of something from the mission church.
    do: [{give: Holy Water}, {give: Pickaxe}]
  Mrs. Pell's room:
    zone: A1
    if: {flag: ADDRESS}
    wait: Ask after H. Pell at the telegraph desk (D5) first.
    text: >-
      Two hooks by the door, and a coat on neither. Two cups. On the table is a box of green chalk and a note:
      "A green ring means that I have tested it myself. Trust nothing else in this town. Amos has gone down the
      Well to open the relief by hand, and I am going for help. If you want to know why, read the meters." Her
      office key is under the second cup.
    do: [{keyword: OFFICE KEY}, {draw: Inventions}]
  Occupied cell:
    zone: H1
    text: >-
      The only living citizen in sight is Dutch Lafferty, who is to be hanged on Friday for stealing horses and
      has begun to worry that nobody will come. The cell and the gun cabinet have the same kind of lock, and
      the marshal's key is cracked half through. It has one turn left in it. "I know every stable in this
      county," Lafferty says. "From the inside."
    do:
      vote:
        ask: Which lock gets the key?
        options:
          - label: The cell
            detail: A horse thief will owe you his neck.
            do:
              - achieve: Lafferty freed
              - say: He shakes hands all round, and is gone. So is somebody's watch.
          - label: The gun cabinet
            detail: A Bounty weapon and a Winchester. You can leave him a file.
            do:
              - draw: Bounty
              - give: Winchester
              - say: '"A nail file," says Lafferty. "Well. It passes the time."'
  Meter books:
    zone: H4
    if: {flag: OFFICE KEY}
    wait: The office is locked. Try Mrs. Pell's room (A1).
    text: >-
      Lucius Bolton sank a well a mile deep and struck steam. He sold shares in it on one promise, printed on
      every certificate: THE NEEDLE SHALL NEVER FALL. In the spring it began to rise instead. Eleven letters
      from Mrs. Pell ask leave to blow off the excess. Across the last, someone has written "And have it seen to
      drop?" and an order number for forty feet of wire. Something in the street has heard you turning pages.
    do: [{keyword: WORK ORDER}, {zombie_card: [G4, G6]}]
  Safety valve:
    zone: D1
    if: {flag: WORK ORDER}
    wait: There are sixty valves here. The meter books (H4) will say which.
    text: >-
      It is as tall as a man, and has been wired shut like a parcel. So has every other in town. With nowhere
      else to go, the steam went out through the ground, by way of the graveyard. The ends of the wire are
      closed with a lead seal, and the seal has a thumbprint in it, and the initials L.B. Cut it whole, and it is
      evidence. Knock it off, and the valve will lift.
    do:
      - vote:
          ask: What do you do with Bolton's seal?
          options:
            - label: Cut it out whole
              detail: The valve stays jammed, but you can prove who did this.
              do: {achieve: Bolton's seal}
            - label: Knock it off
              detail: The gauge drops by 6, and the stockyards will be cooler tomorrow.
              do: [{vent: 6}, {boom: D1}, {achieve: Valve lifted}]
      - note: The diver

notes:
  The diver:
    text: >-
      Through the louvres you see something cross the end of the street. It is eight feet tall, in a riveted
      diving suit, and steam leaks from every joint. It takes no notice of the other dead. It stops at a Nozzle,
      considers it, and tears it off the pipe with one hand. Then it goes to look for another.

win:
  - {read: all, text: "Investigate: take every Objective card"}
