"""The path search against a plain enumeration."""

import random

import pytest

from engine import paths
from plain_walks import ROOM_PLACES, all_walks, exits, is_room, steps_from
from sleuthing import SIX, TWO, new_game
from workshop.hard_rolls import HARD_ROLLS

# Each is used again and again, as in a case.
SEARCHES = {"classic": new_game(SIX, 1).new_search(), "rivals": new_game(TWO, 1).new_search()}
NO_PLACES = [-1, -24, 0, 600, 611, 621, 2**29]


def check(game, pips, pawns):
    search, walks = SEARCHES[game], all_walks(game, pips, pawns)
    ends = {walk[-1] for walk in walks}
    assert search.plan(pawns[0], pips, pawns) == bool(walks), (pips, pawns)
    assert sorted(search.destinations()) == sorted(ends), (pips, pawns)
    for place in [*exits(game), *NO_PLACES]:
        walk = search.walk_to(place)
        assert (walk in walks and walk[-1] == place) if place in ends else walk == (), (pips, pawns)


def crowd(game, origin, blockers, chance):
    """The mover, and others close enough to be in its way."""
    near = [place for place, steps in steps_from(game, origin).items() if 0 < steps < 6]
    return [origin, *chance.sample(near, min(blockers, len(near)))]


@pytest.mark.parametrize("pips", [range(2, 6), range(6, 10), range(10, 13)], ids=str)
def test_classic_from_every_place_with_blockers(pips):
    chance = random.Random(pips[0])
    for origin in exits("classic"):
        check("classic", chance.choice(pips), crowd("classic", origin, chance.randrange(6), chance))


@pytest.mark.parametrize("room", ROOM_PLACES.values())
def test_classic_every_roll_from_each_room(room):
    chance = random.Random(room)
    for pips in range(2, 13):
        check("classic", pips, crowd("classic", room, chance.randrange(6), chance))


@pytest.mark.parametrize(("pips", "pawns"), HARD_ROLLS, ids=str)
def test_classic_hardest_rolls(pips, pawns):
    check("classic", pips, pawns)


def test_rivals_from_every_square_with_the_rival_near():
    chance = random.Random(1)
    for origin in exits("rivals"):
        for pips in chance.sample(range(1, 7), 3):
            check("rivals", pips, crowd("rivals", origin, 1, chance))


def test_the_yardstick_counts_the_known_number_of_walks_from_the_ballroom():
    assert len(all_walks("classic", 12, [ROOM_PLACES["B"]])) == 11317


def test_the_walk_into_a_room_is_a_shortest_one():
    search = SEARCHES["classic"]
    for origin in exits("classic"):
        search.plan(origin, 12, [origin])
        for place, steps in steps_from("classic", origin).items():
            if is_room(place) and steps <= 12:
                assert len(search.walk_to(place)) == steps


@pytest.mark.parametrize(("game", "origin"), [("classic", ROOM_PLACES["B"]), ("rivals", 95)])
def test_a_search_that_is_left_unfinished_spoils_nothing(game, origin):
    search = SEARCHES[game]
    search.plan(origin, 6 if game == "rivals" else 12, [origin])
    whole = search.destinations()
    search.plan(origin, 6 if game == "rivals" else 12, [origin])
    assert next(search.search()) == 0
    assert search.walk_to(whole[-1])[-1] == whole[-1]
    assert search.destinations() == whole


def test_a_finished_search_is_not_made_again_and_one_walk_needs_none(monkeypatch):
    traced = []
    trace_back = paths._trace_back
    monkeypatch.setattr(
        paths, "_trace_back", lambda *call: traced.extend(call[0]) or trace_back(*call)
    )
    search = SEARCHES["classic"]
    search.plan(439, 12, [439])
    assert (len(search.walk_to(391)), traced) == (12, [391])
    assert set(search.search()) == {0}
    traced.clear()
    assert (391 in search.destinations(), traced) == (True, [])


@pytest.mark.parametrize(("pips", "pawns"), HARD_ROLLS, ids=str)
def test_the_hardest_rolls_try_fewer_than_4500_squares(monkeypatch, pips, pawns):
    monkeypatch.setattr(paths, "_SQUARES_A_SLICE", 1)
    search = SEARCHES["classic"]
    search.plan(pawns[0], pips, pawns)
    assert 0 < len(list(search.search())) < 4500


def test_a_search_that_was_left_halfway_spoils_no_later_one():
    pips, pawns = HARD_ROLLS[0]
    search = SEARCHES["classic"]
    search.plan(pawns[0], pips, pawns)
    whole = search.destinations()
    search.plan(pawns[0], pips, pawns)
    next(search.search())
    assert search.destinations() == whole
