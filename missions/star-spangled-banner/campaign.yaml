format: 1
title: Star-Spangled Banner
summary: Ten missions. Take a girl to her mother, and find out what happened at Fort Hendrix.
prologue: >-
  For the first few weeks, everyone in Marlow Locks said the same thing: the army will come. Fort Hendrix was
  fourteen miles off, with nine hundred soldiers, its own hospital and, people said, a vaccine. On still
  mornings you could hear the anthem from its loudspeakers. You can hear it still, every day at seven, but
  nobody has come, and there is nobody left in town to say that they will. There are six of you. You have
  a crowbar, an axe, a few guns and no plan beyond Thursday. This morning, someone noticed a bedsheet on the
  roof of the laundromat, with a message painted on it in large, neat letters. It does not say HELP. It says
  PENNY IS HERE.
vital: Penny
fatal: Contaminated

missions:
  - id: gathering-the-braves
    recap: You found Penny on a roof, waiting for a helicopter that never came, and agreed to take her to her mother at Fort Hendrix.
  - id: digital-clues
    recap: The garrison died in one morning, nine days after a vaccine called Banner. Sergeant Ocampo is alive, sealed in the data centre.
  - id: send-my-love-to-linda
    recap: Colonel Pruitt kept Dr. Linda Kirkland a prisoner, and held her letters. He wanted something from her, and she kept saying no.
  - id: secret-lab
    recap: The dead can carry any disease for ever. You sealed the laboratory, and burned the samples that Dr. Sayle meant to sell.
  - id: pathogen-eden
    recap: You burned Eden, the army's collection of plagues. Linda had been there after the garrison died, and taken one of everything.
  - - id: area-romero
      recap: Banner killed all twelve of its volunteers and left them able to shoot. The report that went out called it safe.
    - id: the-headquarters
      recap: You armed the fog that will sterilise the fort. A helicopter lies burning outside headquarters, fuelled for a trip to Penny's town.
  - id: in-the-army-now
    recap: Pruitt wanted sentries who could not desert. Linda signed the false report, knowing what it meant, in return for Penny's helicopter.
  - id: pandoras-box
    recap: You found Linda alive and ill in the salt mine, with one batch of a serum, and brought her up into the air.
  - id: purple-haze
    recap: You blew the bridge, shut the gates and drowned Fort Hendrix in violet fog.

achievements:
  Field radio: You carry an army radio from the repair shop in Marlow Locks.
  Lunchbox: Penny has her lunchbox, with five years of her mother's notes.
  Overwatch: Ocampo has the cameras, and nobody has warned the buses that are heading for the fort.
  Convoy warned: Ocampo gave up her cameras to turn two hundred people away from the fort.
  Toomey freed: You broke Private Toomey, the bugler, out of the stockade.
  Sayle spared: You took Dr. Sayle along, and he has complained ever since.
  Respirator: One of you has the animal keeper's respirator.
  Seed culture: You saved Linda's spare culture from the fire at Eden.
  Twelve names: Penny carries the dog tags of the twelve volunteers.
  Flight log: You pulled the log from the burning helicopter. It had been on its way to Penny.
  Full tanks: You went without the showers, to keep the fog's tanks full.
  Last post: Toomey held the garrison on parade with his bugle, and did not come back.
  Truth told: Penny has read what her mother signed.
  Linda treated: You gave the serum to Linda.
  Serum saved: You have what it takes to make more of the serum.
  Breach: The crowd broke through the gatehouse, and some of it wandered out again.
  Linda stayed: Linda stayed behind to hold the valve.
  Sayle stayed: Dr. Sayle stayed behind to hold the valve.
  Contaminated: Something from the fort's collection got into your blood. Left uncured, it kills.

