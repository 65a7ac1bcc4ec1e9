"""The steps of an explanation, in words. Nothing here draws, so the `sleuth` command uses it."""

from engine.cards import count, lowest, members
from engine.knowledge import steps as kinds
from engine.knowledge.steps import REFUTED, SPOKEN_FOR, SUPPOSED
from engine.protocol import NOBODY
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from engine.edition import Edition
    from engine.knowledge.evidence import Explained

    class Names(Protocol):
        def name(self, card: int) -> str: ...
        def seat_name(self, seat: int) -> str: ...


_KEYS = {
    kinds.ONLY_OWNER: "_only_owner",
    kinds.LAST_OF_KIND: "_last_of_kind",
    kinds.ONLY_SHOW: "_only_show",
    kinds.NO_CHOICE: "_no_choice",
    kinds.SUPPOSED: "_supposed",
    kinds.FULL_HAND: "_full_hand",
    kinds.SPOKEN_FOR: "_spoken_for",
    kinds.WRONGLY_ACCUSED: "_wrongly_accused",
    kinds.REFUTED: "_refuted",
    kinds.LISTED_CLUES: "_listed_clues",
}

say = Wording("because")


def because(edition: "Edition", cast: "Names", steps: "list[Explained]", at: int) -> str:
    """One of the steps, as a sentence or two."""
    kind, owner, cards, named, shows, _ = steps[at]
    is_seat = owner not in (edition.envelope, NOBODY)
    if not cards:
        subject = "contradiction"
    elif is_seat:
        subject = "seat"
    else:
        subject = "envelope"
    if kind == SPOKEN_FOR:
        others = _places_taken(cast, named, shows)
    else:
        others = naming(cast, named & ~cards)
    about = cards or named  # a contradiction concludes nothing, and so is about what it names
    sentence = say(
        subject + _KEYS[kind],
        name=cast.seat_name(owner) if is_seat else "",
        size=edition.hand_sizes[owner] if is_seat else 0,
        kind=say(edition.kind_name(lowest(about))) if about else "",
        cards=mention(edition, cast, about, "held_" if is_seat else "the_"),
        named=naming(cast, named),
        count=count(named),
        others=others,
    )
    if cards and _is_supposing(steps, at):
        return say("if_so", sentence=sentence)
    return sentence[:1].upper() + sentence[1:]


def _is_supposing(steps: "list[Explained]", at: int) -> bool:
    """Whether a step lies between a supposition and its end."""
    taken = [step[0] for step in steps]
    return taken[:at].count(SUPPOSED) > taken[: at + 1].count(REFUTED)


def _places_taken(cast: "Names", named: int, shows: list[int]) -> str:
    """The cards known to be in a hand, and a choice for each of its shows."""
    held = named
    choices = []
    for cards in shows:
        held &= ~cards
        choices.append(say("one_of", cards=naming(cast, cards & named, "or")))
    return listed([cast.name(card) for card in members(held)] + choices, "long_and")


def mention(edition: "Edition", cast: "Names", cards: int, key: str) -> str:
    """Cards as they stand in a sentence."""
    kind_name = edition.kind_name
    return listed([say(key + kind_name(card), name=cast.name(card)) for card in members(cards)])


def naming(cast: "Names", cards: int, key: str = "and") -> str:
    return listed([cast.name(card) for card in members(cards)], key)


def listed(items: list[str], key: str = "and") -> str:
    """`key` is that of the words which join the last item to the others."""
    if len(items) < 2:
        return "".join(items)
    return say(key, first=", ".join(items[:-1]), last=items[-1])
