"""The puzzles as data, and solved on the screen."""

import re
from collections import Counter

import pytest

from engine.cards import has, members
from engine.knowledge.proof import prove
from engine.knowledge.retelling import retell
from engine.knowledge.thorough import deduce_all
from engine.protocol import NOBODY
from engine.save import Save
from engine.save.casebook import PUZZLES, add_win, solved, stars_of, total_stars
from handheld import HOME
from handheld.casebook.puzzles import CHAPTERS, FIRST_LESSON, PER_CHAPTER, read_puzzle
from handheld.kit.lettering import wrap
from handheld.notebook.view import BLANK, QUERIED, TICKED
from playing import NAMES, SIZES, boot, check_layout, notepad
from puzzling import CHAPTER_NAMES, accuse, open_puzzle, solution_of
from sleuthing import finish
from words import sentences
from workshop.bench.casebook_tour import press_a_until, solve_by_hints
from workshop.casebook.chapters import make_chapter
from workshop.casebook.drafting import grade_of, is_solved
from workshop.casebook.packing import lessons, pack
from workshop.saves import read_save

NUMBERS = range(1, PUZZLES + 1)
LONGEST = {"WHITE": "Wwwwwwww", "MUSTARD": "Mmmmmmmm", "GREEN": "Gggggggg", "PLUM": "Pppppppp"}
LONGEST |= {"ROPE": "Rrrrrrrrrrr", "DAGGER": "Ddddddddddd", "STUDY": "Sssssssssssss"}


def test_each_puzzle_has_one_solution_of_its_own_and_needs_its_chapters_step():
    assert len({solution_of(number) for number in NUMBERS} - {0}) == PUZZLES
    for number in NUMBERS:
        puzzle, grade = read_puzzle(number), 1 + (number - 1) // PER_CHAPTER
        assert is_solved(puzzle, grade)
        assert grade == 1 or not is_solved(puzzle, grade - 1)


def test_each_chapter_has_every_table_size_and_ends_harder_than_it_begins():
    for first in range(1, PUZZLES, PER_CHAPTER):
        puzzles = [read_puzzle(number) for number in range(first, first + PER_CHAPTER)]
        sizes = Counter(len(edition.seats) for edition, *_ in puzzles)
        assert sorted(sizes) == [3, 4, 5, 6]
        assert min(sizes.values()) >= 7
        clues = [len(clues) for *_, clues in puzzles]
        assert sum(clues[:10]) < sum(clues[-10:])


def test_the_workshop_makes_the_same_puzzles_from_the_same_seed():
    first, again, other = (make_chapter(seed, 2, 2, set()) for seed in (7, 7, 8))
    packed = [[pack(it.puzzle) for it in chapter] for chapter in (first, again, other)]
    assert packed[0] == packed[1] != packed[2]
    assert all(max(grade_of(kind) for kind, _ in it.trick) == 2 for it in first)


def test_the_shipped_file_has_the_written_lessons_and_packs_as_it_reads():
    puzzles = lessons() + [read_puzzle(number) for number in NUMBERS]
    with open(HOME + "casebook/puzzles.bin", "rb") as file:
        assert file.read() == b"".join(map(pack, puzzles))


@pytest.mark.parametrize("chapter", range(CHAPTERS))
def test_every_mark_that_a_lesson_asks_for_is_proved_by_its_clues(chapter):
    boot()
    from handheld.casebook.lesson import _LESSONS  # it needs the fakes

    knowledge = retell(*read_puzzle(FIRST_LESSON + chapter))
    finish(deduce_all(knowledge))
    owners = [knowledge.edition.envelope, *knowledge.edition.seats]
    pages = [page for page in _LESSONS[chapter] if page.wanted not in (BLANK, QUERIED)]
    marks = [(page.card, page.column, page.wanted) for page in pages]
    assert marks
    for card, column, mark in marks:
        if column < 0 or mark == TICKED:
            assert has(knowledge.holds[owners[max(column, 0)]], card)
        else:
            assert not has(knowledge.may_hold[owners[column]], card)


def stars_shown(player):
    return "".join(player.session.text()).count("*")


def stored(player):
    save = read_save(player.session.memory)
    return save


@pytest.mark.parametrize("board", [*SIZES, "ugame22"])
def test_each_chapter_opens_with_its_lesson_which_fits_even_long_names(board, monkeypatch):
    for key, name in LONGEST.items():
        monkeypatch.setenv(f"SLEUTH_{key}", name)
    player = boot(board=board)
    player.choose("Casebook")
    for name in CHAPTER_NAMES:
        player.choose(name)
        presses = 0
        while player.title.startswith("Notepad"):
            check_layout(player.session)
            player.press("a")
            presses += 1
        assert 5 <= presses <= 12
        check_layout(player.session)
        player.press("b")


