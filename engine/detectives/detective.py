"""What the detectives of both games share."""

from engine.chance import Chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.knowledge import Knowledge


class Detective:
    """Is told its view by `observe`, which only records, and thinks when asked to `decide`."""

    def __init__(self, level: int, seed: int, knowledge: "Knowledge") -> None:
        self.level = level
        self.knowledge = knowledge
        self._seed = seed
        self._turns = 0  # everyone's, counted by `observe`

    def _whims(self) -> Chance:
        """The same throughout a turn, however often it is asked for."""
        return Chance(self._seed ^ self.knowledge.hand, self._turns & 0xFFFF)
