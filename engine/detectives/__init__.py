"""The computer players. Levels differ in what they notice and plan, never in what they see.

A detective only records as it is told events. What it thinks with is imported when it is asked
to `decide`, so that a handheld can unload that between thoughts.
"""

from engine.cards import singles
from engine.chance import Chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.knowledge import Knowledge

EASY = 0
MEDIUM = 1
HARD = 2
EXPERT = 3
ADVISER = 4  # gives a person hints: an Expert that reads nothing into choices, and never guesses


class Detective:
    """What the detectives of both games share."""

    def __init__(self, level: int, knowledge: "Knowledge", seed: int) -> None:
        self.level = level
        self.knowledge = knowledge
        self.seed = seed
        self.turns = 0  # everyone's, counted by `observe`

    def whims(self) -> Chance:
        """Its random numbers: the same throughout a turn, however often it asks for them."""
        return Chance(self.seed ^ self.knowledge.hand, self.turns)

    def _card_to_show(self, options: list[int]) -> int:
        """One that the asker has seen before, if it can.

        Otherwise it picks at random: any order would tell which of the named cards it lacks.
        """
        cards = sum(options)
        cards = cards & self.knowledge.shown_to[self.knowledge.facts.asker] or cards
        return self.whims().shuffled(singles(cards))[0]
