# How Undead or Alive's board looks: a frontier town at noon. Colour never carries a meaning alone.
page: "#1c130d"
panel: "#35261b"
text: "#fbf1dc"
muted: "#c4ae90"
street: "#dfbd85"
markings: "#86602f"
door: "#a8703a"
steel: "#c9ccd2"
trail: "#ffa39c"
noise: "#ffe07a"
rooms: ["#7c5230", "#6e3c2c", "#66583a", "#525850"]
military_street: "#4c5342"
military_rooms: ["#66583a"]
dark_room: "#2d2a45"
dark_room_wall: "#c9ccd2"
colours: {red: "#ff776e", blue: "#6cbaff", green: "#5fd685", yellow: "#ffd84d", orange: "#ff9a3c"}
survivors: ["#ffffff", "#9fdcff", "#ffb8d9", "#fff08a", "#b8f5d0", "#ffc9a0"]
lamplight: "#d2b45c"
beam: "#fffbe0"
flames: "#e8621f"
night: {}

# By kind or family. A badge holds the count, then the first letter of the name.
zombies:
  walker: {shape: square, colour: "#a6d96a"}
  brute: {shape: octagon, colour: "#d6a2f0"}
  runner: {shape: arrow, colour: "#ffb454"}
  abomination: {shape: burst, colour: "#ffa39c"}
