"""A detective that hears and speaks the notation."""

import re

from engine.detectives.classic import ClassicDetective
from engine.detectives.rivals import RivalsDetective
from pocket_sleuth.notation import NOTATIONS, MalformedError, quote, split_words
from pocket_sleuth.seat.thinking import conclusion
from pocket_sleuth.seat.witness import Witness

LEVELS = ("easy", "medium", "hard", "expert")


class Player:
    """Its choices follow from the level, the seed and the view of this case, and nothing else."""

    def __init__(self, level: str, seed: int, trusting: bool = False) -> None:
        self._trusting = trusting  # our own engine's lines need no witness, which takes time
        self._level = LEVELS.index(level)
        self._seed = seed % 2**30  # the engine's integers stay small
        self._game = ""

    def hear(self, line: str) -> str:
        """Take in a line of a view. Returns the answer to a question, and otherwise ""."""
        words = split_words(line)
        if not words:
            return ""
        if words[0] == "case":
            self._begin(" ".join(words))
        elif not self._game:
            raise MalformedError(f"a view begins with 'case', not {quote(words[0])}")
        elif words[0] == "ask":
            return self._answer(line)
        else:
            event = NOTATIONS[self._game].read_event(line)
            if not self._trusting:
                self._witness.check_event(event)
            self._detective.observe(event)
        return ""

    def _begin(self, line: str) -> None:
        heading = re.fullmatch(r"case (classic|rivals)( \d+)?", line)
        if not heading:
            raise MalformedError(f"{quote(line)} is not 'case classic' or 'case rivals'")
        self._game = heading[1]
        self._witness = Witness(classic=self._game == "classic")
        detective = ClassicDetective if self._game == "classic" else RivalsDetective
        self._detective = detective(self._level, self._seed)

    def _answer(self, question: str) -> str:
        notation = NOTATIONS[self._game]
        verbs, options = notation.read_question(question)
        if not self._trusting:
            self._witness.check_question(verbs, options)
        return notation.write_answer(*conclusion(self._detective.decide(verbs, options)))
