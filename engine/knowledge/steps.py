"""The steps that a person can check on a notepad, and a notepad that takes them one at a time.

A cell of the notepad is an owner and a card. It is open, ticked or crossed.
"""

from engine.cards import MOST_CARDS, count, first_of, lowest, members, only
from engine.knowledge.deals import limits_of, needs_of
from engine.knowledge.deduction import disputed_cards
from engine.protocol import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.knowledge import Knowledge

# Kinds of step, and what their `named` cards are. By these, the owner holds the step's cards:
ONLY_OWNER = 0  # the card, which no other owner can hold
LAST_OF_KIND = 1  # the kind, whose other cards are innocent
ONLY_SHOW = 2  # a suggestion that the seat answered, whose other cards it lacks
NO_CHOICE = 3  # all that the seat may hold, which is just a handful
SUPPOSED = 4  # nothing: it is only for the sake of argument
# By these, the owner lacks them:
FULL_HAND = 5  # the seat's whole hand
SPOKEN_FOR = 6  # the seat's known cards, and its shows that need all its other places
WRONGLY_ACCUSED = 7  # a wrong accusation, whose other cards are guilty
REFUTED = 8  # nothing: supposing otherwise has led to a contradiction
# In place of a chain of steps, where there is none:
LISTED_CLUES = 9


class Step:
    """With no `cards` it is a contradiction: the rule of its kind cannot be kept.

    It rests on the earlier steps in `needs`, on the cells in `facts` which the clues settle
    directly, and on the unseen `shows` of its seat.
    """

    def __init__(self, kind: int, owner: int, cards: int, named: int = 0) -> None:
        self.kind = kind
        self.owner = owner
        self.cards = cards
        self.named = named
        self.needs: dict[Step, int] = {}  # with the cards of each that it uses
        self.facts: list[int] = []
        self.shows: list[int] = []


class Notes:
    """It starts with what one seat has seen and heard, and no conclusions."""

    def __init__(self, knowledge: "Knowledge") -> None:
        self.knowledge = knowledge
        self.edition = knowledge.edition
        self.holds = knowledge.seen + [0]
        self.may_hold = limits_of(knowledge)
        self.may_hold[knowledge.me] = knowledge.hand
        self.needs = needs_of(knowledge)
        self.steps: list[Step] = []  # those taken, in order
        self.cells: dict[int, Step] = {}  # by cell, the step that settled it

    def take(self, step: Step) -> None:
        self.steps.append(step)
        if step.kind >= FULL_HAND:
            self._cross_out(step, step.owner, step.cards)
            return
        self.holds[step.owner] |= step.cards
        for card in members(step.cards):
            self.cells[step.owner * MOST_CARDS + card] = step
        for other in range(len(self.holds)):
            if other != step.owner:
                self._cross_out(step, other, step.cards)
        if step.owner == self.edition.envelope:
            kind = self.edition.kinds[self.edition.kind_of(lowest(step.cards))]
            self._cross_out(step, step.owner, kind & ~step.cards)

    def _cross_out(self, step: Step, owner: int, cards: int) -> None:
        for card in members(cards & self.may_hold[owner]):
            self.cells[owner * MOST_CARDS + card] = step
        self.may_hold[owner] &= ~cards

    def rest_on(self, step: Step, owner: int, cards: int) -> Step:
        """Note that a step uses these cells, and return it."""
        for card in members(cards):
            cell = owner * MOST_CARDS + card
            if cell in self.cells:
                earlier = self.cells[cell]
                step.needs[earlier] = step.needs.get(earlier, 0) | only(card)
            else:
                step.facts.append(cell)
        return step


def next_step(notes: Notes) -> "Step | None":
    """The simplest that can be taken now."""
    for rule in (_only_owner, _last_of_kind, _only_show, _near_miss, _hand_size, _spoken_for):
        step = rule(notes)
        if step:
            return step
    return None


def _only_owner(notes: Notes) -> "Step | None":
    card = first_of(notes.edition.deck & ~disputed_cards(notes.may_hold) & ~sum(notes.holds))
    if not card:
        return None
    step = Step(ONLY_OWNER, NOBODY, 0, card)
    for owner in notes.edition.seats + (notes.edition.envelope,):
        if card & notes.may_hold[owner]:
            step.owner = owner
            step.cards = card
        else:
            notes.rest_on(step, owner, card)
    return step


def _last_of_kind(notes: Notes) -> "Step | None":
    envelope = notes.edition.envelope
    for kind in notes.edition.kinds:
        left = kind & notes.may_hold[envelope]
        if left == first_of(left) and not left & notes.holds[envelope]:
            return notes.rest_on(Step(LAST_OF_KIND, envelope, left, kind), envelope, kind & ~left)
    return None


def _only_show(notes: Notes) -> "Step | None":
    for seat in notes.edition.seats:
        for named in notes.needs[seat]:
            left = named & notes.may_hold[seat]
            if left == first_of(left) and not left & notes.holds[seat]:
                step = Step(ONLY_SHOW, seat, left, named)
                step.shows.append(named)
                return notes.rest_on(step, seat, named & ~left)
    return None


def _near_miss(notes: Notes) -> "Step | None":
    envelope = notes.edition.envelope
    for named in notes.knowledge.facts.wrong:
        left = named & ~notes.holds[envelope]
        if left == first_of(left & notes.may_hold[envelope]):
            step = Step(WRONGLY_ACCUSED, envelope, left, named)
            return notes.rest_on(step, envelope, named & ~left)
    return None


def _hand_size(notes: Notes) -> "Step | None":
    for seat in notes.edition.seats:
        size = notes.edition.hand_sizes[seat]
        held, possible = notes.holds[seat], notes.may_hold[seat]
        if count(held) > size:
            return notes.rest_on(Step(FULL_HAND, seat, 0, held), seat, held)
        if count(held) == size and possible != held:
            return notes.rest_on(Step(FULL_HAND, seat, possible & ~held, held), seat, held)
        if count(held) < size and count(possible) <= size:
            cards = possible & ~held if count(possible) == size else 0
            step = Step(NO_CHOICE, seat, cards, possible)
            return notes.rest_on(step, seat, notes.edition.deck & ~possible)
    return None


def _spoken_for(notes: Notes) -> "Step | None":
    """Shows that have no possible card in common each take up a place in the hand."""
    for seat in notes.edition.seats:
        held, possible = notes.holds[seat], notes.may_hold[seat]
        places = notes.edition.hand_sizes[seat] - count(held)
        shows = [named for named in notes.needs[seat] if not named & held]
        for first in range(len(shows) - places + 1 if places else 0):
            taken = held
            apart: list[int] = []
            for named in shows[first:]:
                if not named & taken and len(apart) < places:
                    taken |= named & possible
                    apart.append(named)
            if len(apart) == places and possible & ~taken:
                step = Step(SPOKEN_FOR, seat, possible & ~taken, taken)
                step.shows = apart
                for named in apart:
                    notes.rest_on(step, seat, named & ~possible)
                return notes.rest_on(step, seat, held)
    return None
