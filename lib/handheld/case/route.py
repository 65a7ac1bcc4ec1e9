"""A place worth going to. Left and right hop between these."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case import mansion, parlour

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


def route_to(board: "mansion.Board | parlour.Board", place: int) -> Route:
    return Route(place, board.wording(place), board.card_at(place))


def gap(board: "mansion.Board | parlour.Board", place: int, other: int) -> int:
    """How many columns and rows apart two places are."""
    row, column = divmod(board.squares(place)[0], board.columns)
    other_row, other_column = divmod(board.squares(other)[0], board.columns)
    return abs(row - other_row) + abs(column - other_column)
