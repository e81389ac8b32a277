foes:
  - {name: Walker, plural: Walkers, speed: 2, strength: 1, text: "Slow, stupid and never alone."}
  - {name: Runner, plural: Runners, speed: 3, strength: 1, rushes: true, text: "On you before you can shout. It attacks twice a round and leaves time for one Opening Shot at most."}
  - {name: Brute, plural: Brutes, speed: 1, strength: 2, text: "A wall of swollen meat. It takes Damage 2 to hurt it, and it soaks up shots meant for the rest."}
  - {name: Abomination, plural: Abominations, speed: 1, strength: 3, text: "Too big for the doorway, so it brings the doorway along. It takes Damage 3, a Molotov or a bomb."}
  - {name: Crawler, plural: Crawlers, strength: 1, text: "Half a body with a whole appetite. Shots reach it last."}
  - {name: Dogz, plural: Dogz, speed: 4, strength: 1, rushes: true, animal: true, text: "The pack still hunts. They attack twice a round and leave time for one Opening Shot at most."}
  - {name: Crowz, plural: Crowz, speed: 4, strength: 1, animal: true, text: "Ragged wings and wet beaks. Walls and fences mean nothing to them."}
  - {name: Ratz, plural: Ratz, speed: 4, strength: 1, animal: true, text: "A grey tide that pours through any crack."}

  - {name: Harmless, plural: Harmless people, living: true, resolve: 0, speed: 2, strength: 1, text: "More frightened than you are. May give up once half of them are down."}
  - {name: Tough, plural: Tough people, living: true, resolve: 1, speed: 2, strength: 2, text: "Has been in a fight or two. May give up once half of them are down."}
  - {name: Dangerous, plural: Dangerous people, living: true, resolve: 1, speed: 3, strength: 3, text: "Has killed, and sleeps well. Likely to pull back once half of them are down."}
  - {name: Formidable, plural: Formidable people, living: true, resolve: 2, speed: 3, strength: 4, text: "The kind that stories are told about. Likely to pull back once half of them are down."}

mutations:
  - {name: Berserker, text: "Bullets do nothing. Only melee, Molotovs and explosives hurt it."}
  - {name: Toxic, text: "It bursts. Each one that you kill in melee costs you 1 HP."}
  - {name: Seeker, text: "One twitching Walker makes Runners of all the Walkers with it, until it falls. Spot picks it out."}
  - {name: Skinner, text: "Each one killed in a Combat Round drags itself on as a Crawler. Never an Abomination."}

abilities:
  - {name: Boosted, text: "It has more Hit Points than its kind, and the same Strength."}
  - {name: Fast, text: "+1 Attack in the Zombie Phase."}
  - {name: Very Fast, text: "+2 Attacks in the Zombie Phase."}
  - {name: Grabbing, text: "As the Zombie Phase starts, each Disengaged Survivor passes a Stunt roll or is hauled back into contact."}
  - {name: Impervious, text: "Nothing short of a Molotov or an explosion kills it."}
  - {name: Meat Shield, text: "Shots hit it first, whatever its Speed."}
  - {name: Unbearable, text: "Nobody can stand to get close, so only ranged weapons can attack it. Never a Berserker."}
