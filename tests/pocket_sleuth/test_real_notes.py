"""`sleuth explain` on notes of a real table."""

import random
import re
from fractions import Fraction
from itertools import starmap

import pytest

from engine.knowledge.cardboard import fits
from pocket_sleuth.errors import SleuthError
from pocket_sleuth.explain import explain_view
from pocket_sleuth.explain.notes import Notes, split_line
from pocket_sleuth.explain.report import _percentage
from pocket_sleuth.notation import NOTATIONS
from pocket_sleuth.seat.thinking import conclusion
from real_tables import RealGame

WORDS = NOTATIONS["classic"].cards
SHAPES = ["even", "face up", "pile", "lopsided", "lopsided, face up, pile"]
NOTES = """Sunday, at Ray's

case classic
players Kit Zoë Ray
faceup Mrs. White, Dining Room, Rope
hand Zoë Miss Scarlett, Col. Mustard, Lead Piping, Hall, Study
suggest Kit Knife, Mustard, Hall
show Zoë
suggest Zoë Professor Plum with the Spanner in the Billiard Room
pass Ray
show Kit Billiard Room
has Ray Pistol
lacks Kit Plum
"""


def explained(notes):
    return explain_view(notes.splitlines()).as_json()


def refusal(notes):
    with pytest.raises(SleuthError) as raised:
        explained(notes)
    return str(raised.value)


