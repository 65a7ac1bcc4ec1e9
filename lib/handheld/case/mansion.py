"""Classic's board, and what a person is likely to do on it."""

from board_data.classic import DOORWAYS, GRID, WIDTH
from engine.cards import FIRST_PLACE, ROOMS, SUSPECTS, WEAPONS, has
from engine.classic import Classic
from engine.detectives.classic import ClassicDetective
from engine.mansion import passage_from, room_at
from engine.protocol import ACCUSE, END, NOBODY, PASSAGE, ROLL, SUGGEST
from handheld.case.route import NO_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.edition import Edition
    from handheld.console import Console
    from handheld.notebook.view import SeatView


class Board:
    rules = Classic
    detective = ClassicDetective

    def __init__(self, console: "Console", edition: "Edition") -> None:
        self.game = Classic(edition, console.save.setup.number)
        self.tiles = console.mansion_tiles
        self.columns = WIDTH
        self.rows = len(GRID) // WIDTH

    def card_at(self, place: int) -> int:
        return room_at(place) or NO_CARD

    def squares(self, place: int) -> tuple[int, ...]:
        """The squares that stand for a place on the screen."""
        return DOORWAYS[room_at(place) - FIRST_PLACE] if room_at(place) else (place,)

    def likely_verb(self, view: "SeatView") -> int:
        """The choice that a turn's menu starts on."""
        verbs, here = self.game.verbs, self.game.pawns[view.knowledge.me]
        if view.is_settled(view.edition.deck):
            return ACCUSE
        if verbs & ROLL:
            useful = useful_rooms(view)
            if has(useful, room_at(here)):
                return SUGGEST
            return PASSAGE if has(useful, room_at(passage_from(here))) else ROLL
        if verbs & SUGGEST:
            return SUGGEST
        # In a room with nothing more to ask, the latest clue is this seat's own.
        if room_at(here) and view.clue(view.journal.length - 1).answerer == NOBODY:
            return ACCUSE
        return END


def useful_rooms(view: "SeatView") -> int:
    """Those in doubt; and one's own, where an answer must be a suspect or a weapon."""
    if view.is_settled(SUSPECTS | WEAPONS):
        return view.open_cards(ROOMS)
    return view.open_cards(ROOMS) | (view.knowledge.hand & ROOMS)
