"""The zombies of the expansions. Dogz need no module: their figures say it all."""
