# How the 2nd Edition's board looks: a town at dusk. Colour never carries a meaning alone.
page: "#14171c"
panel: "#262b34"
text: "#f4f1ea"
muted: "#a9b0bb"
street: "#474d59"
markings: "#8a909b"
door: "#a8703a"
steel: "#c9ccd2"
trail: "#ffa39c"
noise: "#ffe07a"
rooms: ["#d9c7a3", "#bccdc2", "#cfc0cf", "#b9c8d8"]
military_street: "#4c5342"
military_rooms: ["#b4bf8a", "#c8c79a"]
dark_room: "#2d2a45"
dark_room_wall: "#c9ccd2"
colours: {red: "#ff776e", blue: "#6cbaff", green: "#5fd685", yellow: "#ffd84d", orange: "#ff9a3c"}
survivors: ["#ffffff", "#9fdcff", "#ffb8d9", "#fff08a", "#b8f5d0", "#ffc9a0"]
lamplight: "#d2b45c"
beam: "#fffbe0"
flames: "#e8621f"

# What takes the place of the colours above from 7pm to 6am.
night:
  street: "#283450"
  military_street: "#2a3a34"
  markings: "#78829c"
  rooms: ["#58505c", "#405868", "#544c70", "#405478"]
  military_rooms: ["#445a40", "#545a44"]
  dark_room: "#241c3c"
  dark_room_wall: "#98a2b8"

# By kind or family. A badge holds the count, then the first letter of the name.
zombies:
  walker: {shape: square, colour: "#a6d96a"}
  shooter-walker: {shape: shield, colour: "#7fe8e0"}
  fatty: {shape: octagon, colour: "#d6a2f0"}
  runner: {shape: arrow, colour: "#ffb454"}
  abomination: {shape: burst, colour: "#ffa39c"}
