"""A game at a real table: any seating and hands, and notes that may hold a mistake."""

from engine.cards import ROOMS, SUSPECTS, WEAPONS, count
from engine.edition import CLASSIC, Edition
from engine.journal import HELD, LACKED, Clue
from engine.knowledge.deals import find_deal, limits_of, needs_of
from engine.knowledge.retelling import retell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from engine.knowledge import Knowledge

FEWEST_PLAYERS = 2
MOST_PLAYERS = 6
DEALT_CARDS = 18  # with those that are face up or set aside
KINDS = (SUSPECTS, WEAPONS, ROOMS)  # whole, with the cards that are face up


class RealTable(Edition):
    """Classic, with seats numbered in their order round the table.

    A seat beyond the `players` is a pile that is set aside, and never asked. Cards that are
    `face_up` are nobody's and innocent, so they are left out of the deck.
    """

    def __init__(self, sizes: list[int], players: int, face_up: int) -> None:
        super().__init__(CLASSIC)
        if sum(sizes) + count(face_up) != DEALT_CARDS:
            raise ValueError("sizes")
        self.players = players
        self.face_up = face_up
        self.seats = tuple(range(len(sizes)))
        self.envelope = len(sizes)
        self.hand_sizes = sizes
        self.kinds = tuple([kind & ~face_up for kind in self.kinds])  # type: ignore[assignment]
        self.deck = sum(self.kinds)

    def with_face_up(self) -> "RealTable":
        """The same table as a notepad shows it, with a row for each face-up card to cross out."""
        table = RealTable(self.hand_sizes, self.players, self.face_up)
        table.kinds, table.deck = KINDS, sum(KINDS)
        return table

    def seats_after(self, seat: int) -> list[int]:
        return [(seat + step) % self.players for step in range(1, self.players)]


class Fact(Clue):
    """That a seat has some cards, or lacks them, learnt outside a suggestion."""

    def __init__(self, seat: int, cards: int, is_held: bool) -> None:
        super().__init__(seat, cards, HELD if is_held else LACKED)
        self.shown = cards if is_held else 0

    def passers(self, edition: Edition) -> list[int]:
        return [self.asker] if self.answerer == LACKED else []


def fits(knowledge: "Knowledge") -> "Generator[int, object, bool]":
    """Whether any deal bears out all that it has been told."""
    deck = knowledge.edition.deck
    if any([cards & ~deck for cards in knowledge.seen]) or knowledge.unseen_shows(knowledge.me):
        return False  # a face-up card in a hand, or a show of one's own with nothing to show
    return bool((yield from find_deal(knowledge, limits_of(knowledge), needs_of(knowledge))))


def clashing(
    edition: Edition, me: int, hand: int, clues: "Sequence[Clue]"
) -> "Generator[int, object, list[int]]":
    """Of clues that fit no deal, the numbers of some that clash, and of which none can be spared.

    Its last is the first clue at which no deal fits. It is empty if the hand itself cannot be.
    """
    found: list[int] = []
    end = len(clues)  # those found clash with the clues before this
    while True:
        # By halving, find how few of those are needed. The last of them is in the clash.
        low, high = 0, end
        while low < high:
            middle = (low + high) // 2
            chosen = [clues[number] for number in found] + list(clues[:middle])
            yield 0
            if (yield from fits(retell(edition, me, hand, chosen))):
                low = middle + 1
            else:
                high = middle
        if not high:
            return found
        end = high - 1
        found.insert(0, end)
