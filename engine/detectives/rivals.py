"""The detective of Rivals: what it keeps track of. `rivals_choices` decides."""

from board_data import rivals as parlour
from engine import protocol
from engine.cards import FIRST_PLACE, count, members
from engine.detectives import EXPERT, Detective
from engine.knowledge.likelihood import NEUTRAL, STRONGEST
from engine.protocol import END, ROLL, SHOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.knowledge import Knowledge
    from engine.protocol import Answer, Event

# How far a card that the rival names freely leans to the folder, by how many of its kind the
# rival cannot place. With one it has nothing to ask, and with many it pads its questions.
_NAMED_FREELY = (0, -5, 10, 7, 2, 2, 2, 2)
_LANDED_ON = 5


class RivalsDetective(Detective):
    def __init__(self, level: int, knowledge: "Knowledge", seed: int = 0) -> None:
        super().__init__(level, knowledge, seed)
        self.pawns = [parlour.START for _ in knowledge.edition.seats]
        self.squares = [0] * FIRST_PLACE + list(parlour.LOCATION_SPACES)  # by card, its evidence
        self.leanings = bytearray([NEUTRAL] * len(self.squares))  # by card, to the folder

    def observe(self, event: "Event") -> None:
        """Take an event as its seat sees it, after the table's facts have."""
        self.knowledge.observe(event)
        kind, seat, value, _ = event
        if kind == protocol.TURN:
            self.turns += 1
        elif kind == protocol.PLACED:
            card, square = value
            self.squares[card] = square
        elif kind == protocol.MOVED:
            self.pawns[seat] = value[-1]
        elif kind == protocol.SUGGESTED and seat != self.knowledge.me and self.level == EXPERT:
            self._read_named(seat, value)

    def _read_named(self, rival: int, named: int) -> None:
        """People ask about what they do not know, unless they have been told already."""
        edition = self.knowledge.edition
        for card in members(named & ~self.knowledge.facts.passed[self.knowledge.me]):
            if self.squares[card] == self.pawns[rival]:
                change = _LANDED_ON
            else:
                change = _NAMED_FREELY[self.rivals_doubt(edition.kinds[edition.kind_of(card)])]
            self.leanings[card] = max(0, min(self.leanings[card] + change, STRONGEST))

    def rivals_doubt(self, kind: int) -> int:
        """How many cards of a kind the rival has not seen: the folder's, and those in my hand."""
        return 1 + count(kind & self.knowledge.hand & ~self.knowledge.facts.face_up)

    def decide(self, verbs: int, options: list[int]) -> "Generator[int, object, Answer]":
        """Yields between slices of thought, and returns the answer."""
        if verbs in (ROLL, END):
            return verbs, 0
        if verbs == SHOW:
            return SHOW, self._card_to_show(options)
        from engine.detectives.rivals_choices import choose

        return (yield from choose(self, verbs, options))

    def chances(self) -> "Generator[int, object, list[int]]":
        """For each card, the rough percentage that it is in the folder."""
        from engine.detectives.rivals_choices import folder_odds
        from engine.knowledge.likelihood import percentages

        return percentages((yield from folder_odds(self)))
