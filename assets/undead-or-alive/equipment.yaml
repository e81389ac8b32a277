# The weapons of Undead or Alive and Gears & Guns, and the Inventions that have a Keep value. Few of their figures
# could be checked against the cards.
cards:
  - name: Pan
    melee: {dice: 1, accuracy: 4, damage: 2}
    stand_in: true
  - name: Old Timer
    ranged: {range: [0, 1], dice: 1, accuracy: 3, damage: 1, noisy: true}
    gun: pistol
    dual: true
    ammo: bullets
    stand_in: true
  - name: Springfield
    ranged: {range: [1, 3], dice: 1, accuracy: 3, damage: 1, noisy: true}
    gun: rifle
    ammo: bullets
    stand_in: true

  - name: Chainsaw
    melee: {dice: 5, accuracy: 5, damage: 2, noisy: true}
    steam: 2
    keep: 6
    stand_in: true
  - name: Knife
    melee: {dice: 1, accuracy: 4, damage: 1}
    dual: true
    steam: 1
    keep: 4
    stand_in: true
  - name: Machete
    melee: {dice: 1, accuracy: 3, damage: 2}
    dual: true
    steam: 1
    keep: 4
    stand_in: true
  - name: Pickaxe
    melee: {dice: 2, accuracy: 4, damage: 2}
    steam: 1
    keep: 4
    stand_in: true
  - name: Saber
    melee: {dice: 2, accuracy: 3, damage: 1}
    dual: true
    steam: 1
    keep: 4
    stand_in: true
  - name: Tomahawk
    melee: {dice: 3, accuracy: 4, damage: 1}
    dual: true
    steam: 1
    keep: 4
    stand_in: true
  - name: Colt SAA
    ranged: {range: [0, 1], dice: 2, accuracy: 4, damage: 1, noisy: true}
    gun: pistol
    dual: true
    ammo: bullets
    steam: 1
    keep: 4
    stand_in: true
  - name: Remington
    ranged: {range: [0, 1], dice: 1, accuracy: 4, damage: 2, noisy: true}
    gun: pistol
    dual: true
    ammo: bullets
    steam: 1
    keep: 5
    stand_in: true
  - name: Schofield
    ranged: {range: [0, 2], dice: 1, accuracy: 3, damage: 1, noisy: true}
    gun: pistol
    dual: true
    ammo: bullets
    steam: 1
    keep: 4
    stand_in: true
  - name: Sawed-Off
    ranged: {range: [0, 1], dice: 2, accuracy: 3, damage: 1, noisy: true, reload: true}
    gun: pistol
    dual: true
    ammo: shells
    steam: 1
    keep: 5
    stand_in: true
  - name: Shotgun
    ranged: {range: [0, 1], dice: 2, accuracy: 4, damage: 2, noisy: true}
    gun: rifle
    ammo: shells
    steam: 1
    keep: 5
    stand_in: true
  - name: Twin Barrel
    ranged: {range: [0, 1], dice: 3, accuracy: 3, damage: 2, noisy: true, reload: true}
    gun: rifle
    ammo: shells
    steam: 2
    keep: 5
    stand_in: true
  - name: Winchester
    ranged: {range: [1, 3], dice: 2, accuracy: 3, damage: 1, noisy: true}
    gun: rifle
    ammo: bullets
    steam: 1
    keep: 5
    stand_in: true

  - name: Asymmetric Tumbling Pistol
    ranged: {range: [0, 1], dice: 4, accuracy: 4, damage: 1, noisy: true}
    gun: pistol
    ammo: bullets
    steam: 2
    steam_damage: 1
    keep: 6
    stand_in: true
  - name: Revolium Pistol
    ranged: {range: [0, 2], dice: 2, accuracy: 3, damage: 2, noisy: true}
    gun: pistol
    ammo: bullets
    steam: 1
    keep: 6
    stand_in: true
  - name: Dr. Klaus' Clockwork Rifle
    ranged: {range: [1, 3], dice: 2, accuracy: 3, damage: 2, noisy: true}
    gun: rifle
    ammo: bullets
    steam: 1
    keep: 6
    stand_in: true
  - name: Frontier Industries Rifle
    ranged: {range: [1, 3], dice: 3, accuracy: 4, damage: 2, noisy: true}
    gun: rifle
    ammo: bullets
    steam: 2
    steam_damage: 1
    keep: 6
    stand_in: true
  - name: Ma's Troubleshooter
    ranged: {range: [0, 1], dice: 3, accuracy: 3, damage: 2, noisy: true}
    gun: rifle
    ammo: shells
    steam: 2
    keep: 6
    stand_in: true
  - name: Guillotine's Patriotic Saber
    melee: {dice: 3, accuracy: 3, damage: 2}
    steam: 1
    steam_damage: 1
    keep: 6
    stand_in: true

  - {name: Body Armor Type B52, armor: 4, keep: 5, stand_in: true}
  - {name: Body Armor Type Alpha, armor: 5, keep: 4, stand_in: true}
  - {name: Brawler Gloves, keep: 4, stand_in: true}
  - {name: Gunslinger Fist, keep: 4, stand_in: true}
  - {name: Jump Boots, keep: 4, stand_in: true}
  - {name: Long Arm, keep: 4, stand_in: true}
  - {name: Marksman Goggles, keep: 5, stand_in: true}
  - {name: Sprint Boots, keep: 4, stand_in: true}
  - {name: Steam Vision Goggles, keep: 4, stand_in: true}
