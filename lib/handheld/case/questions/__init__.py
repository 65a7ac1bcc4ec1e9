"""The screens that ask a person something. A form keeps its choices while it is set aside."""


class Picks:
    """A suggestion in the making, which outlives its form: a card for each list, and which list."""

    def __init__(self) -> None:
        self.cards: list[int] = []  # until a form fills it
        self.side = 0
