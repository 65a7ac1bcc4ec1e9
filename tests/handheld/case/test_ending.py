"""The opening and the ending of a case, and the stars, streaks and ranks that it earns."""

import math
from itertools import product

import pytest

from board_data.rivals import BODY
from engine.cards import ROOMS, SUSPECTS, WEAPONS, count, lowest, members
from engine.detectives import EXPERT, HARD
from engine.edition import CLASSIC, RIVALS
from engine.protocol import END
from engine.save import career, casebook, layout
from engine.save.setup import PERSON
from handheld import cues
from playing import LOCATIONS, NAMES, SIZES, boot, check_layout, resume
from saved import SAVES, memory_with, with_bytes
from staging import ALONE, FRIENDS, Staged
from words import LONGEST, give_longest_names, key, numbered
from workshop.saves import write_save

DUEL = (PERSON, 0)
SHORTEST = "pajenicko_picopad"  # of the displays, in lines


def outcome(player):
    """Go on from the confession to the win or the loss, and give its words."""
    assert player.title.endswith("Confesses")
    player.press("a")
    check_layout(player.session)
    return " ".join(player.session.text())


def debrief(player, page=1):
    player.play_to_end()
    player.choose("Debrief")
    player.press(*["right"] * (page - 1))
    return " ".join(player.session.text())


def stats(memory):
    player = boot(memory=memory)
    player.choose("Stats")
    player.press("a")
    check_layout(player.session)
    return player.session.text()


def accuse_on_proof(player):
    player.play_until(lambda: player.title.endswith("Confesses"))
    return outcome(player)


def about_to_win(players=ALONE):
    case = Staged(players)
    case.prove()
    case.circle_solution()
    player = case.resume()
    player.play_until(player.is_at_turn)
    return player


@pytest.mark.parametrize("board", SIZES)
def test_accusing_on_the_turn_of_the_proof_earns_three_stars(board):
    case = Staged()
    turn = case.prove()
    case.accuse()
    player = case.resume(board)
    words = outcome(player)
    assert f"You Solved It! * * * * Solved in round {turn} " in words
    assert "Promoted: Constable!" in words
    assert "as soon as" in debrief(player)
    assert "Fewest asks 1 -" in stats(case.memory)


def test_letting_a_turn_go_by_costs_a_star_and_the_debrief_names_the_turn():
    case = Staged()
    turn = case.prove()
    case.answer(END)
    case.wait_for(0)
    case.accuse()
    player = case.resume()
    words = outcome(player)
    assert "! * * - " in words
    assert "- Could have been sooner" in words
    assert "Rank: Recruit" in words
    assert f"known in round {turn} of {turn + 1}" in debrief(player)


def test_the_debrief_of_a_lucky_guess_gives_its_odds():
    case = Staged()
    case.accuse()
    solutions = math.prod(count(kind & ~case.hands[0]) for kind in case.game.edition.kinds)
    assert f"You guessed, with a chance of about {round(100 / solutions)}%." in debrief(
        case.resume()
    )


def test_a_case_opens_by_asking_its_three_questions():
    player = boot()
    player.start_classic()
    assert player.sees("Who? With what? Where?")


def test_a_proof_from_anothers_suggestion_can_wait_for_ones_own_turn():
    case = Staged((0, 0, PERSON, *ALONE[3:]))
    _, weapon, room = case.solution
    case.enter(room)
    case.suggest(1, weapon, room)  # which fetches Mustard
    for seat in (1, 0):  # each passes on the other's cards
        case.answer(END)
        case.wait_for(seat)
        case.suggest(*case.solution)
    case.answer(END)
    case.wait_for(2)
    case.accuse()
    assert "* Accused without delay" in outcome(case.resume())


def test_a_case_that_outgrew_the_save_is_won_but_its_timing_is_not_judged():
    case = Staged((PERSON, PERSON, PERSON, *ALONE[3:]))
    case.circle_solution()
    while not case.save.is_full():
        case.pass_turn()
    player = case.resume()
    while player.play_until(player.is_at_turn) and player.title != "Scarlet":
        player.choose("End" if player.sees("End") else "Roll")
    assert "- Case too long to judge" in accuse_on_proof(player)
    assert "The save was full, so the debrief stops there." in debrief(player)


