"""The detective of the classic game: what it keeps track of. `classic_choices` decides."""

from board_data.classic import STARTS
from engine.cards import MOST_CARDS
from engine.detectives import EASY, EXPERT, Detective
from engine.knowledge.likelihood import NEUTRAL
from engine.mansion import INDOORS
from engine.protocol import MOVED, PASSED, ROLLED, SHOW, SUGGESTED, TOOK_PASSAGE, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.knowledge import Knowledge
    from engine.protocol import Answer, Event

    Plan = tuple[list[int], list[int]]  # by room: what a suggestion there is worth, and its cards


class ClassicDetective(Detective):
    def __init__(self, level: int, knowledge: "Knowledge", seed: int = 0) -> None:
        super().__init__(level, knowledge, seed)
        self.pawns = list(STARTS)
        self.named = 0  # its own latest suggestion
        self.repeated = 0  # the cards of that which were in the one before too
        self.unanswered = 0  # the cards of the suggestions that it noticed nobody could answer
        self.plan: Plan | None = None  # kept from its roll to its suggestion
        self.reading = None
        if level == EXPERT:
            from engine.detectives.reading import Reading

            self.reading = Reading(knowledge)

    def observe(self, event: "Event") -> None:
        """Take an event as its seat sees it, after the table's facts have."""
        kind, seat, value, _ = event
        knowledge = self.knowledge
        facts = knowledge.facts
        if seat != knowledge.me or kind not in (ROLLED, MOVED, TOOK_PASSAGE):
            self.plan = None
        knowledge.observe(event)
        if self.reading:
            self.reading.observe(event)
        if kind == TURN:
            self.turns += 1
        elif kind == MOVED:
            self.pawns[seat] = value[-1]
        elif kind == TOOK_PASSAGE:
            self.pawns[seat] = value
        elif kind == SUGGESTED:
            suspect, _, room = facts.named_cards
            self.pawns[suspect] = INDOORS + room
            self.pawns[seat] = INDOORS + room  # a view may have left out its walk there
            if seat == knowledge.me:
                self.repeated = self.named & value
                self.named = value
        elif kind == PASSED and seat == facts.last_asked:
            is_noticed = self.level > EASY or facts.asker == knowledge.me
            self.unanswered |= facts.named if is_noticed else 0

    def leanings(self) -> bytearray:
        """Its hunches, as `odds.estimate` takes them. Only an Expert has any."""
        if self.reading:
            return self.reading.leanings
        return bytearray([NEUTRAL] * (len(self.knowledge.holds) * MOST_CARDS))

    def decide(self, verbs: int, options: list[int]) -> "Generator[int, object, Answer]":
        """Yields between slices of thought, and returns the answer."""
        if verbs == SHOW:
            return SHOW, self._card_to_show(options)
        from engine.detectives.classic_choices import choose

        return (yield from choose(self, verbs, options))

    def chances(self) -> "Generator[int, object, list[int]]":
        """For each card, the rough percentage that it is in the envelope."""
        from engine.knowledge.likelihood import percentages
        from engine.knowledge.odds import estimate

        odds, _, _ = yield from estimate(self.knowledge, self.leanings())
        return percentages(odds[self.knowledge.edition.envelope])
