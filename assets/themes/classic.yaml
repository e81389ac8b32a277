# How the classic board looks. Colour never carries a meaning alone.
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

night: {}

zombies:
  walker: {shape: square, colour: "#a6d96a"}
  fatty: {shape: octagon, colour: "#d6a2f0"}
  runner: {shape: arrow, colour: "#ffb454"}
  toxic-walker: {shape: square, colour: "#a6d96a"}
  toxic-fatty: {shape: octagon, colour: "#d6a2f0"}
  toxic-runner: {shape: arrow, colour: "#ffb454"}
  berserker-walker: {shape: square, colour: "#a6d96a"}
  berserker-fatty: {shape: octagon, colour: "#d6a2f0"}
  berserker-runner: {shape: arrow, colour: "#ffb454"}
  skinner-walker: {shape: square, colour: "#a6d96a"}
  skinner-fatty: {shape: octagon, colour: "#d6a2f0"}
  skinner-runner: {shape: arrow, colour: "#ffb454"}
  abomination: {shape: burst, colour: "#ffa39c"}
  crawler: {shape: shield, colour: "#ffa39c"}
  dogz: {shape: shield, colour: "#ffa39c"}
  crowz: {shape: shield, colour: "#ffa39c"}
  seeker: {shape: shield, colour: "#ffa39c"}
  vip: {shape: shield, colour: "#ffa39c"}
