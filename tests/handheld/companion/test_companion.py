"""The Companion, by its buttons."""

import random

import pytest

from engine.cards import first_of
from engine.journal import CAPACITY, HELD, Clue
from engine.knowledge.cardboard import RealTable
from engine.protocol import ROLL
from engine.save import layout, table_notes
from playing import GAMES, NAMES, SIZES, SUSPECTS, boot, check_layout, notepad, reach
from pocket_sleuth.simulator.session import Session
from puzzling import open_puzzle
from real_tables import RealGame
from saved import SAVES, memory_with, with_bytes
from staging import Staged
from words import LONGEST, key
from workshop.bench.companion_tour import visit_companion
from workshop.note_taker import NoteTaker
from workshop.saves import read_save, write_save

HAND = ("Scarlet", "Mustard", "Dagger", "Rope", "Hall", "Study")
PLAYERS = ("Plum", "Scarlet", "Green", "White", "Mustard", "Peacock")  # round the table


def open_companion(board="pygamer", memory=None, **settings):
    taker = NoteTaker(Session(board, 1, memory))
    if settings:
        taker.change_settings(**settings)
    taker.choose("Companion")
    return taker


def three_players(**options):
    taker = open_companion(**options)
    taker.set_up(PLAYERS[:3], HAND)
    return taker


def names(cards):
    return [NAMES[card] for card in cards]


def seat_at(game, **options):
    taker, players = open_companion(**options), game.players
    hand, sizes = names(game.hands[0]), game.sizes
    taker.set_up(
        PLAYERS[:players], hand, sizes[:players], names(game.face_up), sum(sizes[players:])
    )
    return taker


def enter(taker, game, clue):
    seats = [*PLAYERS[: game.players], "Pile"]
    if clue.verb != "suggest":
        kind = {"accuse": "Accusation", "has": "Has a card", "lacks": "Lacks a card"}[clue.verb]
        taker.enter("Other Clue", kind, seats[clue.seat], *names(clue.cards))
        return
    answerer = "Nobody" if clue.answerer is None else seats[clue.answerer]
    shown = [] if clue.shown is None else [NAMES[clue.shown]]
    taker.enter("Suggestion", seats[clue.seat], *names(clue.cards), answerer, *shown)


def saved_notes(taker):
    return table_notes.read(read_save(taker.session.memory))


@pytest.mark.parametrize(
    ("players", "shape"),
    [(2, "pile"), (3, "lopsided"), (4, "face up"), (5, "even"), (6, "even"), (6, "face up, pile")],
)
def test_on_deductions_every_cell_is_that_of_a_brute_force(players, shape):
    game = RealGame(random.Random(shape), players, shape).play(3 * players)
    taker = seat_at(game, assistant="Deductions")
    for clue in game.clues:
        enter(taker, game, clue)
    taker.session.power()
    taker.choose("Companion")
    owners, _ = game.brute_force()
    columns = ["envelope", *range(len(game.sizes))]
    for name, row in notepad(taker).items():
        may_hold = {owner for owner, cell in zip(columns, row, strict=True) if cell != "(x)"}
        assert may_hold == owners[NAMES.index(name)], name
        assert any(cell in ("(+)", "(!)") for cell in row) == (len(may_hold) == 1), name


@pytest.mark.parametrize("players", [3, 6])
def test_a_suggestion_takes_fourteen_presses_at_most_on_average(players, record_property):
    game = RealGame(random.Random(players), players, "even").play(25, other_share=0)
    taker = seat_at(game)
    before = len(taker.presses)
    for clue in game.clues:
        enter(taker, game, clue)
    record_property("presses", (len(taker.presses) - before) / len(game.clues))
    assert len(taker.presses) - before <= 14 * len(game.clues)
    assert saved_notes(taker).length == len(game.clues)


def test_the_usual_table_takes_few_presses_and_an_uneven_one_is_not_guessed_at():
    taker = open_companion()
    taker.press(*["a"] * 7)
    assert taker.title == "Your Hand: 1 of 3"
    taker = open_companion()
    for word in (*SUSPECTS[:4], "Nobody else"):
        taker.pick(word)
    taker.press("a")
    assert taker.sees("2 more to place")


