"""The levels play legally, finish, and choose from their view alone."""

import ast
import random

import pytest

from engine import protocol
from engine.cards import mask_of, members
from engine.detectives import EASY, EXPERT, HARD, MEDIUM
from engine.knowledge import Facts
from engine.knowledge.thorough import deduce_all
from engine.protocol import ACCUSE, END, GO, ROLL, SHOW
from engine.rivals import parlour, steps_between
from pocket_sleuth import DEVICE_ROOT
from sleuthing import (
    CANDLESTICK,
    DAGGER,
    FOUR,
    HALL,
    KITCHEN,
    PLUM,
    ROPE,
    SCARLET,
    SIX,
    STUDY,
    THREE,
    TWO,
    WHITE,
    accused,
    asked,
    dealt,
    every_table,
    finish,
    new_detective,
    new_game,
    questions,
    tell,
)

LEVELS = (EASY, MEDIUM, HARD, EXPERT)
MINE = dealt(SCARLET, CANDLESTICK, KITCHEN)
every_level = pytest.mark.parametrize("level", LEVELS)


def classic(level, events):
    return tell(new_detective(Facts(SIX), level), MINE + events)


@every_table
@every_level
def test_a_level_solves_the_case_with_no_help(edition, level):
    """The other seats only wander, so it must find everything out by itself."""
    for number in range(1, 6):
        game, me = new_game(edition, number), edition.seats[0]
        detective = tell(new_detective(Facts(edition), level, number), game.events, me)
        turns = 0
        while game.verbs and not game.out:
            if game.seat == me:
                turns += bool(game.verbs & ROLL)
                answer = finish(detective.decide(game.verbs, game.options()))
            elif game.verbs in (GO, SHOW):
                idle = [place for place in game.options() if place not in parlour.LANDMARKS]
                answer = (game.verbs, (idle or game.options())[0])
            elif game.verbs == protocol.SUGGEST:
                card = game.evidence[game.pawns[1]]
                answer = (game.verbs, 1 << card | 1 << (SCARLET if card > PLUM else ROPE))
            else:
                answer = (END if game.verbs & END else ROLL, 0)
            tell(detective, game.answer(*answer), me)
            assert turns < 80
        assert not game.out or level == EXPERT  # which alone may guess


@every_table
def test_a_rebuilt_detective_chooses_the_same(edition):
    """Whatever it was asked before, in whatever order the options come, with the notepad open."""
    chance = random.Random(1)
    for number in range(1, 5):
        levels = [(EXPERT, number % 4)[seat % 2] for seat in range(len(edition.seats))]
        for game, detective, answer, events in questions(edition, number, levels):
            rebuilt = tell(
                new_detective(Facts(edition), detective.level, number), events, game.seat
            )
            if chance.random() < 0.3:
                next(rebuilt.chances(), None)
                finish(deduce_all(rebuilt.knowledge))
                next(rebuilt.decide(game.verbs, game.options()), None)
            options = chance.sample(game.options(), len(game.options()))
            assert finish(rebuilt.decide(game.verbs, options)) == answer


@every_table
def test_experts_accuse_on_proof_and_never_against_it(edition):
    guesses = proofs = 0
    for number in range(1, 16):
        for game, detective, (verb, value), _ in questions(
            edition, number, [EXPERT] * len(edition.seats)
        ):
            knowledge = detective.knowledge
            finish(deduce_all(knowledge) if verb == ACCUSE else knowledge.deduce())
            if knowledge.solution and game.verbs & ACCUSE:
                proofs += 1
                assert (verb, value) == (ACCUSE, knowledge.solution)
            elif verb == ACCUSE:
                guesses += 1
                assert not value & ~knowledge.possible
                assert value not in knowledge.facts.wrong
            elif knowledge.solution and verb == GO and edition is TWO:
                nearest = min(steps_between(place, parlour.BODY) for place in game.options())
                assert steps_between(value, parlour.BODY) == nearest
    assert guesses
    assert proofs


