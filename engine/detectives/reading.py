"""What an Expert reads into the other seats' choices in the classic game: leanings, not facts.

People ask about what they do not know. So a card that a seat names again is not the one that it
was shown, a card that it drops may well be, and a promising card that it ignores may be its own.
The sizes of the leanings were fitted to recorded cases, bluffers' among them.
"""

from board_data.classic import STARTS
from board_data.distances import steps_to_rooms
from engine.cards import FIRST_PLACE, FIRST_WEAPON, MOST_CARDS, ROOMS, members
from engine.knowledge.likelihood import NEUTRAL, STRONGEST
from engine.mansion import INDOORS
from engine.protocol import MOVED, NOBODY, PASSED, ROLLED, SHOWED, SUGGESTED, TOOK_PASSAGE, WRONG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.knowledge import Knowledge
    from engine.protocol import Event

# How far each sign leans a card to, or from, the seat that made the choice:
_NAMED_FIRST_TIME = -7
_NAMED_AGAIN = 3
_NAMED_FOR_EACH_PASS = -2
_ASKED_IN_NEW_ROOM = 3
_IGNORED_QUARTERS = 7  # for each pass that the card has over the one named in its place
_ROOM_PASSED_BY = -3  # it would like a room of its own, to ask from
_ACCUSED_BY_SEAT = -16
# The seat that answered it:
_ASKED_AGAIN = -10
_ROOM_ASKED_AGAIN = -6
_DROPPED = 5
_ROOM_LEFT = 7
_BESIDE_A_SHOWN_CARD = -3  # given a choice, it might have shown the other
_BESIDE_A_SHOWN_ROOM = -11  # and it would hardly have shown a room
# The envelope:
_UNANSWERED = -3  # if play goes on, the asker held one of the cards
_IGNORED_THOUGH_PASSED = -1  # by half the table
_ACCUSED = 11  # a wrong accusation is usually nearly right


class Reading:
    """`leanings` has a row of MOST_CARDS for each owner."""

    def __init__(self, knowledge: "Knowledge") -> None:
        seats = knowledge.edition.envelope  # present or not
        self.knowledge = knowledge
        self.leanings = bytearray([NEUTRAL] * ((seats + 1) * MOST_CARDS))
        self.pawns = list(STARTS)
        self.pips = 0
        # A row for each asker: by card, the seat that last answered when it was named.
        self.answerers = bytearray([NOBODY] * (seats * MOST_CARDS))
        # By asker, the cards of its last suggestion, if that was answered.
        self.just_answered: list[Sequence[int]] = [()] * seats

    def observe(self, event: "Event") -> None:
        kind, seat, value, _ = event
        knowledge = self.knowledge
        if kind == ROLLED:
            self.pips = sum(value)
        elif kind == MOVED:
            self._read_move(seat, value[-1], self.pips)
        elif kind == TOOK_PASSAGE:
            self._read_move(seat, value, 0)
        elif kind == SUGGESTED:
            suspect, weapon, room = knowledge.facts.named_cards
            self.pawns[seat] = self.pawns[suspect] = INDOORS + room
            if seat != knowledge.me:
                self._read_named(seat, suspect, weapon, room)
                self._read_unnamed(seat, suspect, weapon)
        elif kind == PASSED and seat == knowledge.facts.last_asked:
            for card in knowledge.facts.named_cards:
                self._lean(knowledge.edition.envelope, card, _UNANSWERED)
        elif kind == SHOWED:
            self._read_show(seat, value)
        elif kind == WRONG and seat != knowledge.me:
            for card in members(value):
                self._lean(seat, card, _ACCUSED_BY_SEAT)
                self._lean(knowledge.edition.envelope, card, _ACCUSED)

    def _read_move(self, seat: int, place: int, pips: int) -> None:
        """The rooms that a seat left, or could have reached and did not."""
        origin = self.pawns[seat]
        self.pawns[seat] = place
        if seat == self.knowledge.me:
            return
        steps = steps_to_rooms(origin)
        for room in range(FIRST_PLACE, MOST_CARDS):
            if steps[room - FIRST_PLACE] <= pips and INDOORS + room != place:
                answerer = self.answerers[seat * MOST_CARDS + room]
                if INDOORS + room == origin and answerer != NOBODY:
                    self._lean(answerer, room, _ROOM_LEFT)
                else:
                    self._lean(seat, room, _ROOM_PASSED_BY)

    def _read_named(self, seat: int, suspect: int, weapon: int, room: int) -> None:
        for card in (suspect, weapon):
            answerer = self.answerers[seat * MOST_CARDS + card]
            for_passes = _NAMED_FOR_EACH_PASS * self.knowledge.facts.passes[card]
            if answerer == NOBODY:
                self._lean(seat, card, _NAMED_FIRST_TIME + for_passes)
            else:
                self._lean(seat, card, _NAMED_AGAIN + for_passes)
                self._lean(answerer, card, _ASKED_AGAIN)
        answerer = self.answerers[seat * MOST_CARDS + room]
        if answerer == NOBODY:
            self._lean(seat, room, _ASKED_IN_NEW_ROOM)
        else:
            self._lean(answerer, room, _ROOM_ASKED_AGAIN)

    def _read_unnamed(self, seat: int, suspect: int, weapon: int) -> None:
        """The suspects and weapons that a seat could have named, and did not."""
        edition, passes = self.knowledge.edition, self.knowledge.facts.passes
        for card in range(FIRST_PLACE):
            named_instead = suspect if card < FIRST_WEAPON else weapon
            promise = passes[card] - passes[named_instead]
            if promise > 0:
                self._lean(seat, card, promise * _IGNORED_QUARTERS // 4)
                if 2 * passes[card] >= len(edition.seats):
                    self._lean(edition.envelope, card, _IGNORED_THOUGH_PASSED)
        for card in self.just_answered[seat]:
            if card < FIRST_PLACE and card != suspect and card != weapon:
                self._lean(self.answerers[seat * MOST_CARDS + card], card, _DROPPED)
        self.just_answered[seat] = ()

    def _read_show(self, seat: int, shown: int) -> None:
        facts = self.knowledge.facts
        self.just_answered[facts.asker] = facts.named_cards
        for card in facts.named_cards:
            self.answerers[facts.asker * MOST_CARDS + card] = seat
            if shown & ROOMS:
                self._lean(seat, card, _BESIDE_A_SHOWN_ROOM)
            elif shown:
                self._lean(seat, card, _BESIDE_A_SHOWN_CARD)

    def _lean(self, owner: int, card: int, change: int) -> None:
        index = owner * MOST_CARDS + card
        leaning = self.leanings[index] + change
        if leaning < 0:
            leaning = 0
        elif leaning > STRONGEST:
            leaning = STRONGEST
        self.leanings[index] = leaning
