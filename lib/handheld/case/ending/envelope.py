"""The envelope is opened card by card."""

from engine.cards import members
from engine.save.setup import NORMAL
from handheld import cues
from handheld.art import CARD_BACK, OPEN_ENVELOPE, SEALED_ENVELOPE
from handheld.kit.buttons import wait_for_quiet
from handheld.kit.colours import GOLD, OAK, PAPER
from handheld.kit.layout import FRAMED, PICTURE, ROW
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.public import PublicView
    from handheld.kit.buttons import Screen

_TEARING_MS = 350
_CARD_MS = 900

say = Wording("envelope")


def show(public: "PublicView") -> "Screen[None]":
    """A press skips the rest. Either way it ends with the three cards on the display."""
    console, cast = public.console, public.cast
    haste = 1 if console.settings.speed == NORMAL else 2
    is_hurried = yield from _open_envelope(public, _TEARING_MS // haste)
    page = Dialog(console.stage, say("title"), say("skip_footer"))
    cards = members(public.solution)
    top, bottom = page.body.spread(FRAMED, ROW * len(cards))
    pictures = [page.picture(column, CARD_BACK, OAK) for column in top.columns(len(cards))]
    for kind in reversed(range(len(cards))):  # the culprit is kept for last
        is_hurried = is_hurried or bool((yield _CARD_MS // haste))
        pictures[kind].load(cast.picture(cards[kind]))
        words = say(public.edition.kind_name(cards[kind]), card=cast.full_name(cards[kind]))
        page.text(bottom.cut_top(ROW), words, PAPER if kind else GOLD)
        console.speaker.play(cues.CARD)
    if is_hurried or (yield _CARD_MS // haste):
        yield from wait_for_quiet()  # or a second press would skip the confession too


def _open_envelope(public: "PublicView", wait: int) -> "Screen[bool]":
    """True if it was hurried."""
    page = Dialog(public.stage, say("title"), say("skip_footer"))
    envelope = page.picture(page.body, SEALED_ENVELOPE)
    page.enlarge(page.body.centre(2 * PICTURE, 2 * PICTURE))
    for picture in range(SEALED_ENVELOPE, OPEN_ENVELOPE + 1):
        envelope.load(picture)
        public.console.speaker.play(cues.STEP)
        if (yield wait):
            return True
    return False
