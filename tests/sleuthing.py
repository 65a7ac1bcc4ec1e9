"""Cases for the tests of knowledge and detectives: played by the levels, or told clue by clue."""

from engine import protocol
from engine.cards import mask_of
from engine.classic import Classic
from engine.detectives.classic import ClassicDetective
from engine.detectives.rivals import RivalsDetective
from engine.rivals import Rivals

DETECTIVES = {Classic: ClassicDetective, Rivals: RivalsDetective}

SCARLET, MUSTARD, WHITE, GREEN, PEACOCK, PLUM = range(6)
CANDLESTICK, DAGGER, PIPE, REVOLVER, ROPE, WRENCH = range(6, 12)
KITCHEN, BALLROOM, CONSERVATORY, DINING, BILLIARD, LIBRARY, LOUNGE, HALL, STUDY = range(12, 21)


def finish(thinking):
    while True:
        try:
            assert next(thinking) == 0
        except StopIteration as stop:
            return stop.value


def tell(listener, events, seat=0):
    for event in events:
        if seen := protocol.view(event, seat):
            listener.observe(seen)
    return listener


def questions(rules, number, levels):
    """Play a case, yielding (game, detective, answer, events so far) at each question."""
    game = rules(number)
    detectives = [DETECTIVES[rules](level, number) for level in levels]
    events = []
    while game.verbs:
        events += game.events
        for seat, detective in enumerate(detectives):
            tell(detective, game.events, seat)
        detective = detectives[game.seat]
        answer = finish(detective.decide(game.verbs, game.options()))
        yield game, detective, answer, events
        game.answer(*answer)


def dealt(*cards):
    """Seat 0's hand."""
    return [(protocol.DEALT, 0, mask_of(cards), 1)]


def asked(asker, cards, shower=None, card=None):
    """A classic suggestion, on which everyone before the shower passes."""
    events = [(protocol.SUGGESTED, asker, mask_of(cards), protocol.EVERYONE)]
    for offset in range(1, 6):
        seat = (asker + offset) % 6
        if seat == shower:
            shown = 1 << (cards[0] if card is None else card)
            return [*events, (protocol.SHOWED, seat, shown, 1 << seat | 1 << asker)]
        events.append((protocol.PASSED, seat, 0, protocol.EVERYONE))
    return events


def accused(seat, cards):
    return [(protocol.WRONG, seat, mask_of(cards), protocol.EVERYONE)]
