"""The board of Rivals, as the screens of a case see it."""

from board_data.rivals import BODY, HEIGHT, WIDTH
from engine.detectives.rivals import RivalsDetective
from engine.rivals import Rivals
from handheld.case.route import NO_CARD
from handheld.kit.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.edition import Edition
    from handheld.console import Console


class Board:
    rules = Rivals
    detective = RivalsDetective

    def __init__(self, console: "Console", edition: "Edition") -> None:
        self.game = Rivals(edition, console.save.setup.number)
        self.tiles = console.board_tiles(edition.board)
        # They are kept for the whole case: later there may be no gap for so large a sheet.
        self.pieces: Sheet | None = Sheet(self.tiles.name + "-pieces")
        self.columns = WIDTH
        self.rows = HEIGHT

    def card_at(self, place: int) -> int:
        return self.game.evidence.get(place, NO_CARD)

    def wording(self, place: int) -> str:
        """The key of the caption for going to a place."""
        if place in self.game.evidence:
            return "examine"
        return "body" if place == BODY else "floor"

    def squares(self, place: int) -> tuple[int, ...]:
        """The squares that stand for a place on the screen."""
        return (place,)
