"""What the table knows, and what one seat knows besides. This half only records.

Tell `Facts` each event first, and then tell each seat's `Knowledge` its own view of it. The
modules that draw conclusions are loaded when they are needed, so a handheld can let them go.
"""

from engine.cards import FIRST_PLACE, FIRST_WEAPON, MOST_CARDS, ROOM_COUNT, members, only, singles
from engine.protocol import DEALT, NOBODY, PASSED, SHOWED, SUGGESTED, WRONG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine.edition import Edition
    from engine.protocol import Event

_PAIRS = (FIRST_PLACE - FIRST_WEAPON) * ROOM_COUNT  # of a weapon and a room


class Facts:
    """The clues that everyone has heard. One record serves all the seats, and it never grows."""

    def __init__(self, edition: "Edition") -> None:
        self.edition = edition
        self.asker = NOBODY
        self.named = 0  # the latest suggestion, made by `asker`
        self.named_cards: list[int] = []  # the same, as a list
        self.last_asked = NOBODY  # if this seat passes, nobody has answered
        self.passed = [0] * edition.envelope  # by seat, the cards that it cannot have been dealt
        self.passes = bytearray(MOST_CARDS)  # by card, how many seats have passed on it
        self.face_up = 0
        self.wrong: tuple[int, ...] = ()  # accusations, at most one a seat
        # The suggestions that each seat has answered in private: for each weapon and room, the
        # mask of the suspects named with them. So there is a bit for every show there could be.
        self._shows = bytearray(0 if edition.shows_face_up else edition.envelope * _PAIRS)

    def observe(self, event: "Event") -> None:
        """Take an event. Only what a bystander would see of it is kept."""
        kind, seat, cards, _ = event
        if kind == SUGGESTED:
            self.asker = seat
            self.named = cards
            self.named_cards = members(cards)
            seats = self.edition.seats
            self.last_asked = seats[seats.index(seat) - 1]  # the one before, round the table
        elif kind == PASSED:
            # A seat passes on a card of its own once that is face up.
            news = self.named & ~self.face_up & ~self.passed[seat]
            self.passed[seat] |= news
            for card in self.named_cards:
                if news & only(card):
                    self.passes[card] += 1
        elif kind == SHOWED and self.edition.shows_face_up:
            self.face_up |= cards
        elif kind == SHOWED:
            suspect, weapon, room = self.named_cards
            pair = (weapon - FIRST_WEAPON) * ROOM_COUNT + (room - FIRST_PLACE)
            self._shows[seat * _PAIRS + pair] |= only(suspect)
        elif kind == WRONG:
            self.wrong += (cards,)

    def shows(self, seat: int) -> list[int]:
        """Each suggestion that a seat has answered in private, once, in no useful order."""
        if self.edition.shows_face_up:
            return []
        suggestions = []
        for pair in range(_PAIRS):
            suspects = self._shows[seat * _PAIRS + pair]
            if suspects:
                weapon = FIRST_WEAPON + pair // ROOM_COUNT
                room = FIRST_PLACE + pair % ROOM_COUNT
                for suspect in singles(suspects):
                    suggestions.append(suspect | only(weapon) | only(room))
        return suggestions


class Knowledge:
    """One seat's secrets, which are always current, and its conclusions as `deduce` left them."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.edition = edition = facts.edition
        self.me = NOBODY
        self.hand = 0  # as dealt
        self.seen = [0] * edition.envelope  # by seat: shown to me or laid face up; for me, my hand
        self.shown_to = [0] * edition.envelope  # by seat, what I have shown it
        self.overheard = 0  # the cards that were named when I did not see the answer

        self.is_deduced = False  # whether the conclusions below take in every clue
        self.holds = [0] * (edition.envelope + 1)  # by owner
        self.may_hold = [edition.deck] * (edition.envelope + 1)
        self.guilty = 0  # the cards that are proved to be in the envelope
        self.possible = edition.deck  # and those that may be in it
        self.solution = 0  # all three, once they are proved
        self.last_deal = self.holds[:]  # the latest that fitted: the next is seldom far from it

    def observe(self, event: "Event") -> None:
        """Take an event as my seat sees it."""
        kind, seat, cards, _ = event
        if kind == DEALT:
            self.me = seat
            self.hand = self.seen[seat] = cards
        elif kind == SHOWED:
            if seat == self.me:
                self.shown_to[self.facts.asker] |= cards
            elif cards:
                self.seen[seat] |= cards
            else:
                self.overheard |= self.facts.named
        if kind in (DEALT, PASSED, SHOWED, WRONG):
            self.is_deduced = False

    def all_passed(self) -> int:
        """The cards outside my hand that every other seat has passed on."""
        cards = self.edition.deck & ~self.hand
        for seat in self.edition.seats:
            if seat != self.me:
                cards &= self.facts.passed[seat]
        return cards

    def unseen_shows(self, seat: int) -> list[int]:
        """The suggestions that a seat answered, though I have seen none of their cards from it."""
        return [cards for cards in self.facts.shows(seat) if not cards & self.seen[seat]]

    def deduce(self) -> "Generator[int, object, None]":
        """Bring the conclusions up to date. Yields between slices of thought."""
        if not self.is_deduced:
            from engine.knowledge.deduction import deduce

            yield from deduce(self)
