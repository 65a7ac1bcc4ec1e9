"""The saved record's bytes."""

import struct
from binascii import crc32
from itertools import product
from pathlib import Path

import pytest

from engine.cards import mask_of
from engine.protocol import ACCUSE, END, GO, PASSAGE, ROLL, SHOW, SUGGEST
from engine.save import CLASSIC, DAMAGED, NEWER, PERSON, RIVALS, Save, Setup
from playing import boot, notepad

VERSION_1 = (Path(__file__).parent / "saves" / "version-1.sav").read_bytes()
FULLEST_TURN = [(ROLL, 0), (GO, 620), (SUGGEST, mask_of([5, 11, 20])), (SHOW, 1 << 20), (END, 0)]


def memory_with(contents=b"", filler=b"\xff"):
    return bytearray(contents.ljust(4096, filler))


def loaded(memory):
    save = Save()
    save.load(memory)
    return save


def begun(players=(PERSON, 0, 1, 2, 3, 0), game=CLASSIC):
    save = loaded(memory_with())
    setup = Setup(game, list(players), list(range(len(players))))
    setup.number = 999999
    save.begin(setup)
    return save


def reloaded(save):
    memory = memory_with()
    save.store(memory)
    return loaded(memory)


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
    assert list(reloaded(save).answers()) == answers


def test_the_set_up_notes_and_settings_come_back():
    save = begun((2, PERSON), RIVALS)
    save.set_marks(1, 18, 0x3FFF)
    save.settings[4] = 2
    back = reloaded(save)
    assert vars(back.setup) == vars(save.setup)
    assert [back.marks(1, 17), back.marks(1, 18), back.marks(0, 18)] == [0, 0x3FFF, 0]
    assert list(back.settings) == [0, 0, 0, 0, 2]


def test_two_hundred_of_the_fullest_turns_fit_in_two_kilobytes():
    save = begun()
    for answer in FULLEST_TURN * 200:
        save.add(*answer)
    assert not save.is_full()
    for answer in FULLEST_TURN * 100:
        save.add(*answer)
    memory = memory_with()
    save.store(memory)
    kept = list(loaded(memory).answers())
    assert save.is_full()
    assert kept == (FULLEST_TURN * 300)[: len(kept)]
    assert memory[2048:] == b"\xff" * 2048


@pytest.mark.parametrize("contents", [b"\xff" * 64, bytes(64), b"High scores: 1200, 800"])
def test_memory_without_the_signature_is_a_new_device(contents):
    save = loaded(memory_with(contents))
    assert (save.fault, save.is_open, save.stats(CLASSIC, 0)) == (0, False, (0, 0))


def test_every_flipped_bit_is_found_and_the_memory_left_alone():
    for bit in range(8 * len(VERSION_1)):
        memory = memory_with(VERSION_1)
        memory[bit // 8] ^= 1 << bit % 8
        before = bytes(memory)
        save = loaded(memory)
        save.settings[0] = 1
        save.store(memory)
        assert (save.fault, save.is_open, memory) == (DAMAGED, False, before), bit


@pytest.mark.parametrize("filler", [b"\xff", b"\x55"])
def test_a_record_cut_short_is_damaged(filler):
    for length in range(7, len(VERSION_1)):
        assert loaded(memory_with(VERSION_1[:length], filler)).fault == DAMAGED, length


def from_the_future():
    record = bytearray(VERSION_1)
    record[14] = 2
    struct.pack_into("<I", record, 8, crc32(record[12:]))
    return bytes(record)


def test_a_newer_record_is_told_from_a_damaged_one():
    assert loaded(memory_with(from_the_future())).fault == NEWER


@pytest.mark.parametrize(
    ("contents", "words"), [(from_the_future(), "newer version"), (VERSION_1[:-3], "damaged")]
)
def test_a_bad_record_gets_a_message_and_stays_until_a_new_case(contents, words):
    player = boot(memory=memory_with(contents))
    assert player.sees(words)
    player.press("a")
    assert player.selected == "Classic"
    player.change_settings(speed="Brisk")
    player.choose("Classic")
    assert (player.title, player.selected) == ("New Case", "No")
    player.press("a")
    assert player.session.writes == 0
    player.start_classic()
    player.session.power()
    assert player.selected == "Continue"


@pytest.mark.parametrize(
    ("players", "row"),
    [((PERSON, 0, 0, 0, 0, 0), 0), ((2, 3, PERSON, 3, 3, 3), 2), ((PERSON, PERSON, 3, 3, 3, 3), 4)],
)
def test_a_case_counts_under_its_weakest_level_or_under_friends(players, row):
    save = begun(players)
    save.close(True)
    save.begin(save.setup)
    save.close(False)
    back = reloaded(save)
    assert not back.is_open
    assert {
        level: back.stats(CLASSIC, level) for level in range(5) if back.stats(CLASSIC, level)[0]
    } == {row: (2, 1)}
    assert back.stats(RIVALS, row) == (0, 0)


def test_a_version_1_save_opens_whole():
    player = boot(memory=memory_with(VERSION_1))
    player.choose("Stats")
    assert "Friends - 1" in player.session.text()
    player.press("b")
    player.choose("Settings")
    assert {"Speed Brisk", "Assistant Facts"} <= {
        line.strip("> ") for line in player.session.text()
    }
    player.press("b")
    player.choose("Continue")
    player.play_until(player.is_at_turn)
    assert player.title == "White"
    assert len(player.session.events) == 84
    rows = notepad(player)
    assert rows["Scarlet"] == ["(x)", ".", ".", ".", "(x)", "(+)", "."]
    assert rows["Mustard"] == ["[?]", "(x)", "[+]", "(x)", "(o)", ".", "."]
    assert [name for name in sorted(rows) if rows[name][3] == "(+)"] == [
        "Conservatory",
        "Revolver",
        "Rope",
    ]
