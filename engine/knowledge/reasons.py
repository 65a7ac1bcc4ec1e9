"""Why a card is settled, as data for one plain sentence."""

from engine.cards import count, only
from engine.protocol import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.knowledge import Knowledge

# Each reason comes with a seat (or NOBODY) and a mask of cards (or 0).
UNSETTLED = 0
# The card is innocent:
OWN_HAND = 1
SHOWN = 2  # by the seat
ONLY_CHOICE = 3  # the seat showed one of the cards, and cannot hold the others
KIND_SOLVED = 4  # the card given is the guilty one of this kind
WRONGLY_ACCUSED = 5  # the cards were a wrong accusation, and the other two are guilty
CLEARED_BY_CLUES = 6  # several together; the seat holds it, if that is known
# The card is guilty:
ALL_PASSED = 7
LAST_OF_KIND = 8  # the cards are the rest of its kind
NOBODY_CAN_HOLD = 9  # several clues together leave no hand for it


def why(knowledge: "Knowledge", card: int) -> tuple[int, int, int]:
    """The simplest (reason, seat, cards), going by the latest `deduce` or `deduce_all`."""
    edition = knowledge.edition
    kind = edition.kinds[edition.kind_of(card)]
    mask = only(card)
    if mask & knowledge.guilty:
        return _why_guilty(knowledge, mask, kind)
    if mask & knowledge.possible:
        return (UNSETTLED, NOBODY, 0)
    return _why_innocent(knowledge, mask, kind)


def _why_guilty(knowledge: "Knowledge", mask: int, kind: int) -> tuple[int, int, int]:
    if mask & knowledge.all_passed():
        return (ALL_PASSED, NOBODY, 0)
    rest_of_kind = kind & ~mask
    cleared = 0
    for seat in knowledge.edition.seats:
        cleared |= knowledge.holds[seat]
    for accusation in _near_misses(knowledge):
        cleared |= accusation
    if not rest_of_kind & ~cleared:
        return (LAST_OF_KIND, NOBODY, rest_of_kind)
    return (NOBODY_CAN_HOLD, NOBODY, 0)


def _why_innocent(knowledge: "Knowledge", mask: int, kind: int) -> tuple[int, int, int]:
    holder = NOBODY
    for seat in knowledge.edition.seats:
        if mask & knowledge.seen[seat]:
            return (OWN_HAND if seat == knowledge.me else SHOWN, seat, 0)
        if mask & knowledge.holds[seat]:
            holder = seat
    culprit = knowledge.guilty & kind
    if knowledge.all_passed() & kind:
        return (KIND_SOLVED, NOBODY, culprit)
    if holder != NOBODY:
        for suggestion in knowledge.unseen_shows(holder):
            if suggestion & knowledge.may_hold[holder] == mask:
                return (ONLY_CHOICE, holder, suggestion)
    for accusation in _near_misses(knowledge):
        if mask & accusation:
            return (WRONGLY_ACCUSED, NOBODY, accusation)
    if culprit:
        reason, _, _ = _why_guilty(knowledge, culprit, kind)
        if reason != LAST_OF_KIND:  # two cards must not each be the other's reason
            return (KIND_SOLVED, NOBODY, culprit)
    return (CLEARED_BY_CLUES, holder, 0)


def _near_misses(knowledge: "Knowledge") -> list[int]:
    """The wrong accusations with all but one card proved guilty, which clears that one."""
    return [cards for cards in knowledge.facts.wrong if count(cards & ~knowledge.guilty) == 1]
