"""Refuses lines that a seat can tell are impossible, before a detective reasons from them.

It does not referee: a view may leave out turns and walks, to set up a position quickly.
"""

from typing import TYPE_CHECKING

from board_data import classic as mansion
from board_data import rivals as parlour
from engine import protocol
from engine.cards import FIRST_PLACE, FIRST_WEAPON, members
from engine.classic import Classic
from engine.knowledge import Knowledge
from engine.mansion import INDOORS, passage_from, room_at
from engine.protocol import ACCUSE, END, GO, NOBODY, PASSAGE, ROLL, SHOW, SUGGEST
from engine.rivals import Rivals
from pocket_sleuth.seat.thinking import conclusion

if TYPE_CHECKING:
    from engine.protocol import Event


class ImpossibleError(ValueError):
    """The line is in the notation, but no case could have led to it. The message says why."""


def _need(holds: object, otherwise: str) -> None:
    if not holds:
        raise ImpossibleError(otherwise)


class Witness:
    def __init__(self, classic: bool) -> None:
        self._classic = classic
        rules = Classic if classic else Rivals
        self._kinds = rules.KINDS
        self._knowledge = Knowledge(rules.KINDS, rules.SEATS)
        self._pawns = list(mansion.STARTS) if classic else [parlour.START] * 2
        self._tokens: dict[int, int] = {}  # card: place
        self._seat = NOBODY
        self._hand = 0
        self._named = 0  # the suggestion that is being answered
        self._suggester = NOBODY
        self._closed = False

    def check_event(self, event: "Event") -> None:
        kind, seat, value, _ = event
        if kind == protocol.DEALT:
            _need(self._seat == NOBODY, "a view has one hand, its own (is this a record?)")
            _need(all(cards & ~value for cards in self._kinds), "one of each kind is set aside")
            self._seat, self._hand = seat, value
        self._check_playing()
        if kind == protocol.PLACED:
            self._check_token(*value)
        elif kind == protocol.MOVED:
            self._check_floor(value)
            self._pawns[seat] = value[-1]
        elif kind == protocol.TOOK_PASSAGE:
            _need(passage_from(value), "that room has no secret passage")
            self._pawns[seat] = value
        elif kind == protocol.SUGGESTED:
            self._named, self._suggester = value, seat
            if self._classic:
                suspect, _, room = members(value)
                self._pawns[seat] = self._pawns[suspect] = INDOORS + room
        elif kind in (protocol.PASSED, protocol.SHOWED):
            self._check_reply(kind, seat, value)
            if kind == protocol.SHOWED:
                self._named = 0
                self._hand &= -1 if self._classic else ~value  # in Rivals it is laid face up
        elif kind == protocol.TURN:
            self._named = 0
        self._closed = kind == protocol.CLOSED
        self._knowledge.observe(event)
        if kind in (protocol.PASSED, protocol.SHOWED, protocol.WRONG):
            self._check_deal()

    def check_question(self, verbs: int, options: list[int]) -> None:
        self._check_playing()
        place = self._pawns[self._seat]
        if verbs in (GO, SUGGEST) and not self._classic:
            _need(len(self._tokens) == 12, "the twelve tokens come first")
        if verbs == GO:
            self._check_floor(options)
        elif verbs == SHOW:
            for card in options:
                self._check_reply(protocol.SHOWED, self._seat, card)
        elif self._classic:
            _need(room_at(place) or not verbs & SUGGEST, "by this view, its pawn is not in a room")
            _need(passage_from(place) or not verbs & PASSAGE, "there is no passage from here")
        else:
            _need(verbs in (ROLL, SUGGEST, ACCUSE, ACCUSE | END), "Rivals has no such question")
            on_evidence = place in (*self._tokens.values(), *parlour.LOCATION_SPACES)
            _need(on_evidence or verbs != SUGGEST, "by this view, its pawn is not on evidence")

    def _check_playing(self) -> None:
        _need(self._seat != NOBODY, "the seat's hand comes first")
        _need(not self._closed, "the case is over")

    def _check_deal(self) -> None:
        knowledge, deck = self._knowledge, sum(self._kinds)
        needs = knowledge.needs()
        for seat, seen in enumerate(knowledge.seen):
            needs[seat] += [1 << card for card in members(seen)]
        may_hold = [deck & ~passed for passed in knowledge.passed] + [deck]
        _need(conclusion(knowledge.find(may_hold, needs)), "no deal fits it and the lines before")

    def _check_floor(self, places: list[int]) -> None:
        grid = mansion.GRID if self._classic else parlour.GRID
        _need(all(place >= len(grid) or grid[place] for place in places), "no pawn can stand there")

    def _check_token(self, card: int, place: int) -> None:
        if self._classic:
            _need(FIRST_WEAPON <= card < FIRST_PLACE and room_at(place), "weapons go in rooms")
        else:
            spaces = parlour.SUSPECT_SPACES if card < FIRST_WEAPON else parlour.WEAPON_SPACES
            _need(card < FIRST_PLACE and place in spaces, "that is no space for this token")
        placed = card in self._tokens or place in self._tokens.values()
        _need(not placed, "each token is placed once, by itself")
        self._tokens[card] = place

    def _check_reply(self, kind: int, seat: int, card: int) -> None:
        _need(self._named, "no suggestion is being answered")
        _need(seat != self._suggester, "a seat does not answer its own suggestion")
        is_ours = seat == self._seat
        if kind == protocol.PASSED:
            _need(not (is_ours and self._named & self._hand), "this seat holds a named card")
            return
        _need(card or self._seat not in (seat, self._suggester), "this seat sees that card")
        _need(not card & ~self._named, "the suggestion does not name that card")
        face_up = 0 if self._classic else self._knowledge.seen[seat]
        holdable = self._hand if is_ours else ~(self._hand | face_up)
        _need((card or self._named) & holdable, f"seat {seat} cannot hold that card")
