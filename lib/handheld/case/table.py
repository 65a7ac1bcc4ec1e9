"""A case and those who sit at it. Every seat is fed from its own view, and from nothing else."""

from engine import protocol
from engine.cards import FIRST_PLACE, members
from engine.detectives import ADVISER
from engine.protocol import NOBODY, SHOW, view
from engine.save import PERSON
from handheld.buttons import BUTTON, SELECT, START
from handheld.case.person import Person
from handheld.stage import Sheet
from handheld.words import NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.detectives.classic import ClassicDetective
    from engine.detectives.rivals import RivalsDetective
    from engine.game import Game
    from engine.protocol import Event
    from handheld.buttons import Screen
    from handheld.console import Console

    # A place worth going to: (the place, its caption, the card it is for, its rank).
    Route = tuple[int, str, int, int]


class LeaveError(Exception):
    """The player chose to go back to the title."""


class SetAsideError(Exception):
    """The player pressed Select or Start, which is the argument."""


class Table:
    """Each game has a subclass, which says what differs on the screen."""

    NAME: str
    RULES: "type[Game]"
    DETECTIVE: "type[ClassicDetective | RivalsDetective]"
    BOARD: tuple[int, int]  # columns, rows
    FIRST_PLACE_PICTURE: int

    def __init__(self, console: "Console", tiles: Sheet) -> None:
        self.console = console
        self.tiles = tiles
        self.pieces = Sheet(tiles.name + "-pieces")
        self.setup = setup = console.save.setup
        self.game = game = self.RULES(setup.number)
        # A person's seat has a detective too, which keeps their facts and gives their hints.
        self.detectives = [
            self.DETECTIVE(ADVISER if level == PERSON else level) for level in setup.players
        ]
        self.people = {
            seat: Person(console, seat, self.detectives[seat].knowledge, game.KINDS, game.SEATS)
            for seat, player in enumerate(setup.players)
            if player == PERSON
        }
        self.is_shared = len(self.people) > 1
        # Who has the device, and so may see their secrets. None while it is public.
        self.holder = None if self.is_shared else self.people[setup.players.index(PERSON)]
        self.dice: tuple[int, ...] = ()
        self.face_up = self.turns = 0
        self.kept: tuple[int, ...] = ()
        self.is_skipping = False
        self._share(game.events)

    def answer(self, verb: int, value: int) -> "list[Event]":
        """Play an answer, and return its events as a bystander sees them."""
        person = None if self.is_answered_by_device() else self.people[self.game.seat]
        if person:  # they were told the news before they were asked
            person.has_seen_hand = True
            person.news.entries.clear()
        public = self._share(self.game.answer(verb, value))
        if person and verb == SHOW:
            person.news.entries.clear()
        return public

    def is_answered_by_device(self) -> bool:
        if self.game.seat not in self.people:
            return True
        return self.game.verbs == SHOW and (self.setup.device_shows or not self.has_person_in())

    def _share(self, events: "list[Event]") -> "list[Event]":
        if self.console.host:
            self.console.host.witness(self.NAME, self.setup.number, events)
        public = []
        for event in events:
            overheard = view(event, NOBODY)
            for seat, detective in enumerate(self.detectives):
                seen = event if overheard is event else view(event, seat)
                if seen:
                    detective.observe(seen)
                    if seen[0] >= protocol.SUGGESTED and seat in self.people:
                        self.people[seat].observe(seen)
            if overheard:
                public.append(overheard)
                kind, _, value, _ = overheard
                if kind == protocol.TURN or kind == protocol.ROLLED:
                    self.dice = value or ()
                    self.turns += kind == protocol.TURN
                elif kind == protocol.SHOWED:
                    self.face_up |= value
        return public

    def has_person_in(self) -> bool:
        return any(not self.game.out >> seat & 1 for seat in self.people)

    def button(self, *state: int) -> "Screen[int]":
        """The next press. Select and Start close the screen, whose `state` is then `kept`."""
        button = yield BUTTON
        if button & (SELECT | START):
            self.kept = state
            raise SetAsideError(button)
        return button

    def store(self) -> None:
        if not self.console.save.is_full():
            self.console.store()

    def picture(self, card: int) -> int:
        return card if card < FIRST_PLACE else card - FIRST_PLACE + self.FIRST_PLACE_PICTURE

    def name(self, card: int) -> str:
        return NAMES[self.picture(card)]

    def names(self, cards: int) -> list[str]:
        return [self.name(card) for card in members(cards)]

    def seat_name(self, seat: int) -> str:
        return NAMES[self.setup.pawns[seat]]

    def head(self, seat: int) -> int:
        """A seat's icon."""
        return 1 + self.setup.pawns[seat]

    def passers(self, asker: int, answerer: int) -> list[int]:
        seats = self.game.SEATS
        reached = seats if answerer == NOBODY else (answerer - asker) % seats
        return [(asker + offset) % seats for offset in range(1, reached)]

    def gap(self, square: int, other: int) -> int:
        """Columns and rows apart."""
        width = self.BOARD[0]
        return abs(square % width - other % width) + abs(square // width - other // width)

    def card_at(self, place: int) -> int:
        """The room or evidence at a place, or -1."""
        raise NotImplementedError

    def caption(self, place: int) -> str:
        raise NotImplementedError

    def squares(self, place: int) -> tuple[int, ...]:
        """The squares that stand for a place on the board."""
        return (place,)

    def routes(self, person: Person, options: list[int]) -> "list[Route]":
        """What left and right hop between. The lowest rank is offered first."""
        raise NotImplementedError

    def likely_verb(self, person: Person) -> int:
        """The choice that a turn's menu starts on, if it is there."""
        raise NotImplementedError
