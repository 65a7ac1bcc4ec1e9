"""What the two boards share: their art, their pieces, and the places worth going to."""

from handheld.kit.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.kit.stage import Stage
    from handheld.notebook.view import SeatView

NO_CARD = -1


class Route:
    """A place worth going to. Left and right hop between these, from the lowest `rank`.

    `wording` is the key of its caption, and `card` the room or evidence that it is for.
    """

    def __init__(self, place: int, wording: str, card: int, rank: int = 0) -> None:
        self.place = place
        self.wording = wording
        self.card = card
        self.rank = rank


class Board:
    """`pawns` and `tokens` are the game's own record of where they stand, which all can see."""

    name: str
    columns: int
    rows: int
    scales: dict[int, tuple[int, int]]  # by the display's width: a square's pixels, and the zoom
    arrow_tile: int  # in its sheet of pieces
    evidence: dict[int, int]  # by square, in Rivals

    def __init__(self, stage: "Stage", pawns: list[int], tokens: dict[int, int]) -> None:
        self.pawns = pawns
        self.tokens = tokens
        self.size, self.zoom = self.scales[stage.display.width]
        self.tiles = Sheet(f"boards/{self.name}-{self.size}")

    def pieces(self) -> Sheet:
        return Sheet(self.tiles.name + "-pieces")

    def route_to(self, place: int) -> Route:
        return Route(place, self.wording(place), self.card_at(place))

    def gap(self, place: int, other: int) -> int:
        """How many columns and rows apart two places are."""
        row, column = divmod(self.squares(place)[0], self.columns)
        other_row, other_column = divmod(self.squares(other)[0], self.columns)
        return abs(row - other_row) + abs(column - other_column)

    def card_at(self, place: int) -> int:
        """Its room or its evidence, or NO_CARD."""
        raise NotImplementedError

    def wording(self, place: int) -> str:
        """The key of the caption for going to a place."""
        raise NotImplementedError

    def squares(self, place: int) -> tuple[int, ...]:
        """The squares that stand for a place on the screen."""
        raise NotImplementedError

    def routes(self, view: "SeatView", options: list[int]) -> list[Route]:
        """Those of a roll's options that a person can hop between."""
        raise NotImplementedError
