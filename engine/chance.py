"""The game's own random numbers, so that a case number means the same on every machine."""


class Chance:
    """Chris Doty-Humphrey's Small Fast Chaotic generator, on 16-bit words.

    Nothing here reaches 2**30, from where a board allocates memory for each integer. The
    `seed` is below that, and each `stream` (below 2**16) gives an unrelated sequence for it.
    """

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._state = (seed & 0xFFFF, seed >> 16, stream, 1)
        for _ in range(12):  # until neighbouring seeds have nothing in common
            self._word()

    def _word(self) -> int:
        first, second, third, counter = self._state
        word = (first + second + counter) & 0xFFFF
        self._state = (
            second ^ second >> 5,
            third * 9 & 0xFFFF,
            ((third << 6 | third >> 10) + word) & 0xFFFF,
            (counter + 1) & 0xFFFF,
        )
        return word

    def below(self, limit: int) -> int:
        """One of 0 to `limit` - 1, all equally likely. The limit is at most 2**16."""
        word = self._word()
        while word >= 0x10000 - 0x10000 % limit:  # the remainder would favour low numbers
            word = self._word()
        return word % limit

    def shuffled(self, items: "list[int] | tuple[int, ...]") -> list[int]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
