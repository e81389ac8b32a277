# Every card of the classic boxes, and the decks of Season 1. A team is dealt the `kit`, in this order.
points: XP
kit: [Fire Axe, Crowbar, Pistol, Pan, Pan, Pan]

cards:
  - {name: Baseball Bat, melee: {dice: 1, accuracy: 3, damage: 1}}
  - {name: Chainsaw, melee: {dice: 5, accuracy: 5, damage: 2, noisy: true}, door: noisy}
  - {name: Claw Hammer, melee: {dice: 3, accuracy: 5, damage: 1}, dual: true, door: silent}
  - {name: Concrete Saw, melee: {dice: 3, accuracy: 5, damage: 3, noisy: true}, door: noisy}
  - {name: Crowbar, melee: {dice: 1, accuracy: 4, damage: 1}, door: silent}
  - {name: Fire Axe, melee: {dice: 1, accuracy: 4, damage: 2}, door: noisy}
  - {name: Hatchet, melee: {dice: 1, accuracy: 3, damage: 1}, dual: true}
  - {name: Katana, melee: {dice: 2, accuracy: 4, damage: 1}, matches: {Wakizashi: 2}}
  - {name: Knife, melee: {dice: 1, accuracy: 4, damage: 1}, dual: true, assist: 1}
  - {name: Kukri, melee: {dice: 1, accuracy: 4, damage: 1}, dual: true}
  - name: La Guillotine
    melee: {dice: 4, accuracy: 4, damage: 2}
    door: noisy
    clean: true
    text: What it kills leaves no Crawler.
  - {name: Machete, melee: {dice: 1, accuracy: 4, damage: 2}, dual: true}
  - {name: Meat Cleaver, melee: {dice: 1, accuracy: 3, damage: 2}}
  - name: Night Stick
    melee: {dice: 1, accuracy: 4, damage: 1}
    guards: true
    text: From a Hand it can be discarded to stop a Wound.
  - {name: Pan, melee: {dice: 1, accuracy: 6, damage: 1}}
  - {name: Saber, melee: {dice: 2, accuracy: 4, damage: 2}}
  - {name: Sword, melee: {dice: 3, accuracy: 4, damage: 1}}
  - {name: Urban Mace, melee: {dice: 2, accuracy: 3, damage: 1}}
  - name: Wakizashi
    melee: {dice: 1, accuracy: 4, damage: 1}
    dual: true
    text: A Katana in the other Hand rolls 2 more dice.

  - {name: .44 Magnum, ranged: {range: [0, 1], dice: 1, accuracy: 4, damage: 2, noisy: true}, dual: true}
  - {name: AK-47, ranged: {range: [1, 2], dice: 2, accuracy: 4, damage: 2, noisy: true}}
  - {name: Assault Rifle, ranged: {range: [1, 2], dice: 3, accuracy: 4, damage: 1, noisy: true}}
  - {name: Automatic Shotgun, ranged: {range: [0, 1], dice: 3, accuracy: 4, damage: 2, noisy: true}}
  - {name: Bow, ranged: {range: [0, 1], dice: 1, accuracy: 3, damage: 1}, skills: "Roll 6: +1 Damage Ranged"}
  - {name: Double Barrel, ranged: {range: [0, 2], dice: 2, accuracy: 3, damage: 1, noisy: true, reload: true}}
  - {name: Mac-10, ranged: {range: [0, 1], dice: 5, accuracy: 5, damage: 1, noisy: true, reload: true}, dual: true}
  - {name: MP5, ranged: {range: [0, 1], dice: 3, accuracy: 4, damage: 1, noisy: true}}
  - {name: Pistol, ranged: {range: [0, 1], dice: 1, accuracy: 4, damage: 1, noisy: true}, dual: true, ammo: light}
  - {name: Rifle, ranged: {range: [1, 3], dice: 1, accuracy: 3, damage: 1, noisy: true}, ammo: light}
  - name: Sawed-Off
    ranged: {range: [0, 1], dice: 2, accuracy: 3, damage: 1, noisy: true, reload: true}
    dual: true
    ammo: heavy
  - {name: Shotgun, ranged: {range: [0, 1], dice: 2, accuracy: 4, damage: 2, noisy: true}, ammo: heavy}
  - {name: Sub MG, ranged: {range: [0, 1], dice: 3, accuracy: 5, damage: 1, noisy: true}, dual: true}
  - name: Flamethrower
    blaze: [0, 1]
    fuel: Gasoline
    text: Each shot burns a Gasoline, and kills everything in the Zone.

  # These are made of their `parts`, while the `supply` lasts.
  - name: Molotov
    blaze: [0, 1]
    parts: [Gasoline, Glass Bottles]
    supply: 2
    text: Throw it from a Hand, with no roll. Everything in that Zone dies, friends included.
  - {name: Nailbat, melee: {dice: 2, accuracy: 3, damage: 2}, parts: [Baseball Bat, Nails], supply: 2}
  - name: Sniper Rifle
    ranged: {range: [1, 3], dice: 1, accuracy: 3, damage: 1, noisy: true}
    ammo: light
    skills: Sniper
    parts: [Rifle, Scope]
    supply: 2

  # Pimpweapons
  - {name: Daisho, melee: {dice: 4, accuracy: 4, damage: 1}}
  - {name: Desert Eagle, ranged: {range: [0, 1], dice: 1, accuracy: 4, damage: 2, noisy: true}, ammo: light}
  - {name: Evil Twins, ranged: {range: [0, 1], dice: 2, accuracy: 4, damage: 1, noisy: true}, ammo: light}
  - {name: Golden AK-47, ranged: {range: [1, 2], dice: 2, accuracy: 4, damage: 2, noisy: true}}
  - name: Gunblade
    ranged: {range: [0, 1], dice: 1, accuracy: 4, damage: 2, noisy: true}
    melee: {dice: 2, accuracy: 4, damage: 2}
    dual: true
  - name: Ma's Shotgun
    ranged: {range: [0, 1], dice: 2, accuracy: 3, damage: 2, noisy: true, reload: true}
    melee: {dice: 1, accuracy: 3, damage: 2}
    ammo: heavy
  - {name: Pa's Gun, ranged: {range: [0, 1], dice: 1, accuracy: 4, damage: 3, noisy: true}}
  - {name: Pink M4, ranged: {range: [0, 2], dice: 3, accuracy: 4, damage: 1, noisy: true}}
  - {name: SPAS 12, ranged: {range: [0, 1], dice: 3, accuracy: 4, damage: 2, noisy: true}}
  - {name: Thompson, ranged: {range: [0, 1], dice: 5, accuracy: 5, damage: 1, noisy: true}}

  - {name: 911 Special, ranged: {range: [0, 2], dice: 5, accuracy: 3, damage: 1, noisy: true}, ultrared: true}
  - {name: Betty, melee: {dice: 7, accuracy: 4, damage: 2, noisy: true}, door: noisy, ultrared: true}
  - {name: Doug's Dream, ranged: {range: [0, 1], dice: 8, accuracy: 4, damage: 1, noisy: true}, ultrared: true}
  - {name: Flaming Nailbat, melee: {dice: 4, accuracy: 3, damage: 3}, ultrared: true}
  - name: Jack & Jill
    ranged: {range: [0, 1], dice: 6, accuracy: 3, damage: 2, noisy: true, reload: true}
    ultrared: true
  - {name: Ned's Atomic Flashlight, melee: {dice: 5, accuracy: 4, damage: 3, noisy: true}, door: noisy, ultrared: true}
  - name: Nico Special
    ranged: {range: [1, 3], dice: 3, accuracy: 2, damage: 2, noisy: true}
    door: noisy
    skills: Sniper
    clean: true
    piercing: true
    ultrared: true
    text: It kills Berserkers, and leaves no Crawler.
  - name: Sweet Sisters
    ranged: {range: [0, 1], dice: 4, accuracy: 3, damage: 2, noisy: true}
    melee: {dice: 6, accuracy: 3, damage: 2}
    ultrared: true
  - {name: The Holy Pan, melee: {dice: 3, accuracy: 4, damage: 2}, assist: 3, ultrared: true}
  - name: The Reaper
    melee: {dice: 5, accuracy: 5, damage: 2}
    explodes: 5
    ultrared: true
    text: Each 5 or 6 lets you roll one more die.

  - {name: Aaahh!, ambush: Walker, text: "A zombie was hiding there. It joins your Zone, and your rummaging is over."}
  - {name: Bag of Rice, text: "Supplies, which some missions ask for."}
  - {name: Canned Food, text: "Supplies, which some missions ask for."}
  - {name: Water, text: "Supplies, which some missions ask for."}
  - {name: Bulletproof Vest, vest: true, text: "It stops two Wounds dealt by Survivors, and is then lost."}
  - {name: Flashlight, light: true, text: Each one finds one more card when you Search a room.}
  - {name: Gas Mask, skills: Toxic immunity}
  - {name: Gasoline, text: With Glass Bottles it makes a Molotov.}
  - {name: Glass Bottles, text: With Gasoline they make a Molotov.}
  - {name: Goalie Mask, guards: true, text: It can be discarded to stop a Wound.}
  - {name: Nails, text: With a Baseball Bat they make a Nailbat.}
  - {name: Plenty of Light Ammo, skills: Plenty of Light Ammo}
  - {name: Plenty of Heavy Ammo, skills: Plenty of Heavy Ammo}
  - name: Riot Shield
    shield: true
    guards: true
    text: In a Hand it makes you Tough, and can be discarded to stop a Wound.
  - {name: Scope, text: With a Rifle it makes a Sniper Rifle.}

  # These are in no deck: they give the figures of a car, of Companions and of a Skill.
  - {name: Car Attack, melee: {dice: 1, accuracy: 4, damage: 1}, text: It rolls a die for everyone on foot in the Zone.}
  - {name: Gunman's Pistol, ranged: {range: [0, 1], dice: 1, accuracy: 4, damage: 1, noisy: true}}
  - {name: Sniper's Rifle, ranged: {range: [1, 3], dice: 1, accuracy: 4, damage: 1, noisy: true}, skills: Sniper}
  - {name: Shepherd's Bite, melee: {dice: 2, accuracy: 3, damage: 1, noisy: true}}
  - {name: Heeler's Bite, melee: {dice: 3, accuracy: 4, damage: 1, noisy: true}}
  - {name: Bulldog's Bite, melee: {dice: 1, accuracy: 3, damage: 2, noisy: true}}
  - {name: Lockpicks, door: silent, text: A Survivor with Break-in always has them.}

decks:
  - name: Equipment
    reshuffles: true
    cards:
      Aaahh!: 4
      Bag of Rice: 3
      Baseball Bat: 2
      Canned Food: 3
      Chainsaw: 2
      Crowbar: 2
      Fire Axe: 2
      Flashlight: 2
      Gasoline: 2
      Glass Bottles: 2
      Goalie Mask: 1
      Katana: 2
      Machete: 4
      Pistol: 3
      Plenty of Heavy Ammo: 3
      Plenty of Light Ammo: 3
      Rifle: 2
      Sawed-Off: 4
      Scope: 2
      Shotgun: 2
      Sub MG: 2
      Water: 3
  - name: Pimpweapon
    cards: {Evil Twins: 1, Ma's Shotgun: 1}
