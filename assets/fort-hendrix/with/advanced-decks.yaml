# These replace the core box's decks of the same names.
decks:
  - name: Starting
    cards:
      Crowbar: 1
      Fire Axe: 1
      Ka-Bar: 1
      Pistol: 1
      Rifle: 2
  - name: Equipment
    reshuffles: true
    cards:
      Aaahh!!: 4
      Canned Food: 2
      Chainsaw: 2
      Fire Axe: 1
      Flashlight: 2
      Katana: 2
      Kukri: 2
      Machete: 2
      Molotov: 4
      Pistol: 1
      Sawed-Off: 4
      Sniper Rifle: 2
      Water: 2
  - name: Pimpweapon
    cards:
      Aaahh!!: 2
      Army Sniper Rifle: 1
      Golden AK-47: 1
      Golden Kukri: 1
      Patton's .357 Magnum: 1
      Patton's .45 Long Colt: 1
      Prized Katana: 1
      Prototype Assault Shotgun: 1
      Siege Hammer: 1
      Wristbreaker: 1