def test_a_friend_is_judged_on_their_own_view():
    case = Staged(FRIENDS)
    case.enter(case.solution[2])
    case.suggest(*case.solution)
    case.answer(END)
    case.accuse()  # for all that Mustard knows, Scarlet holds them
    assert "Mustard Solved It! * * - " in (words := outcome(case.resume()))
    assert "A guess, with no proof" in words


def test_a_lucky_guess_earns_no_third_star_and_sets_no_best():
    case = Staged()
    case.enter(lowest(case.hands[1] & ROOMS))
    case.suggest(0, 6, lowest(case.hands[1] & ROOMS))
    case.accuse()
    assert "- A guess, with no proof" in outcome(case.resume())
    assert "Fewest asks - -" in stats(case.memory)


@pytest.mark.parametrize("dawdles", [False, True])
def test_in_rivals_the_walk_to_the_body_is_no_delay_but_stopping_short_is(dawdles):
    case = Staged(DUEL, 3)
    turn = case.prove()
    if dawdles:
        case.land_on(BODY, may_stop_short=True)
    case.land_on(BODY)
    case.accuse()
    assert case.rounds > turn + 2, "the body must be more than one move away"
    assert ("* Accused without delay" in outcome(case.resume())) != dawdles


def test_a_hint_costs_a_star_even_if_the_power_is_cut_while_it_shows():
    player = about_to_win()
    player.open_menu()
    player.choose("Hint")
    assert (player.sees("A hint costs"), player.selected) == (True, "No")
    player.choose("Yes")
    resume(player)
    player.play_until(player.is_at_turn)
    player.open_menu()
    player.choose("Hint")
    assert not player.sees("A hint costs")
    player.press("b")
    assert "- Used hint or Deductions" in accuse_on_proof(player)


def test_a_friends_hint_costs_the_winner_nothing():
    case = Staged(FRIENDS)
    case.save.note_help(1 << 1)
    case.prove()
    case.accuse()
    assert "Scarlet Solved It! * * * " in outcome(case.resume())


@pytest.mark.parametrize("where", ["menu", "title", "before"])
def test_deductions_cost_a_star_even_if_the_power_is_cut_and_they_are_put_back(where):
    player = about_to_win()
    if where == "menu":
        player.open_menu()
    else:
        player.session.power()
    player.change_settings(assistant="Deductions")
    if where == "title":
        player.choose("Continue")
    elif where == "before":
        player.start_classic()
    player.session.power()
    player.change_settings(assistant="Facts")
    assert player.session.memory[layout.HELPED_AT] & 1
    player.start_classic()
    assert not player.session.memory[layout.HELPED_AT]


def test_trying_deductions_at_the_title_costs_a_saved_case_nothing():
    player = about_to_win()
    player.session.power()
    player.change_settings(assistant="Deductions")
    player.change_settings(assistant="Facts")
    player.choose("Continue")
    assert "* No hint or Deductions" in accuse_on_proof(player)


@pytest.mark.parametrize("assistant", [1, 2])
def test_a_case_from_version_1_counts_as_helped_only_if_deductions_are_on(assistant):
    player = boot(memory=memory_with(with_bytes(SAVES["version-1"], {19: assistant})))
    player.choose("Continue")
    player.play_until(player.is_at_turn)
    player.open_menu()
    player.choose("Hint")
    if player.title.startswith("Only for"):
        player.press("start")
    assert player.sees("A hint costs") == (assistant == 1)


def test_a_loss_names_the_winner_and_shows_what_the_clues_had_proved():
    case = Staged()
    suspect, weapon, _ = case.solution
    own_room = lowest(case.hands[0] & ROOMS)
    case.enter(own_room)
    case.suggest(suspect, weapon, own_room)
    case.answer(END)
    case.accuse()
    words = outcome(case.resume(SHORTEST))
    doubts = len(members(ROOMS & ~case.hands[0]))
    assert words.startswith("Outwitted Mustard had no proof, but guessed right.")
    assert f"two at your last chance. {NAMES[suspect]} {NAMES[weapon]} {doubts} in doubt" in words


def test_a_loss_with_the_proof_in_hand_says_since_when():
    case = Staged()
    turn = case.prove()
    case.answer(END)
    case.wait_for(2)
    case.accuse()
    assert f"proved it too, in round {turn}!" in outcome(case.resume())


