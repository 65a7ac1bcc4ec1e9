"""What a PC adds to the game: numbered cases, a record of them, and word of a crash."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from engine.edition import LAST_CASE, RIVALS
from engine.protocol import DEALT
from pocket_sleuth.errors import SleuthError
from pocket_sleuth.records import append_case, record_lines

if TYPE_CHECKING:
    from engine.edition import Edition
    from engine.protocol import Event


class Host:
    is_browser = False

    def __init__(
        self,
        first_case: int | None,
        record: Path | None,
        on_crash: Callable[[BaseException], object] | None,
    ) -> None:
        self.lines: list[str] = []
        self.events: list[Event] = []  # of the latest case, hidden cards included
        self._next_case = first_case or 0
        self._record = record
        self._on_crash = on_crash
        if record:
            append_case(record, [])

    def offered_case(self) -> None:
        """Only a link offers one."""

    def next_case(self) -> int:
        """The number of a new case, or 0 for a random one."""
        number = self._next_case
        if number:
            self._next_case = number % LAST_CASE + 1
        return number

    def witness(self, events: "list[Event]") -> None:
        """A continued case is told again from its deal, so its record is whole."""
        if events and events[0][0] == DEALT:
            self.events.clear()
        self.events += events

    def case_closed(self, edition: "Edition", number: int) -> None:
        lines = record_lines("rivals" if edition.game == RIVALS else "classic", number, self.events)
        self.lines += lines
        if self._record:
            append_case(self._record, lines)

    def crashed(self, error: BaseException) -> None:
        """A failure of the PC's own, such as a full disk, is never the error screen's business."""
        if self._on_crash is None or isinstance(error, SleuthError):
            raise error
        self._on_crash(error)
