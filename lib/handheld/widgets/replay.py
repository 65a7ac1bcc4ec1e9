"""The case again from its saved answers, for the log and the debrief. No detective is asked."""

from engine.protocol import view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.protocol import Event
    from handheld.case.table import Table


def replay(table: "Table", seat: int) -> "Iterator[Event]":
    """One seat's view of every event so far."""
    game = table.RULES(table.setup.number)
    answers = table.console.save.answers()
    while True:
        for event in game.events:
            seen = view(event, seat)
            if seen:
                yield seen
        for verb, value in answers:
            game.answer(verb, value)
            break
        else:
            return