def test_a_loss_after_a_wrong_accusation_marks_the_cards_that_were_right():
    case = Staged()
    suspect, _, room = case.solution
    weapon = lowest(case.hands[0] & WEAPONS)
    case.accuse(suspect, weapon, room)
    case.accuse()
    words = outcome(case.resume())
    assert f"two of the three right. + x + {NAMES[suspect]} {NAMES[weapon]} {NAMES[room]}" in words


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("loss", ["wrong accusation", "proof in hand"])
def test_the_longest_names_fit_a_loss(loss, board, monkeypatch):
    give_longest_names(monkeypatch, NAMES)
    case = Staged()
    suspect, _, room = case.solution
    if loss == "wrong accusation":
        case.accuse(suspect, lowest(case.hands[0] & WEAPONS), room)
    else:
        case.prove()
        case.answer(END)
    case.accuse()
    assert f"{room:02}".ljust(12, "W") + "." in outcome(case.resume(board))


def test_a_win_a_loss_and_a_draw_each_have_their_own_tune():
    heard = []
    for wrong_seats, tune in (0, cues.SOLVED), (1, cues.OUTWITTED), (3, cues.UNSOLVED):
        case = Staged()
        for _ in range(wrong_seats):
            case.accuse(lowest(SUSPECTS & ~(1 << case.solution[0])), *case.solution[1:])
        if case.game.verbs:
            case.accuse()
        player = case.resume()
        player.press("a")
        player.session.wait(3000)
        notes = len([note for note in tune[::2] if note])
        heard.append([sound.hertz for sound in player.session.sounds if sound.hertz][-notes:])
        assert heard[-1] == pytest.approx(
            [440 * 2 ** ((note - 69) / 12) for note in tune[::2] if note], abs=1
        )
    assert len(set(map(tuple, heard))) == 3


def test_the_envelope_gives_up_one_card_at_a_time_and_the_culprit_last():
    case = Staged()
    case.accuse()
    write_save(case.save, case.memory)
    seen = []
    player = boot(memory=case.memory, on_frame=lambda session: seen.append(session.text()))
    player.choose("Continue")
    suspect, weapon, room = (NAMES[card] for card in case.solution)
    lines = [f"In the {room},", f"with the {weapon},", f"it was {suspect}!"]
    frames = [tuple(text[1:-1]) for text in seen if text[:1] == ["The Envelope"]]
    assert list(dict.fromkeys(frames)) == [tuple(lines[:shown]) for shown in range(4)]
    assert player.title == f"{suspect} Confesses"
    assert player.sees(weapon)
    assert player.sees(room)


def test_hurrying_the_envelope_stops_at_the_confession_with_the_stars_saved():
    case = Staged()
    case.accuse()
    write_save(case.save, case.memory)
    player = boot(memory=case.memory)
    session = player.session
    session.press("a", settle=False)
    while session.text()[:1] != ["The Envelope"]:
        session.next_frame()
    began = session.now_ms
    session.press("a", settle=False)
    player.press("a")
    assert player.title.endswith("Confesses")
    assert session.now_ms - began < 1000
    assert "Stars 2 -" in stats(case.memory)
    assert not boot(memory=case.memory).sees("Continue")


@pytest.mark.parametrize("rename", [False, True])
def test_every_confession_fits(rename):
    boot()
    from handheld.kit.lettering import wrap  # it needs the fakes

    story = numbered("confession")

    def lines(cards, plain, length):
        if rename:
            return [line.format(card="W" * length) for line in story[plain]]
        keys = [(key(card).removeprefix("SLEUTH_").lower(), card) for card in cards]
        return [line.format(card=card) for name, card in keys for line in story[name]]

    motives = [line for name in NAMES[:6] for line in story[name.lower()]]
    places = lines(NAMES[12:], "some_room", 16) + lines(LOCATIONS, "some_location", 16)
    for parts in product(motives, places, lines(NAMES[6:12], "some_weapon", 15)):
        assert len(wrap('"' + " ".join(parts) + '"', 25)) <= 6, parts


def test_a_renamed_card_gets_plain_words_in_the_confession(monkeypatch):
    case = Staged()
    case.accuse()
    for card in case.solution:
        monkeypatch.setenv(key(NAMES[card]), str(card).ljust(LONGEST[card], "W"))
    player = case.resume(SHORTEST)
    suspect, weapon, room = (str(card).ljust(LONGEST[card], "W") for card in case.solution)
    assert player.title == f"{suspect} Confesses"
    assert player.sees(f"I followed him into the {room} and finished him with the {weapon}.")
    check_layout(player.session)