@every_table
def test_advice_without_accusing_is_legal_and_odds_add_up(edition):
    for game, detective, _, _ in questions(edition, 2, [EXPERT] * len(edition.seats)):
        if verbs := game.verbs & ~ACCUSE:
            assert finish(detective.decide(verbs, game.options()))[0] & verbs
        chances = finish(detective.chances())
        for kind in edition.kinds:
            assert 95 <= sum(chances[card] for card in members(kind)) <= 105


@pytest.mark.parametrize(
    ("edition", "cases"), [(SIX, 16), (FOUR, 40), (TWO, 40)], ids=["six", "four", "rivals"]
)
@pytest.mark.parametrize("level", [MEDIUM, HARD, EXPERT])
def test_a_level_beats_the_one_below(edition, cases, level):
    wins = 0
    for number in range(1, cases + 1):
        levels = [level - (number + seat) % 2 for seat in range(len(edition.seats))]
        *_, (game, detective, _, _) = questions(edition, number, levels)
        wins += detective.level == level and game.events[-1][1] != protocol.NOBODY
    assert wins > cases // 2


@every_level
def test_a_card_that_the_asker_has_seen_is_shown_again(level):
    events = asked(5, (PLUM, ROPE, KITCHEN), 0, KITCHEN)
    question = [1 << SCARLET, 1 << KITCHEN]
    for asker, card in ((5, KITCHEN), (4, SCARLET)):
        detective = classic(level, events + asked(asker, (SCARLET, ROPE, KITCHEN), 0)[:-1])
        assert finish(detective.decide(SHOW, question)) == (SHOW, 1 << card)


@every_level
def test_only_the_higher_levels_learn_from_other_turns(level):
    events = asked(1, (PLUM, ROPE, HALL)) + asked(2, (PLUM, ROPE, HALL))
    verb, _ = finish(classic(level, events).decide(ACCUSE | END, []))
    assert verb == (ACCUSE if level >= HARD else END)


def test_the_last_expert_in_waits_for_proof():
    events = asked(0, (PLUM, ROPE, KITCHEN))
    for room in range(KITCHEN + 1, HALL):
        events += asked(0, (PLUM, ROPE, room), 1 + room % 5, room)
    even_odds = [(ACCUSE, mask_of((PLUM, ROPE, room))) for room in (HALL, STUDY)]
    for seat in range(1, 6):
        assert finish(classic(EXPERT, events).decide(ACCUSE | END, [])) in even_odds
        events += accused(seat, (WHITE, DAGGER, KITCHEN))
    assert finish(classic(EXPERT, events).decide(ACCUSE | END, [])) == (END, 0)


def test_the_last_of_three_experts_waits_for_proof_too():
    events = dealt(SCARLET, CANDLESTICK, *range(KITCHEN, KITCHEN + 4))
    events += asked(0, (PLUM, ROPE, KITCHEN), edition=THREE)
    for room in range(KITCHEN + 4, HALL):
        events += asked(0, (PLUM, ROPE, room), 2, room, THREE)
    verbs = []
    for seat in (2, 5):
        events += accused(seat, (WHITE, DAGGER, KITCHEN))
        expert = tell(new_detective(Facts(THREE), EXPERT), events)
        verbs.append(finish(expert.decide(ACCUSE | END, []))[0])
    assert verbs == [ACCUSE, END]


def test_what_follows_a_case_imports_nothing_to_think_with():
    """A handheld keeps these loaded. Constants are no import there: the build puts them in."""
    thinking = {"deals", "deduction", "likelihood", "odds", "reasons", "thorough"}
    thinking |= {"classic_choices", "rivals_choices", "questions", "routes"}
    sources = [path for path in (DEVICE_ROOT / "engine").rglob("*.py") if path.stem not in thinking]
    imported = {
        node.module.rpartition(".")[2]
        for path in sources
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.ImportFrom) and not all(it.name.isupper() for it in node.names)
    }
    assert "cards" in imported
    assert not imported & thinking


def test_a_card_named_again_was_not_the_one_shown():
    first = asked(1, (PLUM, ROPE, HALL), 2)
    again = asked(1, (PLUM, CANDLESTICK, KITCHEN))[:1]
    before, after = (finish(classic(EXPERT, events).chances()) for events in (first, first + again))
    assert after[PLUM] > before[PLUM]
    assert after[ROPE] < before[ROPE]
