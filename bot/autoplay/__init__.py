"""The computer player. It sees what a player sees, takes legal actions only and knows no mission."""
