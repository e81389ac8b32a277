# How the classic board looks: a comic book's city by day. Colour never carries a meaning alone.
# What plays as a street is pale, and what plays as a room is dark.
pulp: true
page: "#180c10"
panel: "#38181e"
text: "#fff6e6"
muted: "#ccb0a8"
street: "#bcc0bc"
markings: "#e8e8e0"
door: "#d08c40"
steel: "#d0d8e0"
trail: "#ff6050"
noise: "#ffe07a"
rooms: ["#3c747c", "#7c5460", "#4c587c", "#7c6444"]
terrain:
  alley: "#ecdcc0"
  cell: "#545c68"
  ward: "#3c7c5c"
  security: "#e8c040"
  tower: "#d4ac7c"
  gate: "#68607c"
  hole: "#30282c"
  tent: "#646c38"
  landing: "#98b0c0"
colours: {red: "#ff776e", blue: "#6cbaff", green: "#5fd685", yellow: "#ffd84d", orange: "#ff9a3c"}
survivors: ["#ffffff", "#9fdcff", "#ffb8d9", "#fff08a", "#b8f5d0", "#ffc9a0"]
teams:
  - {sign: star, colour: "#ffffff"}
  - {sign: heart, colour: "#d890f8"}
  - {sign: bolt, colour: "#ffd84d"}
  - {sign: circle, colour: "#60c8f0"}
materials:
  rock: "#84746c"
  iron: "#8c949c"
flames: "#e8621f"
dark_room: "#2d2a45"
dark_room_wall: "#d0d8e0"

# No rule of this edition calls for these.
military_street: "#bcc0bc"
military_rooms: ["#3c747c"]
lamplight: "#bcc0bc"
beam: "#ffffff"
night: {}

# The outline gives the type. The breed has a letter and a colour of its own.
zombies:
  walker: {shape: square, colour: "#e0e4d8"}
  fatty: {shape: octagon, colour: "#d6a2f0"}
  runner: {shape: arrow, colour: "#ffb454"}
  abomination: {shape: burst, colour: "#ffa39c"}
  toxic-walker: {shape: square, colour: "#b0f040", mark: TW, style: solid}
  toxic-fatty: {shape: octagon, colour: "#b0f040", mark: TF, style: solid}
  toxic-runner: {shape: arrow, colour: "#b0f040", mark: TR, style: solid}
  toxic-abomination: {shape: burst, colour: "#b0f040", mark: T}
  berserker-walker: {shape: square, colour: "#ff8458", mark: BW, style: plated}
  berserker-fatty: {shape: octagon, colour: "#ff8458", mark: BF, style: plated}
  berserker-runner: {shape: arrow, colour: "#ff8458", mark: BR, style: plated}
  berserker-abomination: {shape: burst, colour: "#ff8458", mark: B}
  skinner-walker: {shape: square, colour: "#ffb8d9", mark: SW}
  skinner-fatty: {shape: octagon, colour: "#ffb8d9", mark: SF}
  skinner-runner: {shape: arrow, colour: "#ffb8d9", mark: SR}
  a-bomb-abomination: {shape: burst, colour: "#ffb8d9", icon: bomb}
  crawler: {shape: mound, colour: "#ffb8d9"}
  seeker: {shape: square, colour: "#7fe8e0", icon: forward}
  vip: {shape: square, colour: "#ffd84d", icon: crown}
  dogz: {shape: shield, colour: "#ffb454", icon: dog}
  crowz: {shape: coffin, colour: "#9fdcff", icon: crow}
