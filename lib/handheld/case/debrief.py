"""The Debrief: for each person the clue that first proved the case, and then every hand."""

from engine import protocol
from engine.cards import count, lowest
from engine.journal import Journal
from engine.knowledge import Facts, Knowledge
from engine.protocol import NOBODY, view
from engine.save.answers import read_answers
from handheld.art import LENS
from handheld.kit.buttons import BUSY, DIRECTIONS, DOWN, LEFT, RIGHT, UP, A, B, step, wait_for
from handheld.kit.colours import GOLD, PAPER, SAND
from handheld.kit.layout import ALIGN_LEFT, GAP, ICON, LINE, PICTURE
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording
from handheld.notebook import clue_strip
from handheld.notebook.because import because

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.protocol import Event
    from handheld.case.table import Table
    from handheld.kit.buttons import Screen
    from handheld.kit.layout import Region

_SHORTEST_BODY = 10 * LINE  # of any display: the same hands share a page on all of them

say = Wording("debrief")


def show(table: "Table") -> "Screen[None]":
    stage, people, seats = table.console.stage, table.setup.people(), table.edition.seats
    hand_height = LINE * (1 + (max(table.edition.hand_sizes) + 1) // 2)
    per_page = _SHORTEST_BODY // hand_height
    hand_pages = [seats[first : first + per_page] for first in range(0, len(seats), per_page)]
    pages = len(people) + len(hand_pages)
    at = 0
    while True:
        if at < len(people):
            page = Dialog(stage, say("title"), say("thinking"))
            yield BUSY
            proof = _Proof(table, people[at])
            yield from proof.find()
            proof.draw(page)
        else:
            page = Dialog(stage, say("hands_title"))
            for seat, row in zip(hand_pages[at - len(people)], page.body.rows(per_page)):
                _draw_hand(page, row.centre(row.width - 2 * GAP, hand_height), table, seat)
        page.footer.show(say("footer", page=at + 1, pages=pages))
        button = yield from wait_for(A | B | DIRECTIONS)
        if button == B or (button == A and at == pages - 1):
            return
        at = (at + step(button, UP | LEFT, A | DOWN | RIGHT)) % pages


def _replay(table: "Table") -> "Iterator[Event]":
    """Every event of the case again, from its saved answers."""
    game = table.board.rules(table.edition, table.setup.number)
    yield from game.events
    for _, verb, value in read_answers(table.console.save):
        yield from game.answer(verb, value)


def _draw_hand(page: Dialog, region: "Region", table: "Table", seat: int) -> None:
    deal = table.board.rules(table.edition, table.setup.number).events
    _, _, hand, _ = deal[table.edition.seats.index(seat)]
    heading = region.cut_top(LINE)
    page.icons(heading.cut_left(ICON), [table.cast.head(seat)])
    heading.cut_left(GAP)
    page.text(heading, table.cast.seat_name(seat), GOLD, ALIGN_LEFT)
    cells = [cell for row in region.rows(region.height // LINE) for cell in row.columns(2)]
    for name, cell in zip(table.cast.names(hand), cells):
        page.text(cell, name, PAPER, ALIGN_LEFT)


class _Proof:
    """One person's view, followed as far as the first clue after which it proves the case."""

    def __init__(self, table: "Table", seat: int) -> None:
        self.table = table
        self.seat = seat
        self.knowledge = Knowledge(Facts(table.edition))
        self.journal = Journal(table.edition)
        self.turn = 0
        self.was_out = False
        self.guilty_before = 0  # what was proved before the latest clue
        self.shown = 0  # in the latest clue

    def find(self) -> "Screen[None]":
        knowledge, journal = self.knowledge, self.journal
        for event in _replay(self.table):
            overheard, seen = view(event, NOBODY), view(event, self.seat)
            if not seen:
                continue
            kind, seat, cards, _ = seen
            clues = journal.length
            if overheard:
                knowledge.facts.observe(overheard)
                journal.observe(overheard)
            knowledge.observe(seen)
            if kind == protocol.TURN:
                self.turn += 1
                yield BUSY
            elif kind == protocol.WRONG and seat == self.seat:
                self.was_out = True
            if journal.length > clues:
                self.shown = cards if kind == protocol.SHOWED else 0
                self.guilty_before = knowledge.guilty
                yield from knowledge.deduce()
                if knowledge.solution:
                    return
        yield from knowledge.deduce()

    def draw(self, page: Dialog) -> None:
        if self.knowledge.solution:
            self.draw_clue(page)
        else:
            self.draw_doubt(page)

    def heading(self, key: str) -> str:
        table = self.table
        name = table.cast.seat_name(self.seat)
        return say.one(key, int(table.is_shared), name=name, turn=self.turn, turns=table.turns)

    def draw_clue(self, page: Dialog) -> None:
        table, knowledge = self.table, self.knowledge
        _, winner, _, _ = table.game.events[-1]
        if self.was_out:
            key = "too_late"
        elif winner == self.seat and self.accused_at_once():
            key = "flawless"
        else:
            key = "could_have_known"
        top, middle, bottom = page.body.spread(2 * LINE, clue_strip.HEIGHT, 3 * LINE)
        page.text(top, self.heading(key), GOLD)
        clue = self.journal.clue(self.journal.length - 1)
        clue.shown = self.shown
        clue_strip.draw_clue(page, middle, table.edition, table.cast, clue)
        card = lowest(knowledge.solution & ~self.guilty_before)
        page.text(bottom, because(knowledge, table.cast, card))

    def accused_at_once(self) -> bool:
        """Whether no turn of this seat ended between the proof and the end of the case."""
        turn = 0
        for kind, seat, _, _ in _replay(self.table):
            if kind == protocol.TURN:
                turn += 1
                if seat == self.seat and self.turn <= turn < self.table.turns:
                    return False
        return True

    def draw_doubt(self, page: Dialog) -> None:
        table, knowledge = self.table, self.knowledge
        top, middle, bottom = page.body.spread(PICTURE, 2 * LINE, 4 * LINE)
        page.picture(top, LENS)
        page.text(middle, self.heading("no_proof"), GOLD)
        if table.console.save.is_full():
            page.text(bottom, say("save_was_full"), SAND)
            return
        lines = []
        for number, kind in enumerate(table.edition.kinds):
            cards = knowledge.possible & kind
            if count(cards) == 1:
                lines.append(say("proved", card=table.cast.name(lowest(cards))))
            else:
                lines.append(say.one(table.edition.board + "_in_doubt", number, count=count(cards)))
        page.text(bottom, "\n".join(lines), SAND)
