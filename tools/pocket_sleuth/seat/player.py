"""A detective that hears and speaks the notation."""

import re

from engine.detectives.classic import ClassicDetective
from engine.detectives.rivals import RivalsDetective
from engine.edition import CLASSIC
from engine.knowledge import Facts, Knowledge
from pocket_sleuth.notation import NOTATIONS, MalformedError, Notation, quote, split_words
from pocket_sleuth.seat.thinking import conclusion
from pocket_sleuth.seat.witness import Witness

LEVELS = ("easy", "medium", "hard", "expert")


class Player:
    """Its choices follow from the level, the seed and the view of this case, and nothing else."""

    def __init__(self, level: str, seed: int, trusting: bool = False) -> None:
        self._trusting = trusting  # our own engine's lines need no witness, which takes time
        self._level = LEVELS.index(level)
        self._seed = seed % 2**30  # the engine's integers stay small
        self._last_word = ""  # that began a line

    def hear(self, line: str) -> str:
        """Take in a line of a view. Returns the answer to a question, and otherwise ""."""
        words = split_words(line)
        if not words:
            return ""
        answer = ""
        if words[0] == "case":
            self._sit_down(_read_heading(words))
        elif not self._last_word:
            raise MalformedError(f"a view begins with 'case', not {quote(words[0])}")
        elif words[0] == "seats":
            if self._last_word != "case":
                raise MalformedError("'seats' comes straight after 'case'")
            self._sit_down(self._notation.read_seats(line))
        elif words[0] == "ask":
            answer = self._answer(line)
        else:
            self._observe(line)
        self._last_word = words[0]
        return answer

    def _sit_down(self, notation: Notation) -> None:
        self._notation = notation
        self._witness = Witness(notation.edition)
        self._facts = Facts(notation.edition)
        detective = ClassicDetective if notation.edition.game == CLASSIC else RivalsDetective
        self._detective = detective(self._level, Knowledge(self._facts), self._seed)

    def _observe(self, line: str) -> None:
        event = self._notation.read_event(line)
        if not self._trusting:
            self._witness.check_event(event)
        self._facts.observe(event)  # which keeps only what a bystander would have seen
        self._detective.observe(event)

    def _answer(self, question: str) -> str:
        verbs, options = self._notation.read_question(question)
        if not self._trusting:
            self._witness.check_question(verbs, options)
        return self._notation.write_answer(*conclusion(self._detective.decide(verbs, options)))


def _read_heading(words: list[str]) -> Notation:
    line = " ".join(words)
    heading = re.fullmatch(r"case (classic|rivals)( \d+)?", line)
    if not heading:
        raise MalformedError(f"{quote(line)} is not 'case classic' or 'case rivals'")
    return NOTATIONS[heading[1]]
