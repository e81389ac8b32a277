"""How much one request may ask for, and how it is refused."""

LENGTH = 500
DICE = 2000
EXTRA_DICE = 2000
SIDES = 1_000_000
DIGITS = 9
RESULT = 10**18
NESTING = 20
ROLLS = 50
POOL = 99
ODDS_ROLLS = 3
# Under a second of work.
ODDS_STEPS = 3_000_000

TOO_LARGE = "The result has more than 18 digits. Use smaller numbers."


class DiceError(ValueError):
    """A roll cannot be made. The message is plain text; `place` is an index into `text`, if one spot is at fault."""

    def __init__(self, message: str, text: str = "", place: int | None = None) -> None:
        super().__init__(message)
        self.text = text
        self.place = place

    @property
    def pointer(self) -> str:
        """Two lines, narrow enough for a phone: the text around the fault, and a caret under it."""
        if self.place is None:
            return ""
        start = max(0, self.place - 18)
        before = "…" * bool(start) + self.text[start : self.place]
        after = self.text[self.place : self.place + 12] + "…" * (len(self.text) > self.place + 12)
        return f"{before}{after}\n{' ' * len(before)}^"