def test_the_next_asker_is_offered_and_one_who_is_out_is_passed_over():
    taker = three_players()
    for offered in ("Scarlet", "Green", "Plum"):
        taker.press("a")
        assert taker.selected.startswith(offered)
        taker.enter(offered, "White", "Wrench", "Lounge", "Nobody")
    taker.enter("Other Clue", "Accusation", "Scarlet", "Green", "Wrench", "Lounge")
    taker.enter("Suggestion", "Plum", "White", "Wrench", "Lounge", "Nobody")
    taker.press("a")
    assert taker.selected.startswith("Green")


def with_a_clash():
    taker = three_players()
    taker.enter("Suggestion", "Plum", "White", "Wrench", "Lounge", "Green", "Wrench")
    taker.enter("Suggestion", "Green", "Plum", "Revolver", "Library", "Scarlet")
    taker.enter("Suggestion", "Scarlet", "Peacock", "Wrench", "Kitchen", "Nobody")
    assert taker.sees("These 2 clues cannot all be true")
    taker.press("a")
    assert [number for number in "123" if taker.sees(f", #{number}")] == ["1", "3"]
    assert saved_notes(taker).length == 2
    return taker


def test_a_clash_can_be_undone():
    taker = with_a_clash()
    taker.press("b")
    assert (taker.title, saved_notes(taker).length) == ("Companion", 2)
    assert taker.sees("Green asks: Plum, #2")


def test_a_clash_can_be_mended_at_an_earlier_clue():
    taker = with_a_clash()
    taker.press("up", "a", "a", *["a"] * 5)  # each step starts on what it was
    taker.pick("Lounge")
    assert taker.title == "Companion"
    rows = notepad(taker)
    assert (rows["Lounge"][3], rows["Wrench"][3]) == ("(+)", "(x)")
    assert saved_notes(taker).length == 3


def test_any_clue_can_be_removed():
    taker = with_a_clash()
    taker.press("up", "a", "down", "a")
    taker.enter("Clues")
    for _ in range(2):
        taker.press("a", "down", "a")
    taker.press("a")
    assert (taker.title, saved_notes(taker).length) == ("Companion", 0)


def test_a_hand_can_be_corrected_and_the_clues_are_held_to_it():
    taker = three_players()
    taker.enter("Other Clue", "Has a card", "Green", "Lounge")
    taker.enter("Table", "Correct the Cards")
    taker.set_up([], [*HAND[:5], "Lounge"])
    assert taker.sees("This clue cannot be true")
    taker.press("a", "b")
    taker.enter("Table", "Correct the Cards")
    taker.set_up([], [*HAND[:5], "Library"])
    rows = notepad(taker)
    assert (rows["Library"][1], rows["Study"][1], rows["Lounge"][3]) == ("(+)", "(x)", "(+)")


def test_a_hand_that_leaves_no_weapon_for_the_envelope_is_refused():
    taker = open_companion()
    taker.set_up(PLAYERS[:3], NAMES[6:12])
    assert taker.sees("for the envelope")


@pytest.mark.parametrize("assistant", ["Off", "Facts", "Deductions"])
def test_the_assistant_says_how_much_it_gives_away(assistant):
    taker = three_players(assistant=assistant)
    taker.enter("Suggestion", "Plum", "White", "Wrench", "Lounge", "Nobody")
    assert taker.sees("Solved: White, Wrench, Lounge") == (assistant == "Deductions")
    assert (notepad(taker)["White"][0] == ".") == (assistant == "Off")
    taker.enter("Advice")
    assert taker.sees("just a notepad") == (assistant == "Off")


def test_it_gives_the_likeliest_solution_a_suggestion_and_proofs():
    taker = three_players()
    taker.enter("Suggestion", "Plum", "White", "Wrench", "Hall", "Nobody")
    taker.enter("Advice", "Likeliest Solution")
    assert taker.sees("White Wrench")
    assert taker.sees("about 14%")  # one of the seven rooms that are left
    taker.press("a")
    assert taker.sees("Every player lacks")
    taker.press("b")
    taker.enter("Advice", "Best Suggestion", "Library")
    assert taker.session.text()[1].endswith("Library")
    taker.press("b")
    for card, words in ("Green", "Step 1/"), ("Hall", "You have seen"), ("Lounge", "do not settle"):
        taker.enter("Advice", "Prove a Card", card)
        assert taker.sees(words)
        taker.press("b" if words == "Step 1/" else "a")


