# The book gives an archetype its Favored Attribute, Favored Proficiency and Skills (Glenn's excepted).
# The scores, Favored Actions and gear are ours, so that each is ready to play.
archetypes:
  - name: Amado
    stand_in: true
    occupation: BMX rider
    habit: Sizes up every railing and rooftop as a way out
    looks: Wiry, with scabbed elbows and a helmet that is mostly stickers
    iconic: BMX bike
    weapon: pistol
    attribute: brains
    proficiency: athletics
    skills: {blue: slippery, yellow: sprint, orange: fast, red: jump}
    scores: {muscle: 2, brains: 3, grit: 1, athletics: 3, attitude: 2, background: 2, combat: 1, perception: 3, survival: 2}
    favored: [stunt, sneak, endure, convince]

  - name: Ben
    stand_in: true
    occupation: Hacker and boxer
    habit: Shadowboxes while he thinks
    looks: A heavyweight's shoulders, taped knuckles, mended glasses
    iconic: Solar-charged laptop
    weapon: baseball-bat
    attribute: muscle
    proficiency: background
    skills: {blue: break-in, yellow: combat-reflexes, orange: hit-run, red: super-strength}
    scores: {muscle: 3, brains: 2, grit: 1, athletics: 2, attitude: 1, background: 3, combat: 3, perception: 2, survival: 2}
    favored: [security, education, contacts, stunt]

  - name: Erin
    stand_in: true
    occupation: Bus driver
    habit: Counts heads at every stop, then counts again
    looks: Grey curls, a depot jacket and a stare that quiets the back row
    iconic: Thermos from the depot
    weapon: pistol
    attribute: brains
    proficiency: perception
    skills: {blue: lifesaver, yellow: steady-hand, orange: dreadnought, red: shove}
    scores: {muscle: 1, brains: 3, grit: 2, athletics: 2, attitude: 3, background: 1, combat: 2, perception: 3, survival: 2}
    favored: [spot, evaluate, scout, sneak]

  - name: Glenn
    stand_in: true
    occupation: Foreman
    habit: Knocks on walls and tells you what they did wrong
    looks: Sawdust in his hair, and a wheelchair he has rebuilt twice
    iconic: Reinforced wheelchair
    weapon: pistol
    attribute: brains
    proficiency: survival
    skills: {blue: hoard, yellow: gunslinger, orange: charge, red: full-auto}
    scores: {muscle: 1, brains: 3, grit: 2, athletics: 1, attitude: 2, background: 3, combat: 2, perception: 2, survival: 3}
    favored: [scavenge, tinker, heal, sneak]

  - name: Hellen
    stand_in: true
    occupation: Butcher
    habit: Hones a blade through every conversation
    looks: Rolled sleeves, strong forearms and an apron past saving
    iconic: Family meat cleaver
    weapon: fire-axe
    attribute: muscle
    proficiency: attitude
    skills: {blue: hold-your-nose, yellow: dual-expert, orange: precision, red: bloodlust}
    scores: {muscle: 3, brains: 1, grit: 2, athletics: 2, attitude: 3, background: 1, combat: 3, perception: 2, survival: 2}
    favored: [appeal, convince, hearten, stunt]

  - name: Kiki
    stand_in: true
    occupation: Postwoman
    habit: Still drops letters at the right doors
    looks: Sunburnt knees, worn-out shoes and a smile that will not quit
    iconic: Mailbag
    weapon: crowbar
    attribute: grit
    proficiency: perception
    skills: {blue: scavenger, yellow: lucky, orange: sidestep, red: brother-in-arms}
    scores: {muscle: 2, brains: 1, grit: 3, athletics: 2, attitude: 3, background: 1, combat: 2, perception: 3, survival: 2}
    favored: [spot, evaluate, scout, endure]

  - name: Lateesha
    stand_in: true
    occupation: Doctor
    habit: Takes your pulse while shaking your hand
    looks: Tired eyes, steady fingers and scrubs under a borrowed parka
    iconic: Doctor's bag
    weapon: pistol
    attribute: grit
    proficiency: background
    skills: {blue: field-medic, yellow: improvised-weapon, orange: reaper, red: mindfulness}
    scores: {muscle: 1, brains: 2, grit: 3, athletics: 1, attitude: 2, background: 3, combat: 2, perception: 2, survival: 3}
    favored: [security, education, contacts, endure]

  - name: Mark
    stand_in: true
    occupation: Baseball player
    habit: Calls his own fights like a radio announcer
    looks: Tall, square-jawed and wearing his own name on his back
    iconic: Championship baseball
    weapon: baseball-bat
    attribute: muscle
    proficiency: athletics
    skills: {blue: longshot, yellow: slugger, orange: ambidextrous, red: improvised-weapon}
    scores: {muscle: 3, brains: 2, grit: 1, athletics: 3, attitude: 2, background: 1, combat: 3, perception: 2, survival: 2}
    favored: [stunt, sneak, endure, appeal]

  - name: Preston
    stand_in: true
    occupation: Hardware store clerk
    habit: Labels everything in the shelter, shelf by shelf
    looks: A store vest full of pockets, with the name tag pinned on straight
    iconic: Loaded tool belt
    weapon: fire-axe
    attribute: grit
    proficiency: survival
    skills: {blue: low-profile, yellow: tough, orange: taunt, red: barbarian}
    scores: {muscle: 2, brains: 1, grit: 3, athletics: 2, attitude: 2, background: 1, combat: 3, perception: 2, survival: 3}
    favored: [scavenge, tinker, heal, endure]

  - name: Reno
    stand_in: true
    occupation: Veteran
    habit: Sleeps sitting up, boots on, facing the door
    looks: A close crop, faded tattoos and not one loose strap
    iconic: Dog tags
    weapon: pistol
    attribute: muscle
    proficiency: combat
    skills: {blue: tactician, yellow: point-blank, orange: blitz, red: bullseye}
    scores: {muscle: 3, brains: 2, grit: 1, athletics: 2, attitude: 1, background: 2, combat: 3, perception: 2, survival: 3}
    favored: [fight, shoot, cool, stunt]

  - name: Shamsia
    stand_in: true
    occupation: Graffiti artist
    habit: Paints a small bird wherever someone was saved
    looks: Every colour of the city on her cuffs, and a respirator at her neck
    iconic: Bag of spray cans
    weapon: crowbar
    attribute: grit
    proficiency: attitude
    skills: {blue: born-leader, yellow: is-that-all-youve-got, orange: dreadnought, red: regeneration}
    scores: {muscle: 2, brains: 1, grit: 3, athletics: 3, attitude: 3, background: 1, combat: 2, perception: 2, survival: 2}
    favored: [appeal, convince, hearten, endure]

  - name: Yuka
    stand_in: true
    occupation: Kendoka
    habit: Bows at the door of any room she means to clear
    looks: Straight-backed and still, with her hair tied for a bout
    iconic: Bamboo practice sword
    weapon: baseball-bat
    attribute: brains
    proficiency: combat
    skills: {blue: destiny, yellow: swordmaster, orange: bloodlust, red: reaper}
    scores: {muscle: 2, brains: 3, grit: 1, athletics: 3, attitude: 1, background: 2, combat: 3, perception: 2, survival: 2}
    favored: [fight, shoot, cool, sneak]
