"""The detective of Rivals: what it keeps track of. `rivals_choices` decides."""

from board_data import rivals as parlour
from engine import protocol
from engine.cards import FIRST_PLACE, count, lowest, members, only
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
_NAMED_FREELY = (0, -3, 14, 9, 0, 0, 0, 0)
_LANDED_ON = 4  # it had to name that one, but it chose where to land
_NAMED_ALONE = 3  # is added when the other card is face up, and so mere padding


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
        facts = self.knowledge.facts
        for card in members(named & ~facts.passed[self.knowledge.me]):
            doubt = self.rivals_doubt(only(card))
            was_forced = self.squares[card] == self.pawns[rival]
            change = _LANDED_ON if was_forced and doubt > 1 else _NAMED_FREELY[doubt]
            if named & facts.face_up:
                change += _NAMED_ALONE
            self.leanings[card] = max(0, min(self.leanings[card] + change, STRONGEST))

    def rivals_doubt(self, cards: int) -> int:
        """How many of these cards' kind the rival has not seen: the folder's, and my hand's."""
        knowledge = self.knowledge
        kind = knowledge.edition.kinds[knowledge.edition.kind_of(lowest(cards))]
        return 1 + count(kind & knowledge.hand & ~knowledge.facts.face_up)

    def decide(self, verbs: int, options: list[int]) -> "Generator[int, object, Answer]":
        """Yields between slices of thought, and returns the answer."""
        if verbs in (ROLL, END):
            return verbs, 0
        if verbs == SHOW:
            if self.level >= EXPERT:  # it lays from the kind that the rival is further from solving
                most = max([self.rivals_doubt(card) for card in options])
                options = [card for card in options if self.rivals_doubt(card) == most]
            return SHOW, self._card_to_show(options)
        from engine.detectives.rivals_choices import choose

        return (yield from choose(self, verbs, options))

    def chances(self) -> "Generator[int, object, list[int]]":
        """For each card, the rough percentage that it is in the folder."""
        from engine.detectives.rivals_choices import folder_odds
        from engine.knowledge.likelihood import percentages

        return percentages((yield from folder_odds(self)))
