"""Files of sentences that are too long to keep in memory, and that vary from case to case."""

from engine.save.layout import BEGUN_AT
from handheld import HOME
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Save


class Story(Wording):
    """It reads its file a line at a time, whenever it is asked."""

    def __init__(self, name: str) -> None:
        self.name = name

    def _line(self, key: str) -> str:
        heading = key.encode() + b" = "
        with open(HOME + "text/" + self.name + ".txt", "rb") as file:
            for line in file:
                if line.startswith(heading):
                    return line[len(heading) :].rstrip().decode()
        raise KeyError(key)

    def pick(self, key: str, save: "Save", **slots: object) -> str:
        """This case's item of a list. Cases take them in turn, as a case's number is a secret."""
        items = self.all(key, **slots)
        return items[save.record[BEGUN_AT + save.setup.game] % len(items)]
