"""`sleuth seat`, given views as people and other programs write them."""

import io
import itertools
import random
import sys

import pytest

from pocket_sleuth import Case
from pocket_sleuth.cli import main
from pocket_sleuth.notation import NOTATIONS
from pocket_sleuth.seat.player import LEVELS, Player

CLASSIC = "case classic|hand 1 white peacock lead-pipe|"
SUGGESTED = CLASSIC + "turn 0|suggest 0 peacock rope lounge|"
THREE = "case classic|seats 0 2 5|hand 2 white plum dagger rope hall study|"
RIVALS = "case rivals|hand 1 white dagger wrench green scarlet piano desk fireplace|"


@pytest.fixture
def seat(monkeypatch, capsys):
    def run(view, level="easy", seed=0):
        text = view if isinstance(view, bytes) else view.replace("|", "\n").encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(text))))
        return main(["seat", level, f"--seed={seed}"]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " # café\n\n\t"])
def test_any_way_of_saving_a_view(seat, encoding, newline):
    view = (SUGGESTED + "ask  show\tpeacock").replace("|", newline).encode(encoding)
    assert seat(view) == (0, "show peacock\n", "")


@pytest.mark.parametrize("level", LEVELS)
def test_it_goes_by_the_events_and_not_by_what_it_answered(seat, level):
    view = CLASSIC + "turn 1|ask roll accuse|roll 1 6 6|ask go 2,16|move 1 hall|ask suggest"
    status, output, _ = seat(view, level)
    assert (status, output.split()[:4], output.split()[-1]) == (
        0, ["roll", "go", "2,16", "suggest"], "hall"
    )  # fmt: skip


@pytest.mark.parametrize("level", LEVELS)
def test_seat_1_may_start_a_rivals_case(seat, level):
    assert seat(RIVALS + "turn 1|ask roll", level) == (0, "roll\n", "")


@pytest.mark.parametrize("seed", [0, -1, 2**30, 10**30])
def test_any_seed_and_each_case_starts_afresh(seat, seed):
    view = CLASSIC + "turn 1|move 1 hall|ask suggest|"
    status, output, _ = seat(view + RIVALS + view, seed=seed)
    first, second = output.splitlines()
    assert (status, first) == (0, second)


def test_notes_of_a_game_of_three_are_enough_to_solve_it(seat):
    notes = THREE + "suggest 2 green wrench hall|pass 5|pass 0|"
    for room in "kitchen", "ballroom", "conservatory":
        notes += f"suggest 2 plum rope {room}|show 5 {room}|"
    for room in "dining-room", "billiard-room", "library":
        notes += f"suggest 5 plum rope {room}|show 0 ?|"
    answer = "accuse green wrench lounge\nroll\n"  # and the next case has six seats again
    assert seat(notes + "ask accuse end|" + CLASSIC + "ask roll", "expert") == (0, answer, "")


def test_any_letter_case(seat):
    assert seat((SUGGESTED + "ask show peacock").title()) == (0, "show peacock\n", "")
    assert seat((RIVALS + "ask roll").upper()) == (0, "roll\n", "")


@pytest.mark.parametrize("level", LEVELS)
def test_a_suggestion_tells_where_its_maker_stands(seat, level):
    status, output, _ = seat(CLASSIC + "suggest 1 plum rope study|ask suggest|ask passage", level)
    assert (status, output.split()[-2:]) == (0, ["study", "passage"])


@pytest.mark.parametrize("level", LEVELS)
def test_in_rivals_it_names_its_own_evidence_whoever_moved_last(seat, level):
    view = Case("rivals", 1).view(1)
    _, card, square = view[2].split()
    lines = [*view, f"move 1 {square}", "move 0 5,8", "ask suggest"]
    status, output, _ = seat("|".join(lines), level)
    assert (status, card in output.split()) == (0, True)


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_that_may_only_accuse_names_cards_that_could_be_guilty(seat, level):
    view = CLASSIC + "suggest 1 plum rope hall|pass 2|pass 3|pass 4|pass 5|pass 0|"
    assert seat(view + "ask accuse", level) == (0, "accuse plum rope hall\n", "")


def played_view(game, number, chance, seats=None):
    case = Case(game, number, seats)
    players = [Player("medium", number, trusting=True) for _ in range(6)]
    heard = [0] * len(players)
    for _ in range(chance.randrange(120)):
        if (seat := case.seat) is None:
            break
        news = case.view(seat, heard[seat])
        heard[seat] += len(news)
        case.answer([players[seat].hear(line) for line in news][-1])
    return case.view(
        chance.choice([seat for seat, lines in enumerate(heard) if lines] or [case.seat])
    )


def every_question(game, chance):
    verbs = ["roll", "passage", "suggest", "accuse", "end"]
    for size in range(1, len(verbs) + 1):
        yield from itertools.combinations(verbs, size)
    places = [f"{x},{y}" for x in range(10) for y in range(10)]
    if game == "classic":
        places += ["hall", "study", "kitchen"] * 20
    for size in (1, 1, 2, 3):
        yield ("go", *chance.sample(places, size))
        yield ("show", *chance.sample(NOTATIONS[game].cards, size))


