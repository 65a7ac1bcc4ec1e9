"""The steps of an explanation, in words. Nothing here draws, so the `sleuth` command uses it."""

from engine.cards import count, lowest, members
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


say = Wording("because")


def because(edition: "Edition", cast: "Names", steps: "list[Explained]", at: int) -> str:
    """One of the steps, as a sentence or two."""
    kind, owner, cards, named, shows, _ = steps[at]
    is_seat = owner not in (edition.envelope, NOBODY)
    if not cards:
        key = "contradiction"
    elif is_seat:
        key = "seat"
    else:
        key = "envelope"
    if kind == SPOKEN_FOR:
        others = _places_taken(cast, named, shows)
    else:
        others = _cards(cast, named & ~cards)
    sentence = say(
        key + "_" + say.one("steps", kind),
        name=cast.seat_name(owner) if is_seat else "",
        size=edition.hand_sizes[owner] if is_seat else 0,
        kind=say.one(edition.board + "_kinds", edition.kind_of(lowest(cards or named or 1))),
        cards=_mention(edition, cast, cards or named, "held" if is_seat else "mentions"),
        named=_cards(cast, named),
        count=count(named),
        others=others,
    )
    if cards and _is_supposing(steps, at):
        return say("if_so", sentence=sentence)
    return sentence[:1].upper() + sentence[1:]


def _is_supposing(steps: "list[Explained]", at: int) -> bool:
    """Whether a step lies between a supposition and its end."""
    kinds = [step[0] for step in steps]
    return kinds[:at].count(SUPPOSED) > kinds[: at + 1].count(REFUTED)


def _places_taken(cast: "Names", named: int, shows: list[int]) -> str:
    """The cards known to be in a hand, and a choice for each of its shows."""
    held = named
    choices = []
    for cards in shows:
        held &= ~cards
        choices.append(say("one_of", cards=_cards(cast, cards & named, "or")))
    return listed([cast.name(card) for card in members(held)] + choices, "long_and")


def _mention(edition: "Edition", cast: "Names", cards: int, key: str) -> str:
    """Cards as they stand in a sentence."""
    kind_of = edition.kind_of
    return listed([say.one(key, kind_of(card), name=cast.name(card)) for card in members(cards)])


def _cards(cast: "Names", cards: int, key: str = "and") -> str:
    return listed([cast.name(card) for card in members(cards)], key)


def listed(items: list[str], key: str = "and") -> str:
    """`key` is that of the words which join the last item to the others."""
    if len(items) < 2:
        return "".join(items)
    return say(key, first=", ".join(items[:-1]), last=items[-1])