@pytest.mark.parametrize("board", ["pygamer", "ugame22"])
def test_one_press_hides_any_screen_and_no_other_acts_until_it_is_shown_again(board):
    taker = three_players(board=board)
    for way_in in (["Suggestion", "Plum"], ["Notepad"]):
        taker.enter(*way_in)
        screen = taker.session.frame()
        taker.press("start", "a", "down", "select", "b")
        assert len(taker.session.text()) == 2
        taker.press("start")
        assert taker.session.frame() == screen
        while taker.title != "Companion":
            taker.press("b")


def test_a_mark_is_saved_even_while_the_screen_is_hidden():
    taker = three_players()
    taker.press("select", "down", "down")
    for button in ("a", "start"):
        taker.session.press(button, settle=False)
    taker.session.wait(3000)
    assert taker.sees(":Show")
    assert any(saved_notes(taker).marks)


def test_it_displaces_neither_case_nor_the_puzzle():
    player = open_puzzle(boot(), 9)
    player.press("select", "up", "up", "a", "a", "b")
    marks = notepad(player)
    player.session.power()
    cases = {}
    for sort, game in ("Solo", "classic"), ("Shared", "rivals shared"):
        GAMES[game](player)
        reach(player, "Card Shown")
        cases[sort] = list(player.session.events)
        player.open_extra("Back to Title")
    visit_companion(player)
    for sort, events in cases.items():
        player.session.power()
        player.choose("Continue")
        if sort == "Solo":  # and once that is closed, there is no choice
            player.choose(sort)
        assert player.session.events == events
        player.play_to_end()
    player.choose("Title")
    assert notepad(open_puzzle(player, 9)) == marks
    assert saved_notes(player).length == 5


def full_notes():
    notes = table_notes.TableNotes([0, 1, 2], RealTable([6, 6, 6], 3, 0), 0b11_000011_000011)
    for number in range(CAPACITY):
        notes.put(number, Clue(1, 1 << 5 | 1 << 11 | 1 << 20, 2))
    return notes


def test_the_longest_notes_and_the_longest_case_fit_side_by_side():
    case = Staged()
    while case.save.add(ROLL, 0):
        pass
    length = case.save.end - case.save.start
    table_notes.keep(case.save, full_notes())
    write_save(case.save, case.memory)
    save = read_save(case.memory)
    assert (save.fault, save.end - save.start, save.is_full()) == (0, length, True)
    taker = open_companion(memory=case.memory)
    assert taker.sees(f"#{CAPACITY}")
    taker.press("a")
    assert taker.sees("The notes are full")
    taker.press("a")
    assert (taker.title, saved_notes(taker).length) == ("Companion", CAPACITY)


@pytest.mark.parametrize("seed", range(3))
def test_no_byte_of_the_notes_can_crash_it(seed):
    chance, memory = random.Random(seed), memory_with()
    save, notes = read_save(memory), full_notes()
    del notes.codes[3:]
    table_notes.keep(save, notes)
    write_save(save, memory)
    titles = set()
    for at in [*range(22), *range(68, 80)]:
        spoilt = with_bytes(memory[: save.end], {layout.TAIL_AT + at: chance.randrange(256)})
        taker = open_companion(memory=memory_with(spoilt))
        titles.add(taker.sees("damaged"))
        taker.press("select", "b")
    assert titles == {True, False}


@pytest.mark.parametrize("board", [*SIZES, "ugame22"])
def test_random_presses_and_cuts_never_crash_or_clip_even_with_the_longest_names(
    board, monkeypatch
):
    for card, (name, letters) in enumerate(zip(NAMES, LONGEST, strict=False)):
        monkeypatch.setenv(key(name), chr(ord("A") + card) + "w" * (letters - 1))
    taker, chance = open_companion(board, assistant="Deductions"), random.Random(board)
    taker.press(*["a"] * 8, "right", "a", "right", "a")
    buttons = ("up", "down", "left", "right", "a", "b", "select")
    for press in range(700):
        taker.press(chance.choices(buttons, (2, 2, 2, 2, 7, 2, 1))[0])
        check_layout(taker.session)
        if taker.title == "Pocket Sleuth" or press % 200 == 199:
            taker.session.power()
            taker.choose("Companion")
    assert saved_notes(taker).length


ONE_OF_EACH = 1 << 5 | 1 << 11 | 1 << 20


