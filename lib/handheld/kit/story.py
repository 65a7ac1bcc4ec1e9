"""Files of sentences that are too long to keep in memory."""

from handheld.kit.wording import FOLDER, Wording, filled


class Story(Wording):
    """It reads its file a line at a time, whenever it is asked."""

    def __init__(self, name: str) -> None:
        self.name = name

    def _line(self, key: str) -> str:
        (sentence,) = self.lines(key + " = ")
        return sentence

    def pick(self, key: str, turn: int, **slots: object) -> str:
        """One of a key's numbered lines, which are taken in turn."""
        sentences = self.lines(key + "_")
        return filled(sentences[turn % len(sentences)], slots)

    def lines(self, start: str) -> list[str]:
        heading = start.encode()
        with open(FOLDER + self.name + ".txt", "rb") as file:
            found = [line for line in file if line.startswith(heading)]
        return [line.partition(b" = ")[2].rstrip().decode() for line in found]
