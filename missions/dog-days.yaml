format: 1
title: Dog Days
edition: classic
summary: Six Zombivors enter a dog show. Win every rosette, reach Red, and take it up with the judge.
briefing: |
  Being dead has not put anyone off the County Dog Show. You are all Zombivors, the celebrity guests are
  VIPs, and most of the entries are Dogz, who cover three Zones while you are looking for the lead.

  Three good dogs are still waiting by the kennels. Send them ahead to bite and to fetch.

  There are four rosettes, and each gives the whole team 5 XP. The first of you to reach Red is Best in Show,
  and wins an Ultrared weapon. The judge will want a word about that.
victory: The judge's decision was final, and so was yours. The Bulldog eats the rosettes.

map: |
  a a . . b b
  c c . . d d
  . . 1 1 . .
  e . 1 1 . f
  e . . . . f
  . . g g . .
  h . i i . j
  h . . . . j

zones:
  A1: {name: Trophy room, floor: boards, landmark: trophy}
  C1: {name: Red carpet, landmark: star}
  E1: {name: Press room, floor: boards, landmark: camera}
  A2: {name: Members' bar, floor: boards, landmark: champagne-glasses}
  E2: {name: Judge's box, floor: boards, landmark: gavel}
  A3: {name: Woods, floor: grass, landmark: tree}
  C3: {name: Show ring, floor: grass, landmark: award}
  A4: {name: Grooming, floor: tiles, landmark: scissors}
  F4: {name: Vet, floor: tiles, landmark: stethoscope}
  C6: {name: Kennels, landmark: bone}
  F6: {name: Dog walk, floor: grass, landmark: paw}
  A7: {name: Tea room, floor: boards, landmark: mug-hot}
  C7: {name: Entries, floor: boards, landmark: clipboard-list}
  F7: {name: Pet shop, floor: boards, landmark: shop}
  C8: {name: Turnstile, landmark: ticket}

openings: [C7-C8, C6-C7, C5-C6, A1-A2, E1-E2]
doors: [B2-C2, D2-E2, A4-B4, E5-F5, A7-B7, E7-F7]

survivors: [Doug, Ned, Belle, Watts, Derek, Cathy]
companions: {Shepherd 1: C7, Heeler 1: C7, Bulldog 1: C6}
start: C8
spawns: {C1: red, A3: red, F6: red, C8: blue}
objectives: [A4, F4, C3, A1]
zombies:
  C3: {VIPs: 3}
  D1: {Dogz: 1}

rules:
  dogz:
  vips:
  ultrared:
  zombivors: {from_the_start: true}

triggers:
  - when: {taken: red}
    repeat: true
    do: {adrenaline: 5, to: everyone}
  - when: {danger: orange}
    do:
      - say: Word has got round about the standard this year. A late coach party pulls up at the turnstile.
      - activate: blue
  - when: {danger: red}
    do:
      - say: Best in Show! The prize is on fire, and has nails in it. In his box, the judge rises to object.
      - give: Flaming Nailbat
      - flag: best-in-show
      - open: D2-E2
      - spawn: {E2: {Abomination: 1}}

win:
  - {rallied: all, text: Rally every dog that is still alive (C6 and C7)}
  - {taken: all, text: "Win the four rosettes (A4, F4, C3 and A1)"}
  - {danger: red, text: Reach the Red Danger Level}
  - {killed: Abomination, after: best-in-show, text: "Overrule the judge: kill an Abomination"}
