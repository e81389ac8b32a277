# The two Aaahh!! are stand-ins for two cards that the known list leaves unnamed.
decks:
  - name: Military
    stand_in: true
    reshuffles: true
    cards:
      Aaahh!!: 2
      AN-M14 Incendiary Grenade: 4
      Colt M16A4 Rifle: 2
      Colt M4 Carbine: 4
      Flashlight: 2
      H&K MP5: 4
      H&K MP7: 2
      Ka-Bar: 4
      Machete: 2
      Mossberg 500: 2
      M.R.E.: 2
      Night Vision Goggles: 2
      Plenty of Bullets: 2
      Plenty of Shells: 2
      Repair Kit: 6
      Sig Sauer P320: 4
      Tactical Halligan: 2
      Tactical Tomahawk: 2
