# The decks and the standard miniatures of Prison Outbreak, in place of Season 1's.
kit: [Fire Axe, Claw Hammer, Pistol, Night Stick, Night Stick, Night Stick]

decks:
  - name: Equipment
    reshuffles: true
    cards:
      Aaahh!: 4
      Automatic Shotgun: 2
      Bag of Rice: 3
      Baseball Bat: 2
      Canned Food: 3
      Chainsaw: 2
      Claw Hammer: 4
      Fire Axe: 2
      Flashlight: 2
      Gasoline: 2
      Glass Bottles: 2
      Hatchet: 4
      Katana: 2
      Kukri: 4
      Meat Cleaver: 2
      Nails: 2
      Night Stick: 3
      Pistol: 6
      Plenty of Heavy Ammo: 3
      Plenty of Light Ammo: 3
      Rifle: 2
      Riot Shield: 2
      Sawed-Off: 4
      Scope: 2
      Shotgun: 2
      Sub MG: 2
      Water: 3
  - name: Pimpweapon
    cards: {Concrete Saw: 1, Gunblade: 2}

zombies:
  - {name: Walker, plural: Walkers, toughness: 1, adrenaline: 1, priority: 3, miniatures: 30}
  - {name: Fatty, plural: Fatties, toughness: 2, adrenaline: 1, priority: 6, miniatures: 6}
  - {name: Runner, plural: Runners, toughness: 1, adrenaline: 1, priority: 9, miniatures: 12, actions: 2}

zombie_cards:
  - {number: 91, zombie: [Runner, Runner, Runner, Walker], amounts: [0, 2, 2, 5]}
  - {number: 92, zombie: Walker, amounts: [1, 1, 6, 7]}
  - {number: 93, zombie: [Walker, Runner, Fatty, Runner], amounts: [1, 1, 1, 4]}
  - {number: 94, zombie: [Walker, Walker, Walker, Runner], amounts: [2, 3, 4, 2]}
  - {number: 95, zombie: [Walker, Walker, Fatty, Walker], amounts: [0, 4, 2, 5]}
  - {number: 96, zombie: [Walker, Walker, Runner, Walker], amounts: [1, 1, 3, 7]}
  - {number: 97, zombie: [Walker, Walker, Walker, Runner], amounts: [1, 2, 2, 4]}
  - {number: 98, zombie: [Walker, Walker, Walker, Fatty], amounts: [2, 3, 4, 2]}
  - {number: 99, zombie: [Walker, Walker, Runner, Walker], amounts: [0, 4, 2, 5]}
  - {number: 100, zombie: [Walker, Walker, Runner, Walker], amounts: [1, 1, 3, 7]}
  - {number: 101, zombie: [Walker, Runner, Runner, Fatty], amounts: [1, 1, 1, 4]}
  - {number: 102, zombie: [Fatty, Walker, Walker, Runner], amounts: [1, 3, 4, 2]}
  - {number: 103, zombie: [Runner, Runner, Runner, Walker], amounts: [0, 2, 2, 5]}
  - {number: 104, zombie: [Walker, Walker, Abomination, Walker], amounts: [1, 1, 1, 7]}
  - {number: 105, zombie: [Walker, Runner, Fatty, Runner], amounts: [1, 1, 1, 4]}
  - {number: 106, zombie: [Walker, Walker, Walker, Runner], amounts: [2, 3, 4, 2]}
  - {number: 107, zombie: [Walker, Walker, Fatty, Walker], amounts: [0, 4, 2, 5]}
  - {number: 108, zombie: [Walker, Walker, Runner, Walker], amounts: [1, 1, 3, 7]}
  - {number: 109, zombie: [Walker, Walker, Walker, Runner], amounts: [1, 2, 2, 4]}
  - {number: 110, zombie: [Abomination, Walker, Walker, Fatty], amounts: [1, 3, 4, 2]}
  - {number: 111, zombie: [Abomination, Abomination, Runner, Walker], amounts: [0, 1, 2, 5]}
  - {number: 112, zombie: [Walker, Walker, Runner, Walker], amounts: [1, 1, 3, 7]}
  - {number: 113, zombie: [Walker, Runner, Runner, Abomination], amounts: [1, 1, 1, 1]}
  - {number: 114, zombie: [Fatty, Walker, Walker, Runner], amounts: [1, 3, 4, 2]}
  - {number: 115, zombie: Walker, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 116, zombie: Walker, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 117, zombie: Fatty, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 118, zombie: Runner, amounts: [0, 1, 1, 1], effect: activation}
  - {number: 119, zombie: [Walker, Walker, Fatty, Runner], amounts: [1, 2, 1, 1], effect: manhole}
  - {number: 120, zombie: [Walker, Runner, Walker, Fatty], amounts: [1, 1, 2, 1], effect: manhole}
