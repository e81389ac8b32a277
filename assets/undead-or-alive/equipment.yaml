# The cards of Gears & Guns, which replace those of the core box. Few of their figures could be checked.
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
    assist: 1
    steam: 1
    steam_assist: 1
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
    skills: Sniper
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
    boom: true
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

  - {name: Dynamite, blaze: [0, 1], boom: true, stand_in: true}
  - name: Holy Water
    holy: [0, 1]
    text: Thrown, it makes a Corpse Pile safe, sends Mobile Spawn tokens to the Starting one and kills an Abomination.
    stand_in: true
  - {name: Water, food: 3, water: true, stand_in: true}
  - {name: Plenty of Bullets, skills: Plenty of Bullets}
  - {name: Plenty of Shells, skills: Plenty of Shells}

  - name: Steam Bottle
    invention: true
    bottle: true
    text: Use it up to Refill a weapon, or put it down at Range 0 to 1, where one shot that hits it kills everything.
  - {name: Body Armor Type B52, invention: true, armor: 4, keep: 5, stand_in: true}
  - {name: Body Armor Type Alpha, invention: true, armor: 5, skills: Low profile, keep: 4, stand_in: true}
  - {name: Brawler Gloves, invention: true, skills: Charge, keep: 4, stand_in: true}
  - {name: Gunslinger Fist, invention: true, skills: Fanning, keep: 4, stand_in: true}
  - {name: Jump Boots, invention: true, skills: Jump, keep: 4, stand_in: true}
  - {name: Long Arm, invention: true, skills: +1 max Range, keep: 4, stand_in: true}
  - {name: Marksman Goggles, invention: true, skills: Sniper, keep: 5, stand_in: true}
  - {name: Sprint Boots, invention: true, skills: Sprint, keep: 4, stand_in: true}
  - {name: Steam Vision Goggles, invention: true, skills: Steam vision, keep: 4, stand_in: true}

  # This is in no deck: it gives the figures of a token.
  - name: Gatling
    ranged: {range: [1, 3], dice: 3, accuracy: 4, damage: 1, noisy: true}
    boom: true
    text: The second and third shots in a row at one Zone each add 3 dice and 1 Damage.
    stand_in: true

decks:
  - name: Equipment
    reshuffles: true
    cards:
      Chainsaw: 2
      Colt SAA: 3
      Dynamite: 6
      Holy Water: 6
      Knife: 4
      Machete: 2
      Pickaxe: 2
      Plenty of Bullets: 4
      Plenty of Shells: 4
      Remington: 3
      Saber: 2
      Sawed-Off: 2
      Schofield: 3
      Shotgun: 2
      Tomahawk: 2
      Twin Barrel: 2
      Water: 6
      Winchester: 2
  - name: Inventions
    reshuffles: true
    cards:
      Body Armor Type Alpha: 2
      Body Armor Type B52: 2
      Brawler Gloves: 2
      Gunslinger Fist: 2
      Jump Boots: 2
      Long Arm: 2
      Marksman Goggles: 2
      Sprint Boots: 2
      Steam Bottle: 6
      Steam Vision Goggles: 2
  - name: Bounty
    cards:
      Asymmetric Tumbling Pistol: 1
      Dr. Klaus' Clockwork Rifle: 1
      Frontier Industries Rifle: 1
      Guillotine's Patriotic Saber: 1
      Ma's Troubleshooter: 1
      Revolium Pistol: 1
