"""The guided case."""

from types import SimpleNamespace

import pytest

from engine import protocol
from engine.cards import ROOMS, lowest
from engine.save import layout
from playing import boot, check_layout, reach, resume, turns
from saved import SAVES, memory_with, with_bytes
from staging import Staged


def first_case(board="pygamer"):
    player = boot(40, board)
    player.change_settings(speed="Instant")
    player.start_first_case()
    return player


def titles_to_the_end(player):
    """As someone who does just what the Owl says."""
    titles = []
    while player.title != "Case Closed":
        check_layout(player.session)
        titles.append("Moving" if player.is_moving() else player.title)
        if player.title == "Tip: Your Verdict":
            player.press("select", "a", "select", "a", "select", "a", "b")
        elif player.title == "Tip: The Notepad":
            player.press("select")
            assert player.sees("showed one of")
            player.press("b", "a")
        elif player.selected == "No":
            player.choose("Yes")
        else:
            player.press("a")
    return titles


def test_a_new_device_opens_on_it_and_it_takes_seventy_presses_with_a_clue_at_every_turn():
    player = boot()
    assert player.selected == "First Case"
    player.press("a")
    assert titles_to_the_end(player)[-1] == "You Solved It!"
    assert len(player.presses) <= 70
    kinds = [event[0] for event in player.session.events]
    assert kinds.count(protocol.SUGGESTED) == kinds.count(protocol.TURN)
    player.choose("Title")
    assert player.selected == "Classic"


def test_each_thing_is_coached_once_as_it_comes_up_and_taking_the_advice_wins():
    player = first_case()
    titles = titles_to_the_end(player)
    tips = [title for title in titles if title.startswith("Tip")]
    assert len(set(tips)) == len(tips)
    for tip, screen, within in (
        ("Moving", "Moving", 1),
        ("Suggesting", "Make a Suggestion", 2),
        ("Showing", "Disprove the Suggestion", 1),
        ("Accusing", "Make an Accusation", 2),
    ):
        assert titles.index(screen) - titles.index("Tip: " + tip) == within
    assert titles.index("Tip: The Notepad") > titles.index("Mustard Suggests")
    assert titles[-1] == "You Solved It!"
    assert turns(player.session) < 30

    player.choose("Rematch")  # is an ordinary case, with the number that the guided one left
    player.press("a")
    assert player.title == "Scarlet's Hand"
    player.session.power()
    assert player.session.memory[layout.SETUP_AT + 1] == 40


def test_only_its_best_stars_count_and_it_is_not_in_the_table():
    memory = bytearray(4096)
    for has_proof in (True, True, False):
        case = Staged(memory=memory, is_guided=True)
        if has_proof:
            case.prove()
        case.accuse()
        case.resume()
    player = boot(memory=memory)
    player.choose("Stats")
    assert {"Constable 3 *", "Easy - -"} <= set(player.session.text())


def test_how_to_play_offers_it_from_the_title_but_not_from_a_case():
    player = boot()
    player.choose("How to Play")
    player.choose("First Case")
    reach(player, "Tip: Your Job")
    player.open_extra("How to Play")
    assert not player.sees("First Case")
    player.session.power()
    player.choose("How to Play")
    player.choose("First Case")
    assert (player.title, player.selected) == ("New Case", "No")


def test_after_a_power_cut_the_coach_goes_on_from_where_it_was():
    player = first_case()
    reach(player, "Tip: The Notepad")
    player.press("select")
    assert player.title.startswith("Notepad")
    player.press("b")
    assert player.title == "Tip: The Notepad"
    resume(player)
    titles = titles_to_the_end(player)
    assert "Tip: Accusing" in titles
    assert not {"Tip: Your Job", "Tip: Moving", "Tip: Suggesting"} & set(titles)


def test_the_coach_queries_an_accusation_without_proof_but_allows_it():
    player = first_case()
    player.play_until(player.is_at_turn)
    player.accuse_wrongly()
    assert (player.title, player.selected) == ("Not So Fast!", "Keep Looking")
    player.press("a")
    assert player.selected == "Roll"
    player.accuse_wrongly()
    player.choose("Accuse Anyway")
    assert "Outwitted" in titles_to_the_end(player)


def test_silence_and_circles_that_prove_nothing_do_not_lead_the_pupil_to_accuse():
    case = Staged(is_guided=True)
    own_room = lowest(case.hands[0] & ROOMS)
    case.enter(own_room)
    case.suggest(*case.solution[:2], own_room)
    case.circle_solution()
    player = case.resume()
    reach(player, "Tip: A Big Clue!")
    player.press("a")
    assert player.title == "Tip: Your Turn Ends"
    player.press("a")
    assert player.selected == "End"


def test_the_others_wait_for_twelve_rounds_and_then_beat_someone_who_only_presses_a():
    player = first_case()
    while turns(player.session) < 12 * 3 - 2:
        assert player.play_until(player.is_at_turn)
        player.choose("End" if player.sees("End") else "Roll")
    assert not player.session.record
    player.session.power()
    player.start_first_case()
    while not player.title.endswith("Confesses"):
        player.press("a")
    player.press("a")
    assert player.title == "Outwitted"


@pytest.mark.parametrize(
    ("round_now", "is_pupil_in", "may_accuse"),
    [(12, True, False), (13, True, True), (1, False, True)],
)
def test_the_others_may_accuse_from_the_thirteenth_round_or_once_the_pupil_is_out(
    round_now, is_pupil_in, may_accuse
):
    boot()
    from handheld.case.loop.coach import Patient  # it needs the fakes

    public = SimpleNamespace(rounds=round_now, has_person_in=lambda: is_pupil_in)
    echo = SimpleNamespace(decide=lambda verbs, _: verbs)
    offered = Patient(public, echo).decide(protocol.ACCUSE | protocol.END, [])
    assert offered == protocol.END | (protocol.ACCUSE if may_accuse else 0)


@pytest.mark.parametrize("board", ["pajenicko_picopad", "ugame22"])
def test_every_tip_fits_and_names_the_handhelds_own_buttons(board):
    session = boot(board=board).session
    from handheld.case.loop.coach import _TIPS  # these need the fakes
    from handheld.case.news.tips import show
    from handheld.kit.stage import Stage

    stage = Stage(session._runner.device, ("small/", 2, 2))
    tips = _TIPS.split()
    assert len(tips) <= 16  # the save has a bit for each
    words = []
    for tip in {*tips, "circling", "accusing"} - {"-"}:
        next(show(stage, tip, 0, "W" * (13 if tip == "shown" else 8)))
        check_layout(session)
        assert len(session.text()) <= 8, tip
        words += session.text()
    assert ("Press Z now" in " ".join(words)) == (board == "ugame22")


@pytest.mark.parametrize(("at", "value"), [(layout.KIND_AT, 1), (layout.GUIDED_STARS_AT, 4)])
def test_a_save_cannot_guide_several_people_or_give_four_stars(at, value):
    player = boot(memory=memory_with(with_bytes(SAVES["version-2"], {at: value})))
    assert player.title == "Cannot Read the Save"
    player.press("a", "a")
    assert player.play_until(player.is_at_turn)
    assert not player.sees("Tip")
