# What a Search finds. A row names a piece of gear, or is Broken.
tables:
  - name: Search category
    die: d6
    rows:
      - {roll: 1, name: Weapons}
      - {roll: 2, name: Health}
      - {roll: 3, name: Sports}
      - {roll: 4, name: Outdoors}
      - {roll: 5, name: Safety}
      - {roll: 6, name: General}

  - name: Weapons
    die: d66
    rows:
      - {roll: 11-16, name: Broken, text: "A weapon of the GM's choice, in need of repair."}
      - {roll: 21-26, name: Baseball Bat}
      - {roll: 31-33, name: Crowbar}
      - {roll: 34-35, name: Fire Axe}
      - {roll: 36, name: Chainsaw}
      - {roll: 41-43, name: Machete}
      - {roll: 44-45, name: Katana}
      - {roll: 46, name: Kukri}
      - {roll: 51-53, name: Pistol}
      - {roll: 54-55, name: Sub-MG}
      - {roll: 56, name: Sniper Rifle}
      - {roll: 61-63, name: Sawed-Off}
      - {roll: 64-65, name: Shotgun}
      - {roll: 66, name: Molotov}

  - name: Health
    die: d6
    rows:
      - {roll: 1, name: Broken, text: "An item of the GM's choice, in need of repair."}
      - {roll: 2, name: First aid kit}
      - {roll: 3, name: Painkillers}
      - {roll: 4, name: Masks and gloves}
      - {roll: 5, name: Antibiotics}
      - {roll: 6, name: Alcohol}

  - name: Sports
    die: d6
    rows:
      - {roll: 1, name: Broken, text: "An item of the GM's choice, in need of repair."}
      - {roll: 2, name: Climbing tools}
      - {roll: 3, name: Sportswear}
      - {roll: 4, name: Protective gear}
      - {roll: 5, name: Bike or skateboard}
      - {roll: 6, name: Paraffin oil}

  - name: Outdoors
    die: d6
    rows:
      - {roll: 1, name: Broken, text: "An item of the GM's choice, in need of repair."}
      - {roll: 2, name: Camping tools}
      - {roll: 3, name: Compass}
      - {roll: 4, name: Binoculars}
      - {roll: 5, name: Camo fatigues}
      - {roll: 6, name: Petrol}

  - name: Safety
    die: d6
    rows:
      - {roll: 1, name: Broken, text: "An item of the GM's choice, in need of repair."}
      - {roll: 2, name: Fireproof blanket}
      - {roll: 3, name: Flashlight}
      - {roll: 4, name: Gas mask}
      - {roll: 5, name: Flak jacket}
      - {roll: 6, name: Turpentine}

  - name: General
    die: d6
    rows:
      - {roll: 1, name: Broken, text: "An item of the GM's choice, in need of repair."}
      - {roll: 2, name: Tool set}
      - {roll: 3, name: Manuals}
      - {roll: 4, name: Lockpicks}
      - {roll: 5, name: Toiletries}
      - {roll: 6, name: Methanol}
