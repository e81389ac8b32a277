"""What Undead or Alive and Gears & Guns add to the picture."""
