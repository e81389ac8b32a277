# The Ultrared weapons. One copy of each is a stand-in.
more_cards:
  - name: Equipment
    cards:
      911 Special: 1
      Betty: 1
      Doug's Dream: 1
      Flaming Nailbat: 1
      Jack & Jill: 1
      Ned's Atomic Flashlight: 1
      Nico Special: 1
      Sweet Sisters: 1
      The Holy Pan: 1
      The Reaper: 1
