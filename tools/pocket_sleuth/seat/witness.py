"""Refuses lines that a seat can tell are impossible, before a detective reasons from them.

It does not referee: a view may leave out turns and walks, to set up a position quickly.
"""

from typing import TYPE_CHECKING

from board_data import classic as mansion
from board_data import rivals as parlour
from engine import protocol
from engine.cards import FIRST_PLACE, FIRST_WEAPON, members
from engine.edition import CLASSIC, Edition
from engine.knowledge import Facts, Knowledge
from engine.knowledge.deals import find_deal, limits_of, needs_of
from engine.mansion import INDOORS, passage_from, room_at
from engine.protocol import ACCUSE, END, GO, NOBODY, PASSAGE, ROLL, SHOW, SUGGEST
from pocket_sleuth.seat.thinking import conclusion

if TYPE_CHECKING:
    from engine.protocol import Event


class ImpossibleError(ValueError):
    """The line is in the notation, but no case could have led to it. The message says why."""


def _need(holds: object, otherwise: str) -> None:
    if not holds:
        raise ImpossibleError(otherwise)


class Witness:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._classic = edition.game == CLASSIC
        self._facts = Facts(edition)
        self._knowledge = Knowledge(self._facts)
        self._pawns = list(mansion.STARTS) if self._classic else [parlour.START] * 2
        self._tokens: dict[int, int] = {}  # card: place
        self._is_answering = False  # whether the latest suggestion is still going round
        self._closed = False

    def check_event(self, event: "Event") -> None:
        kind, seat, value, _ = event
        if kind == protocol.DEALT:
            self._check_hand(value)
        else:
            self._check_playing()
        if kind == protocol.PLACED:
            self._check_token(*value)
        elif kind in (protocol.PASSED, protocol.SHOWED):
            self._check_reply(kind, seat, value)
        self._follow_pawns(event)
        if kind in (protocol.SUGGESTED, protocol.SHOWED, protocol.TURN):
            self._is_answering = kind == protocol.SUGGESTED
        self._closed = kind == protocol.CLOSED
        self._facts.observe(event)
        self._knowledge.observe(event)
        if kind in (protocol.PASSED, protocol.SHOWED, protocol.WRONG):
            self._check_deal()

    def check_question(self, verbs: int, options: list[int]) -> None:
        self._check_playing()
        place = self._pawns[self._knowledge.me]
        if verbs in (GO, SUGGEST) and not self._classic:
            _need(len(self._tokens) == FIRST_PLACE, "the twelve tokens come first")
        if verbs == GO:
            self._check_floor(options)
        elif verbs == SHOW:
            for card in options:
                self._check_reply(protocol.SHOWED, self._knowledge.me, card)
        elif self._classic:
            _need(room_at(place) or not verbs & SUGGEST, "by this view, its pawn is not in a room")
            _need(passage_from(place) or not verbs & PASSAGE, "there is no passage from here")
        else:
            _need(verbs in (ROLL, SUGGEST, ACCUSE, ACCUSE | END), "Rivals has no such question")
            on_evidence = place in (*self._tokens.values(), *parlour.LOCATION_SPACES)
            _need(on_evidence or verbs != SUGGEST, "by this view, its pawn is not on evidence")

    def _follow_pawns(self, event: "Event") -> None:
        kind, seat, value, _ = event
        if kind == protocol.MOVED:
            self._check_floor(value)
            self._pawns[seat] = value[-1]
        elif kind == protocol.TOOK_PASSAGE:
            _need(passage_from(value), "that room has no secret passage")
            self._pawns[seat] = value
        elif kind == protocol.SUGGESTED and self._classic:
            suspect, _, room = members(value)
            self._pawns[seat] = self._pawns[suspect] = INDOORS + room

    def _check_hand(self, hand: int) -> None:
        _need(self._knowledge.me == NOBODY, "a view has one hand, its own (is this a record?)")
        _need(all(kind & ~hand for kind in self._edition.kinds), "one of each kind is set aside")

    def _check_playing(self) -> None:
        _need(self._knowledge.me != NOBODY, "the seat's hand comes first")
        _need(not self._closed, "the case is over")

    def _check_deal(self) -> None:
        knowledge = self._knowledge
        envelope = conclusion(find_deal(knowledge, limits_of(knowledge), needs_of(knowledge)))
        _need(envelope, "no deal fits it and the lines before")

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
        facts, me, hand = self._facts, self._knowledge.me, self._knowledge.hand
        _need(self._is_answering, "no suggestion is being answered")
        _need(seat != facts.asker, "a seat does not answer its own suggestion")
        holdable = (hand if seat == me else ~hand) & ~facts.face_up
        if kind == protocol.PASSED:
            _need(seat != me or not facts.named & holdable, "this seat holds a named card")
            return
        _need(card or me not in (seat, facts.asker), "this seat sees that card")
        _need(not card & ~facts.named, "the suggestion does not name that card")
        _need((card or facts.named) & holdable, f"seat {seat} cannot hold that card")
