# Equipment of the 2nd Edition core box. Whoever is dealt `first_player_card` goes first.
# `all_out` and `keep` are printed only on a card's Advanced copy, and a core game ignores them.
first_player_card: Fire Axe

cards:
  - {name: Baseball Bat, melee: {dice: 2, accuracy: 3, damage: 1}, all_out: 1}
  - {name: Chainsaw, melee: {dice: 5, accuracy: 5, damage: 2, noisy: true}, door: noisy, all_out: 3, keep: 5}
  - {name: Crowbar, melee: {dice: 1, accuracy: 4, damage: 1}, door: silent, all_out: 1, keep: 3}
  - {name: Fire Axe, melee: {dice: 1, accuracy: 4, damage: 2}, door: noisy, all_out: 1, keep: 3}
  - {name: Katana, melee: {dice: 2, accuracy: 4, damage: 1}, dual: true, all_out: 2, keep: 3}
  - {name: Kukri, melee: {dice: 2, accuracy: 4, damage: 2}, all_out: 2, keep: 4}
  - {name: Machete, melee: {dice: 1, accuracy: 3, damage: 2}, dual: true, all_out: 1, keep: 2}
  - name: Molotov
    blaze: [1, 1]
    text: Throw it from a Hand, with no roll. Everything in that Zone dies, friends included.
    keep: 5
  - name: Pistol
    ranged: {range: [0, 1], dice: 1, accuracy: 3, damage: 1, noisy: true}
    dual: true
    ammo: bullets
    all_out: 1
    keep: 1
  - name: Sawed-Off
    ranged: {range: [0, 1], dice: 2, accuracy: 3, damage: 1, noisy: true, reload: true}
    dual: true
    ammo: shells
    all_out: 2
    keep: 4
  - name: Shotgun
    ranged: {range: [0, 1], dice: 2, accuracy: 4, damage: 2, noisy: true}
    ammo: shells
    all_out: 2
    keep: 5
  - name: Sniper Rifle
    ranged: {range: [1, 3], dice: 1, accuracy: 3, damage: 2, noisy: true}
    ammo: bullets
    skills: Sniper
    all_out: 1
    keep: 3
  - name: Sub-MG
    ranged: {range: [0, 1], dice: 3, accuracy: 5, damage: 1, noisy: true}
    dual: true
    ammo: bullets
    all_out: 3
    keep: 5

  - name: Army Sniper Rifle
    ranged: {range: [1, 4], dice: 2, accuracy: 3, damage: 2, noisy: true}
    ammo: bullets
    skills: Sniper
    all_out: 1
    keep: 5
  - name: Automatic Shotgun
    ranged: {range: [0, 1], dice: 3, accuracy: 4, damage: 2, noisy: true}
    ammo: shells
    all_out: 3
    keep: 5
  - name: Evil Twins
    ranged: {range: [0, 1], dice: 2, accuracy: 3, damage: 1, noisy: true}
    ammo: bullets
    all_out: 1
    keep: 3
  - name: Golden AK-47
    ranged: {range: [1, 2], dice: 3, accuracy: 4, damage: 2, noisy: true}
    ammo: bullets
    all_out: 3
    keep: 5
  - {name: Golden Kukri, melee: {dice: 4, accuracy: 4, damage: 2}, all_out: 2, keep: 4}
  - name: Gunblade
    ranged: {range: [0, 1], dice: 2, accuracy: 4, damage: 2, noisy: true}
    melee: {dice: 4, accuracy: 4, damage: 2}
    ammo: bullets
    all_out: 2
    keep: 4
  - name: Ma's Shotgun
    ranged: {range: [0, 1], dice: 2, accuracy: 3, damage: 2, noisy: true, reload: true}
    melee: {dice: 1, accuracy: 3, damage: 2}
    ammo: shells
    all_out: 2
    keep: 3
  - {name: Nailbat, melee: {dice: 2, accuracy: 3, damage: 2}, all_out: 2, keep: 3}
  - {name: Zantetsuken, melee: {dice: 5, accuracy: 4, damage: 1}, all_out: 3, keep: 5}

  - {name: Aaahh!!, ambush: Walker, text: "A Walker was hiding there. It joins your Zone, and your rummaging is over."}
  - {name: Bag of Rice, food: 3}
  - {name: Canned Food, food: 3}
  - {name: Water, food: 3}
  - {name: Flashlight, skills: "Search: 2 cards", light: true}
  - {name: Plenty of Bullets, skills: Plenty of Bullets}
  - {name: Plenty of Shells, skills: Plenty of Shells}

  # These are in no deck: they give the figures of a car and of two Skills.
  - {name: Car Attack, melee: {dice: 3, accuracy: 4, damage: 2}, text: A fast drive attacks in each Zone that it enters.}
  - name: Improvised weapon
    melee: {dice: 2, accuracy: 4, damage: 1}
    ranged: {range: [1, 1], dice: 2, accuracy: 4, damage: 1}
    text: Whatever lies to hand, for a Survivor with that Skill.
  - {name: Lockpicks, door: silent, text: A Survivor with Break-in always has them.}

decks:
  - name: Starting
    cards: {Baseball Bat: 1, Crowbar: 1, Fire Axe: 1, Pistol: 3}
  - name: Equipment
    reshuffles: true
    cards:
      Aaahh!!: 4
      Bag of Rice: 2
      Canned Food: 2
      Chainsaw: 2
      Crowbar: 1
      Fire Axe: 1
      Flashlight: 2
      Katana: 2
      Kukri: 2
      Machete: 4
      Molotov: 4
      Pistol: 1
      Plenty of Bullets: 3
      Plenty of Shells: 3
      Sawed-Off: 4
      Shotgun: 2
      Sniper Rifle: 2
      Sub-MG: 2
      Water: 2
  - name: Pimpweapon
    cards:
      Aaahh!!: 2
      Army Sniper Rifle: 1
      Automatic Shotgun: 1
      Evil Twins: 1
      Golden AK-47: 1
      Golden Kukri: 1
      Gunblade: 1
      Ma's Shotgun: 1
      Nailbat: 1
      Zantetsuken: 1
