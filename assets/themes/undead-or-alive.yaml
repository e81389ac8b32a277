# How Undead or Alive's board looks: a frontier town at noon. Colour never carries a meaning alone.
rustic: true
page: "#1c130d"
panel: "#35261b"
text: "#fbf1dc"
muted: "#c9b494"
street: "#e8cc98"
markings: "#86602f"
door: "#a8703a"
steel: "#c9ccd2"
trail: "#ffa39c"
noise: "#ffe07a"
rooms: ["#bc8850", "#b87858", "#a49464", "#949890"]
colours: {red: "#ff776e", blue: "#6cbaff", green: "#5fd685", yellow: "#ffd84d", orange: "#ff9a3c"}
survivors: ["#ffffff", "#9fdcff", "#ffb8d9", "#fff08a", "#b8f5d0", "#ffc9a0"]
flames: "#d8481c"
materials:
  rock: "#48281c"
  cactus: "#5c7c40"
  iron: "#3c4048"
  brass: "#e8b040"
  carriage: "#1c5444"
  steam: "#ffffff"

# No rule of this edition calls for these.
military_street: "#e8cc98"
military_rooms: ["#bc8850"]
dark_room: "#35261b"
dark_room_wall: "#d09858"
lamplight: "#e8cc98"
beam: "#ffffff"
night: {}

# By kind or family. A badge holds the count, then the first letter of the name.
zombies:
  walker: {shape: square, colour: "#a6d96a"}
  brute: {shape: octagon, colour: "#d6a2f0"}
  runner: {shape: arrow, colour: "#ffb454"}
  abomination: {shape: burst, colour: "#ffa39c"}
  steam-monster: {shape: burst, colour: "#7fe8e0", icon: robot}
