"""A place worth going to. Left and right hop between these."""

NO_CARD = -1


class Route:
    """`wording` is the key of its caption, and `card` the room or evidence that it is for.

    The lowest `rank` is offered first.
    """

    def __init__(self, place: int, wording: str, card: int, rank: int = 0) -> None:
        self.place = place
        self.wording = wording
        self.card = card
        self.rank = rank
