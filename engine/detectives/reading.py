"""What an Expert reads into the other seats' choices in the classic game: leanings, not facts.

People ask about what they do not know. So a card that a seat names again is not the one that it
was shown, a card that it drops may well be, and a promising card that it ignores may be its own.
The sizes of the leanings were fitted to recorded cases, bluffers' among them.
"""

from engine.cards import FIRST_PLACE, FIRST_WEAPON, MOST_CARDS, ROOMS, count, members
from engine.knowledge.likelihood import NEUTRAL, STRONGEST
from engine.protocol import NOBODY, PASSED, SHOWED, SUGGESTED, WRONG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.knowledge import Knowledge
    from engine.protocol import Event

# How far each sign leans a card to, or from, the seat that made the choice:
_NAMED_FIRST_TIME = -16
_NAMED_AGAIN = -4
_NAMED_FOR_EACH_PASS_SHORT = 3  # of the most promising card of its kind: it may be padding
_IGNORED = 1  # though as promising as the card that was named
_IGNORED_FOR_TWO_PASSES = 3
_ACCUSED_BY_SEAT = -8
# The seat that answered it:
_ASKED_AGAIN = -6
_ROOM_ASKED_AGAIN = -3
_IGNORED_SINCE = 3
_DROPPED_FOR_EACH_KEPT = 7  # of the three cards of its last suggestion
_BESIDE_A_SHOWN_CARD = -2  # given a choice, it might have shown the other
_BESIDE_A_SHOWN_ROOM = -7  # and many players keep their rooms back
# The envelope:
_UNANSWERED = -5  # if play goes on, the asker held one of the cards
_ACCUSED_FOR_EACH_PASS = 2  # a wrong accusation is usually nearly right


class Reading:
    """`leanings` has a row of MOST_CARDS for each owner."""

    def __init__(self, knowledge: "Knowledge") -> None:
        seats = knowledge.edition.envelope  # present or not
        self.knowledge = knowledge
        self.leanings = bytearray([NEUTRAL] * ((seats + 1) * MOST_CARDS))
        # A row for each asker: by card, the seat that last answered when it was named.
        self.answerers = bytearray([NOBODY] * (seats * MOST_CARDS))
        self.just_answered = [0] * seats  # by asker, its last suggestion, if that was answered

    def observe(self, event: "Event") -> None:
        kind, seat, cards, _ = event
        knowledge = self.knowledge
        facts, envelope = knowledge.facts, knowledge.edition.envelope
        if kind == SUGGESTED and seat != knowledge.me:
            suspect, weapon, room = facts.named_cards
            self._read_named(seat, suspect, 0, FIRST_WEAPON)
            self._read_named(seat, weapon, FIRST_WEAPON, FIRST_PLACE)
            self._lean(self.answerers[seat * MOST_CARDS + room], room, _ROOM_ASKED_AGAIN)
            self._read_unnamed(seat, cards)
        elif kind == PASSED and seat == facts.last_asked:
            for card in facts.named_cards:
                self._lean(envelope, card, _UNANSWERED)
        elif kind == SHOWED:
            self._read_show(seat, cards)
        elif kind == WRONG and seat != knowledge.me:
            for card in members(cards):
                self._lean(seat, card, _ACCUSED_BY_SEAT)
                self._lean(envelope, card, _ACCUSED_FOR_EACH_PASS * facts.passes[card])

    def _read_named(self, seat: int, named: int, first: int, end: int) -> None:
        """The choice of one card from those of its kind. A card with more passes promises more."""
        passes = self.knowledge.facts.passes
        for card in range(first, end):
            answerer = self.answerers[seat * MOST_CARDS + card]
            if card == named:
                passes_short = max(passes[first:end]) - passes[card]
                change = _NAMED_FIRST_TIME if answerer == NOBODY else _NAMED_AGAIN
                self._lean(seat, card, change + passes_short * _NAMED_FOR_EACH_PASS_SHORT)
                self._lean(answerer, card, _ASKED_AGAIN)
            elif passes[card] >= passes[named]:
                self._lean(seat, card, _IGNORED + passes[card] * _IGNORED_FOR_TWO_PASSES // 2)
                self._lean(answerer, card, _IGNORED_SINCE)

    def _read_unnamed(self, seat: int, named: int) -> None:
        """The more of its last suggestion a seat keeps, the surer that it was shown the rest."""
        change = count(self.just_answered[seat] & named) * _DROPPED_FOR_EACH_KEPT
        for card in members(self.just_answered[seat] & ~named):
            self._lean(self.answerers[seat * MOST_CARDS + card], card, change)
        self.just_answered[seat] = 0

    def _read_show(self, seat: int, shown: int) -> None:
        facts = self.knowledge.facts
        self.just_answered[facts.asker] = facts.named
        for card in facts.named_cards:
            self.answerers[facts.asker * MOST_CARDS + card] = seat
            if shown & ROOMS:
                self._lean(seat, card, _BESIDE_A_SHOWN_ROOM)
            elif shown:
                self._lean(seat, card, _BESIDE_A_SHOWN_CARD)

    def _lean(self, owner: int, card: int, change: int) -> None:
        if owner != NOBODY:
            index = owner * MOST_CARDS + card
            self.leanings[index] = max(0, min(self.leanings[index] + change, STRONGEST))
