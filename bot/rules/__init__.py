"""One module for each rule of the game, and the editions that list them."""