@pytest.mark.parametrize("clues", [20, 250])
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_every_cell_and_the_odds_are_those_of_a_brute_force(players, shape, clues):
    players -= players == 6 and "pile" in shape  # the pile is written as one of the six
    game = RealGame(random.Random(f"{players} {shape} {clues}"), players, shape)
    game.play(clues if players > 3 else clues // 4)
    report = explain_view(game.notes()).as_json()
    owners, odds = game.brute_force()
    for card, word in enumerate(WORDS):
        assert set(report["owners"][word]) == (owners[card] or {"table"}), word
        assert report["odds"][word] == pytest.approx(odds[card], abs=1e-12), word
    assert bool(report["steps"]) == bool(report["guilty"])


def test_notes_as_people_write_them():
    report = explained(NOTES)
    assert report["guilty"] == ["plum"]
    assert (report["owners"]["white"], report["owners"]["revolver"]) == (["table"], [2])
    assert report["lines"] == [[9, 13]]
    assert "Kit Zoë Ray Envelope Chance" in " ".join(
        explain_view(NOTES.splitlines()).as_text().split()
    )


@pytest.mark.parametrize(
    ("written", "also"),
    [
        ("Zoë", "Zoe\N{COMBINING DIAERESIS}"),
        ("show Zoë", "SHOW ZOE ?"),
        ("show Kit Billiard Room", "show Kit: billiard-room.  # at last"),
        ("Lead Piping", "leadpipe"),
        ("Knife, Mustard, Hall", "Hall/Dagger/Colonel\N{NO-BREAK SPACE}Mustard"),
        ("faceup Mrs. White,", "Face up: Dr Orchid\nfaceup"),
        ("Sunday, at Ray's", "Case notes\nShow night"),
        ("faceup", "sizes 5 5 5\nfaceup"),
    ],
)
def test_other_ways_to_write_them_mean_the_same(written, also):
    report, usual = explained(NOTES.replace(written, also)), explained(NOTES)
    assert (report["owners"], report["odds"]) == (usual["owners"], usual["odds"])


def test_seats_go_in_their_order_of_play_by_number_or_by_suspect():
    notes = "case classic\nseats {}\nhand {} scarlet white rope dagger hall study\n"
    notes += "suggest {} plum wrench lounge\npass {}\nshow {} plum"
    by_number = explained(notes.format("0 5 2", 0, 0, 5, 2))
    by_name = explained(
        notes.format("Miss Scarlet, Plum, White", "Scarlet", 0, "Prof Plum", "White")
    )
    assert by_number == by_name
    assert (by_name["owners"]["plum"], by_name["owners"]["green"]) == ([2], [2, 5, "envelope"])


def test_the_owners_names_are_read_and_written(monkeypatch):
    monkeypatch.setenv("SLEUTH_PLUM", "Pimpel")
    monkeypatch.setenv("SLEUTH_HALL", "Salle de bal")
    report = explained(NOTES.replace("Plum", "Pimpel").replace("Hall", "Salle de bal"))
    assert report["guilty"] == ["plum"]
    assert report["steps"] == ["Every player lacks Pimpel, so Pimpel must be guilty."]


@pytest.mark.parametrize(
    ("written", "slip", "words"),
    [
        (
            "Pistol",
            "Pistle",
            "line 12 is malformed: 'Pistle' is not a card: did you mean Revolver?",
        ),
        ("Pistol", "Xylophone", "line 12 is malformed: 'Xylophone' is not a card: the cards are"),
        (
            "pass Ray",
            "pass Roy",
            "line 10 is malformed: 'Roy' is not at this table: did you mean Ray",
        ),
        ("pass Ray", "pass 2", "the players are Kit, Zoë, Ray"),
        (
            "pass Ray",
            "Ray passes",
            "line 10 is malformed: a line begins with what happened: write 'pass",
        ),
        ("pass Ray", "pass", "line 10 is malformed: it does not say who"),
        (
            "pass Ray",
            "pass Zoë",
            "line 10, 'pass Zo\\xeb', is impossible: a player does not answer",
        ),
        (
            "Knife, Mustard",
            "Knife",
            "it names Dagger, Hall: write 'suggest WHO SUSPECT WEAPON ROOM'",
        ),
        ("Knife, Mustard", "Knife, Dagger", "line 7 is malformed: it names Dagger twice"),
        ("Kit Billiard Room", "Kit Hall", "the suggestion on line 9 does not name that card"),
        ("Kit Billiard Room", "Kit Plum Spanner", "line 11 is malformed: one card is shown"),
        (
            "has Ray Pistol",
            "pass Ray",
            "line 12, 'pass Ray', is impossible: no suggestion is being",
        ),
        ("has Ray Pistol", "has Ray", "line 12 is malformed: it names no card"),
        (
            "has Ray Pistol",
            "has Ray Rope",
            "line 12, 'has Ray Rope', is impossible: with this hand",
        ),
        (
            "has Ray Pistol",
            "hand Ray Pistol",
            "line 12, 'hand Ray Pistol', is impossible: a view has",
        ),
        ("has Ray Pistol", "accuse Ray Plum Rope Hall", "line 12 is malformed: it has no verdict"),
        ("has Ray Pistol", "seats 0 1 2", "line 12 is malformed: line 4 has said this already"),
        ("Hall, Study", "Hall", "line 6 is malformed: it is not a hand of 5 cards"),
        ("Hall, Study", "Hall, Rope", "a card that is face up is in no hand"),
        ("Room, Rope", "Room", "after line 5, add a line with the number of cards in each hand"),
        ("Kit Zoë Ray", "Kit", "line 4 is malformed: two to six play"),
        ("Kit Zoë Ray", "Kit Zoë Zoe", "line 4 is malformed: it names someone twice"),
        ("Knife, Mustard, Hall", "Knife, Green, Lounge", "line 8, 'show Zo\\xeb', is impossible"),
        ("Sunday, at Ray's", "has Ray Hall", "line 1 comes before 'case'"),
        ("case classic", "case cluedo", "line 3 is malformed"),
    ],
)
def test_each_refusal_names_the_line_and_says_what_would_be_right(written, slip, words):
    assert words in refusal(NOTES.replace(written, slip))


@pytest.mark.parametrize("seed", range(12))
def test_when_no_deal_fits_it_names_clues_that_clash_and_none_of_them_can_be_dropped(seed):
    chance = random.Random(seed)
    game = RealGame(chance, 3 + seed % 4, "even").play(40)
    while True:  # until a false answer is one that shows
        true = game.clues[:]
        at = chance.choice([at for at, clue in enumerate(true) if clue.answerer])
        passers = (*true[at].passers, true[at].answerer)
        game.clues[at] = true[at]._replace(passers=passers, answerer=None, shown=None)
        if not game.brute_force()[1]:
            break
        game.clues = true
    lines, clues = game.notes(), game.clues
    starts = [
        number for number, line in enumerate(lines, 1) if line.startswith(("su", "ac", "has", "la"))
    ]
    named = re.findall(r"\d+", refusal("\n".join(lines)).partition("impossible")[2])
    clash = [clues[starts.index(int(number))] for number in named]
    game.clues = clash
    assert clues[at] in clash
    with pytest.raises(SleuthError):
        explain_view(game.notes())
    for spared in clash:
        game.clues = [clue for clue in clash if clue is not spared]
        lines = [*starmap(split_line, enumerate(game.notes()[1:]))]
        assert conclusion(fits(Notes([], lines).knowledge()))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("hand Kit Plum", "a view has one hand"),
        ("pass", "does not say who"),
        ("has Kit", "names no card"),
        ("has Kit the", "names no card"),
        ("accuse Kit Plum Rope Hall", "no verdict"),
        ("sizes a b c", "each hand's size"),
        ("players Ann", "has said this already"),
    ],
)
def test_a_line_that_lacks_something_is_told_what(line, words):
    assert words in refusal(NOTES + line)


def test_a_chance_is_shown_as_none_or_all_only_if_it_is_proved():
    chances = [Fraction(*pair) for pair in ((0, 1), (1, 999), (1, 3), (998, 999), (1, 1))]
    assert [*map(_percentage, chances)] == ["", "<1%", "33%", ">99%", "100%"]


@pytest.mark.parametrize(
    ("notes", "words"),
    [
        ("case classic", "no 'hand' line"),
        ("case classic\nseats 0 1 2\nhand 0 " + " ".join(WORDS[:6]), "one card of each kind"),
        ("case classic\nfaceup " + " ".join(WORDS[:19]), "too few cards for the envelope"),
        ("case classic\nhand Kit plum rope hall", "is not at this table"),
    ],
)
def test_a_table_that_cannot_be_is_refused(notes, words):
    assert words in refusal(notes)


def test_several_passes_may_share_a_line():
    start = "case classic\nhand 0 plum rope hall\nsuggest 0 white dagger study\n"
    together = explained(start + "pass 1 White 3")["owners"]
    assert together == explained(start + "pass 1\npass 2\npass 3")["owners"]
    assert together["dagger"] == [4, 5, "envelope"]