@pytest.mark.parametrize("game", ["classic", "rivals"])
def test_five_cases_open_on_five_scenes_and_continue_repeats_none(game):
    player, scenes = boot(board=SHORTEST), set()
    for _ in range(5):
        getattr(player, "start_" + game)("Easy")
        assert player.sees("Sir Septimus Crumb")
        check_layout(player.session)
        scenes.add(player.session.frame())
        player.open_extra("Back to Title")
    assert len(scenes) == 5
    player.choose("Continue")
    assert player.title.endswith("Hand")


def test_stats_keep_the_stars_the_streaks_and_the_fewest_suggestions():
    memory = bytearray(4096)
    for questions in (2, 1, 0, 3):  # 0 is a loss
        case = Staged(memory=memory)
        for _ in range(questions - 1):
            case.enter(case.solution[2])
            case.suggest(lowest((case.hands[1] | case.hands[2]) & SUSPECTS), *case.solution[1:])
            case.answer(END)
            case.wait_for(0)
        if questions:
            case.prove()
        else:
            case.wait_for(1)
        case.accuse()
        case.resume()
    rows = ["Stars 9 -", "3-star wins 3 -", "Wins in a row 1 -", "Best streak 2 -"]
    assert stats(memory)[1:8] == ["Constable 9 *", "Classic Rivals", *rows, "Fewest asks 1 -"]


def test_a_case_among_friends_earns_stars_and_leaves_the_streak_alone():
    save = Staged().save
    career.close_case(save, 0, 3, 5)
    save.setup.players[1] = PERSON
    career.close_case(save, 2, 0, 0)
    career.close_case(save, 1, 2, 1)
    assert career.score(save, CLASSIC) == (5, 1, 1, 1, 5)
    assert career.score(save, RIVALS) == (0, 0, 0, 0, 0)


def test_puzzles_count_towards_a_rank():
    case = Staged()
    case.save.record[layout.CASEBOOK_AT] = 0b11111111
    write_save(case.save, case.memory)
    assert casebook.total_stars(case.save) == 12
    assert {"Sergeant 12 *", "Puzzles: 4 Stars: 12"} <= set(stats(case.memory))


def test_each_rank_has_a_name_and_begins_at_its_stars():
    assert len(numbered("ranks")["rank"]) == len(career.RANKS)
    assert [career.rank(stars) for stars in (0, 2, 3, 499, 500, 9999)] == [0, 0, 1, 8, 9, 9]


def test_a_win_in_version_1_has_its_star():
    record = with_bytes(SAVES["version-1"], {20: 7, 22: 4})
    assert "Stars 4 1" in stats(memory_with(record))


def test_the_debrief_takes_no_proof_from_ones_own_wrong_accusation():
    case = Staged((PERSON, PERSON), 3)
    suspect, weapon, place = case.solution
    wrong_place, *seen_places = members(case.hands[1] & case.game.edition.kinds[2])
    case.land_on(next(at for at, card in case.game.evidence.items() if card == weapon))
    case.suggest(suspect, weapon)
    for seen in seen_places:
        case.land_on(next(at for at, card in case.game.evidence.items() if card == seen))
        case.suggest(suspect, seen)
    case.land_on(BODY)
    case.accuse(suspect, weapon, wrong_place)  # which leaves one place
    case.accuse(suspect, weapon, place)
    assert "Fox had no proof at their last chance" in (words := debrief(case.resume(), 2))
    assert "2 locations in doubt" in words


def won_by_mustard_with_proof():
    case = Staged()
    _, _, room = case.solution
    case.enter(room)
    case.suggest(1, lowest(case.hands[1] & WEAPONS), room)  # which fetches Mustard
    case.answer(END)
    case.suggest(*case.solution)
    case.accuse()
    return case


def test_a_proof_that_came_after_ones_last_turn_is_not_held_against_one():
    case = won_by_mustard_with_proof()
    player = case.resume()
    assert "proved it too" not in outcome(player)
    assert "You had no proof at your last chance" in debrief(player, 2)


def type_in_case_1(player):
    player.choose("Rivals")
    player.choose("Easy")
    player.choose("Case number")
    player.press("left", "up", "a")
    player.choose("Begin")


