"""The names that people have given, who last played each pawn, and the scores of Rivals.

A person is the number of their place in the roster. One who gave no name goes by their pawn.
"""

from engine.save.layout import NAMES_AT, PAWNS_AT, SCORES_AT
from engine.save.setup import OWL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save import Save
    from engine.save.setup import Setup

PLACES = 6
LONGEST_NAME = 8
NAMELESS = -1

_SCORERS = 8  # the roster's places, and then the Fox and the Owl, whose pawns are 6 and 7
_MOST_WINS = 255


def name_of(save: "Save", person: int) -> str:
    if person == NAMELESS:
        return ""
    start = NAMES_AT + LONGEST_NAME * person
    return bytes(save.record[start : start + LONGEST_NAME]).rstrip(b"\0").decode()


def set_name(save: "Save", person: int, name: str) -> None:
    """Give a place to a newcomer. The scores and pawns of whoever had it go with them."""
    start = NAMES_AT + LONGEST_NAME * person
    save.record[start : start + LONGEST_NAME] = (name.encode() + bytes(LONGEST_NAME))[:LONGEST_NAME]
    for other in range(_SCORERS):
        save.record[_score_at(person, other)] = save.record[_score_at(other, person)] = 0
    for pawn in range(OWL + 1):
        if player_of(save, pawn) == person:
            set_player(save, pawn, NAMELESS)


def player_of(save: "Save", pawn: int) -> int:
    return save.record[PAWNS_AT + pawn] - 1


def set_player(save: "Save", pawn: int, person: int) -> None:
    save.record[PAWNS_AT + pawn] = person + 1


def name_people(save: "Save", setup: "Setup") -> None:
    """Names are only used where people share the device."""
    people = setup.people()
    for seat in people if len(people) > 1 else ():
        setup.names[seat] = name_of(save, player_of(save, setup.pawns[seat]))


def wins(save: "Save", pawn: int, other_pawn: int) -> int:
    """How often the player of one Rivals pawn has beaten the player of the other."""
    return save.record[_score_at(_scorer(save, pawn), _scorer(save, other_pawn))]


def add_win(save: "Save", pawn: int, other_pawn: int) -> None:
    at = _score_at(_scorer(save, pawn), _scorer(save, other_pawn))
    save.record[at] = min(save.record[at] + 1, _MOST_WINS)


def drop_impossible(save: "Save") -> bool:
    """Rub out what no release could have written. True if there was any."""
    found = False
    for person in range(PLACES):
        start = NAMES_AT + LONGEST_NAME * person
        name = bytes(save.record[start : start + LONGEST_NAME]).rstrip(b"\0")
        if name and not (ord(" ") <= min(name) and max(name) <= ord("z")):
            set_name(save, person, "")
            found = True
    for pawn in range(OWL + 1):
        if player_of(save, pawn) >= PLACES:
            set_player(save, pawn, NAMELESS)
            found = True
    return found


def _scorer(save: "Save", pawn: int) -> int:
    person = player_of(save, pawn)
    return pawn if person == NAMELESS else person


def _score_at(winner: int, loser: int) -> int:
    return SCORES_AT + _SCORERS * winner + loser
