# The pages of /help. Discord keeps line breaks, so each paragraph or list item is one line.
pages:
  start:
    title: Getting started
    summary: From an empty channel to your first turn
    text: |
      You are six Survivors in a town full of zombies. You win or lose together, and the bot runs the zombies.
      1. `/game new` opens a lobby. Friends press **Join** or tap the Survivors they want. **Add computer** fills a seat.
      2. The host presses **Quick start**. One person can play all six.
      3. When you are pinged, press **Take turn**. Your private panel lists what you can do, with costs and odds. **Suggest** offers a move.
      4. Meet every 🎯 goal to win. If one Survivor dies, everyone loses. In the campaign they are knocked out first, and can be rescued. In the classic edition play goes on.

      New to Zombicide? `/tutorial` teaches it in ten minutes, in private. A game keeps for days or months, and `/turn` brings your panel back at any time.

  turn:
    title: Your turn
    summary: What Actions buy
    text: |
      A Survivor has 3 Actions a turn. Each of these takes one:
      - **Move** one Zone. Every zombie in the Zone you leave costs one more Action.
      - **Search** a room with no zombies, once a turn.
      - **Open** a door with a tool in Hand. A building's first open door wakes whatever is in its dark rooms.
      - **Attack** with a weapon in Hand, or **reload** one.
      - **Take** an Objective or a crate.
      - **Trade** with a Survivor in your Zone, or **reorganize** your two Hands and three Backpack slots.
      - **Make noise**, to draw zombies that cannot see anyone.

      Kills and Objectives give ⚡ Adrenaline, which brings new Skills. The zombies grow with the team's highest level, so share the kills around.

  combat:
    title: Fighting
    summary: Dice, Damage, targets and Friendly Fire
    text: |
      Roll the weapon's dice. Each that reaches its Accuracy is a hit, shown in bold: 🎲 **5** ~~2~~ (4+). A hit kills one zombie if the weapon has the Damage for it: 1 for a Walker or Runner, 2 for a Fatty, 3 for an Abomination.
      - **Melee** hits your own Zone, and you choose what falls.
      - **Shots** go along straight lines. They hit Fatties and Abominations first, then Walkers, then Runners, so a Fatty that you cannot kill shields the rest.
      - Every die that **misses** a Zone with a friend in it wounds that friend.
      - Two of the same **Dual** weapon attack together for one Action.
      - A **Molotov** kills everything in a Zone. It is the usual answer to an Abomination.

      `/card` shows any weapon, zombie or Skill.

  zombies:
    title: The zombies
    summary: What happens after the last turn
    text: |
      1. A zombie in a Zone with Survivors deals 1 Wound, with no roll. The third Wound kills.
      2. Every other zombie moves one Zone: towards the noisiest Survivors that it can see or, seeing none, towards the noisiest Zone. Each Survivor counts as one Noise. Zombies cannot open doors.
      3. Runners then act a second time.
      4. Each ☣️ Spawn Zone draws a card. After a **Rush** the new zombies act at once, and with an **Extra Activation** a whole kind acts again.

      Where the rules leave you a choice that matters, such as who takes a Wound, the bot asks one player. The blue button is the safe answer, and `/orders` says when to be asked. **Forecast** shows what is coming, and **Why?** explains what came.

  board:
    title: Reading the board
    summary: Zones, pieces and doors
    text: |
      - A **Zone** is a room or a stretch of street, named in its corner. Dashed lines part street Zones.
      - A **circle** is a Survivor. **4W**, **2F** and **1R** are 4 Walkers, 2 Fatties and 1 Runner. The skull is an Abomination.
      - A **hollow circle** is a Companion, and a Survivor in a **rounded square** sits in the car beside them.
      - A **diamond** is an Objective, with the letter of its colour.
      - A **bar** in a wall is a closed door, and a padlock on it waits for the mission's key. A **gap** is a way through.
      - A room with a **moon** is dark: zombies may be in it when its building is first opened.
      - A **card** is part of the story, and its name is listed under the map. At night the board is dark, and a **cone** is a Light Beam.
      - Small **arrowheads** show where zombies have just moved.

      The key under each board explains the rest, and `/look` tells it all in words.

  west:
    title: Undead or Alive
    summary: Classes, Bang and Boom, steam and the Train
    text: |
      The western edition plays like the other, with these changes. Start with `/game new mission: Noon Express`.
      - Each Survivor has a **class**. Its ability is on your panel whenever you can use it: Charge, Fan, Vade Retro.
      - There is **one Noise token**. Zombies that see nobody walk to the last Bang, and a Boom holds it all round.
      - Buildings have no doors. Entering one wakes its **Corpse Pile**, which spawns until Holy Water is thrown on it. **Seven active Spawn tokens lose.**
      - **Full Steam** adds dice, but a 💨 Depletes the weapon until you Refill it at a Nozzle or from a Steam Bottle.
      - The **Steam Gauge** rises each round. From 14 a Steam Jet wounds, and 20 loses.
      - A running **Train** kills whatever is on the rails ahead.

      `/rules` explains each of these. Many of the figures are stand-ins: see `/rules stand-ins`.

  classic:
    title: The classic edition
    summary: XP, Wounded cards, special zombies and teams
    text: |
      The first edition, with its expansions. Start with `/game new mission: Milk Run`. It differs from the other pages like this:
      - ⚡ is **XP**. The **second Wound** kills, and each costs a card and fills a slot. Play goes on after a death.
      - Shots and cars hit **Survivors first**, then Walkers, Fatties and Runners. A miss hurts nobody.
      - Every room of a building draws a zombie card, a Fatty brings two Walkers, and a horde that splits **grows**.
      - A **Molotov** is made of Gasoline and Glass Bottles, for free.
      - Each mission adds its own zombies, places and allies. Your panel explains each the first time that it touches you.
      - In a **competitive** mission the team with the most XP wins, and rivals cannot see your plans.

      `/rules` explains all of it, in a channel with a classic game.

  pace:
    title: Playing over days
    summary: Deadlines, reminders, absences and standing orders
    text: |
      A game is **Live** (printed order, no timers), **Daily** or **Relaxed**. In the last two, anyone who has not played this round may go.
      - **Daily:** you are reminded after 12 hours, and after 36 the computer plays your turn cautiously. **Relaxed:** a reminder every two days, and no cover.
      - A turn left half done is set aside after an hour, with its Actions kept. A game that nobody plays pauses.
      - `/reminders` takes your time zone and quiet hours. `/away 5 Jan` has a teammate or the computer play until then.
      - `/orders` says which small choices the bot makes for you, and `/skills` picks your next Skills ahead.
      - `/games` shows where you are needed, and `/recap` what you missed.

  lines:
    title: A turn in one line
    summary: /do, /queue, /propose and /undo
    text: |
      `/do move C4, search, end` plays a whole turn. Part the steps with commas or "then", and shorten any word while it stays unique.
      - `ned c4, shoot d4 x2` names the Survivor, moves, and shoots twice.
      - `open diner with crow; give amy pistol for katana; melee all-out`
      - It stops at a surprise, such as new zombies, and says why.
      - `/queue` takes the same line before your turn. It does not run if zombies have come near since.
      - `/propose` offers a line to a teammate, and `/plan` tells everyone what you mean to do.

      `/undo` takes back your actions as far as the last die, card or someone else's move. The host can go further with `/game rewind`.

  campaigns:
    title: Campaigns
    summary: Sheets, Keep rolls, and playing with the real box
    text: |
      `/campaign new` opens a lobby for a story of ten missions. You pick Survivors once, and each gets a Campaign Sheet.
      - **CXP:** 1 for reaching Orange in a mission, and 1 for Red. Each milestone brings a Campaign Skill or a Bonus Action.
      - **Between missions** there is one checklist. Press **Roll to keep**: a card rolls its Keep value in dice, and is lost on any 1. The host can finish it for anyone who is away.
      - **The dead** stay dead. A successor starts a blank sheet, and inherits only the achievements.
      - **Posses**, in Dangerous Wonders: Companions whom you lead at the end of a won mission join yours. Between missions any member can take over the sheet, after a death too, and `/posse show` trades them. A sheet with nobody left loses the campaign.
      - **A lost mission** is replayed from the sheets as they stood before it, unless you chose `ironman`.
      - **Joining or leaving:** `/campaign hand` gives a sheet to someone else, or to the computer.

      With the real box, `/campaign new sheets_only: True` keeps your sheets and makes your Keep rolls, and spoils no story.

  chronicles:
    title: Playing Chronicles
    summary: The role-playing game, for players
    text: |
      In Chronicles a GM tells the story and the bot keeps the books. Join with `/character pick`, or make a Survivor with `/character create`.
      - **Rolling:** `/check` builds the pool from your sheet. Each 🔥 is a success, and a **bold** die can be forced into one for 1 Stress. More 💀 than successes is Trouble.
      - **What you owe** is always on the newest message, as buttons. `/character act` makes any of those moves with prose, and `/turn` shows them in private.
      - **Fights:** you have a Main and a Support Action a round. One tap attacks, and keeps the other Action to Evade.
      - **So that nobody waits:** `/character orders` says when you force and Evade. `/away`, `/games`, `/recap` and `/reminders` work here too, and `/rules` explains anything.

      **Your Survivor:** `/character sheet`, `say`, `gear`, `give`, `heal`, `hearten`, `break`, `repair`, `prologue`, `edit`, `bench`, `hand`, `export`, `import`
      **The campaign:** `/chronicle status`, `log`, `export`, `whisper`, `leave`. `/world map`, `/shelter show`, `make`. `/encounter status`, `split`

  gm:
    title: Running Chronicles
    summary: The role-playing game, for the GM
    text: |
      1. `/chronicle new` starts a campaign in this channel and its threads. Once everyone has a Survivor, `/shelter create` ends Session Z.
      2. `/world mission` draws a mission up for your eyes only. Press **Begin it**, then `/world travel`.
      3. Tell the story, and call for dice with `/gm check`, `/world search` or `/encounter horde`. The bot asks the players and does the rest.
      4. `/world objective` marks a milestone, and `/shelter return` brings everyone home, with XP.

      `/gm status` shows who owes what, with their buttons. `/gm cover` takes the defaults for them, and `/gm undo` takes any step back. Nobody dies until you approve.

      **Story:** `/gm say`, `scene`, `note`, `whisper`, `reveal`, `table`, `npc`, `group`
      **Dice:** `/gm task`, `opposed`, `harm`
      **Fights:** `/encounter zombies`, `people`, `blast`, `adjust`, `end`. `/shelter assault`
      **The world:** `/world camp`, `wait`, `threat`. `/shelter rumor`, `asset`, `opening`, `abandon`
      **The last word:** `/amend sheet`, `roll`, `task`, `dice`, `condition`, `give`, `take`, `skill`, `favored`, `injuries`
      **The table:** `/chronicle settings`, `gm`, `end`

  commands:
    title: Commands
    summary: Everything the buttons do, typed
    text: |
      **The game:** `/game new`, `join`, `leave`, `start`, `status`, `board`, `log`, `export`, `pace`, `pause`, `resume`, `seat`, `host`, `rewind`, `move`, `end`
      **A campaign:** `/campaign new`, `status`, `sheet`, `next`, `replace`, `history`, `hand`, `correct`, `export`, `import`, `end`. `/posse show`, `play`, `trade`
      **Your own missions:** `/mission list`, `show`, `download`, `upload`, `remove`
      **Your turn:** `/turn` for the panel, or `/move`, `/search`, `/open`, `/melee`, `/shoot`, `/take`, `/trade`, `/reorganize`, `/noise`, `/end-turn`. `/act` lists every action that you can take now. `/forecast` shows what the zombies would do next.
      **A turn in a line:** `/do` plays it, `/queue` keeps it for your turn, and `/propose` offers it to a teammate. `/undo` takes an action back. `/plan` and `/say` talk to the table.
      **Your time:** `/games`, `/recap`, `/away`, `/back`, `/reminders`, `/orders`, `/skills`
      **For the host:** `/fix move`, `remove`, `add`, `give`, `take`, `health`, `gauge`, `machine`, `pile`, `weapon`
      **For moderators:** `/setup show`, `channel`, `starters`, `cap`, `reset`, `games`, `end`, `clear`
      **Your data:** `/privacy` shows it, and deletes it.
      **Looking things up:** `/look` tells the board in words, or one Zone with what can be seen from it. `/story` shows the Objective cards that have been read. `/survivor` and `/card` show a sheet, and `/rules` explains anything. `/tutorial` teaches by playing.
      **Chronicles**, the role-playing game, has two pages of its own.
      **Dice, with no game:** `/roll` and `/odds`. `/dice attack`, `keep`, `armor` are for a real table. `/saved add`, `remove`, `list` keep rolls by name.

      Name a Zone by any of its cells (`c4`) or by its name (`diner`). Answers to commands are private, except for dice.

  dice:
    title: Rolling dice
    summary: Notation for /roll and /odds
    text: |
      `/roll` and `/odds` work in any channel or DM, and read the notation of Avrae and Dice Maiden.
      - **Dice:** `d20`, `2d6+3`, `(1d8+2)*2`, `d%`, `d66`, `4dF`
      - **Keep or drop:** `4d6k3`, `2d20kl1`, `4d6d1`, `1d20+5 adv`
      - **Re-roll:** `2d6ro1` once, `2d6rr1` until gone. `8d6mi2` sets a minimum
      - **Explode:** `3d6!`, `3d6ie5`
      - **Count successes:** `6d6>=4`, `6d10 t7 f1`. To test a total: `1d20+5>=15`
      - **Several:** `6 4d6k3`, `1d20+5; 1d8+3`
      - **Words:** `1d20+5 Stealth`, `1d8 [cold] + 1d6 [fire]`, `I swing for [[2d6+3]] damage`

      **Zombicide's own**
      - **Attack:** `shotgun`, `dual pistols all-out`, `saber full steam`, `fan remington`, `gatling shot 2`, `3 dice 4+ all-out 2`. `classic katana` is the first edition's. For Skills, add `+1 die` or `+1 to roll`
      - **Keep:** `keep chainsaw, 2 machetes`, `keep 4`
      - **Armor:** `armor 4+ 3 attacks`

      **Chronicles**
      - **A pool:** `pool 7`, `pool 8 dl1 hindered`. With a weapon's Accuracy and a label: `pool 9 3+ hard impaired # Shoot`
      - 🔥 is a success and 💀 a Zombie Head. A **bold** die can be forced for 1 Stress

      `/saved add` keeps a roll under a name that `/roll` then takes.
