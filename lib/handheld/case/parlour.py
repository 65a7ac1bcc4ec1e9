"""The board of Rivals, and where a person is likely to be heading on it."""

from board_data.rivals import BODY, GRID, WIDTH
from engine.cards import has
from engine.detectives.rivals import RivalsDetective
from engine.protocol import ACCUSE, END
from engine.rivals import Rivals, steps_between
from handheld.case.route import NO_CARD, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.edition import Edition
    from handheld.console import Console
    from handheld.notebook.view import SeatView

# The order in which routes are offered.
_TO_ACCUSE, _IN_DOUBT, _SETTLED, _NO_EVIDENCE = 0, 1, 2, 3


class Board:
    rules = Rivals
    detective = RivalsDetective

    def __init__(self, console: "Console", edition: "Edition") -> None:
        self.game = Rivals(edition, console.save.setup.number)
        self.tiles = console.board_tiles(edition.board)
        self.columns = WIDTH
        self.rows = len(GRID) // WIDTH

    def card_at(self, place: int) -> int:
        return self.game.evidence.get(place, NO_CARD)

    def squares(self, place: int) -> tuple[int, ...]:
        """The squares that stand for a place on the screen."""
        return (place,)

    def route_to(self, place: int) -> Route:
        if place in self.game.evidence:
            return Route(place, "examine", self.card_at(place), _SETTLED)
        return Route(place, "body" if place == BODY else "floor", NO_CARD, _NO_EVIDENCE)

    def routes(self, view: "SeatView", options: list[int]) -> list[Route]:
        """To each piece of evidence in reach, and as near to the body as can be; left to right."""
        doubtful = sum([view.open_cards(kind) for kind in view.edition.kinds])
        _, nearest = min([(steps_between(place, BODY), place) for place in options])
        routes = []
        for _, place in sorted([(place % WIDTH, place) for place in options]):
            route = self.route_to(place)
            if route.card != NO_CARD:
                if has(doubtful, route.card):
                    route.rank = _IN_DOUBT
            elif place != nearest:
                continue
            elif place != BODY:
                route.wording = "toward_body"
            if place == nearest and view.is_settled(view.edition.deck):
                route.rank = _TO_ACCUSE
            routes.append(route)
        return routes

    def likely_verb(self, view: "SeatView") -> int:
        """The choice that a turn's menu starts on, if it is there."""
        return ACCUSE if view.is_settled(view.edition.deck) else END
