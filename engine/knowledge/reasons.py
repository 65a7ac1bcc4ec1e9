"""Why a card is settled, as data for one plain sentence."""

from engine.cards import count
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
    bit = 1 << card
    kind = sum([cards for cards in knowledge.kinds if cards & bit])
    if knowledge.holds[-1] & bit:
        return _why_guilty(knowledge, bit, kind)
    if knowledge.may_hold[-1] & bit:
        return (UNSETTLED, NOBODY, 0)
    return _why_innocent(knowledge, bit, kind)


def _why_guilty(knowledge: "Knowledge", bit: int, kind: int) -> tuple[int, int, int]:
    if knowledge.all_passed() & bit:
        return (ALL_PASSED, NOBODY, 0)
    others = kind ^ bit
    for cards in knowledge.holds[:-1]:
        others &= ~cards
    for cards in knowledge.wrong:
        if count(cards & knowledge.holds[-1]) == 2:
            others &= ~cards
    if not others:
        return (LAST_OF_KIND, NOBODY, kind ^ bit)
    return (NOBODY_CAN_HOLD, NOBODY, 0)


def _why_innocent(knowledge: "Knowledge", bit: int, kind: int) -> tuple[int, int, int]:
    holder = NOBODY
    for seat, cards in enumerate(knowledge.seen):
        if cards & bit:
            return (OWN_HAND if seat == knowledge.me else SHOWN, seat, 0)
        if knowledge.holds[seat] & bit:
            holder = seat
    guilty = knowledge.holds[-1]
    if knowledge.all_passed() & kind:
        return (KIND_SOLVED, NOBODY, guilty & kind)
    if holder != NOBODY:
        for cards in knowledge.needs()[holder]:
            if cards & knowledge.may_hold[holder] == bit:
                return (ONLY_CHOICE, holder, cards)
    for cards in knowledge.wrong:
        if cards & bit and count(cards & guilty) == 2:
            return (WRONGLY_ACCUSED, NOBODY, cards)
    # Two cards must not each be the other's reason.
    if guilty & kind and _why_guilty(knowledge, guilty & kind, kind)[0] != LAST_OF_KIND:
        return (KIND_SOLVED, NOBODY, guilty & kind)
    return (CLEARED_BY_CLUES, holder, 0)
