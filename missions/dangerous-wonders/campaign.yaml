format: 1
title: Dangerous Wonders
summary: Ten western missions. Gather a Posse, and get a town out before its steam well bursts.
prologue: >-
  Everyone has heard of Bolton's Reach, where steam comes out of the ground for nothing and does all the work.
  It turns the mills, shaves the men and plays the organ. Nobody there has split a log in six years. You had
  never thought of going, being six people of no fixed address and one or two fixed opinions. Then, on the
  same morning, each of you had a telegram. TOWN IN DIFFICULTY. DEAD WALKING. WOULD ASK YOU TO COME BUT AM TOLD
  YOU ARE YELLOW. H. PELL. You met on the train, and compared them. None of you has ever heard of H. Pell. All
  of you are looking forward to it.

missions:
  - id: fightin-words
    recap: Lucius Bolton wired the town's safety valves shut to keep his shares up. The steam got out through the graveyard, and so did everyone in it.
  - id: a-horse-with-no-name
    recap: You found horses, and rode north after Hester Pell, the engineer who sent for you. She left town with a bandaged arm.
  - id: four-rusted-horses
    recap: You cleared Miss Roux's gambling house, and learned of a locomotive. Without the steam, the dead might lie down.
  - id: the-relay-station
    recap: Hester Pell was dead before you set out, and her telegrams came from a paper roll. The diver who breaks the Nozzles is her husband Amos, still trying to let the pressure off.
  - id: fort-bolton
    recap: You freed six people from Bolton's fort, where he had been using them as bait.
  - id: steam-rush
    recap: You went back into town for those who were holding out. By morning sixty people were looking to you for a way out.
  - id: the-sleeping-machine
    recap: You woke the locomotive Patience, and drove her out through the doors of the works.
  - id: rolling-up-our-sleeves
    recap: You loaded her for three hundred miles of desert, mostly with peaches.
  - id: the-convoy
    recap: You walked everyone across town to the train, and lost nobody. Behind you the ground had begun to heave.
  - id: release-the-pressure
    recap: You brought the last of the living out of the works, and the needle fell.

achievements:
  Lafferty freed: You let a horse thief out of jail, and he owes you for it.
  Bolton's seal: You carry the lead seal with Bolton's thumbprint in it.
  Valve lifted: You freed the town's safety valve, and spoiled the evidence.
  Horses left: You left eight horses for the townsfolk.
  Iron horse: An iron horse with no name follows you about.
  Governor: You took the brass governor out of the iron horse.
  Roux's marker: You have promised Miss Roux room for her piano.
  Hester's roll: You carry Hester's last message to Amos.
  Still calling: Hester's machine is still insulting every town on the line.
  Powder kegs: You are saving two kegs of powder for the Well.
  Confession: Bolton has put it all in writing.
  Bolton taken: Bolton is travelling with you, and thinks that he is in charge.
  Last edition: The newspaper printed the truth, once.
  All six saved: Everyone who held out on the east side lived.
  Valve wired: You wired down a safety valve yourselves.
  Flatcar: You made room for forty more.
  Iron coach: You plated the coach, and left the farms to themselves.
  Last ring: You found Hester's last green ring.
  Amos told: Amos had Hester's message.
  Well closed: Amos went back down, and finished the job.
  Well kept: You tamed the Well, and left it running.
  Well blown: You buried the Well, and the town with it.

epilogue:
  - text: >-
      It takes nine days to cross the desert, laying the same eight rails over and over. Nobody who was on that
      train ever eats another peach.
  - if: [Well closed]
    text: >-
      Behind you the pipes go cold, a street at a time, and the dead sit down wherever they happen to be. In the
      spring some people go back and bury them. The town is still there. It has a woodpile behind every house,
      and is called Pell.
  - if: [Amos told]
    text: >-
      They find the wheel at the bottom of the shaft turned hard to the left, and no diver. A shepherd says that
      he saw something tall going north along the pipe, very slowly, in the last of the warmth. There is a heap of
      rusty armour now beside a grave above the canyon. It has wiped its feet.
  - if: [Well blown]
    text: >-
      Where Bolton's Reach stood there is a round blue lake, warm in winter, that no animal will drink from.
      Nothing has ever walked out of it. On still days you can see the depot clock, and they say that something
      down there is still trying a door.
  - if: [Well kept]
    text: >-
      The governor holds. In ten years the Well lights forty towns, and there is a wall round the graveyard with
      men on top. It is perfectly safe, so long as nobody ever wants a little more out of it. You have been sent
      some shares. You check the price more often than you would like.
  - if: [Bolton taken, Confession]
    text: >-
      Lucius Bolton is tried on his own confession, and gets thirty years. They put him in the prison boiler
      room, with a shovel. He is said to be good at it.
  - if: [Bolton taken]
    unless: [Confession]
    text: >-
      Nothing can be proved against Lucius Bolton, who gets off at the first stop in somebody else's hat. You
      next see his name on a prospectus. It is something to do with electricity.
  - unless: [Bolton taken]
    text: >-
      The organ at the fort plays until the steam fails or the pipes do. When people finally go in, the suite is
      still locked. Its tenant has drawn a gauge on the wall, with the needle at the top.
  - if: [Last edition]
    text: >-
      Two hundred copies of the Intelligencer go east in people's boots. The next year there is a law about
      safety valves, and inspectors to go with it. They mark what they have passed in green.
  - if: [Flatcar]
    text: >-
      The forty on the flatcar arrive burnt as red as bricks, and all alive. They take up land together, and at
      harvest there are six chairs that nobody else may sit in.
  - if: [Iron coach]
    text: >-
      Nothing so much as scratches the coach. For the first few miles there are people beside the line, with
      bundles, who had heard the whistle. The plates have no windows in them, and you are glad of that.
  - if: [All six saved]
    text: >-
      The teacher calls the register every morning of the journey, and nineteen children answer. Several of them
      grow up to be engineers, and are very rude.
  - if: [Roux's marker]
    text: >-
      Miss Roux has the piano carried into the first bank that she sees, and opens the lid. It has no strings.
      She counts out a share for every soul on the train, and says that she will deny it.
  - if: [Still calling]
    text: >-
      The relay runs until its batteries die. For years afterwards, angry strangers turn up in the district,
      asking for H. Pell, and stay to help with whatever needs doing.
  - if: [Iron horse]
    text: >-
      The iron horse runs behind the train the whole way. People keep suggesting names, and it keeps kicking
      them.
  - if: [Last ring]
    text: >-
      You have kept the note from the tobacco tin. It goes from one of you to the next, a year each, by post. It
      is the only reference that any of you has ever had.

defeat: >-
  They hear it in three territories, like a door slamming a long way down. Afterwards it rains for a week, a
  warm rain, on a great many graveyards. In a canyon to the north a telegraph key goes on tapping to nobody.
  WELL, it says. I DID HEAR YOU WERE YELLOW.
