"""Entering a clue, or changing one. Each step starts on the likeliest answer. B goes back one."""

from engine.cards import ROOMS, has, lowest, mask_of, members, only
from engine.journal import ACCUSED, HELD, LACKED, Clue
from engine.knowledge.cardboard import KINDS, Fact
from engine.protocol import NOBODY
from handheld.companion.desk import ME
from handheld.companion.picker import ask, pick, say
from handheld.kit.menu import BACK
from handheld.kit.page import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.companion.desk import Desk
    from handheld.kit.buttons import Screen

# The steps. Those of the three cards lie between the first two.
_ASKER, _ANSWERER, _SHOWN = 0, 4, 5
_UNSEEN = -1  # in place of the card that was shown


def suggestion(desk: "Desk", old: "Clue | None", is_accusation: bool) -> "Screen[Clue | None]":
    """None if it is given up."""
    earlier = []  # for each step, what to start on
    if old:
        earlier = [old.asker] + members(old.cards) + [old.answerer]
        earlier.append(lowest(old.shown) if old.shown else _UNSEEN)
    chosen: list[int] = []
    while not _is_whole(chosen, is_accusation):
        at = len(chosen)
        options, names = _options(desk, chosen)
        start = earlier[at] if at < len(earlier) else _likeliest(desk, chosen)
        title = say("accuser" if is_accusation and at == _ASKER else f"step_{at + 1}")
        row = options.index(start) if start in options else 0
        row = yield from ask(desk.stage, title, _so_far(desk, chosen), names, row)
        if row != BACK:
            chosen.append(options[row])
        elif chosen:
            earlier[: len(chosen)] = chosen
            chosen.pop()
        else:
            return None
    answerer = ACCUSED if is_accusation else chosen[_ANSWERER]
    clue = Clue(chosen[_ASKER], mask_of(chosen[1:_ANSWERER]), answerer)
    if len(chosen) > _SHOWN and chosen[_SHOWN] != _UNSEEN:
        clue.shown = only(chosen[_SHOWN])
    return clue


def _is_whole(chosen: list[int], is_accusation: bool) -> bool:
    """Which card was shown is asked only of one's own suggestions."""
    if len(chosen) == _SHOWN:
        return chosen[_ASKER] != ME or chosen[_ANSWERER] == NOBODY
    return len(chosen) == (_ANSWERER if is_accusation else _SHOWN + 1)


def _options(desk: "Desk", chosen: list[int]) -> tuple[list[int], list[str]]:
    """The next step's values, and what they are called."""
    table, cast, at = desk.notes.table, desk.view.cast, len(chosen)
    if at == _ASKER:
        seats = list(range(table.players))
        return seats, [cast.seat_name(seat) for seat in seats]
    if at == _ANSWERER:
        seats = table.seats_after(chosen[_ASKER])
        return seats + [NOBODY], [cast.seat_name(seat) for seat in seats] + [say("nobody")]
    if at == _SHOWN:
        cards = chosen[1:_ANSWERER]
        return cards + [_UNSEEN], cast.names(mask_of(cards)) + [say("unseen")]
    return members(KINDS[at - 1]), cast.names(KINDS[at - 1])


def _likeliest(desk: "Desk", chosen: list[int]) -> int:
    """The next player asks, in the room where they last were. A shown card is not one's own."""
    notes, at = desk.notes, len(chosen)
    if at == _SHOWN:
        unheld = mask_of(chosen[1:_ANSWERER]) & ~notes.hand & ~notes.table.face_up
        return lowest(unheld) if unheld else _UNSEEN
    if at == _ASKER:
        return _next_asker(desk)
    if at == _ANSWERER - 1:
        asker = chosen[_ASKER]
        for clue in map(notes.clue, reversed(notes.numbers())):
            is_there = clue.asker == asker or has(clue.cards, notes.pawns[asker])
            if clue.answerer <= NOBODY and is_there:
                return lowest(clue.cards & ROOMS)
    return _UNSEEN  # which is no option, so the step starts on its first


def _next_asker(desk: "Desk") -> int:
    """Whoever has accused wrongly is out. The first suspect starts."""
    notes = desk.notes
    turns = [clue for clue in map(notes.clue, notes.numbers()) if clue.answerer <= ACCUSED]
    if not turns:
        return notes.pawns.index(min(notes.pawns))
    out = [clue.asker for clue in turns if clue.answerer == ACCUSED]
    still_in = [seat for seat in notes.table.seats_after(turns[-1].asker) if seat not in out]
    return still_in[0] if still_in else turns[-1].asker


def _so_far(desk: "Desk", chosen: list[int]) -> str:
    if not chosen:
        return ""
    cast = desk.view.cast
    cards = ", ".join([cast.name(card) for card in chosen[1:_ANSWERER]])
    return say("so_far", name=cast.seat_name(chosen[_ASKER]), cards=cards)


def fact(desk: "Desk", old: "Clue | None", answerer: int) -> "Screen[Clue | None]":
    """That a seat has a card, or lacks it: `answerer` is HELD or LACKED."""
    cast, key = desk.view.cast, "has" if answerer == HELD else "lacks"
    seats = desk.notes.table.seats[1:]  # one's own hand is known
    names = [cast.seat_name(seat) for seat in seats]
    row = seats.index(old.asker) if old and old.asker in seats else 0
    while (row := (yield from ask(desk.stage, say(key + "_who"), "", names, row))) != BACK:
        page = Dialog(desk.stage, say(key + "_what", name=names[row]), say("footer"))
        columns = [cast.names(kind) for kind in KINDS]
        card = yield from pick(page, page.body, columns, lowest(old.cards) if old else 0)
        if card != BACK:
            return Fact(seats[row], only(card), answerer == HELD)
    return None


def of_kind(desk: "Desk", old: "Clue | None", answerer: int) -> "Screen[Clue | None]":
    """A clue of the same sort as one with this answerer."""
    if answerer in (HELD, LACKED):
        return fact(desk, old, answerer)
    return suggestion(desk, old, answerer == ACCUSED)