epilogue:
  - text: >-
      The fog stands over Fort Hendrix for three days. On the fourth, a steel door opens and Sergeant Ocampo
      walks out through streets as white as salt, with a box of crackers under her arm. She stops at the
      flagpole, finds the right cable and pulls it out. At seven the next morning, there are only birds.
  - if: [Linda stayed]
    text: >-
      The valve stayed open for thirty-four minutes, which was fourteen more than it needed and nineteen more
      than anyone should have been able to. Penny wears the watch with a new hole punched in the strap. She
      does not say whether it makes things even. She winds it every night.
  - if: [Linda treated]
    unless: [Linda stayed]
    text: >-
      Linda lives. At the first settlement with a table and three chairs she asks for a trial, and gets one.
      They cannot spare a doctor, so the sentence is to be one, for anyone who comes, and to tell each of them
      first what she did. Penny lives across the road. Some evenings she comes over.
  - unless: [Linda treated, Linda stayed]
    text: >-
      Linda lasts for sixteen days, in the bow of the boat, under everybody's coats. She spends them dictating
      chemistry and all the jokes that she can remember. Penny takes both down in the same notebook. You bury
      her on an island, and Penny will not have anything on the marker but her name.
  - if: [Serum saved]
    unless: [Sayle spared, Linda stayed]
    text: >-
      The serum is grown in a school chemistry room, a cupful at a time, and goes wherever a bicycle can take
      it. It is never enough. Sayle would have known how to make it by the barrel, and you try not to think
      about that. Still, there are four hundred people alive by the second winter who would not have been.
  - if: [Serum saved, Sayle spared]
    unless: [Sayle stayed, Linda stayed]
    text: >-
      By the next summer the serum is being brewed in a dairy, forty gallons at a time, and going downriver in
      milk churns. The dead are still the dead. But a cough is only a cough again, and people have begun
      to plant things that take more than a year.
  - if: [Serum saved, Linda stayed]
    text: >-
      The serum reaches a veterinary college, but Linda's last improvement was never written down. It takes
      three years to find it again. They ask Penny what it should be called, and she thinks for a long time,
      and says Fifty-Eight.
  - if: [Serum saved, Sayle stayed]
    text: >-
      Only Sayle knew how to make the serum by the barrel, so it is made by the cup, and there is always a
      queue. Penny wears his overcoat until she is fifteen. When people ask whose it was, she says that he was
      a coward and a thief, and that he held on for the whole twenty minutes.
  - if: [Sayle stayed]
    unless: [Serum saved]
    text: >-
      Nobody puts up a stone to Dr. Sayle. In the lining of his overcoat Penny finds four gold coins, a
      passport in another name, and a list of nine hundred and four people, worn soft with folding.
  - if: [Sayle spared]
    unless: [Sayle stayed]
    text: >-
      Dr. Sayle makes himself useful for a year, and then leaves in the night with the best bicycle. You hear
      later of a man on the coast who tells how he saved the world at Fort Hendrix. He gets your names right.
  - unless: [Serum saved]
    text: >-
      There is no more of the serum, and there never will be. The world goes on as you found it, with the dead
      in the roads and the living behind walls. It could have been a great deal worse, and only you know by
      how much.
  - if: [Breach]
    text: >-
      In the autumn a trader tells you about a town to the west where everybody had a cough, and then about
      another. You think of the gatehouse doors. You start keeping a map, with pins.
  - if: [Convoy warned]
    text: >-
      The river brings you at last to a dam, with five school buses parked along the top and washing strung
      between them. They ask if you know a woman called Ocampo. They have named a baby after her, and it is a boy.
  - unless: [Convoy warned]
    text: >-
      Ocampo catches up with you before the winter. She has been through the five school buses and made a list
      from the name tapes in the coats. She never says that you chose wrongly. She asks you to keep a copy.
  - if: [Last post]
    text: >-
      Toomey knew forty minutes of music, and played for an hour and ten. Penny has found a cornet in a
      school. She is terrible, and nobody has ever asked her to stop.
  - if: [Toomey freed]
    unless: [Last post]
    text: >-
      Toomey serves out the rest of his thirty days on the boat, to be on the safe side, and then asks
      somebody to sign him off. He is a nurse now. He gives injections beautifully, looking the other way.
  - unless: [Toomey freed]
    text: >-
      You had told the boy in the stockade that you would come back. You remember it on the river, all at the
      same moment, with the fog standing behind you. Ocampo says that she found the cell empty and the bars
      filed through. You have decided to believe her.
  - if: [Twelve names]
    text: >-
      It takes Penny six years to deliver the dog tags. Seven of the twelve have somebody left to open the
      door. She tells each of them the same thing: they did not desert.
  - if: [Contaminated]
    text: >-
      Those of you who still carry the fort in your blood ask to be put ashore at a fishing cabin, well away
      from anyone. There is a stove and a shelf of bad novels. You wave until the bend. The smoke from the
      chimney is seen until nearly Christmas.
  - if: [Truth told]
    text: >-
      Penny grows up knowing what she cost, and that you thought she could bear it. It makes her a serious
      person, and hard to lie to. In the spring she plants a row of apple pips.
  - unless: [Truth told]
    text: >-
      Penny forgives you for the lie, in about the time that it takes her to grow four inches. She still asks
      to see the page, whatever the page is. In the spring she plants a row of apple pips.
  - if: [Lunchbox]
    text: >-
      The lunchbox goes to a small boy who has nobody, on his first day at the school in the boat shed. There
      is a note in it. You can guess how it ends.

defeat: >-
  At seven the next morning the anthem plays over Fort Hendrix, and the garrison falls in. One day the fence
  will rust through, and they will march out with all that they carry. In Marlow Locks the wind works at a
  bedsheet on the roof of the laundromat, until it is no longer possible to read who was there.
