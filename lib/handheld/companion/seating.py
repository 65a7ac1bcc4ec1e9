"""Setting up a real table: who sits where, how many cards each has, and which can be seen."""

from engine.cards import count, has, members, only
from engine.edition import ALL_SEATS
from engine.knowledge.cardboard import DEALT_CARDS, FEWEST_PLAYERS, KINDS, MOST_PLAYERS, RealTable
from engine.save.table_notes import TableNotes
from handheld.art import SEALED_ENVELOPE
from handheld.companion.picker import ask, pick, say
from handheld.kit import notice
from handheld.kit.buttons import BUTTON, LEFT, RIGHT, A, B, step
from handheld.kit.layout import ROW
from handheld.kit.lettering import TICK
from handheld.kit.menu import BACK
from handheld.kit.page import Dialog
from handheld.lobby.options import OptionList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Console
    from handheld.kit.buttons import Screen

_TICKED_LETTERS = 12  # so that a tick makes no name too long for its column


def show(console: "Console", old: "TableNotes | None") -> "Screen[TableNotes | None]":
    """New notes, or the `old` ones with their cards corrected. None if it is given up."""
    if old:
        table = old.table
        piles = [sum(table.hand_sizes[table.players :]), count(table.face_up)]
        notes = yield from _deal(console, old.pawns, table.hand_sizes[: table.players] + piles)
        if notes:
            notes.marks = old.marks
            # What was said of a pile that is no longer there goes with it.
            kept = [
                number for number in old.numbers() if old.clue(number).asker in notes.table.seats
            ]
            notes.codes = [old.codes[number] for number in kept]
        return notes
    pawns: list[int] = []
    while (yield from _seat_players(console, pawns)):
        # At an uneven table only the players know who has the extra cards, so none is guessed.
        sizes = [DEALT_CARDS // len(pawns)] * len(pawns)
        if notes := (yield from _deal(console, pawns, sizes + [0, 0])):
            return notes
        pawns.pop()
    return None


def _seat_players(console: "Console", pawns: list[int]) -> "Screen[bool]":
    """Fill in the players' suspects, from the owner's round the table. False for B."""
    while len(pawns) < MOST_PLAYERS:
        last = pawns[-1] if pawns else -1
        free = [pawn for pawn in ALL_SEATS[last + 1 :] + ALL_SEATS[: last + 1] if pawn not in pawns]
        names = [console.names.short(pawn) for pawn in free]
        if len(pawns) >= FEWEST_PLAYERS:
            names.append(say("nobody_else"))
        title = say("who_is_next" if pawns else "who_are_you")
        note = ", ".join([console.names.short(pawn) for pawn in pawns]) or say("purpose")
        row = yield from ask(console.stage, title, note, names)
        if row == len(free):
            break
        if row != BACK:
            pawns.append(free[row])
        elif pawns:
            pawns.pop()
        else:
            return False
    return True


def _deal(console: "Console", pawns: list[int], sizes: list[int]) -> "Screen[TableNotes | None]":
    """`sizes` are of the players' hands, the pile that is set aside, and the face-up cards."""
    while (yield from _count_cards(console, pawns, sizes)):
        *hands, aside, shown = sizes
        face_up = yield from _pick_cards(console, "face_up_title", shown, 0)
        if face_up is None:
            continue
        hand = yield from _pick_cards(console, "hand_title", hands[0], face_up)
        if hand is None:
            continue
        if all([kind & ~hand & ~face_up for kind in KINDS]):
            table = RealTable(hands + [aside] if aside else hands, len(pawns), face_up)
            return TableNotes(pawns, table, hand)
        yield from notice.tell(console.stage, say("title"), SEALED_ENVELOPE, say("whole_kind"))
    return None


def _count_cards(console: "Console", pawns: list[int], sizes: list[int]) -> "Screen[bool]":
    page = Dialog(console.stage, say("sizes_title"))
    names = [console.names.short(pawn) for pawn in pawns] + say.each(("aside", "face_up", "next"))
    region = page.body.centre(page.body.width, min(page.body.height, ROW * len(names)))
    options = OptionList(page, region, names, len(sizes) if sum(sizes) == DEALT_CARDS else 0)
    while True:
        for field, size in zip(options.values, sizes):
            field.show(str(size))
        missing = DEALT_CARDS - sum(sizes)
        key = "sizes_footer" if not missing else "too_few" if missing > 0 else "too_many"
        page.footer.show(say(key, count=abs(missing)))
        button = yield BUTTON
        if button == B or (button == A and not missing):
            return button == A
        options.follow(button)
        if options.at < len(sizes):
            size = sizes[options.at] + step(button, LEFT, RIGHT)
            sizes[options.at] = max(0, min(size, DEALT_CARDS))


def _pick_cards(console: "Console", key: str, wanted: int, taken: int) -> "Screen[int | None]":
    """So many cards that are not `taken`. A on a chosen one puts it back. None for B."""
    cards = card = 0
    while count(cards) < wanted:
        title = say(key, number=count(cards) + 1, count=wanted)
        page = Dialog(console.stage, title, say("footer"))
        columns = [[_name(console, each, cards, taken) for each in members(kind)] for kind in KINDS]
        card = yield from pick(page, page.body, columns, card)
        if card == BACK:
            return None
        cards ^= only(card) & ~taken
    return cards


def _name(console: "Console", card: int, chosen: int, taken: int) -> str:
    if has(taken, card):
        return "-"
    name = console.names.short(card)
    return TICK + name[:_TICKED_LETTERS] if has(chosen, card) else name
