"""Choosing from columns of words. Every direction wraps, so each word is a few steps away."""

from handheld.kit.buttons import BUTTON, DOWN, LEFT, RIGHT, UP, A, B, step
from handheld.kit.colours import GOLD, PAPER, WINE
from handheld.kit.layout import ALIGN_LEFT, GAP, LETTER, LINE, ROW, TINY_LETTER
from handheld.kit.lettering import POINTER
from handheld.kit.menu import BACK, INDENT
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.kit.buttons import Screen
    from handheld.kit.layout import Region
    from handheld.kit.stage import Stage

say = Wording("companion")


def in_two(items: list[str]) -> list[list[str]]:
    half = (len(items) + 1) // 2
    return [items[:half], items[half:]] if len(items) > 2 else [items]


def ask(stage: "Stage", title: str, note: str, items: list[str], at: int = 0) -> "Screen[int]":
    """A screen of a note and two columns. Returns the chosen item's place, or BACK."""
    page = Dialog(stage, title, say("footer"))
    page.text(page.body.cut_top(3 * LINE).inset(GAP), note, GOLD)
    return (yield from pick(page, page.body, in_two(items), at))


def pick(page: Dialog, region: "Region", columns: list[list[str]], at: int) -> "Screen[int]":
    """Items are counted down each column in turn. Returns the chosen one's place, or BACK."""
    cells = _lay_out(region, columns)
    column, row = [
        (column, row) for column, items in enumerate(columns) for row in range(len(items))
    ][at]
    bars = [page.box(first, WINE) for first, *_ in cells]
    pointer = page.add(page.lettering(POINTER, GOLD), cells[0][0])
    _write(page, cells, columns)
    while True:
        for each, bar in enumerate(bars):
            page.reveal(bar, each == column)
        page.move(bars[column], cells[column][row])
        page.move(pointer, cells[column][row])
        button = yield BUTTON
        if button == A:
            return sum([len(items) for items in columns[:column]]) + row
        if button == B:
            return BACK
        column = (column + step(button, LEFT, RIGHT)) % len(columns)
        rows = len(columns[column])
        row = (min(row, rows - 1) + step(button, UP, DOWN)) % rows


def _lay_out(region: "Region", columns: list[list[str]]) -> "list[list[Region]]":
    """A cell for each item. A column is as wide as its longest, with a share of what is spare."""
    longest = [max([len(item) for item in items]) for items in columns]
    spare = region.width - GAP - len(columns) * (INDENT - 1)
    letter = LETTER if LETTER * sum(longest) <= spare else TINY_LETTER
    padding = min((spare - letter * sum(longest)) // len(columns), LETTER)
    widths = [INDENT - 1 + letter * letters + padding for letters in longest]
    rows = max([len(items) for items in columns])
    pitch = min(region.height // rows, ROW + GAP)
    region = region.centre(sum(widths), pitch * rows)
    cells = []
    for items, width in zip(columns, widths):
        strip = region.cut_left(width)
        cells.append([strip.cut_top(pitch).centre(width, LINE) for _ in items])
    return cells


def _write(page: Dialog, cells: "list[list[Region]]", columns: list[list[str]]) -> None:
    pairs = [pair for column, items in zip(cells, columns) for pair in zip(column, items)]
    tiny = any([INDENT - 1 + LETTER * len(item) > cell.width for cell, item in pairs])
    for cell, item in pairs:
        words = cell.copy()
        words.cut_left(INDENT - 1)
        page.text(words, item, PAPER, ALIGN_LEFT, tiny)