@pytest.mark.parametrize(
    "clue",
    [
        Clue(3, ONE_OF_EACH, 1),  # by nobody at this table
        Clue(1, ONE_OF_EACH, 1),  # answered by its asker
        Clue(1, ONE_OF_EACH, 3),
        Clue(1, 0b111, 2),  # three suspects
        Clue(1, 0b11, 2),
        Clue(3, 1 << 5, HELD),
    ],
)
def test_a_clue_that_no_table_could_give_is_not_read(clue):
    save, notes = read_save(memory_with()), full_notes()
    notes.put(0, clue)
    table_notes.keep(save, notes)
    with pytest.raises(ValueError, match="notes"):
        table_notes.read(save)


@pytest.mark.parametrize(("sizes", "face_up"), [([6, 6, 5], 0), ([6, 6, 6], 1 << 5)])
def test_a_table_whose_cards_do_not_add_up_is_refused(sizes, face_up):
    with pytest.raises(ValueError, match="sizes"):
        RealTable(sizes, len(sizes), face_up)


def test_saved_notes_that_no_deal_fits_give_way_to_a_new_table():
    memory = memory_with()
    save, notes = read_save(memory), full_notes()
    del notes.codes[1:]
    notes.put(0, Clue(1, first_of(notes.hand), HELD))  # another player has the owner's card
    table_notes.keep(save, notes)
    write_save(save, memory)
    taker = open_companion(memory=memory)
    assert taker.sees("The saved notes are damaged")
    taker.press("a")
    assert taker.title == "Who Are You?"


def test_it_says_so_when_its_notes_cannot_be_kept():
    taker = NoteTaker(Session("pygamer", 1, memory_with(SAVES["version-3"][:-1] + b"?")))
    taker.press("a")
    taker.choose("Companion")
    assert taker.sees("No notes are kept")


def test_b_goes_back_a_step_at_a_time_while_the_table_is_set_up():
    taker = open_companion()
    taker.enter("Plum", "Green", "Nobody else")
    taker.press("a")
    titles = [taker.title]
    for _ in range(4):
        taker.press("b")
        titles.append(taker.title)
    back = ["How Many Cards?", "Who Plays Next?", "Who Are You?", "Pocket Sleuth"]
    assert titles == ["Your Hand: 1 of 9", *back]


def test_b_goes_back_from_the_face_up_cards_to_the_counts():
    taker = open_companion()
    taker.enter("Plum", "Green", "Nobody else")
    taker.point_at("Plum")
    taker.press("left")
    taker.point_at("Face up")
    taker.press("right", "a")
    assert taker.title == "Face Up: 1 of 1"
    taker.press("b")
    assert taker.title == "How Many Cards?"


@pytest.mark.parametrize(
    "way_in",
    [
        ["Other Clue"],
        ["Table"],
        ["Advice"],
        ["Advice", "Best Suggestion"],
        ["Advice", "Prove a Card"],
    ],
)
def test_b_leaves_a_question_unanswered(way_in):
    taker = three_players()
    taker.enter(*way_in)
    taker.press("b")
    assert (taker.title, saved_notes(taker).length) == ("Companion", 0)


def test_when_the_three_likeliest_cards_cannot_all_be_guilty_the_next_likeliest_stands_in():
    taker = open_companion()
    taker.set_up(PLAYERS, ("Scarlet", "Dagger", "Hall"))
    taker.enter("Suggestion", "Scarlet", "Green", "Rope", "Study", "Peacock")  # after three passes
    for lacker in PLAYERS[1:3]:
        taker.enter("Other Clue", "Lacks a card", lacker, "Lounge")
    for card in ("Green", "Rope"):
        taker.enter("Other Clue", "Lacks a card", "Scarlet", card)
    taker.enter("Advice", "Likeliest Solution")
    assert taker.sees("Green Rope Lounge It fits your clues")


def test_a_solved_case_needs_no_odds_and_no_question():
    taker = three_players()
    taker.enter("Suggestion", "Plum", "White", "Wrench", "Lounge", "Nobody")
    taker.enter("Advice", "Likeliest Solution")
    assert taker.sees("White Wrench Lounge Your clues prove it")
    taker.press("b")
    taker.enter("Advice", "Best Suggestion", "Hall")
    assert taker.sees("no need to ask")


def test_a_fact_can_be_given_up_at_either_step():
    taker = three_players()
    taker.enter("Other Clue", "Has a card", "Green")
    taker.press("b")
    assert (taker.title, taker.selected) == ("Who Has It?", "Green")
    taker.press("b")
    assert (taker.title, saved_notes(taker).length) == ("Companion", 0)
