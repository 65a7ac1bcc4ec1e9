"""A case of Rivals: the parlour, and where a person is likely to be heading in it."""

from board_data.rivals import BODY
from engine.detectives.rivals import RivalsDetective
from engine.protocol import ACCUSE, END
from engine.rivals import Rivals, steps_between
from handheld.case.play import Play
from handheld.case.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.person import Person
    from handheld.case.table import Route
    from handheld.console import Console


class RivalsTable(Table):
    NAME = "rivals"
    RULES = Rivals
    DETECTIVE = RivalsDetective
    BOARD = (10, 10)
    FIRST_PLACE_PICTURE = 21

    game: Rivals

    def card_at(self, place: int) -> int:
        return self.game.evidence.get(place, -1)

    def caption(self, place: int) -> str:
        if place in self.game.evidence:
            return "Examine " + self.name(self.card_at(place))
        return "Go to the body" if place == BODY else "Stop on the floor"

    def routes(self, person: "Person", options: list[int]) -> "list[Route]":
        doubtful = sum([person.open_cards(kind) for kind in Rivals.KINDS])
        _, nearest = min([(steps_between(place, BODY), place) for place in options])
        routes = []
        for _, place in sorted([(place % 10, place) for place in options]):  # left to right
            card = self.card_at(place)
            if card >= 0 or place == nearest:
                rank = 3 if card < 0 else 1 if doubtful >> card & 1 else 2
                if place == nearest and person.has_solved():
                    rank = 0
                caption = self.caption(place) if card >= 0 or place == BODY else "Toward the body"
                routes.append((place, caption, card, rank))
        return routes

    def likely_verb(self, person: "Person") -> int:
        return ACCUSE if person.has_solved() else END


def show(console: "Console") -> "Screen[bool]":
    tiles = console.stage.board_tiles("parlour", 10, 10, (11, 16))
    return Play(RivalsTable(console, tiles)).run()
