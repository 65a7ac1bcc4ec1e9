"""What one seat can know from its view: the plain facts, and what follows from them.

An owner is a seat, or the envelope, which is numbered after the seats. Nothing here guesses:
`odds` does that. Memory does not grow with the case, since there is one bit for each unseen
show that could ever happen.
"""

from engine.cards import FIRST_PLACE, FIRST_WEAPON, count, members
from engine.knowledge.deals import find_deal, hand_shapes
from engine.protocol import DEALT, NOBODY, PASSED, SHOWED, SUGGESTED, WRONG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.protocol import Event

_BYTES_A_SEAT = 41  # for 6 * 6 * 9 bits


class Knowledge:
    """The facts are masks by seat, and always current. The rest is as `deduce` last left it."""

    def __init__(self, kinds: tuple[int, int, int], seats: int) -> None:
        self.kinds = kinds
        self.me = self.asker = NOBODY
        self.hand = 0  # as dealt
        self.named = 0  # the latest suggestion, made by `asker`
        self.named_cards: list[int] = []
        self.seen = [0] * seats  # shown to me or laid face up; for me, my hand
        self.passed = [0] * seats  # less any that the seat had laid face up
        self.showed_for = [0] * seats  # named when the seat showed a card that I did not see
        self.shown_to = [0] * seats
        self.wrong: tuple[int, ...] = ()  # accusations, at most one a seat
        self.holds = [0] * (seats + 1)
        self.may_hold = [0] * (seats + 1)
        self.solution = 0
        self.deduced = False
        # A bit for each seat, suspect, weapon and room. Between two seats no show is unseen.
        self._unseen = bytearray(seats * _BYTES_A_SEAT if seats > 2 else 0)
        self._deal = [0] * (seats + 1)  # the latest that fitted: the next is seldom far from it

    def observe(self, event: "Event") -> None:
        kind, seat, cards, _ = event
        if kind == SUGGESTED:
            self.asker = seat
            self.named = cards
            self.named_cards = members(cards)
            return
        if kind == PASSED:
            self.passed[seat] |= self.named & ~self.seen[seat]
        elif kind == SHOWED:
            if seat == self.me:
                self.shown_to[self.asker] |= cards
            elif cards:
                self.seen[seat] |= cards
            else:
                self.showed_for[seat] |= self.named
                suspect, weapon, room = self.named_cards
                bit = suspect * 54 + (weapon - FIRST_WEAPON) * 9 + room - FIRST_PLACE
                self._unseen[seat * _BYTES_A_SEAT + (bit >> 3)] |= 1 << (bit & 7)
        elif kind == WRONG:
            self.wrong += (cards,)
        elif kind == DEALT:
            self.me = seat
            self.hand = self.seen[seat] = cards
        else:
            return
        self.deduced = False

    def all_passed(self) -> int:
        """The cards outside my hand that every other seat has passed on."""
        cards = ~self.hand
        for seat, passed in enumerate(self.passed):
            if seat != self.me:
                cards &= passed
        return cards

    def needs(self) -> list[list[int]]:
        """By owner, the sets of cards of which it holds at least one."""
        needs: list[list[int]] = [[] for _ in self.seen]
        for index, bits in enumerate(self._unseen):
            if bits:
                for bit in members(bits):
                    bit += index % _BYTES_A_SEAT * 8
                    weapon, room = FIRST_WEAPON + bit // 9 % 6, FIRST_PLACE + bit % 9
                    needs[index // _BYTES_A_SEAT].append(1 << bit // 54 | 1 << weapon | 1 << room)
        return needs + [list(self.kinds) + [~cards for cards in self.wrong]]

    def deduce(self) -> "Generator[int, object, None]":
        """Mark what follows simply, and the solution whenever the view proves it at all.

        It is proved when one deal fits the clues, and none fits with another envelope.
        """
        if self.deduced:
            return
        needs = self.needs()
        yield from self._narrow(needs)
        if not self.solution:
            first = yield from self.find(self.may_hold, needs)
            if not first:
                raise ValueError("no deal fits the clues")
            needs[-1].append(~first)
            if not (yield from self.find(self.may_hold, needs)):
                self.solution = first
                yield from self._narrow(needs)
        self.deduced = True

    def find(self, may_hold: list[int], needs: list[list[int]]) -> "Generator[int, object, int]":
        """The envelope of a deal within these limits, or 0 when there is none."""
        return find_deal(self._deal, may_hold, needs, self.hand_size())

    def hand_size(self) -> int:
        return (count(sum(self.kinds)) - 3) // len(self.seen)

    def _narrow(self, needs: list[list[int]]) -> "Generator[int, object, None]":
        """Take each owner by itself, and each card by itself, until nothing more follows."""
        deck = sum(self.kinds)
        self.holds = holds = self.seen + [self.solution]
        self.may_hold = may_hold = [deck & ~cards for cards in self.passed] + [deck]
        size = self.hand_size()
        envelope = len(self.seen)
        examined = [(0, 0)] * len(holds)
        changed = True
        while changed:
            changed = False
            placed = once = twice = 0
            for owner, cards in enumerate(may_hold):
                placed |= holds[owner]
                twice |= once & cards
                once |= cards
            for owner, cards in enumerate(may_hold):
                possible = cards & ~placed | holds[owner]
                certain = holds[owner] | possible & ~twice
                if examined[owner] == (certain, possible):
                    continue
                changed = True
                if owner == envelope:
                    for kind in self.kinds:
                        if certain & kind:
                            possible &= certain | ~kind
                        elif count(possible & kind) == 1:
                            certain |= possible & kind
                elif shapes := hand_shapes(certain, possible, needs[owner], size):
                    certain, possible = possible, 0
                    for held, free, _ in shapes:
                        certain &= held
                        possible |= held | free
                examined[owner] = holds[owner], may_hold[owner] = certain, possible
                placed |= certain
        yield 0
