# How the 2nd Edition's board looks: a town at dusk. Colour never carries a meaning alone.
page: "#14171c"
panel: "#262b34"
text: "#f4f1ea"
muted: "#a9b0bb"
street: "#474d59"
markings: "#8a909b"
door: "#a8703a"
trail: "#ffa39c"
noise: "#ffe07a"
rooms: ["#d9c7a3", "#bccdc2", "#cfc0cf", "#b9c8d8"]
dark_room: "#2d2a45"
dark_room_wall: "#c9ccd2"
colours: {red: "#ff776e", blue: "#6cbaff", green: "#5fd685", yellow: "#ffd84d", orange: "#ff9a3c"}
survivors: ["#ffffff", "#9fdcff", "#ffb8d9", "#fff08a", "#b8f5d0", "#ffc9a0"]

# By kind or family. A badge holds the count, then the first letter of the name.
zombies:
  walker: {shape: square, colour: "#a6d96a"}
  fatty: {shape: octagon, colour: "#d6a2f0"}
  runner: {shape: arrow, colour: "#ffb454"}
  abomination: {shape: burst, colour: "#ffa39c"}
