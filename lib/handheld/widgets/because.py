"""Why a card is settled, in one plain sentence."""

from engine.cards import FIRST_WEAPON, members
from engine.protocol import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.knowledge import Knowledge
    from handheld.case.table import Table


def mention(table: "Table", card: int) -> str:
    """A card as it stands in a sentence."""
    return table.name(card) if card < FIRST_WEAPON else "the " + table.name(card).lower()


def kind_word(table: "Table", card: int) -> str:
    return ("suspect", "weapon", "room" if table.game.SEATS > 2 else "location")[min(card // 6, 2)]


def sentence(text: str) -> str:
    return text[0].upper() + text[1:] + "."


def because(table: "Table", knowledge: "Knowledge", card: int) -> str:
    from engine.knowledge import reasons  # only now: a hint needs the room while it thinks

    reason, seat, cards = reasons.why(knowledge, card)
    it, kind = mention(table, card), kind_word(table, card)
    who = table.seat_name(seat) if seat != NOBODY else "someone"
    if reason == reasons.ALL_PASSED:
        passers = "all five" if table.game.SEATS > 2 else "your rival"
        return sentence(f"nobody holds {it}: {passers} passed on it")
    if reason == reasons.LAST_OF_KIND:
        return sentence(f"{it} is guilty: every other {kind} is in a hand")
    if reason == reasons.NOBODY_CAN_HOLD:
        return sentence(f"{it} is guilty: no hand is left that could hold it")
    if reason == reasons.ONLY_CHOICE:
        return sentence(f"{who} holds {it}: no other card could have been shown")
    if reason == reasons.KIND_SOLVED:
        return sentence(f"{it} is innocent: the {kind} is {mention(table, members(cards)[0])}")
    if reason == reasons.WRONGLY_ACCUSED:
        return sentence(f"{it} is innocent: it is what spoilt a wrong accusation")
    if reason == reasons.CLEARED_BY_CLUES:
        return sentence(f"{who} holds {it}: several answers together prove it")
    return sentence(f"you have seen {it}")
