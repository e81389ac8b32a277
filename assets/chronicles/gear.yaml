# A weapon with no reach is for melee, and one that is not noisy is Silent.
gear:
  - {name: Baseball Bat, dice: 2, accuracy: 3, damage: 1, text: "Light, quiet and hard to miss with."}
  - {name: Crowbar, dice: 1, accuracy: 4, damage: 1, traits: [opens doors], text: "Opens doors quietly, and skulls too."}
  - {name: Fire Axe, dice: 1, accuracy: 4, damage: 2, traits: [opens doors noisily], text: "Fells a Brute in silence and a door with a crash."}
  - {name: Chainsaw, dice: 5, accuracy: 5, damage: 2, traits: [noisy, opens doors noisily], text: "Clears a room and invites the whole street."}
  - {name: Machete, dice: 1, accuracy: 3, damage: 2, traits: [dual], text: "A garden tool that found its calling."}
  - {name: Katana, dice: 2, accuracy: 4, damage: 1, traits: [dual], text: "Off somebody's wall, and sharper than they knew."}
  - {name: Kukri, dice: 2, accuracy: 4, damage: 2, text: "A bent blade that lands like a hatchet."}
  - {name: Pistol, reach: [0, 1], dice: 1, accuracy: 3, damage: 1, traits: [noisy, dual], text: "Simple, steady and better with a twin."}
  - {name: Sub-MG, reach: [0, 1], dice: 3, accuracy: 5, damage: 1, traits: [noisy, dual], text: "Some of the bullets go where you point it."}
  - {name: Sniper Rifle, reach: [1, 3], dice: 1, accuracy: 3, damage: 2, traits: [noisy, sniper], text: "Picks one face out of a distant crowd. Useless up close."}
  - {name: Sawed-Off, reach: [0, 1], dice: 2, accuracy: 3, damage: 1, traits: [noisy, dual, reload], text: "One roar, then a fumble for shells."}
  - {name: Shotgun, reach: [0, 1], dice: 2, accuracy: 4, damage: 2, traits: [noisy], text: "Ends an argument with a Brute."}
  - {name: Molotov, reach: [0, 1], blast: molotov, text: "Thrown once, with Stunt. Each success burns 2 HP off every zombie and 1 off every Survivor in contact."}
  - {name: Bare hands, stand_in: true, dice: 0, accuracy: 4, damage: 1, text: "Fists, boots and bad language."}
  - {name: Improvised Weapon, reach: [0, 1], dice: 1, accuracy: 5, damage: 1, text: "A brick, a can, a snow globe: whatever is there to throw."}

  - {name: Grenade, stand_in: true, reach: [0, 1], blast: contained, text: "Thrown once, with Stunt. 3 damage to all in the blast."}
  - {name: Pipe bomb, stand_in: true, reach: [0, 1], blast: powerful, text: "Thrown once, with Stunt. 6 damage in the blast and 3 at Range 1."}
  - {name: Satchel charge, stand_in: true, reach: [0, 1], blast: devastating, text: "Thrown once, with Stunt. 9 damage in the blast, 6 at Range 1 and 3 at Range 2."}
  - {name: Riot shield, protection: 2, shield: true, text: "While it is ready, it takes 2 HP of harm for you before it breaks."}

  - {name: Tool set, text: "A tool for Tinker: repairs, barricades and stubborn engines."}
  - {name: Manuals, text: "A tool for Education, and for Tinker on a machine that you have never met."}
  - {name: Lockpicks, text: "A tool for Security, on locks that you would rather not smash."}
  - {name: Toiletries, text: "A tool for Appeal. Nobody else in town smells of soap."}
  - {name: Methanol, component: true, text: "Burns with hardly a flame. Make a Molotov of it at the shelter."}

  - {name: First aid kit, text: "A tool for Heal, on cuts, burns and breaks."}
  - {name: Painkillers, text: "A tool for Endure, when it hurts and you cannot stop."}
  - {name: Masks and gloves, text: "A tool for Heal or Endure, around filth and contagion."}
  - {name: Antibiotics, text: "A tool for Heal, against fever and wounds gone bad."}
  - {name: Alcohol, component: true, text: "Far too strong to drink. Make a Molotov of it at the shelter."}

  - {name: Climbing tools, text: "A tool for Stunt, up walls and down elevator shafts."}
  - {name: Sportswear, text: "A tool for Stunt or Endure, when there is running to do."}
  - {name: Protective gear, stand_in: true, protection: 1, text: "Pads and a helmet. Armor that takes 1 HP of harm for you before it breaks."}
  - {name: Bike or skateboard, text: "A tool for Stunt, to outpace the dead on open pavement."}
  - {name: Paraffin oil, component: true, text: "Meant for lanterns. Make a Molotov of it at the shelter."}

  - {name: Camping tools, text: "A tool for Scout when making camp, and for Endure on a cold night."}
  - {name: Compass, text: "A tool for Scout, when smoke hides the street signs."}
  - {name: Binoculars, text: "A tool for Spot and Scout, from a healthy distance."}
  - {name: Camo fatigues, text: "A tool for Sneak, among weeds, rubble and shadows."}
  - {name: Petrol, component: true, text: "Half a can, siphoned the hard way. Make a Molotov of it at the shelter."}

  - {name: Fireproof blanket, text: "A tool for Endure, to get through flames or smother them."}
  - {name: Flashlight, text: "A tool for Spot and Scavenge in the dark."}
  - {name: Gas mask, text: "A tool for Endure, against smoke, fumes and stench."}
  - {name: Flak jacket, stand_in: true, protection: 2, text: "Heavy and hot. Armor that takes 2 HP of harm for you before it breaks."}
  - {name: Turpentine, component: true, text: "From a painter's shelf. Make a Molotov of it at the shelter."}
