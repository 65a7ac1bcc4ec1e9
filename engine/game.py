"""What both rule sets share: the deal, and the machine of questions, answers and events."""

from engine import protocol
from engine.cards import count, mask_of, members
from engine.chance import Chance
from engine.protocol import ACCUSE, EVERYONE, GO, NOBODY, SHOW, SUGGEST, IllegalAnswerError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.flood import Flood
    from engine.paths import ExactWalks
    from engine.protocol import Event

LAST_CASE = 999999


class Game:
    """One case. `seat` must answer with one of `verbs`, until no verbs are left.

    `events` holds what the deal, and then the latest answer, brought about.
    """

    SEATS: int
    KINDS: tuple[int, int, int]
    walks: "ExactWalks | Flood"  # for the roll that is being moved
    pawns: list[int]

    def __init__(self, number: int) -> None:
        if not 1 <= number <= LAST_CASE:
            raise ValueError("case number")
        self.events: list[Event] = []
        self.tokens: dict[int, int] = {}  # card: place
        self.seat = self.verbs = 0
        self.player = 0  # whose turn it is, while another seat may be showing a card
        self.out = 0  # a mask of seats
        self.named = 0  # the latest suggestion
        self._chance = Chance(number)
        self._deal()

    def _deal(self) -> None:
        deck: list[int] = []
        self._solution = 0
        for kind in self.KINDS:
            cards = members(kind)
            self._solution |= 1 << cards.pop(self._chance.below(len(cards)))
            deck += cards
        deck = self._chance.shuffled(deck)
        size = len(deck) // self.SEATS
        self._hands = [mask_of(deck[top : top + size]) for top in range(0, len(deck), size)]
        for seat, hand in enumerate(self._hands):
            self._tell(protocol.DEALT, seat, hand, 1 << seat)

    def _scatter(self, kind: int, places: "list[int] | tuple[int, ...]") -> None:
        for card, place in zip(members(kind), self._chance.shuffled(places)):
            self.tokens[card] = place
            self._tell(protocol.PLACED, NOBODY, (card, place))

    def options(self) -> list[int]:
        """Every legal value of GO or SHOW, when that is the question."""
        if self.verbs == GO:
            return self.walks.destinations()
        if self.verbs == SHOW:
            return [1 << card for card in members(self._hands[self.seat] & self.named)]
        return []

    def answer(self, verb: int, value: int = 0) -> "list[Event]":
        """Take the answer and return its events, or raise and change nothing."""
        walk = self.walks.walk_to(value) if verb == GO == self.verbs else ()
        if not (walk or self._is_legal(verb, value)):
            raise IllegalAnswerError(verb, value)
        self.events = []
        if walk:
            self.pawns[self.player] = value
            self._tell(protocol.MOVED, self.player, walk)
        self._carry_out(verb, value)
        return self.events

    def _is_legal(self, verb: int, value: int) -> bool:
        if verb == GO or min(verb, value) < 0 or not verb & self.verbs or count(verb) != 1:
            return False
        if verb == SHOW:
            return value in self.options()
        if verb == SUGGEST:
            return self._may_suggest(value)
        return self._names_kinds(value, 3) if verb == ACCUSE else value == 0

    def _names_kinds(self, cards: int, kinds: int) -> bool:
        """Whether these are so many cards, each of a different kind."""
        return count(cards) == kinds == sum([1 for kind in self.KINDS if cards & kind])

    def _tell(self, kind: int, seat: int, value: "Any" = 0, audience: int = EVERYONE) -> None:
        self.events.append((kind, seat, value, audience))

    def _ask(self, seat: int, verbs: int) -> None:
        self.seat = seat
        self.verbs = verbs

    def _roll(self, dice: int) -> bool:
        """Roll, and ask where to go. False when the roll has no legal walk."""
        faces = tuple([1 + self._chance.below(6) for _ in range(dice)])
        self._tell(protocol.ROLLED, self.player, faces)
        if self.walks.plan(self.pawns[self.player], sum(faces), self.pawns):
            self._ask(self.player, GO)
            return True
        self._tell(protocol.STUCK, self.player)
        return False

    def _suggest(self, cards: int) -> bool:
        """Ask round the table. False when nobody has a card to show."""
        self.named = cards
        self._tell(protocol.SUGGESTED, self.player, cards)
        for offset in range(1, self.SEATS):
            seat = (self.player + offset) % self.SEATS
            if self._hands[seat] & cards:
                self._ask(seat, SHOW)
                return True
            self._tell(protocol.PASSED, seat)
        return False

    def _accuse(self, cards: int) -> bool:
        """Give the verdict. False when it was wrong and the case goes on."""
        right = cards == self._solution
        self._tell(protocol.RIGHT if right else protocol.WRONG, self.seat, cards)
        if not right:
            self.out |= 1 << self.seat
            if count(self.out) < self.SEATS:
                return False
        self._tell(protocol.CLOSED, self.seat if right else NOBODY, self._solution)
        self._ask(NOBODY, 0)
        return True

    def _may_suggest(self, cards: int) -> bool:
        raise NotImplementedError

    def _carry_out(self, verb: int, value: int) -> None:
        """Apply an answer that is known to be legal, and ask the next question."""
        raise NotImplementedError