def is_offered(game, question, answer):
    verb, *words = answer.split()
    if verb in ("go", "show"):
        return verb == question[0] and len(words) == 1 and words[0] in question[1:]
    kinds = [min(NOTATIONS[game].cards.index(word) // 6, 2) for word in words]
    wanted = {"accuse": 3, "suggest": 3 if game == "classic" else 2}.get(verb, 0)
    return verb in question and len(kinds) == len(set(kinds)) == wanted


@pytest.mark.parametrize(
    ("game", "seats"), [("classic", None), ("classic", (1, 3, 4)), ("rivals", None)]
)
@pytest.mark.parametrize("number", range(1, 6))
def test_any_question_after_a_view_with_gaps_is_answered_or_refused(seat, game, seats, number):
    chance = random.Random(number)
    gaps = ["turn", "roll", "move", "passage", "stuck", "token", "pass"]
    kept = {word: chance.choice([0, 0.5, 1, 1]) for word in gaps} | {"ask": 0}
    view = played_view(game, number, chance, seats)
    view = [line for line in view if chance.random() < kept.get(line.split()[0], 1)]
    for question in every_question(game, chance):
        lines = [*view, " ".join(["ask", *question])]
        status, output, errors = seat("|".join(lines), chance.choice(LEVELS))
        if status:
            assert errors.startswith(f"sleuth: line {len(lines)}, "), errors
        else:
            assert is_offered(game, question, output), (question, output)


def test_the_seed_changes_its_choices(seat):
    view = CLASSIC + "turn 1|move 1 hall|ask suggest"
    assert len({seat(view, seed=seed) for seed in range(5)}) > 1


@pytest.mark.parametrize(
    ("view", "complaint"),
    [
        ("ask roll", "begins with 'case'"),
        ("case chess", "'case classic' or 'case rivals'"),
        ("x" * 70_000, "too long"),
        (CLASSIC + "dance", "malformed"),
        (CLASSIC + "seats 0 1 2", "straight after 'case'"),
        ("case classic|seats 0 1", "3 or more"),
        ("case rivals|seats 0 1", "not an event of this game"),
        ("case classic|seats 0 2 5|hand 2 plum rope hall", "a hand of 6 cards"),
        (THREE + "suggest 0 green wrench lounge|pass 1", "one of the seats 0 2 5"),
        (
            CLASSIC + "suggest 1 plum rope hall|show 2 rope|suggest 1 plum rope hall|show 3 rope",
            "no deal",
        ),
        ("case classic|ask roll", "hand comes first"),
        ("case classic 5|hand 0 plum rope hall|hand 1 white dagger study", "is this a record"),
        ("case rivals|hand 0 scarlet mustard white green peacock plum rope desk", "set aside"),
        (CLASSIC + "over 0 plum rope hall|ask roll", "the case is over"),
        (CLASSIC + "move 0 0,0", "no pawn can stand"),
        (CLASSIC + "ask go 0,0", "no pawn can stand"),
        (CLASSIC + "passage 0 hall", "no secret passage"),
        (CLASSIC + "token plum hall", "weapons go in rooms"),
        (CLASSIC + "token rope hall|token rope study", "placed once"),
        (CLASSIC + "ask suggest end", "not in a room"),
        (CLASSIC + "ask roll passage", "no passage"),
        (CLASSIC + "ask show peacock", "no suggestion"),
        (SUGGESTED + "ask show rope", "cannot hold"),
        (CLASSIC + "pass 2", "no suggestion"),
        (SUGGESTED + "pass 0", "its own suggestion"),
        (SUGGESTED + "pass 1", "holds a named card"),
        (SUGGESTED + "show 1 ?", "sees that card"),
        (SUGGESTED + "show 1 white", "does not name"),
        (SUGGESTED + "show 1 rope", "cannot hold"),
        (SUGGESTED + "show 2 peacock", "cannot hold"),
        (
            CLASSIC + "suggest 1 plum rope hall|pass 2|suggest 1 plum rope hall|show 2 rope",
            "no deal",
        ),
        (RIVALS + "suggest 1 plum rope|pass 0|suggest 1 mustard desk|pass 0", "no deal"),
        (RIVALS + "token plum 5,5", "no space for this token"),
        (RIVALS + "ask passage", "no such question"),
        (RIVALS + "ask go 5,8", "tokens come first"),
        ("|".join([*Case("rivals", 1).view(1), "ask suggest"]), "not on evidence"),
        (RIVALS + "suggest 1 plum rope|show 0 rope|suggest 1 plum rope|show 0 rope", "cannot hold"),
        (
            RIVALS + "suggest 0 plum desk|show 1 desk|suggest 0 plum desk|ask show desk",
            "cannot hold",
        ),
    ],
    ids=lambda value: value[-30:],
)
def test_bad_input_gets_one_line_that_says_where_and_why(seat, view, complaint):
    status, output, errors = seat(view, "expert")
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert errors.startswith(f"sleuth: line {view.count('|') + 1}")
    assert complaint in errors


def test_an_unknown_level_is_a_wrong_call(seat):
    status, _, errors = seat("", "genius")
    assert (status, "easy, medium, hard, expert" in errors) == (2, True)


UNEVEN = "case classic|seats 0 2 5|sizes 7 5 6|hand 2 white plum dagger rope hall|"


def test_a_sizes_line_says_how_many_cards_the_hand_has(seat):
    assert seat(UNEVEN + "suggest 0 plum wrench study|ask show plum") == (0, "show plum\n", "")
    assert seat(UNEVEN.replace("sizes 7 5 6|", ""))[0] == 1


@pytest.mark.parametrize(
    ("view", "words"),
    [
        (UNEVEN.replace("7 5 6", "7 5 5"), "add up to 18"),
        (UNEVEN.replace("7 5 6", "9 9"), "3 numbers"),
        (UNEVEN.replace("7 5 6", "9 0 9"), "3 numbers"),
        (THREE + "sizes 6 6 6", "before 'hand'"),
    ],
)
def test_a_wrong_sizes_line_is_refused(seat, view, words):
    status, _, complaint = seat(view)
    assert (status, words in complaint) == (1, True)
