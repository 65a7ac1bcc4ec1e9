"""Why a card is settled, in one plain sentence."""

from engine.cards import lowest
from engine.edition import SUSPECT
from engine.knowledge import reasons
from engine.protocol import NOBODY
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.edition import Edition
    from engine.knowledge import Knowledge
    from handheld.cast import Cast

say = Wording("because")


def mention(edition: "Edition", cast: "Cast", card: int) -> str:
    """A card as it stands in a sentence."""
    name = cast.name(card)
    return name if edition.kind_of(card) == SUSPECT else say("thing", name=name)


def because(knowledge: "Knowledge", cast: "Cast", card: int) -> str:
    edition = knowledge.edition
    reason, seat, cards = reasons.why(knowledge, card)
    sentence = say.one(
        "reasons",
        reason,
        card=mention(edition, cast, card),
        kind=say.one(edition.board + "_kinds", edition.kind_of(card)),
        holder=say("someone") if seat == NOBODY else cast.seat_name(seat),
        guilty=mention(edition, cast, lowest(cards)) if cards else "",
    )
    return sentence[0].upper() + sentence[1:]