def test_a_lesson_waits_for_its_own_mark_and_takes_no_other():
    player = boot()
    player.choose("Casebook")
    player.choose(CHAPTER_NAMES[0])
    player.press("a", "a", "up", "a")
    assert player.sees("until it is circled")
    assert not player.sees("[x]")
    player.press("a")
    assert player.sees("until it is circled")
    player.press("a")
    assert not player.sees("until it is circled")


def test_a_puzzles_notepad_has_the_facts_and_no_conclusion_whatever_the_setting():
    player = boot()
    player.change_settings(assistant="Deductions")
    rows = notepad(open_puzzle(player, 1))
    guilty = [rows[NAMES[card]] for card in members(solution_of(1))]
    assert [row[0] for row in guilty] == ["."] * 3
    assert any(set(row[1:]) == {"(x)"} for row in guilty)


def test_a_new_puzzle_leaves_open_all_but_the_cards_that_were_seen():
    boot()
    from handheld.casebook.puzzles import view_of  # it needs the fakes

    view = view_of(1, b"")
    for kind in view.edition.kinds:
        assert view.open_cards(kind) == kind & ~sum(view.knowledge.seen)


def test_the_clues_open_on_the_first():
    player = open_puzzle(boot(), 120)
    player.choose("Clues")
    numbers = [line.split()[-1] for line in player.session.text() if " asks: " in line]
    assert numbers == ["#1", "#2", "#3"]


def test_a_clean_solve_earns_three_stars_and_leads_to_the_next_puzzle():
    player = open_puzzle(boot(), 7)
    accuse(player, solution_of(7))
    assert (player.title, stars_shown(player)) == ("Puzzle 7 Solved!", 3)
    assert stars_of(stored(player), 7) == 3
    player.choose("Next Puzzle")
    assert player.title == "Puzzle 8: Late Post"


def test_a_wrong_answer_and_a_hint_each_cost_a_star_that_the_switch_cannot_win_back():
    player = open_puzzle(boot(), 40)
    accuse(player, solution_of(41))
    assert player.title == "Not Those Three"
    player.session.power()
    assert stars_shown(open_puzzle(player, 40)) == 2
    player.choose("Hint")
    player.choose("No")
    assert stars_shown(player) == 2
    player.choose("Hint")
    player.choose("Yes")
    assert player.sees("Step 1/1")
    player.session.power()
    assert stars_shown(open_puzzle(player, 40)) == 1
    accuse(player, solution_of(41))
    player.press("a")
    accuse(player, solution_of(40))
    assert stars_of(stored(player), 40) == 1


@pytest.mark.parametrize(("number", "board"), [(60, SIZES[0]), (90, SIZES[1]), (120, SIZES[2])])
def test_hints_alone_give_each_step_once_and_solve_a_puzzle(number, board):
    player = open_puzzle(boot(board=board), number)
    player.session.on_frame = check_layout
    pages = solve_by_hints(player)
    knowledge = retell(*read_puzzle(number))
    assert len(pages) == len(finish(prove(knowledge, solution_of(number))))
    assert player.title == f"Puzzle {number} Solved!"


def test_a_hints_marks_are_true():
    player = open_puzzle(boot(), 90)
    for _ in range(12):
        player.choose("Hint")
        if player.selected == "No":
            player.choose("Yes")
        press_a_until(player, "Puzzle 90")
    knowledge = retell(*read_puzzle(90))
    finish(deduce_all(knowledge))
    marks = set()
    for name, row in notepad(player).items():
        card, seats = NAMES.index(name), knowledge.edition.seats
        assert (row[0] == "[o]") == has(knowledge.guilty, card)
        for seat, mark in zip(seats, row[-len(seats) :], strict=True):
            assert mark != "[+]" or has(knowledge.holds[seat], card)
            assert mark != "[x]" or not has(knowledge.may_hold[seat], card)
            marks.add(mark)
    assert {"[+]", "[x]"} < marks


def test_a_step_shows_each_of_its_clues_in_turn_by_the_logs_numbers():
    player = open_puzzle(boot(), 111)
    accuse(player, solution_of(111))
    player.choose("See the Steps")
    assert player.sees("From clues 3 and 6")
    assert player.sees("Scarlet asks: Plum, #6")
    player.press("down")
    assert player.sees("Plum asks: Plum, #3")


def test_another_puzzle_starts_with_three_stars_and_a_clean_notepad():
    player = open_puzzle(boot(), 1)
    player.choose("Hint")
    player.choose("Yes")
    player.press("b", "b", "right", "a")
    player.choose("Yes")
    assert (player.title, stars_shown(player)) == ("Puzzle 2: Last Crumb", 3)
    assert "[o]" not in str(notepad(player))


def test_a_chapters_last_puzzle_leads_back_to_its_page():
    player = open_puzzle(boot(), 120)
    accuse(player, solution_of(120))
    player.choose("Next Puzzle")
    assert player.title == "4 Just Suppose"


