"""A classic case: the mansion, and where a person is likely to be heading in it."""

from board_data.classic import DOORWAYS
from engine.cards import FIRST_PLACE, ROOMS
from engine.classic import Classic
from engine.detectives.classic import ClassicDetective
from engine.mansion import INDOORS, passage_from, room_at, steps_to_rooms
from engine.protocol import ACCUSE, END, PASSAGE, ROLL, SUGGEST
from handheld.case.play import Play
from handheld.case.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.person import Person
    from handheld.case.table import Route
    from handheld.console import Console

_CLOCKWISE = (12, 13, 14, 16, 17, 20, 19, 18, 15)


def _useful_rooms(person: "Person") -> int:
    """Those in doubt; and one's own, where an answer must be a suspect or a weapon."""
    return person.open_cards(ROOMS) | (0 if person.has_solved(2) else person.knowledge.hand & ROOMS)


class ClassicTable(Table):
    NAME = "classic"
    RULES = Classic
    DETECTIVE = ClassicDetective
    BOARD = (24, 25)
    FIRST_PLACE_PICTURE = 12

    def card_at(self, place: int) -> int:
        return room_at(place) or -1

    def caption(self, place: int) -> str:
        return "Enter " + self.name(room_at(place)) if room_at(place) else "Stop in the corridor"

    def squares(self, place: int) -> tuple[int, ...]:
        return DOORWAYS[room_at(place) - FIRST_PLACE] if room_at(place) else (place,)

    def routes(self, person: "Person", options: list[int]) -> "list[Route]":
        useful = _useful_rooms(person)
        corridor = [(steps_to_rooms(place), place) for place in options if place < INDOORS]
        routes = []
        for room in _CLOCKWISE:
            rank = 0 if useful >> room & 1 else 100
            if INDOORS + room in options:
                routes.append((INDOORS + room, self.caption(INDOORS + room), room, rank))
            elif corridor and INDOORS + room != self.game.pawns[person.seat]:
                steps, place = min([(far[room - FIRST_PLACE], place) for far, place in corridor])
                routes.append((place, "Toward " + self.name(room), room, rank + steps))
        return routes

    def likely_verb(self, person: "Person") -> int:
        verbs, here = self.game.verbs, self.game.pawns[person.seat]
        if person.has_solved():
            return ACCUSE
        if verbs & ROLL:
            useful = _useful_rooms(person)
            if useful >> room_at(here) & 1:
                return SUGGEST
            return PASSAGE if useful >> room_at(passage_from(here)) & 1 else ROLL
        if verbs & SUGGEST:
            return SUGGEST
        return ACCUSE if room_at(here) and person.drew_silence else END


def show(console: "Console") -> "Screen[bool]":
    return Play(ClassicTable(console, console.stage.mansion)).run()
