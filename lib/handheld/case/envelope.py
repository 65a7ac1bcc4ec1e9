"""The envelope is opened card by card, and the culprit confesses."""

from engine.cards import has, members
from engine.save.setup import NORMAL
from handheld import cues
from handheld.art import CARD_BACK, OPEN_ENVELOPE, SEALED_ENVELOPE
from handheld.case.story import Story
from handheld.kit.buttons import A, wait_for, wait_for_quiet
from handheld.kit.colours import GOLD, OAK, PAPER
from handheld.kit.layout import FRAMED, GAP, LINE, PICTURE, ROW
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.table import Table
    from handheld.kit.buttons import Screen

_TEARING_MS = 350
_CARD_MS = 900

say = Story("envelope")


def show(table: "Table") -> "Screen[None]":
    """A press skips the rest. Either way it ends with the three cards on the display."""
    _, _, solution, _ = table.game.events[-1]
    console, cast = table.console, table.cast
    haste = 1 if console.settings.speed == NORMAL else 2
    is_hurried = yield from _open_envelope(table, _TEARING_MS // haste)
    page = Dialog(console.stage, say("title"), say("skip_footer"))
    cards = members(solution)
    top, bottom = page.body.spread(FRAMED, ROW * len(cards))
    pictures = [page.picture(column, CARD_BACK, OAK) for column in top.columns(len(cards))]
    for kind in reversed(range(len(cards))):  # the culprit is kept for last
        is_hurried = is_hurried or bool((yield _CARD_MS // haste))
        pictures[kind].load(cast.picture(cards[kind]))
        words = say.one(table.edition.board, kind, card=cast.name(cards[kind]))
        page.text(bottom.cut_top(ROW), words, PAPER if kind else GOLD)
        console.speaker.play(cues.CARD)
    if is_hurried or (yield _CARD_MS // haste):
        yield from wait_for_quiet()  # or a second press would skip the confession too


def _open_envelope(table: "Table", milliseconds: int) -> "Screen[bool]":
    """True if it was hurried."""
    page = Dialog(table.console.stage, say("title"), say("skip_footer"))
    envelope = page.picture(page.body, SEALED_ENVELOPE)
    page.enlarge(page.body.centre(2 * PICTURE, 2 * PICTURE))
    for picture in range(SEALED_ENVELOPE, OPEN_ENVELOPE + 1):
        envelope.load(picture)
        table.console.speaker.play(cues.STEP)
        if (yield milliseconds):
            return True
    return False


def confess(table: "Table", solution: int) -> "Screen[None]":
    console, cast = table.console, table.cast
    suspect, weapon, place = members(solution)
    keys = Wording("cards").all("keys")
    parts = [say.pick(keys[suspect].lower(), console.save)]
    for card, plain in (place, "some_" + table.edition.board), (weapon, "some_weapon"):
        # Under another name it may be another thing, which its own line would not fit.
        picture = cast.picture(card)
        key = plain if has(console.renamed, picture) else keys[picture].lower()
        parts.append(say.pick(key, console.save, card=cast.name(card)))
    page = Dialog(console.stage, say("confesses", name=cast.name(suspect)), say("footer"))
    top, bottom = page.body.inset(2 * GAP).spread(FRAMED, 6 * LINE)
    for card, column in zip(members(solution), top.columns(len(parts))):
        page.picture(column, cast.picture(card), GOLD if card == suspect else OAK)
    page.text(bottom, say("quoted", text=" ".join(parts)))
    console.speaker.play(cues.CONFESSION)
    yield from wait_for(A)
