"""The saved record's bytes."""

import random
from itertools import product

import pytest

from engine.cards import mask_of
from engine.edition import CLASSIC, RIVALS
from engine.protocol import ACCUSE, END, GO, PASSAGE, ROLL, SHOW, SUGGEST
from engine.save import career, casebook, head_to_head, layout, roster, stats
from engine.save.answers import read_answers
from engine.save.beginning import begin
from engine.save.layout import DAMAGED, MENDED, NEWER
from engine.save.setup import EMPTY, GUIDED, PERSON, PRACTICE, RANKED, Setup
from playing import boot, notepad
from saved import SAVES, memory_with, with_bytes
from workshop.saves import read_save, write_save

VERSION_1 = SAVES["version-1"]
VERSION_2 = SAVES["version-2"]
FULLEST_TURN = [(ROLL, 0), (GO, 620), (SUGGEST, mask_of([5, 11, 20])), (SHOW, 1 << 20), (END, 0)]


def begun(players=(PERSON, 0, 1, 2, 3, 0), game=CLASSIC):
    save = read_save(memory_with())
    setup = Setup(game, list(players))
    setup.number = 999999
    begin(save, setup)
    return save


def reloaded(save):
    memory = memory_with()
    write_save(save, memory)
    return read_save(memory)


def answers_of(save):
    return [(verb, value) for _, verb, value in read_answers(save)]


def settings_shown(player):
    player.choose("Settings")
    lines = {line.strip("> ") for line in player.session.text()}
    player.press("b")
    return lines


def test_every_kind_of_answer_comes_back():
    answers = [(ROLL, 0), (PASSAGE, 0), (END, 0), (GO, 2), (GO, 620)]
    answers += [(SHOW, 1 << card) for card in range(21)]
    answers += [
        (ACCUSE, mask_of(cards)) for cards in product(range(6), range(6, 12), range(12, 21))
    ]
    answers += [(SUGGEST, mask_of(pair)) for pair in ((0, 6), (5, 18), (11, 12))]
    save = begun()
    for answer in answers:
        save.add(*answer)
    assert answers_of(reloaded(save)) == answers


@pytest.mark.parametrize(
    ("players", "game"), [((2, PERSON), RIVALS), ((EMPTY, PERSON, 3, EMPTY, 0, EMPTY), CLASSIC)]
)
def test_the_set_up_notes_and_settings_come_back(players, game):
    save = begun(players, game)
    marks, _ = save.notes(1)
    marks[18] = 0x7FFF
    save.keep_notes(1, marks, 300)
    save.settings.assistant = 2
    back = reloaded(save)
    assert vars(back.setup) == vars(save.setup)
    assert back.notes(1) == (marks, 300)
    assert not any(back.notes(0)[0])
    assert vars(back.settings) == vars(save.settings)


def test_a_name_that_gives_up_its_place_takes_its_scores_with_it():
    save = begun((PERSON, PERSON), RIVALS)
    setup = save.setup
    for name in "ABCDEF":
        setup.names = [name, ""]
        begin(save, setup)
        for _ in range(1 if name == "C" else 2):
            head_to_head.add_win(save, setup, 0)
    back = reloaded(save)
    assert (back.setup.names, head_to_head.wins(back, setup, 0)) == (["F", ""], 2)
    setup.names = ["Adelaide", ""]
    begin(back, setup)
    assert roster.known_names(back) == ["A", "B", "Adelaide", "D", "E", "F"]
    assert head_to_head.wins(back, setup, 0) == 0


def test_360_of_the_fullest_turns_fit_in_the_record():
    save = begun()
    for answer in FULLEST_TURN * 360:
        save.add(*answer)
    assert not save.is_full()
    for answer in FULLEST_TURN * 100:
        save.add(*answer)
    memory = memory_with()
    write_save(save, memory)
    kept = answers_of(read_save(memory))
    assert save.is_full()
    assert kept == (FULLEST_TURN * 500)[: len(kept)]
    assert len(memory) == layout.SIZE


@pytest.mark.parametrize("contents", [b"\xff" * 64, bytes(64), b"High scores: 1200, 800"])
def test_memory_without_the_signature_is_a_new_device(contents):
    save = read_save(memory_with(contents))
    assert (save.fault, save.is_open, stats.score(save, CLASSIC, 0)) == (0, False, (0, 0))


