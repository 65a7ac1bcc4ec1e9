"""The engine's heavy work, with no screen: the path search, and an Expert's turn."""

import gc

from board_data.classic import DOORSTEPS, GRID, OFFSETS
from engine import protocol
from engine.cards import FIRST_PLACE
from engine.classic import Classic
from engine.detectives import EXPERT
from engine.detectives.classic import ClassicDetective
from engine.detectives.rivals import RivalsDetective
from engine.edition import CLASSIC, RIVALS, Edition
from engine.flood import EXITS
from engine.knowledge import Facts, Knowledge
from engine.mansion import INDOORS, room_at
from engine.paths import ExactWalks
from engine.rivals import Rivals

from .counted import count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Game


def rolls(hard_rolls: list[tuple[int, list[int]]]) -> None:
    walks = ExactWalks()
    for pips, pawns in hard_rolls:
        gc.collect()  # as the loader does before the Moving screen
        found = sorted(count("search", _search, walks, pips, pawns))
        if found != count("plain", _enumerate, pips, pawns):
            raise AssertionError(f"the two searches disagree on {pips} with {pawns}")


def _search(walks: ExactWalks, pips: int, pawns: list[int]) -> list[int]:
    walks.plan(pawns[0], pips, pawns)
    return walks.destinations()


def _enumerate(pips: int, pawns: list[int]) -> list[int]:
    """Follow every walk to its end. It allocates little, so its count is steady."""
    origin = pawns[0]
    taken = bytearray(len(GRID))
    for place in pawns:
        if place < INDOORS:
            taken[place] = 1
    doors: dict[int, list[int]] = {}
    for room, doorsteps in enumerate(DOORSTEPS, INDOORS + FIRST_PLACE):
        for doorstep in doorsteps:
            if room != origin:
                doors.setdefault(doorstep, []).append(room)
    found = set()
    trail: list[int] = []
    untried = [origin << 4]  # a square and the steps to it
    if room_at(origin):
        trail.append(origin)
        exits = DOORSTEPS[room_at(origin) - FIRST_PLACE]
        untried = [doorstep << 4 | 1 for doorstep in exits if doorstep not in pawns]
    while untried:
        square = untried.pop()
        square, steps = square >> 4, square & 15
        if steps == pips:
            found.add(square)
            continue
        while len(trail) > steps:
            taken[trail.pop()] = 0
        trail.append(square)
        taken[square] = 1
        if square in doors:
            found.update(doors[square])
        for offset in OFFSETS[GRID[square] & EXITS]:
            if not taken[square + offset]:
                untried.append(square + offset << 4 | steps + 1)
    return sorted(found)


def expert_turns(name: str, least: int, seats: "tuple[int, ...] | None" = None) -> None:
    """Whole cases between Experts, from case 1 until there have been enough turns."""
    edition = Edition(CLASSIC if name == "classic" else RIVALS, seats)
    rules = Classic if edition.game == CLASSIC else Rivals
    detective = ClassicDetective if edition.game == CLASSIC else RivalsDetective
    number = turns = 0
    while turns < least:
        number += 1
        game = rules(edition, number)
        facts = Facts(edition)
        experts = {seat: detective(EXPERT, Knowledge(facts), number) for seat in edition.seats}
        _tell(game, facts, experts)
        while game.verbs:
            count("turn", _play_turn, game, facts, experts)
            turns += 1


def _play_turn(game: "Game", facts: Facts, experts: "dict[int, Any]") -> None:
    """Everything from one turn's start to the next: thinking, rules, and all the seats' notes."""
    while game.verbs:
        thinking = experts[game.seat].decide(game.verbs, game.options())
        try:
            while True:
                next(thinking)
        except StopIteration as stop:
            game.answer(*stop.value)
        _tell(game, facts, experts)
        if game.events and game.events[-1][0] == protocol.TURN:
            return


def _tell(game: "Game", facts: Facts, experts: "dict[int, Any]") -> None:
    for event in game.events:
        public = protocol.view(event, protocol.NOBODY)
        if public:
            facts.observe(public)
        for seat, expert in experts.items():
            seen = protocol.view(event, seat)
            if seen:
                expert.observe(seen)
