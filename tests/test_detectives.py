"""The levels play legally, finish, and choose from their view alone."""

import random

import pytest

from engine import protocol
from engine.cards import mask_of, members
from engine.classic import Classic
from engine.detectives import EASY, EXPERT, HARD, MEDIUM
from engine.detectives.classic import ClassicDetective
from engine.knowledge.thorough import deduce_all
from engine.protocol import ACCUSE, END, GO, ROLL, SHOW
from engine.rivals import Rivals, parlour, steps_between
from sleuthing import (
    CANDLESTICK,
    DAGGER,
    DETECTIVES,
    HALL,
    KITCHEN,
    PLUM,
    ROPE,
    SCARLET,
    STUDY,
    WHITE,
    accused,
    asked,
    dealt,
    finish,
    questions,
    tell,
)

LEVELS = (EASY, MEDIUM, HARD, EXPERT)
MINE = dealt(SCARLET, CANDLESTICK, KITCHEN)
both_games = pytest.mark.parametrize("rules", [Classic, Rivals])
every_level = pytest.mark.parametrize("level", LEVELS)


def classic(level, events):
    return tell(ClassicDetective(level), MINE + events)


@both_games
@every_level
def test_a_level_solves_the_case_with_no_help(rules, level):
    """The other seats only wander, so it must find everything out by itself."""
    for number in range(1, 6):
        game = rules(number)
        detective = tell(DETECTIVES[rules](level, number), game.events)
        turns = 0
        while game.verbs and not game.out:
            if game.seat == 0:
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
            tell(detective, game.answer(*answer))
            assert turns < 80
        assert not game.out or level == EXPERT  # which alone may guess


@both_games
def test_a_rebuilt_detective_chooses_the_same(rules):
    """Whatever it was asked before, in whatever order the options come, with the notepad open."""
    chance = random.Random(1)
    for number in range(1, 5):
        levels = [(EXPERT, number % 4)[seat % 2] for seat in range(rules.SEATS)]
        for game, detective, answer, events in questions(rules, number, levels):
            rebuilt = tell(DETECTIVES[rules](detective.level, number), events, game.seat)
            if chance.random() < 0.3:
                next(rebuilt.chances(), None)
                finish(deduce_all(rebuilt.knowledge))
                next(rebuilt.decide(game.verbs, game.options()), None)
            options = chance.sample(game.options(), len(game.options()))
            assert finish(rebuilt.decide(game.verbs, options)) == answer


@both_games
def test_experts_accuse_on_proof_and_never_against_it(rules):
    guesses = proofs = 0
    for number in range(1, 16):
        for game, detective, (verb, value), _ in questions(rules, number, [EXPERT] * rules.SEATS):
            knowledge = detective.knowledge
            finish(deduce_all(knowledge) if verb == ACCUSE else knowledge.deduce())
            if knowledge.solution and game.verbs & ACCUSE:
                proofs += 1
                assert (verb, value) == (ACCUSE, knowledge.solution)
            elif verb == ACCUSE:
                guesses += 1
                assert not value & ~knowledge.may_hold[-1]
                assert value not in knowledge.wrong
            elif knowledge.solution and verb == GO and rules is Rivals:
                nearest = min(steps_between(place, parlour.BODY) for place in game.options())
                assert steps_between(value, parlour.BODY) == nearest
    assert guesses
    assert proofs


@both_games
def test_advice_without_accusing_is_legal_and_odds_add_up(rules):
    for game, detective, _, _ in questions(rules, 2, [EXPERT] * rules.SEATS):
        if verbs := game.verbs & ~ACCUSE:
            assert finish(detective.decide(verbs, game.options()))[0] & verbs
        chances = finish(detective.chances())
        for kind in rules.KINDS:
            assert 95 <= sum(chances[card] for card in members(kind)) <= 105


@pytest.mark.parametrize(("rules", "cases"), [(Classic, 16), (Rivals, 40)])
@pytest.mark.parametrize("level", [MEDIUM, HARD, EXPERT])
def test_a_level_beats_the_one_below(rules, cases, level):
    wins = 0
    for number in range(1, cases + 1):
        levels = [level - (number + seat) % 2 for seat in range(rules.SEATS)]
        *_, (game, detective, _, _) = questions(rules, number, levels)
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


def test_a_card_named_again_was_not_the_one_shown():
    first = asked(1, (PLUM, ROPE, HALL), 2)
    again = asked(1, (PLUM, CANDLESTICK, KITCHEN))[:1]
    before, after = (finish(classic(EXPERT, events).chances()) for events in (first, first + again))
    assert after[PLUM] > before[PLUM]
    assert after[ROPE] < before[ROPE]
