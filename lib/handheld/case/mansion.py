"""Classic's board, and where a person is likely to be heading on it."""

from board_data.classic import DOORWAYS, GRID, WIDTH
from engine.cards import FIRST_PLACE, ROOMS, SUSPECTS, WEAPONS, has
from engine.classic import Classic
from engine.detectives.classic import ClassicDetective
from engine.mansion import INDOORS, passage_from, room_at, steps_to_rooms
from engine.protocol import ACCUSE, END, NOBODY, PASSAGE, ROLL, SUGGEST
from handheld.case.route import NO_CARD, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.edition import Edition
    from handheld.console import Console
    from handheld.notebook.view import SeatView

_CLOCKWISE = (12, 13, 14, 16, 17, 20, 19, 18, 15)  # the rooms' cards, from the kitchen
_SETTLED_RANK = 100  # a settled room comes after every other, however far away that is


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

    def route_to(self, place: int) -> Route:
        return Route(place, "enter" if room_at(place) else "corridor", self.card_at(place))

    def routes(self, view: "SeatView", options: list[int]) -> list[Route]:
        """Into each room that is in reach, and towards each of the others."""
        useful = _useful_rooms(view)
        here = self.game.pawns[view.knowledge.me]
        corridor = [(steps_to_rooms(place), place) for place in options if not room_at(place)]
        routes = []
        for room in _CLOCKWISE:
            rank = 0 if has(useful, room) else _SETTLED_RANK
            if INDOORS + room in options:
                routes.append(Route(INDOORS + room, "enter", room, rank))
            elif corridor and room != room_at(here):
                steps, place = min([(far[room - FIRST_PLACE], place) for far, place in corridor])
                routes.append(Route(place, "toward", room, rank + steps))
        return routes

    def likely_verb(self, view: "SeatView") -> int:
        """The choice that a turn's menu starts on."""
        verbs, here = self.game.verbs, self.game.pawns[view.knowledge.me]
        if view.is_settled(view.edition.deck):
            return ACCUSE
        if verbs & ROLL:
            useful = _useful_rooms(view)
            if has(useful, room_at(here)):
                return SUGGEST
            return PASSAGE if has(useful, room_at(passage_from(here))) else ROLL
        if verbs & SUGGEST:
            return SUGGEST
        # In a room with nothing more to ask, the latest clue is this seat's own.
        if room_at(here) and view.clue(view.journal.length - 1).answerer == NOBODY:
            return ACCUSE
        return END


def _useful_rooms(view: "SeatView") -> int:
    """Those in doubt; and one's own, where an answer must be a suspect or a weapon."""
    if view.is_settled(SUSPECTS | WEAPONS):
        return view.open_cards(ROOMS)
    return view.open_cards(ROOMS) | (view.knowledge.hand & ROOMS)