@pytest.mark.parametrize("wins", [True, False])
def test_a_typed_case_shows_its_stars_and_changes_no_count_but_its_rematch_does(wins):
    case = Staged(DUEL, 3)
    case.prove()
    case.land_on(BODY)
    case.accuse()
    player = case.resume()
    before = stats(case.memory)
    assert "Wins in a row - 1" in before
    player = boot(2, memory=case.memory)
    type_in_case_1(player)
    player.play_until(lambda: player.selected == "Accuse")
    if not wins:
        player.accuse_wrongly()
    player.play_until(lambda: player.title.endswith("Confesses"))
    assert ("* Solved in round" in (words := outcome(player))) == wins
    assert ("no stars kept" in words) == wins
    after_typed = bytearray(case.memory)
    player.press("a")
    player.choose("Rematch")
    player.play_to_end()
    assert stats(after_typed) == before != stats(case.memory)


@pytest.mark.parametrize("loss", ["own wrong accusation", "a computer's right one"])
def test_a_lost_case_ends_the_run_though_it_is_never_continued(loss):
    case = Staged()
    case.prove()
    case.accuse()
    case.resume()
    player = boot(1, memory=case.memory)
    player.start_classic("Expert")
    player.play_until(player.is_at_turn)
    if loss == "own wrong accusation":
        player.accuse_wrongly()
        memory = case.memory
    else:
        player.accusing, frames = False, []
        player.session.on_frame = lambda it: frames.append((it.text()[:1], bytes(it.memory)))
        player.play_to_end()
        memory = bytearray(next(saved for title, saved in frames if title == ["The Envelope"]))
    player = boot(memory=memory)
    player.choose("How to Play")
    player.choose("First Case")
    assert player.sees("will count as lost")
    check_layout(player.session)
    player.press("b")
    player.start_classic()
    assert {"Wins in a row - -", "Best streak 1 -"} <= set(stats(memory))


def test_a_win_that_is_not_counted_yet_is_not_replaced_without_a_word():
    player = about_to_win()
    player.press("a", "a", "down")
    player.session.press("a", settle=False)
    player.session.power()
    player.choose("How to Play")
    player.choose("First Case")
    assert player.sees("to get its stars")
    check_layout(player.session)


def test_a_closed_case_leaves_the_same_save_whether_or_not_the_game_restarts():
    saves = []
    for restarts in (False, True):
        player = boot()
        player.change_settings(speed="Instant")
        player.start_rivals("Easy")
        player.play_to_end()
        player.choose("Title")
        if restarts:
            player.session.power()
        player.change_settings(speed="Brisk")
        saves.append(bytes(player.session.memory))
    assert saves[0] == saves[1]


def test_the_debrief_explains_a_computers_proof_from_its_own_clues():
    case = won_by_mustard_with_proof()
    player = case.resume()
    assert "Mustard had proof, and got there first." in outcome(player)
    assert f"Mustard had proof in round {case.rounds}, from this" in debrief(player)
    player.press("a")
    assert player.sees("Every player lacks")


def test_the_debrief_gives_the_exact_odds_of_a_guess_in_rivals():
    case = Staged(DUEL, 3)
    case.land_on(BODY)
    case.accuse()
    solutions = math.prod(count(kind & ~case.hands[0]) for kind in case.game.edition.kinds)
    assert f"chance of about {round(100 / solutions)}%" in debrief(case.resume())


@pytest.mark.parametrize("board", ["pygamer", "ugame22"])
def test_after_a_case_ones_notepad_and_log_can_still_be_opened(board):
    case = Staged()
    case.prove()
    case.circle_solution()
    case.accuse()
    player = case.resume(board)
    player.play_to_end()
    player.choose("Notepad")
    assert player.sees(f"{NAMES[case.solution[0]]} [o]")
    player.press("start")
    assert player.sees("Nobody shows")
    player.press("b")
    assert player.title == "Case Closed"


@pytest.mark.parametrize("level", [HARD, EXPERT])
def test_only_an_experts_guess_is_put_down_to_hunches(level):
    case = Staged((PERSON, level, *ALONE[2:]))
    case.wait_for(1)
    case.accuse()
    assert ("hunches" in debrief(case.resume())) == (level == EXPERT)


def test_friends_can_back_out_of_choosing_a_notepad():
    case = Staged(FRIENDS)
    case.accuse()
    player = case.resume()
    player.play_to_end()
    player.choose("Notepad")
    player.press("b")
    assert player.title == "Case Closed"
