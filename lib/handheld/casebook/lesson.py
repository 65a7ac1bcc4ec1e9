"""A chapter's lesson: a small puzzle, worked on the real notepad with a caption at its foot."""

from handheld import cues
from handheld.casebook.puzzles import FIRST_LESSON, view_of
from handheld.kit.buttons import BUSY, BUTTON, DOWN, LEFT, RIGHT, UP, A, B, step, wait_for
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording
from handheld.notebook.notepad import Leaf
from handheld.notebook.view import CROSSED, QUERIED, TICKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Console
    from handheld.kit.buttons import Screen

_READ_ONLY = 0  # in place of the mark that a page asks for
_ENVELOPE = 0  # its column. The players' are from 1
_GREEN, _PEACOCK, _PLUM = 3, 4, 5
_CANDLESTICK, _DAGGER, _ROPE, _WRENCH = 6, 7, 10, 11
_STUDY = 20
_PRAISE_MS = 600

say = Wording("lessons")


class _Page:
    """The cell that the cursor is on, the mark to make there, and another card to speak of."""

    def __init__(self, card: int, column: int, wanted: int = _READ_ONLY, other: int = 0) -> None:
        self.card = card
        self.column = column
        self.wanted = wanted
        self.other = other


_LESSONS = (
    (
        _Page(_DAGGER, 3),
        _Page(_ROPE, 2),
        _Page(_ROPE, _ENVELOPE, TICKED),
        _Page(_PEACOCK, _ENVELOPE),
        _Page(_GREEN, _ENVELOPE, TICKED),
        _Page(_GREEN, _ENVELOPE),
    ),
    (
        _Page(_DAGGER, 3),
        _Page(_PLUM, 3, other=_STUDY),
        _Page(_DAGGER, 3, TICKED),
        _Page(_DAGGER, _ENVELOPE),
        _Page(_WRENCH, _ENVELOPE, TICKED),
        _Page(_WRENCH, _ENVELOPE),
    ),
    (
        _Page(_CANDLESTICK, 2),
        _Page(_ROPE, 2),
        _Page(_ROPE, 2, CROSSED),
        _Page(_ROPE, _ENVELOPE, TICKED),
        _Page(_ROPE, 2),
    ),
    (
        _Page(_ROPE, 3, other=_PLUM),
        _Page(_ROPE, 4, other=_PLUM),
        _Page(_ROPE, _ENVELOPE, QUERIED),
        _Page(_PLUM, 3, QUERIED, other=_GREEN),
        _Page(_PLUM, 4, other=_ROPE),
        _Page(_ROPE, _ENVELOPE, CROSSED),
        _Page(_ROPE, 3),
    ),
)


def show(console: "Console", chapter: int) -> "Screen[None]":
    Dialog(console.stage, say("title"))
    yield BUSY
    view = view_of(FIRST_LESSON + chapter, console.names)
    yield BUSY
    for number, page in enumerate(_LESSONS[chapter], 1):
        card, column, wanted = page.card, page.column, page.wanted
        text = say(
            f"lesson_{chapter + 1}_{number}",
            card=view.cast.name(card),
            other=view.cast.name(page.other),
            name=view.cast.seat_name(view.edition.seats[column - 1]),
        )
        leaf = None  # there is no room for two
        leaf = Leaf(console.stage, view, view.edition.kind_of(card), text)
        if wanted == _READ_ONLY:
            leaf.show_cursor(card, column)
            leaf.page.footer.show(say("read_footer"))
            if (yield from wait_for(A | B)) == B:
                return
        elif (yield from _have_marked(leaf, card, column, wanted)):
            console.speaker.play(cues.CARD)
            leaf.page.footer.show(say("praise"))
            yield _PRAISE_MS
        else:
            return


def _have_marked(leaf: Leaf, goal: int, goal_column: int, wanted: int) -> "Screen[bool]":
    """The player makes one mark, and can make no other. False if they leave."""
    view, card, column = leaf.view, goal, goal_column
    while True:
        leaf.show_cursor(card, column)
        is_there = (card, column) == (goal, goal_column)
        leaf.page.footer.show(say("mark_footer" if is_there else "move_footer"))
        button = yield BUTTON
        if button == B:
            return False
        if button == A and not is_there:
            card, column = goal, goal_column
        elif button == A:
            leaf.mark(card, column)
            if view.mark(card, leaf.owners[column]) == wanted:
                return True
        at = leaf.cards.index(card) + step(button, UP, DOWN)
        card = leaf.cards[at % len(leaf.cards)]
        column = max(_ENVELOPE, min(column + step(button, LEFT, RIGHT), len(leaf.owners) - 1))
