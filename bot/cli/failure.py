"""How a command fails."""


class Failure(SystemExit):
    """Ends the program with status 1, after printing the cause and the way out to standard error."""
