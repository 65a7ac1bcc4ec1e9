"""A journal's entries as banners, a screenful at a time."""

from engine.journal import ACCUSED, unpack
from handheld.case import banner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.table import Table
    from handheld.page import Page


def per_screen(page: "Page") -> int:
    return (page.stage.height - 20) // banner.HEIGHT


def draw_entry(page: "Page", y: int, table: "Table", entry: int) -> None:
    asker, cards, answerer, shown = unpack(entry)
    banner.draw_band(page, y)
    banner.draw_question(page, y, table, asker, cards, "accuses" if answerer == ACCUSED else "asks")
    banner.draw_answer(page, y, table, asker, answerer, shown)


def draw_entries(page: "Page", table: "Table", entries: list[int]) -> None:
    pitch = (page.stage.height - 20) // per_screen(page)
    for row, entry in enumerate(entries):
        draw_entry(page, 12 + (pitch - banner.HEIGHT + 1) // 2 + row * pitch, table, entry)