@pytest.mark.parametrize("record", [VERSION_1, VERSION_2], ids=["version 1", "version 2"])
def test_every_flipped_bit_is_found_and_the_memory_left_alone(record):
    for bit in range(8 * len(record)):
        memory = memory_with(record)
        memory[bit // 8] ^= 1 << bit % 8
        before = bytes(memory)
        save = read_save(memory)
        save.settings.speed = 2
        write_save(save, memory)
        assert (save.fault, save.is_open, memory) == (DAMAGED, False, before), bit


@pytest.mark.parametrize("filler", [b"\xff", b"\x55"])
def test_a_record_cut_short_is_damaged(filler):
    for length in range(7, len(VERSION_1)):
        assert read_save(memory_with(VERSION_1[:length], filler)).fault == DAMAGED, length


def from_the_future():
    return with_bytes(VERSION_2, {14: layout.VERSION + 1})


def test_a_newer_record_is_told_from_a_damaged_one():
    assert read_save(memory_with(from_the_future())).fault == NEWER


@pytest.mark.parametrize(
    ("contents", "words"), [(from_the_future(), "newer version"), (VERSION_1[:-3], "damaged")]
)
def test_a_bad_record_gets_a_message_and_stays_until_a_new_case(contents, words):
    player = boot(memory=memory_with(contents))
    assert player.sees(words)
    player.press("a")
    assert not player.sees("Continue")
    player.change_settings(speed="Brisk")
    player.choose("First Case")
    assert (player.title, player.selected) == ("New Case", "No")
    player.press("a")
    assert player.session.writes == 0
    player.start_classic()
    player.session.power()
    assert player.selected == "Continue"


@pytest.mark.parametrize(
    ("players", "row"),
    [
        ((PERSON, 0, 0, 0, 0, 0), 0),
        ((2, EMPTY, PERSON, 3, 3, 3), 2),
        ((PERSON, PERSON, 3, 3, 3, 3), 4),
    ],
)
def test_a_case_counts_under_its_weakest_level_or_under_friends(players, row):
    save = begun(players)
    career.close_case(save, players.index(PERSON), 1, 0)
    begin(save, save.setup)
    career.close_case(save, 5, 0, 0)
    back = reloaded(save)
    assert not back.is_open
    scores = [stats.score(back, CLASSIC, level) for level in range(stats.ROWS)]
    assert scores == [(2, 1) if level == row else (0, 0) for level in range(stats.ROWS)]
    assert stats.score(back, RIVALS, row) == (0, 0)


@pytest.mark.parametrize(
    ("name", "at", "value", "keeps_case"),
    [
        ("version-1", 15, 3, True),  # speed
        ("version-1", 18, 6, True),  # brightness
        ("version-1", 60, 2, False),  # the game
        ("version-1", 66, 5, False),  # a level
        ("version-2", layout.SETTINGS_AT + 1, 4, True),  # volume
        ("version-2", layout.STATS_AT + 2, 200, True),  # more won than finished
        ("version-2", layout.NAMES_AT, 150, True),  # a letter
        ("version-2", layout.PAWNS_AT, 7, True),  # a place in the roster
        ("version-2", layout.SETUP_AT + 4, 1, False),  # the case number
        ("version-2", layout.SETUP_AT + 6, 0b11, False),  # too few seats
    ],
)
def test_an_impossible_value_gets_a_message_and_what_is_sound_is_kept(name, at, value, keeps_case):
    sound = read_save(memory_with(SAVES[name]))
    memory = memory_with(with_bytes(SAVES[name], {at: value}))
    save = read_save(memory)
    assert (save.fault, save.is_open) == (MENDED, keeps_case)
    assert stats.score(save, RIVALS, stats.FRIENDS) == stats.score(sound, RIVALS, stats.FRIENDS)
    assert save.settings.assistant == sound.settings.assistant
    player = boot(memory=memory)
    assert player.title == "Cannot Read the Save"
    player.press("a")
    assert player.sees("Continue") == keeps_case


@pytest.mark.parametrize("name", ["version-1", "version-2"])
def test_random_values_under_a_right_checksum_never_crash_the_game(name):
    chance = random.Random(name)
    record = SAVES[name]
    for at in chance.sample(range(15, len(record)), 20):
        player = boot(memory=memory_with(with_bytes(record, {at: chance.randrange(256)})))
        player.press("a", "a", "start", "a", "select", "b")
        assert player.session.text()


def test_a_case_with_an_illegal_answer_goes_on_from_just_before_it():
    start, _, _ = list(read_answers(read_save(memory_with(VERSION_2))))[-9]
    player = boot(memory=memory_with(with_bytes(VERSION_2, {start: 0xFF})))
    player.choose("Continue")
    assert player.title == "Cannot Read the Save"
    player.play_to_end()
    assert player.sees("wins")


def continued(name, is_saved_again):
    player = boot(memory=memory_with(SAVES[name]))
    if is_saved_again:  # as today's version
        player.change_settings(lights="Off")
        player.change_settings(lights="On")
        assert player.session.memory[14] == layout.VERSION
        player.session.power()
    return player


def reach_the_turn(player):
    player.choose("Continue")
    player.play_until(player.is_at_turn)
    return player.title, len(player.session.events)


both_ways = pytest.mark.parametrize("is_saved_again", [False, True], ids=["opened", "saved again"])


@both_ways
def test_a_version_1_save_opens_whole(is_saved_again):
    player = continued("version-1", is_saved_again)
    player.choose("Stats")
    assert "Friends - 1" in player.session.text()
    player.press("b")
    assert {"Speed Brisk", "Assistant Facts"} <= settings_shown(player)
    assert reach_the_turn(player) == ("White", 84)
    rows = notepad(player)
    assert [name for name in sorted(rows) if rows[name][3] == "(+)"] == [
        "Conservatory",
        "Revolver",
        "Rope",
    ]
    player.press("start")
    player.change_settings(assistant="Off")  # so that no fact lies over a mark
    assert notepad(player)["Mustard"] == ["[?]", "[x]", "[+]", *["[x]"] * 4]


@both_ways
def test_a_version_1_save_of_rivals_opens_whole_and_ends_as_it_did_there(is_saved_again):
    player = continued("version-1-rivals", is_saved_again)
    assert {"Sound Off", "Brightness 40%", "Assistant Off"} <= settings_shown(player)
    assert reach_the_turn(player) == ("Fox", 53)
    assert notepad(player)["Mustard"] == ["(x)", "(+)", "[x]"]
    player.play_to_end()
    assert player.session.record[-1].endswith("peacock lead-pipe coffee-table")


@both_ways
def test_a_version_1_save_of_three_friends_opens_whole(is_saved_again):
    player = continued("version-1-friends", is_saved_again)
    assert reach_the_turn(player) == ("Mustard", 72)
    assert notepad(player)["White"] == [*["[x]"] * 6, "[+]"]
    player.play_to_end()
    assert player.session.record[-1].endswith("plum candlestick study")


def test_a_version_2_save_opens_whole():
    player = continued("version-2", False)
    assert {"Sound Loud", "Assistant Deductions", "Clues Timed"} <= settings_shown(player)
    player.choose("Stats")
    assert "Friends - 1" in player.session.text()
    player.press("b")
    assert reach_the_turn(player) == ("Mustard", 51)
    assert notepad(player)["Study"][0] == "[o]"
    player.open_extra("Back to Title")
    player.choose("Rivals")
    player.choose("Two Players")
    assert player.sees("Ada 1, Bea 0")


@pytest.mark.parametrize("name", ["version-2-puzzle", "version-3"])
def test_names_scores_stars_and_a_puzzle_in_hand_open_whole(name):
    memory = memory_with(SAVES[name])
    save = read_save(memory)
    assert (save.fault, save.setup.names) == (0, ["Ab", ""])
    assert sum(head_to_head.wins(save, save.setup, seat) for seat in (0, 1)) == 1
    assert (casebook.stars_of(save, 3), casebook.stars_left(save, 5)) == (3, 2)
    number, marks = casebook.in_hand(save)
    assert (number, any(marks)) == (5, True)
    assert career.total_stars(save) == 6
    player = boot(memory=memory)
    player.choose("Continue")
    player.play_to_end()
    assert player.sees("Ab 1") or player.sees("Ab 2") or player.sees("Owl 2")


@pytest.mark.parametrize(("byte", "kind"), [(0, RANKED), (1, GUIDED), (2, PRACTICE)])
def test_each_kind_of_case_keeps_its_number_in_the_record(byte, kind):
    save = begun()
    save.seal()
    opened = read_save(with_bytes(save.record[: save.end], {layout.KIND_AT: byte}))
    assert (opened.fault, opened.setup.kind) == (0, kind)


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        (CLASSIC, {326: 0b11}),  # two seats
        (CLASSIC, {327: 0}),  # no person
        (CLASSIC, {325: 2}),
        (RIVALS, {326: 0b1}),
        (RIVALS, {333: 7}),  # two Owls
    ],
)
def test_a_case_that_nobody_could_have_set_up_is_dropped(game, changes):
    save = begun((PERSON, 0), RIVALS) if game == RIVALS else begun()
    save.seal()
    opened = read_save(with_bytes(save.record[: save.end], changes))
    assert (opened.fault, opened.is_open) == (MENDED, False)


def with_length(record, length):
    return with_bytes(bytes(record).ljust(length)[:length], {12: length % 256, 13: length // 256})


def test_a_version_1_record_may_have_no_case_but_cannot_be_longer_than_they_were():
    bare = read_save(with_length(VERSION_1, 60))
    assert (bare.fault, bare.is_open) == (0, False)
    assert career.total_stars(bare) == career.total_stars(read_save(VERSION_1))
    faults = [read_save(with_length(VERSION_1, length)).fault for length in (2048, 2049)]
    assert faults == [0, DAMAGED]


def test_half_an_answer_is_read_as_an_illegal_one():
    save = begun()
    save.add(ROLL, 0)
    save.add(GO, 620)
    save.end -= 1
    assert answers_of(save) == [(ROLL, 0), (0, 0)]


def test_a_version_1_record_counts_as_never_saved_whatever_its_stats():
    assert read_save(VERSION_1).count == 0
