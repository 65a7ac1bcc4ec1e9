"""The casebook's contents: its chapters, and each chapter's page of puzzles."""

from engine.save.casebook import in_hand, stars_of
from handheld.art import SEALED_ENVELOPE, STAR, TORN_ENVELOPE
from handheld.casebook.puzzles import CHAPTERS, PER_CHAPTER
from handheld.kit import notice
from handheld.kit.buttons import BUTTON, DOWN, LEFT, RIGHT, UP, A, B, step
from handheld.kit.colours import GOLD, PAPER, SAND, WINE
from handheld.kit.layout import ALIGN_LEFT, ALIGN_RIGHT, GAP, ICON, LETTER, LINE, ROW, TINY_LINE
from handheld.kit.lettering import POINTER
from handheld.kit.loader import borrowed
from handheld.kit.menu import BACK, Menu
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Save
    from handheld.console import Console
    from handheld.kit.buttons import Screen

_LESSON = 0  # in place of a puzzle's number
_ACROSS = 6  # puzzles on a chapter's page
_CELL_WIDTH = 4 * LETTER
_CELL_HEIGHT = LINE + TINY_LINE + 1
_STAR = "+"  # as near to one as the tiny font comes

say = Wording("contents")


def show(console: "Console") -> "Screen[None]":
    save = console.save
    if not save.is_readable():
        yield from notice.tell(console.stage, say("title"), TORN_ENVELOPE, say("not_kept"))
    chapter = (_next_up(save, range(1, CHAPTERS * PER_CHAPTER + 1)) - 1) // PER_CHAPTER
    while (chapter := (yield from _pick_chapter(console, chapter))) != BACK:
        yield from _open_chapter(console, chapter)


def _numbers(chapter: int) -> range:
    return range(chapter * PER_CHAPTER + 1, (chapter + 1) * PER_CHAPTER + 1)


def _next_up(save: "Save", numbers: range) -> int:
    """Of these puzzles, the one in hand, or else the first that is unsolved."""
    number, _ = in_hand(save)
    if number in numbers:
        return number
    return min(numbers, key=lambda number: (stars_of(save, number) > 0, number))


def _pick_chapter(console: "Console", chapter: int) -> "Screen[int]":
    page = Dialog(console.stage, say("title"), say("footer"))
    page.body.cut_bottom(LINE)  # each row has a second line, which hangs below it
    menu = Menu(page, page.body.inset(2 * GAP), CHAPTERS, chapter)
    for row in range(CHAPTERS):
        stars = [stars_of(console.save, number) for number in _numbers(row)]
        line = menu.after_pointer(row)
        page.text(line, say(f"chapter_{row + 1}"), PAPER, ALIGN_LEFT)
        line.y += LINE + 1  # the line below
        solved = say("solved", count=PER_CHAPTER - stars.count(0), size=PER_CHAPTER)
        page.text(line, solved, SAND, ALIGN_LEFT, tiny=True)
        page.icons(line.cut_right(ICON), [STAR])
        page.text(line.inset(1), str(sum(stars)), GOLD, ALIGN_RIGHT)
    return (yield from menu.choose())


def _open_chapter(console: "Console", chapter: int) -> "Screen[None]":
    """It opens with its lesson, until one of its puzzles has been begun."""
    save, numbers = console.save, _numbers(chapter)
    is_begun = in_hand(save)[0] in numbers or any([stars_of(save, number) for number in numbers])
    number = (yield from _pick_puzzle(console, chapter)) if is_begun else _LESSON
    while number != BACK:
        console.stage.blank()
        wants_next = False
        if number == _LESSON:
            yield from _give_lesson(console, chapter)
        elif (yield from _may_set_aside(console, number)):
            wants_next = yield from _solve(console, number)
        if wants_next and number + 1 in numbers:
            number += 1
        else:
            number = yield from _pick_puzzle(console, chapter)


def _give_lesson(console: "Console", chapter: int) -> "Screen[None]":
    with borrowed():
        from handheld.casebook import lesson

        yield from lesson.show(console, chapter)


def _solve(console: "Console", number: int) -> "Screen[bool]":
    with borrowed():
        from handheld.casebook import desk

        return (yield from desk.show(console, number))


def _may_set_aside(console: "Console", wanted: int) -> "Screen[bool]":
    """Only one puzzle's marks are kept, so it asks before another's are lost."""
    number, marks = in_hand(console.save)
    if number in (0, wanted) or not any(marks):
        return True
    question = say("set_aside", number=number)
    return (yield from notice.confirm(console.stage, say("title"), SEALED_ENVELOPE, question))


def _pick_puzzle(console: "Console", chapter: int) -> "Screen[int]":
    """A puzzle's number, _LESSON or BACK."""
    numbers = _numbers(chapter)
    page = Dialog(console.stage, say(f"chapter_{chapter + 1}"), say("footer"))
    top, grid = page.body.spread(ROW, _CELL_HEIGHT * PER_CHAPTER // _ACROSS)
    top = top.centre(_CELL_WIDTH * _ACROSS, LINE)
    grid = grid.centre(top.width, grid.height)
    # The lesson has the whole top row, and stands for the row before the first puzzle's.
    lesson = top.cut_left(2 * _CELL_WIDTH)
    bar = page.box(lesson, WINE)
    cursor = page.box(grid.copy().cut_top(_CELL_HEIGHT).cut_left(_CELL_WIDTH), WINE)
    page.text(lesson, say("lesson"))
    caption = page.field(top, GOLD, ALIGN_RIGHT)
    cells = [cell for row in grid.rows(PER_CHAPTER // _ACROSS) for cell in row.columns(_ACROSS)]
    for number, cell in zip(numbers, cells):
        stars, lines = stars_of(console.save, number), cell.copy()
        page.text(lines.cut_top(LINE), str(number), SAND if stars else PAPER)
        page.text(lines, _STAR * stars, GOLD, tiny=True)
    at = _next_up(console.save, numbers) - numbers[0]
    while True:
        is_on_lesson = at < 0
        page.reveal(bar, is_on_lesson)
        page.reveal(cursor, not is_on_lesson)
        page.move(cursor, cells[max(at, 0)])
        choice = say("lesson") if is_on_lesson else say("puzzle", number=numbers[at])
        caption.show(POINTER + " " + choice)
        button = yield BUTTON
        if button == B:
            return BACK
        if button == A:
            return _LESSON if is_on_lesson else numbers[at]
        if is_on_lesson and button & (LEFT | RIGHT):
            at = 0 if button == RIGHT else PER_CHAPTER - 1
        else:
            at += _ACROSS * step(button, UP, DOWN) + step(button, LEFT, RIGHT)
            at = (at + _ACROSS) % (PER_CHAPTER + _ACROSS) - _ACROSS
