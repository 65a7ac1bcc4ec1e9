"""What a PC adds to the game: numbered cases, a record of them, and word of a crash."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from pocket_sleuth.errors import SleuthError


class Host:
    def __init__(
        self,
        first_case: int | None,
        record: Path | None,
        on_crash: Callable[[BaseException], object] | None,
    ) -> None:
        self._next_case = first_case or 0
        self._on_crash = on_crash
        self.lines: list[str] = []

    def next_case(self) -> int:
        number = self._next_case
        if number:
            self._next_case = number % 999_999 + 1
        return number

    def witness(self, game: str, number: int, events: Sequence[Any]) -> None:
        pass

    def crashed(self, error: BaseException) -> None:
        if self._on_crash is None or isinstance(error, SleuthError):
            raise error
        self._on_crash(error)
