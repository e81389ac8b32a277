# The cards that Fort Hendrix adds to those of the core box.
cards:
  - name: Rifle
    ranged: {range: [1, 3], dice: 1, accuracy: 3, damage: 1, noisy: true}
    ammo: bullets
    all_out: 1

  - name: Patton's .357 Magnum
    ranged: {range: [0, 1], dice: 2, accuracy: 4, damage: 2, noisy: true}
    ammo: bullets
    all_out: 2
    keep: 5
    matches: {Patton's .45 Long Colt: 2}
    text: It rolls 2 more dice while the .45 is in the other Hand.
  - name: Patton's .45 Long Colt
    ranged: {range: [0, 1], dice: 3, accuracy: 3, damage: 1, noisy: true}
    ammo: bullets
    all_out: 2
    keep: 5
    matches: {Patton's .357 Magnum: 2}
    text: It rolls 2 more dice while the .357 is in the other Hand.
  - name: Prized Katana
    melee: {dice: 4, accuracy: 3, damage: 1}
    all_out: 2
    keep: 5
  - name: Prototype Assault Shotgun
    ranged: {range: [1, 2], dice: 3, accuracy: 3, damage: 1, noisy: true}
    ammo: shells
    all_out: 2
    keep: 5
  - name: Siege Hammer
    melee: {dice: 3, accuracy: 4, damage: 2}
    door: noisy
    all_out: 2
    keep: 5
  - name: Wristbreaker
    melee: {dice: 6, accuracy: 5, damage: 2}
    all_out: 2
    keep: 5

  - name: AN-M14 Incendiary Grenade
    blaze: [1, 2]
    text: A Molotov that flies farther. Everything in that Zone dies, friends included.
  - name: Colt M16A4 Rifle
    skills: Night vision
    ranged: {range: [1, 3], dice: 1, accuracy: 3, damage: 1, noisy: true}
    ammo: bullets
    all_out: 2
    keep: 5
  - name: Colt M4 Carbine
    ranged: {range: [1, 2], dice: 1, accuracy: 3, damage: 1, noisy: true}
    ammo: bullets
    all_out: 2
    keep: 5
  - name: H&K MP5
    ranged: {range: [1, 2], dice: 2, accuracy: 4, damage: 1, noisy: true}
    ammo: bullets
    all_out: 2
    keep: 4
  - name: H&K MP7
    ranged: {range: [0, 1], dice: 3, accuracy: 5, damage: 1, noisy: true}
    dual: true
    ammo: bullets
    all_out: 3
    keep: 5
  - name: Ka-Bar
    melee: {dice: 1, accuracy: 3, damage: 1}
    dual: true
    assist: 1
    text: A Melee weapon in the other Hand rolls 1 more die.
    all_out: 1
    keep: 2
  - name: Mossberg 500
    ranged: {range: [0, 1], dice: 2, accuracy: 4, damage: 2, noisy: true}
    ammo: shells
    all_out: 2
    keep: 5
  - name: Sig Sauer P320
    ranged: {range: [0, 1], dice: 1, accuracy: 3, damage: 1, noisy: true}
    dual: true
    ammo: bullets
    all_out: 2
    keep: 3
  - name: Tactical Halligan
    melee: {dice: 2, accuracy: 4, damage: 2}
    door: silent
    all_out: 1
    keep: 3
  - name: Tactical Tomahawk
    melee: {dice: 2, accuracy: 3, damage: 2}
    door: noisy
    all_out: 1
    keep: 3

  - {name: M.R.E., food: 3}
  - {name: Night Vision Goggles, skills: Night vision}
  - {name: Repair Kit, repairs: true, text: Discard it to cancel every Break of one attack.}
