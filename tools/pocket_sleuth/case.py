"""One case, played in the notation's words. This is the package's public class."""

import operator
from collections.abc import Iterable

from engine import protocol
from engine.edition import LAST_CASE
from pocket_sleuth.notation import notation_of, quote


class IllegalError(ValueError):
    """The answer is in the notation, but the rules do not allow it now. Nothing has changed."""


class Case:
    """A case of "classic" or "rivals". Its number fixes the deal, the tokens and the dice.

    In classic, `seats` may name three to six suspects by number, in rising order.
    """

    def __init__(self, game: str, number: int, seats: Iterable[int] | None = None) -> None:
        chosen = None if seats is None else tuple(map(operator.index, seats))
        self._notation = notation = notation_of(game, chosen)
        number = operator.index(number)
        if not 1 <= number <= LAST_CASE:
            raise ValueError(f"case numbers run from 1 to {LAST_CASE}, not {number}")
        self._game = notation.new_game(number)
        self._record = notation.write_heading(number)
        self._views = {seat: notation.write_heading() for seat in notation.edition.seats}
        self._write_down()

    @property
    def seat(self) -> int | None:
        """The seat that must answer, or None when the case is over."""
        return self._game.seat if self._game.verbs else None

    @property
    def question(self) -> str | None:
        """The `ask` line that it must answer, or None when the case is over."""
        return None if self.seat is None else self._views[self.seat][-1]

    def answer(self, line: str) -> None:
        """Play that seat's answer, or raise MalformedError or IllegalError and change nothing."""
        verb, value = self._notation.read_answer(line)
        try:
            self._game.answer(verb, value)
        except protocol.IllegalAnswerError:
            when = f"as the answer to '{self.question}'" if self.question else "after the case"
            raise IllegalError(f"{quote(line.strip())} is not allowed {when}") from None
        self._write_down()

    def view(self, seat: int, start: int = 0) -> list[str]:
        """The lines that a seat has been told and asked, less the first `start` of them."""
        if seat not in self._views:
            last = self._game.edition.envelope - 1
            if seat in range(last + 1):
                raise ValueError(f"seat {seat} is empty in this case")
            raise ValueError(f"seats run from 0 to {last}, not {seat}")
        return self._views[seat][start:]

    def record(self) -> list[str]:
        """Every event so far, hidden cards included."""
        return list(self._record)

    def _write_down(self) -> None:
        game, notation = self._game, self._notation
        for event in game.events:
            line = notation.write_event(event)
            self._record.append(line)
            for seat, view in self._views.items():
                if seen := protocol.view(event, seat):
                    view.append(line if seen == event else notation.write_event(seen))
        if game.verbs:
            self._views[game.seat].append(notation.write_question(game.verbs, game.options()))
