# The decks of Rue Morgue, in place of Season 1's. Its zombie cards are the Skinners'.
kit: [Fire Axe, Crowbar, Bow, Fire Axe, Crowbar, Bow]
zombie_cards: []

cards:
  - name: Aaahh!
    ambush: Skinner Walker
    text: A zombie was hiding there. It joins your Zone, and your rummaging is over.
  - name: Molotov
    blaze: [0, 1]
    parts: [Gasoline, Glass Bottles]
    supply: 3
    text: Throw it from a Hand, with no roll. Everything in that Zone dies, friends included.

decks:
  - name: Equipment
    reshuffles: true
    cards:
      Aaahh!: 6
      AK-47: 2
      Bow: 4
      Chainsaw: 2
      Crowbar: 4
      Double Barrel: 2
      Fire Axe: 4
      Gasoline: 3
      Glass Bottles: 3
      Goalie Mask: 1
      Knife: 4
      Mac-10: 4
      MP5: 4
      Pistol: 4
      Plenty of Heavy Ammo: 4
      Plenty of Light Ammo: 4
      Rifle: 2
      Saber: 3
      Sawed-Off: 4
      Scope: 2
      Shotgun: 2
      Sword: 3
      Urban Mace: 4
  - name: Pimpweapon
    cards: {La Guillotine: 1, Nailbat: 1}
