"""The notes of a real table, and what is known from them."""

from engine.edition import CLASSIC
from engine.knowledge.cardboard import RealTable, fits
from engine.knowledge.retelling import retell
from engine.save import table_notes
from engine.save.setup import PERSON, Setup
from handheld.art import PEN_QUERY
from handheld.cast import Cast
from handheld.companion.picker import say
from handheld.kit.buttons import BUSY
from handheld.kit.loader import borrowed
from handheld.notebook.view import SeatView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.table_notes import TableNotes
    from handheld.console import CardNames, Console
    from handheld.kit.buttons import Screen

ME = 0  # the owner's seat


class TableCast(Cast):
    """Each player goes by their suspect. The seat after the last is the pile that is set aside."""

    def __init__(self, table: RealTable, card_names: "CardNames", pawns: list[int]) -> None:
        setup = Setup(CLASSIC, [PERSON] * len(pawns))
        setup.pawns = pawns
        setup.names.append(say("pile"))
        super().__init__(table, card_names, setup)

    def head(self, seat: int) -> int:
        return super().head(seat) if seat < len(self.pawns) else PEN_QUERY


class Desk:
    """`view` is of the notes as they were at the latest `take_in`."""

    view: SeatView

    def __init__(self, console: "Console", notes: "TableNotes") -> None:
        self.console = console
        self.stage = console.stage
        self.notes = notes
        self.cursor = (0, 0)  # in the notepad

    def take_in(self) -> "Screen[bool]":
        """Work the notes through from the start, as any may have changed. False if they clash."""
        notes, table = self.notes, self.notes.table
        knowledge = retell(table, ME, notes.hand, map(notes.clue, notes.numbers()))
        cast = TableCast(table, self.console.names, notes.pawns)
        self.view = view = SeatView(knowledge, notes, cast, self.console.settings)  # type: ignore[arg-type]
        view.edition = table.with_face_up()
        knowledge.facts.face_up = table.face_up
        view.marks = notes.marks
        view.cursor = self.cursor
        yield BUSY
        return (yield from fits(knowledge))

    def review(self) -> "Screen[None]":
        with borrowed():
            yield from self.view.review()

    def store(self) -> None:
        table_notes.keep(self.console.save, self.notes)
        self.console.store()


def seat_table(console: "Console", old: "TableNotes | None") -> "Screen[TableNotes | None]":
    with borrowed():
        from handheld.companion import seating

        return (yield from seating.show(console, old))
