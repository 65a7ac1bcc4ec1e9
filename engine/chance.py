"""The game's own random numbers, so that a case number means the same on every machine."""

_WORD_BITS = 16
_WORDS = 1 << _WORD_BITS  # how many different ones there are
_WORD_MASK = _WORDS - 1
_WARM_UP = 12  # words to throw away, until neighbouring seeds have nothing in common

# The generator's published constants for this size of word.
_SHIFT = 5
_MULTIPLIER = 9
_ROTATION = 6


class Chance:
    """Chris Doty-Humphrey's Small Fast Chaotic generator, on 16-bit words.

    Nothing here reaches 2**30, from where a handheld allocates memory for each integer. The
    `seed` is below that, and each of 2**16 streams gives an unrelated sequence for it.
    """

    def __init__(self, seed: int, stream: int = 0) -> None:
        self.state = (seed & _WORD_MASK, seed >> _WORD_BITS, stream & _WORD_MASK, 1)
        for _ in range(_WARM_UP):
            self._word()

    def _word(self) -> int:
        first, second, third, counter = self.state
        word = (first + second + counter) & _WORD_MASK
        rotated = (third << _ROTATION) | (third >> (_WORD_BITS - _ROTATION))
        self.state = (
            second ^ (second >> _SHIFT),
            (third * _MULTIPLIER) & _WORD_MASK,
            (rotated + word) & _WORD_MASK,
            (counter + 1) & _WORD_MASK,
        )
        return word

    def below(self, limit: int) -> int:
        """One of 0 to `limit` - 1, all equally likely. The limit is at most 2**16."""
        fair_words = _WORDS - _WORDS % limit  # the few that are over would favour low numbers
        word = self._word()
        while word >= fair_words:
            word = self._word()
        return word % limit

    def shuffled(self, items: "list[int] | tuple[int, ...]") -> list[int]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