def test_with_no_select_start_opens_the_notepad_and_then_the_menu():
    player = open_puzzle(boot(board="ugame22"), 1)
    player.choose("Accuse")
    player.press("start")
    assert player.title.startswith("Notepad")
    player.press("start")
    assert player.title == "Puzzle 1: Cold Tea"


def test_the_accusation_does_not_start_on_what_a_players_own_silence_proves():
    def is_own_silence(puzzle):
        _, seat, _, clues = puzzle
        return any((clue.asker, clue.answerer) == (seat, NOBODY) for clue in clues)

    for number in [number for number in NUMBERS if is_own_silence(read_puzzle(number))][:3]:
        player = open_puzzle(boot(), number)
        player.choose("Accuse")
        knowledge = retell(*read_puzzle(number))
        for kind in knowledge.edition.kinds:
            assert player.selected.endswith("? ->"), kind
            player.press("down")


def test_marks_survive_the_switch_and_are_not_rubbed_out_unasked():
    player = open_puzzle(boot(), 100)
    blank = notepad(player)
    card = members(solution_of(100))[0]
    player.press("select", *["down"] * card, "a", "a", "a", "b")
    marked = notepad(player)
    assert marked[NAMES[card]][0] == "[?]"
    player.session.power()
    player.choose("Casebook")
    player.press("a", "right", "a")
    assert player.sees("Puzzle 100 is unfinished")
    player.choose("No")
    player.press("a")
    assert notepad(player) == marked != blank


def test_a_puzzle_leaves_the_saved_case_as_it_was():
    player = boot()
    player.start_classic("Easy")
    player.play_until(player.is_moving)
    before = player.session.text()
    player.open_extra("Back to Title")
    accuse(open_puzzle(player, 3), solution_of(3))
    player.session.power()
    player.choose("Continue")
    player.play_until(player.is_moving)
    assert player.session.text() == before
    assert stars_of(stored(player), 3) == 3


def test_an_unreadable_save_is_left_alone_and_the_casebook_says_so():
    player = boot()
    player.start_classic("Easy")
    player.session.memory[100] ^= 1
    damaged = bytes(player.session.memory)
    player.session.power()
    player.press("a")
    player.choose("Casebook")
    assert player.sees("No stars are kept")
    press_a_until(player, "Puzzle 1")
    player.press("a")
    accuse(player, solution_of(1))
    assert player.session.memory == damaged


def test_each_puzzle_keeps_its_best_stars_apart_from_its_neighbours():
    save = Save()
    for number, stars in [(1, 2), (4, 3), (5, 1), (120, 1), (1, 1), (120, 3)]:
        add_win(save, number, stars)
    assert {n: stars_of(save, n) for n in NUMBERS if stars_of(save, n)} == {
        1: 2,
        4: 3,
        5: 1,
        120: 3,
    }
    assert (solved(save), total_stars(save)) == (4, 9)


def test_lost_stars_stay_lost_until_that_puzzle_is_solved():
    player = open_puzzle(boot(), 1)
    for _ in range(2):
        accuse(player, solution_of(2))
        player.press("a")
    player.press("b", "right", "a")
    assert (player.title, stars_shown(player)) == ("Puzzle 2: Last Crumb", 3)
    player.session.power()
    assert stars_shown(open_puzzle(player, 1)) == 1
    accuse(player, solution_of(1))
    player.session.power()
    assert stars_shown(open_puzzle(player, 1)) == 3


@pytest.mark.parametrize("board", SIZES)
def test_a_promotion_is_announced_once(board):
    player = open_puzzle(boot(board=board), 1)
    accuse(player, solution_of(1))
    assert player.sees("Promoted: Constable!")
    check_layout(player.session)
    player.choose("Next Puzzle")
    accuse(player, solution_of(2))
    assert not player.sees("Promoted")


def test_every_puzzle_has_its_own_title_and_story_which_fit_and_name_no_card():
    words = dict(sentences("puzzles"))
    assert len(set(words.values())) == len(words) == 2 * PUZZLES
    for number in NUMBERS:
        title, story = words[f"title_{number}"], words[f"story_{number}"]
        assert len(f"Puzzle {number}: {title}") <= 23  # beside the battery's sign
        assert len(wrap(story, 39)) <= 2
        assert not [name for name in NAMES if re.search(rf"\b{name}\b", story, re.IGNORECASE)]


def test_an_answer_needs_no_final_word_and_a_right_one_brings_the_confession():
    player = open_puzzle(boot(), 5)
    assert player.sees("The biscuit tin is empty")
    accuse(player, solution_of(6))
    assert player.title == "Not Those Three"
    player.press("a")
    titles = []
    player.session.on_frame = lambda session: titles.extend(session.text()[:1])
    accuse(player, solution_of(5))
    assert f"{NAMES[members(solution_of(5))[0]]} Confesses" in titles
