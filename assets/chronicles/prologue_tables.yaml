# A Survivor's prologue, in the order it is told. The seven themes are the book's; the stories are ours.
tables:
  - name: First news
    die: d66
    rows:
      - {roll: 11-13, text: "Your pizza came with a note from the driver: \"Keep the money. Lock the door.\""}
      - {roll: 14-16, text: "The weather presenter stopped mid-forecast, looked off camera and took off her shoes to run."}
      - {roll: 21-23, text: "Your dentist left the room to see about a noise. You waited an hour with the bib on."}
      - {roll: 24-26, text: "A cousin who never calls left eleven voicemails. The last was only breathing."}
      - {roll: 31-33, text: "You came back from a week of fishing and found the toll booths empty, with every barrier up."}
      - {roll: 34-36, text: "At a wedding, every phone in the room buzzed at once, just before the vows."}
      - {roll: 41-43, text: "The zoo across the park screamed all night. By morning it had stopped."}
      - {roll: 44-46, text: "Your boss sent everyone home on full pay. That was when you got scared."}
      - {roll: 51-53, text: "The neighbour who mocked your spare cans came over to ask for some."}
      - {roll: 54-56, text: "A pilot on the late bus was still in uniform, and would not say why she had refused to fly."}
      - {roll: 61-63, text: "A child handed you a drawing of her teacher. She had used up the red crayon."}
      - {roll: 64-66, text: "You were on hold with your bank when the music cut out and someone whispered for help."}

  - name: First sighting
    die: d66
    rows:
      - {roll: 11-13, text: "It was stuck in a revolving door, going around and around, watching you on every pass."}
      - {roll: 14-16, text: "It stood in the car wash as the brushes took it apart, and never blinked."}
      - {roll: 21-23, text: "You gave up your seat to it on the tram before you saw the other side of its face."}
      - {roll: 24-26, text: "It wore a mascot suit. You laughed until the foam grin began to drip."}
      - {roll: 31-33, text: "Your doorbell camera kept reporting a visitor, every minute, for six hours."}
      - {roll: 34-36, text: "It lay at the bottom of the public pool, looking up, following the swimmers with its hands."}
      - {roll: 41-43, text: "It hung in a window cleaner's harness outside the ninth floor, pawing at your glass."}
      - {roll: 44-46, text: "You ran to help at a crash. The driver had no pulse, and then he had your sleeve."}
      - {roll: 51-53, text: "It came up the escalator with the shoppers, and fell over at the top. Then it bit the first to help."}
      - {roll: 54-56, text: "You knew her by the slippers. She had fed the pigeons on your corner for twenty years."}
      - {roll: 61-63, text: "It was in the back of a photo that you had just taken. In the next one it was closer."}
      - {roll: 64-66, text: "The elevator opened on four people and a meal. The doors closed again, very slowly."}

  - name: First kill
    die: d66
    rows:
      - {roll: 11-13, text: "You used a frying pan, with breakfast still in it."}
      - {roll: 14-16, text: "You backed over it in a parking garage, then sat there with the turn signal ticking."}
      - {roll: 21-23, text: "You tipped a vending machine onto it. A soda rolled out, and you drank it."}
      - {roll: 24-26, text: "It took a bowling trophy and nine swings. You still know whose name was on the plaque."}
      - {roll: 31-33, text: "You stepped aside at the top of the stairs. That was all, and you were sick anyway."}
      - {roll: 34-36, text: "It was your landlord. You try not to think about how little you hesitated."}
      - {roll: 41-43, text: "You pushed an air conditioner out of a third-floor window and saved a stranger who never looked up."}
      - {roll: 44-46, text: "A wounded officer talked you through the safety catch, then told you to save one round for her."}
      - {roll: 51-53, text: "You held the garage door button down and did not let go until the motor burned out."}
      - {roll: 54-56, text: "You had a garden spade, and when it was over you used it to dig the grave."}
      - {roll: 61-63, text: "You said sorry with every blow. Sometimes you still do."}
      - {roll: 64-66, text: "You lured it into a cardboard baler behind the supermarket and pressed the green button."}

  - name: Loved ones
    die: d66
    rows:
      - {roll: 11-13, text: "Your mother's last text says that she is fine and asks whether you have eaten."}
      - {roll: 14-16, text: "Your partner drew the crowd away by leaning on the car horn. You listened until it was too far to hear."}
      - {roll: 21-23, text: "Your twin was at sea when it began. You have decided that the ship is fine."}
      - {roll: 24-26, text: "You put your son on the last school bus out. You have the number of the bus written on your arm."}
      - {roll: 31-33, text: "Your father would not leave his chair. You left him the radio and the good whiskey."}
      - {roll: 34-36, text: "Your sister is still in her apartment. You feed the key through your fingers and never go in."}
      - {roll: 41-43, text: "You had quarrelled with your best friend over nothing. Her apology arrived as the network died."}
      - {roll: 44-46, text: "Your family's house was empty and tidy, and the camping gear was gone. Nobody left you a note."}
      - {roll: 51-53, text: "You saw your husband on a raiders' truck, alive, armed and laughing."}
      - {roll: 54-56, text: "Your grandmother held the stairwell with a mop so that you could reach the roof."}
      - {roll: 61-63, text: "Someone on the radio whistles a tune that only you and your daughter know."}
      - {roll: 64-66, text: "You had nobody, and thought that made you lucky. Now you have these people to lose."}

  - name: What you took
    die: d66
    rows:
      - {roll: 11-13, text: "You took your house keys, and locked up behind you."}
      - {roll: 14-16, text: "You took a jar of sourdough starter. It is the only one from your street still alive."}
      - {roll: 21-23, text: "You took a library book with forty pages to go. You allow yourself one a week."}
      - {roll: 24-26, text: "You took the wrong coat. There is a ring in the pocket, and an address."}
      - {roll: 31-33, text: "You took a strip of the kitchen door frame, with all the children's heights pencilled on it."}
      - {roll: 34-36, text: "You took your good shoes, for when things are normal again."}
      - {roll: 41-43, text: "You took a child's walkie-talkie. You do not know who has the other one."}
      - {roll: 44-46, text: "You took the class photo, and you have begun to cross out faces."}
      - {roll: 51-53, text: "You took a tin of peaches, to be opened on the worst day. So far you have held off."}
      - {roll: 54-56, text: "You took your grandfather's harmonica, which you dare not play."}
      - {roll: 61-63, text: "You took a packet of sunflower seeds, and plant one wherever you sleep."}
      - {roll: 64-66, text: "You took the spare key to a boat whose name you never learned."}

  - name: What you left
    die: d66
    rows:
      - {roll: 11-13, text: "You left the cat, with a window open and every can in the house."}
      - {roll: 14-16, text: "You left a novel in a desk drawer, one chapter short."}
      - {roll: 21-23, text: "You left a stranger on the wrong side of a gate. You had time, and you both knew it."}
      - {roll: 24-26, text: "You left a birthday cake in the oven."}
      - {roll: 31-33, text: "You left your real name. Nobody here has heard it."}
      - {roll: 34-36, text: "You left a full pantry behind a steel door, on the worst street in town."}
      - {roll: 41-43, text: "You left your post. The others stayed."}
      - {roll: 44-46, text: "You left a letter on a pillow, saying that it was over. You hope that it was never read."}
      - {roll: 51-53, text: "You left your spare glasses, and the pair you have is cracked."}
      - {roll: 54-56, text: "You left a half-painted nursery."}
      - {roll: 61-63, text: "You left a debt to a dangerous man, and you hear that he is doing well."}
      - {roll: 64-66, text: "You left someone tied to a bed, in case there is ever a cure."}

  - name: How you met
    die: d66
    rows:
      - {roll: 11-13, text: "You all tried to steal the same van. It had no engine."}
      - {roll: 14-16, text: "You spent two days together in a walk-in freezer, taking turns to hold the handle."}
      - {roll: 21-23, text: "You wrote HELP on a roof. They came to ask whether you had any to spare."}
      - {roll: 24-26, text: "You hit one of them with a shovel. It was dark, and you have mostly been forgiven."}
      - {roll: 31-33, text: "You followed the smell of coffee for six blocks, and there they were."}
      - {roll: 34-36, text: "You were on the same jury. The verdict is still out."}
      - {roll: 41-43, text: "You traded messages on a whiteboard across a street for a week before anyone dared to cross."}
      - {roll: 44-46, text: "You ran around a corner from your horde just as they ran around it from theirs."}
      - {roll: 51-53, text: "You were the last ones in line when the evacuation bus shut its doors. It did not get far."}
      - {roll: 54-56, text: "You were all thrown out of the same camp on the same night, for different reasons."}
      - {roll: 61-63, text: "You were digging a grave alone. One by one, they picked up shovels."}
      - {roll: 64-66, text: "You woke in a shopping cart, bandaged, while they argued about whose turn it was to push."}
