"""How the levels below Expert play classic: from a plain notepad, each suspect with a habit.

Scarlet bluffs with her own cards, and Green never does. Mustard gambles on an accusation. White
stays in a room until she can cross it off. Peacock sends for the furthest rival. Plum asks about
the weapons in order.
"""

from board_data.distances import steps_to_rooms
from engine.cards import (
    FIRST_PLACE,
    ROOMS,
    SUSPECTS,
    WEAPONS,
    count,
    first_of,
    has,
    members,
    only,
    singles,
)
from engine.detectives import HARD
from engine.mansion import room_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.chance import Chance
    from engine.detectives.classic import ClassicDetective, Plan

_SCARLET, _MUSTARD, _WHITE, _GREEN, _PEACOCK, _PLUM = 0, 1, 2, 3, 4, 5

_LAPSES = (50, 5, 5)  # by level, the percentage of choices for which it ignores its notepad
_INDULGENCE = 75  # the percentage of turns when Scarlet bluffs, or Peacock sends for a rival
_GAMBLING_CARDS = 7  # Mustard accuses once no more than these are open
_LATE_SEATS = 2  # those asked last: their cards seldom get in the way of another answer

_OPEN_ROOM_WORTH = 100
_ROOM_WHIMS = 8  # different amounts are added at random, or equal rooms would go in one order
_LINGERING_WORTH = 1000  # more than any move


def plain_accusation(detective: "ClassicDetective", may_guess: bool) -> int:
    """The cards to accuse now, or 0 to play on."""
    knowledge = detective.knowledge
    kinds = knowledge.edition.kinds
    cards = _open_cards(detective)
    if may_guess and knowledge.me == _MUSTARD and count(cards) <= _GAMBLING_CARDS:
        whims = detective.whims()
        cards = sum([whims.shuffled(singles(cards & kind))[0] for kind in kinds])
    return cards if count(cards) == len(kinds) and cards not in knowledge.facts.wrong else 0


def plain_plan(detective: "ClassicDetective") -> "Plan":
    """One suspect and one weapon to ask about, in any room that is not crossed off."""
    knowledge, whims = detective.knowledge, detective.whims()
    me = knowledge.me
    suspects = _worth_naming(detective, SUSPECTS, whims)
    weapons = _worth_naming(detective, WEAPONS, whims)
    indulges = whims.below(100) < _INDULGENCE
    bluffs = singles(knowledge.hand & ~ROOMS & ~detective.repeated)
    if me == _SCARLET and indulges and bluffs:
        bluff = whims.shuffled(bluffs)[0]
        suspects = bluff & SUSPECTS or suspects
        weapons = bluff & WEAPONS or weapons
    elif me == _PLUM:
        later = [weapon for weapon in singles(weapons) if weapon > detective.named & WEAPONS]
        weapons = later[0] if later else first_of(weapons)
    suspect = whims.shuffled(singles(suspects))[0]
    weapon = whims.shuffled(singles(weapons))[0]
    questions = []
    for room in members(ROOMS):
        if me == _PEACOCK and indulges:
            suspect = _furthest_rival(detective, room)
        questions.append(suspect | weapon | only(room))
    return _room_worths(detective, whims), questions


def _open_cards(detective: "ClassicDetective") -> int:
    """The cards that it has not crossed off. Only Hard follows the passes on every card."""
    knowledge = detective.knowledge
    cards = knowledge.edition.deck & ~sum(knowledge.seen)
    guilty = knowledge.all_passed()
    if detective.level < HARD:
        guilty &= detective.unanswered
    for kind in knowledge.edition.kinds:
        if guilty & kind:
            cards = (cards & ~kind) | (guilty & kind)
    return cards


def _worth_naming(detective: "ClassicDetective", kind: int, whims: "Chance") -> int:
    """The cards of a kind to choose from. Each wish narrows them, unless it would leave none."""
    knowledge = detective.knowledge
    me = knowledge.me
    open_cards = _open_cards(detective) & kind
    if whims.below(100) < _LAPSES[detective.level]:
        wishes = []
    elif count(open_cards) == 1:
        # It has nothing to ask here, and hides that among cards that will not be shown at once.
        late_seats = knowledge.edition.seats_after(me)[-_LATE_SEATS:]
        cover = knowledge.hand | sum([knowledge.seen[seat] for seat in late_seats])
        wishes = [~detective.named, open_cards | cover]
    elif me == _PLUM and kind == WEAPONS:
        wishes = [open_cards]  # no lead tempts him to skip one
    else:
        wishes = [open_cards, detective.unanswered]
    cards = kind & ~knowledge.hand if me == _GREEN else kind
    for wish in [~detective.repeated] + wishes:
        cards = cards & wish or cards
    return cards


def _room_worths(detective: "ClassicDetective", whims: "Chance") -> list[int]:
    knowledge = detective.knowledge
    rooms = _open_cards(detective) & ROOMS
    here = room_at(detective.pawns[knowledge.me])
    lingers = knowledge.me == _WHITE and has(rooms, here) and count(rooms) > 1
    if count(rooms) == 1:  # then a room of its own is as good to ask from
        rooms |= knowledge.hand & ROOMS
    rooms &= ~detective.repeated
    if not rooms or whims.below(100) < _LAPSES[detective.level]:
        rooms = ROOMS & ~detective.repeated
    worths = [
        _OPEN_ROOM_WORTH + whims.below(_ROOM_WHIMS) if has(rooms, room) else 0
        for room in members(ROOMS)
    ]
    if lingers:
        worths[here - FIRST_PLACE] = _LINGERING_WORTH
    return worths


def _furthest_rival(detective: "ClassicDetective", room: int) -> int:
    """As a mask: the suspect of the seat whose pawn has the longest walk to a room."""
    _, seat = max(
        [
            (steps_to_rooms(detective.pawns[seat])[room - FIRST_PLACE], seat)
            for seat in detective.knowledge.edition.seats_after(_PEACOCK)
        ]
    )
    return only(seat)
