"""The figures and tables of the Chronicles role-playing game."""
