"""The rules of the Chronicles role-playing game. They tell what happens in lines of plain text."""
