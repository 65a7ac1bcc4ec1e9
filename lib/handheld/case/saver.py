"""When a case is written to memory. Each write wears it, so there is about one a round."""

from engine.cards import count
from engine.protocol import ACCUSE, SHOW, SUGGEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.table import Table


class Saver:
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.save = table.console.save
        self.unsaved_turns = 0  # those that have begun since the last write

    def record(self, seat: int, asker: int, verb: int, value: int) -> None:
        """Keep an answer. If it teaches a person something, the switch must not undo it."""
        self.save.add(verb, value)
        people = self.table.people
        chosen = SUGGEST | ACCUSE
        if not self.table.setup.device_shows:  # the device would pick the same card again
            chosen |= SHOW
        if verb & chosen and seat in people and asker in people:
            self.store()

    def begin_turn(self) -> None:
        """A power cut loses a round at most."""
        table = self.table
        self.unsaved_turns += 1
        if self.unsaved_turns > len(table.edition.seats) - count(table.game.out):
            self.store()
            self.unsaved_turns = 1

    def store(self) -> None:
        self.unsaved_turns = 0
        if self.save.is_full():  # its answers no longer lead to the notes
            return
        for seat, person in self.table.people.items():
            self.save.keep_notes(seat, person.view.marks, person.view.told)
        self.table.console.store()
