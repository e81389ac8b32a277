# Very Infected People, with the Pimpweapons that they are traded for.
zombies:
  - name: VIP
    plural: VIPs
    toughness: 1
    adrenaline: 1
    priority: 3
    miniatures: 20
    like: Walker
    trait: famous
    text: A Walker whose killer keeps the figure. Five different ones buy a Pimpweapon.

more_zombie_cards:
  - {number: 211, zombie: VIP, amounts: [0, 4, 4, 5]}
  - {number: 212, zombie: VIP, amounts: [0, 4, 4, 5]}
  - {number: 213, zombie: VIP, amounts: [0, 4, 4, 5]}
  - {number: 214, zombie: VIP, amounts: [1, 1, 6, 7]}
  - {number: 215, zombie: VIP, amounts: [1, 1, 6, 7]}
  - {number: 216, zombie: VIP, amounts: [1, 1, 6, 7]}
  - {number: 217, zombie: VIP, amounts: [1, 2, 2, 8]}
  - {number: 218, zombie: VIP, amounts: [1, 2, 2, 8]}
  - {number: 219, zombie: VIP, amounts: [1, 2, 2, 8]}
  - {number: 220, zombie: VIP, amounts: [2, 3, 4, 4]}
  - {number: 221, zombie: VIP, amounts: [2, 3, 4, 4]}
  - {number: 222, zombie: VIP, amounts: [2, 3, 4, 4]}

more_cards:
  - name: Pimpweapon
    cards: {Daisho: 1, Desert Eagle: 1, Golden AK-47: 1, Pa's Gun: 1, Pink M4: 1, SPAS 12: 1, Thompson: 1}
