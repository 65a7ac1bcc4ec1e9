"""Nothing that is shown, heard or lit may depend on a card that its viewer has not seen."""

import gc
import re
from itertools import groupby
from types import FunctionType, ModuleType

import pytest

from engine import protocol
from engine.cards import SUSPECTS, WEAPONS, members
from engine.classic import Classic
from engine.edition import CLASSIC, Edition
from engine.game import Game
from engine.protocol import TURN
from playing import (
    GAMES,
    NAMES,
    PRIVATE,
    RIVALS,
    RIVALS_NAMES,
    begin,
    boot,
    latest,
    reach,
    six_people,
)


def is_private(text):
    return any(title in text[0] for title in PRIVATE) or "shows you" in " ".join(text)


class Watcher:
    """Keeps every frame, with whoever may be the only one to see it, or None if anyone may.

    That is whoever lifted a curtain, until a screen comes that is not private.
    """

    def __init__(self, session):
        self.frames = []
        self.holder = None
        session.on_frame = self

    def __call__(self, session):
        text = session.text() or [""]
        is_curtain = text[0].startswith(("Pass to", "Only for"))
        if is_curtain:
            self.holder = text[0].split()[-1]
        elif text[0] not in ("", "Menu") and not is_private(text):
            self.holder = None
        self.frames.append((None if is_curtain else self.holder, text, session.frame()))


def curtains_in(titles):
    return sum(title.startswith("Pass to") for title, _ in groupby(titles))


def swap_in_the_deal(monkeypatch, seats, kind):
    """Have two seats exchange a card of one kind. Returns the list that will name the two."""
    deal, swapped = Game._deal, []

    def deal_and_swap(game):
        deal(game)
        swapped[:] = [members(game._hands[seat] & kind)[0] for seat in seats]
        for seat in seats:
            game._hands[seat] ^= 1 << swapped[0] | 1 << swapped[1]
            game.events[seat] = (protocol.DEALT, seat, game._hands[seat], 1 << seat)

    monkeypatch.setattr(Game, "_deal", deal_and_swap)
    return swapped


def play_without_naming(player, cards, suggestions):
    """Six people play on, always rolling and asking for the same cards as in any other deal."""
    suspects, weapons = (
        [NAMES[card] for card in members(kind) if card not in cards] for kind in (SUSPECTS, WEAPONS)
    )
    asked = 0
    while asked < suggestions:
        if player.title == "Make a Suggestion":
            asked += 1
            player.point_at(suspects[asked % len(suspects)])
            player.press("a")
            player.point_at(weapons[asked * 3 % len(weapons)])
            player.press("a")
        elif player.is_at_turn():
            choices = [line.strip("> ") for line in player.session.text()]
            verb = next(verb for verb in ("Roll", "Suggest", "End") if verb in choices)
            if verb == "End":
                for extra in ("Notepad", "Case Log", "Hint"):
                    player.open_extra(extra)
                    player.press("b")
            player.choose(verb)
        else:
            player.step()


@pytest.mark.parametrize(("case", "kind"), [(1, SUSPECTS), (1, WEAPONS)])
def test_swapping_two_hidden_cards_changes_no_frame_hint_sound_or_light_of_the_others(
    case, kind, monkeypatch
):
    hands = Classic(Edition(CLASSIC), case)._hands
    seats = [seat for seat in range(1, 6) if hands[seat] & kind][:2]
    cards = [members(hands[seat] & kind)[0] for seat in seats]
    runs = []
    for is_swapped in (False, True):
        if is_swapped:
            swap_in_the_deal(monkeypatch, seats, kind)
        player = boot(case)
        player.change_settings(assistant="Deductions")
        player.start_classic(people=NAMES[:6])
        watcher = Watcher(player.session)
        watcher(player.session)
        play_without_naming(player, cards, 9)
        session, owners = player.session, [NAMES[seat] for seat in seats]
        runs.append(
            (
                [frame for frame in watcher.frames if frame[0] not in owners],
                [sound.hertz for sound in session.sounds if sound.hertz],
                [glow.colours for glow in session.lights],
                [frame for frame in watcher.frames if frame[0] in owners],
            )
        )
    assert runs[0][:3] == runs[1][:3]
    assert runs[0][3] != runs[1][3]
    assert any(text[0] == "Hint" for _, text, _ in runs[0][0])


def test_a_third_seat_sees_and_hears_the_same_whichever_card_was_shown():
    runs = []
    for presses in (["a"], ["right", "a"]):
        player = six_people(case=2)
        player.accusing = False
        player.play_until(lambda: " ".join(player.session.text()).count("Not seen yet") > 1)
        session = player.session
        watcher, sounds = Watcher(session), len(session.sounds)
        watcher.holder = "whoever shows"
        player.press(*presses)
        shown = session.events[-1]
        player.play_until(
            lambda: player.selected == "Roll" and not shown[3] >> latest(session, TURN)[1] & 1
        )
        for extra in ("Notepad", "Case Log"):
            player.open_extra(extra)
            player.press("b")
        third = NAMES[latest(session, TURN)[1]]
        frames = [frame for frame in watcher.frames if frame[0] in (third, None)]
        runs.append(
            (shown, frames, [sound.hertz for sound in session.sounds[sounds:] if sound.hertz])
        )
    assert runs[0][0] != runs[1][0]
    assert runs[0][1:] == runs[1][1:]


def test_showing_takes_one_curtain_one_press_and_no_sound_with_one_card_or_two():
    player = six_people(case=2)
    session, held = player.session, set()
    while player.play_until(lambda: player.title.startswith("Disprove")):
        held.add(3 - " ".join(session.text()).count("Not yours"))
        session.wait(1000)
        sounds = len(session.sounds)
        player.press("right", "left", "b")
        assert len(session.sounds) == sounds
        player.press("a")
        assert player.sees("shows one")
    assert {1, 2} <= held


@pytest.mark.parametrize("game", ["classic shared", "rivals shared"])
@pytest.mark.parametrize("case", [1, 2, 3])
def test_every_frame_of_a_shared_case_is_its_holders_or_public(game, case):
    player = begin(game, case)
    session = player.session
    watcher = Watcher(session)
    seats, cards = (RIVALS, RIVALS_NAMES) if game == "rivals shared" else (NAMES[:6], NAMES)
    people = RIVALS if game == "rivals shared" else ("Scarlet", "White", "Plum")

    def check(session):
        watcher(session)
        holder, text, _ = watcher.frames[-1]
        if is_private(text):
            assert holder in people, text
            assert "Hand" not in text[0] or text[0] == f"{holder}'s Hand"
        viewer = seats.index(holder) if holder else protocol.NOBODY
        seen = {
            (seats[seat], cards[card])
            for kind, seat, shown, audience in session.events
            if kind == protocol.SHOWED and audience >> viewer & 1
            for card in members(shown)
        }
        pattern = rf"\b(?!Nobody)(\w+) (?:shows you|shows|lays down) ({'|'.join(cards)})(?! a[sc])"
        sentences = " ".join(line for line in text if not re.fullmatch("(passes )*shows", line))
        assert set(re.findall(pattern, sentences)) <= seen, text
        assert text[0] == "Case Closed" or not re.search(r"Case \d", " ".join(text))

    session.on_frame = check
    player.play_to_end()
    assert sum(text[0] == "Card Shown" for _, text, _ in watcher.frames) > 2


def test_nothing_private_opens_at_a_curtain_or_in_a_computers_turn():
    player = begin("classic shared")
    session = player.session
    player.play_until(lambda: player.selected == "End")
    session.press("a", settle=False)
    while not session.waiting_for:
        session.next_frame()
    session.press("start", settle=False)
    assert player.title == "Menu"
    assert not any(player.sees(item) for item in ("Notepad", "Case Log", "Hint"))
    session.press("b", settle=False)
    session.press("select", settle=False)
    session.settle()
    assert not is_private(session.text())
    reach(player, "Pass to")
    curtain = session.text()
    player.press("select", "a", "b", "up", "down", "left", "right")
    assert session.text() == curtain


@pytest.mark.parametrize("device_shows", [True, False])
def test_rivals_changes_hands_only_for_the_hands_and_for_a_card_that_is_picked(device_shows):
    player = boot()
    player.start_rivals(device_shows=device_shows)
    watcher = Watcher(player.session)
    player.play_to_end()
    titles = [text[0] for _, text, _ in watcher.frames]
    kinds = [event[0] for event in player.session.events]
    picks = 0 if device_shows else kinds.count(protocol.SHOWED)
    assert picks < curtains_in(titles) <= min(picks + 2, kinds.count(TURN))
    open_titles = [text[0] for holder, text, _ in watcher.frames if not holder]
    answers = open_titles.count("Card Shown") + open_titles.count("No Card Shown")
    assert answers >= kinds.count(protocol.SUGGESTED) > 5


@pytest.mark.parametrize(("device_shows", "curtains_a_card"), [(True, 1), (False, 2)])
def test_classic_changes_hands_only_for_the_hands_and_the_cards(device_shows, curtains_a_card):
    player = six_people(device_shows=device_shows)
    watcher = Watcher(player.session)
    player.play_to_end()
    titles = [text[0] for _, text, _ in watcher.frames]
    kinds = [event[0] for event in player.session.events]
    assert ("Disprove the Suggestion" in titles) != device_shows
    assert curtains_in(titles) <= 6 + curtains_a_card * kinds.count(protocol.SHOWED)
    answers = [
        title for title, _ in groupby(titles) if title.endswith(("Suggests", "No Card Shown"))
    ]
    assert len(answers) == kinds.count(protocol.SUGGESTED)  # each once, for everyone


@pytest.mark.parametrize("game", ["classic shared", "rivals shared"])
def test_no_mark_or_assistant_changes_what_is_played_in_the_open(game):
    runs = []
    for assistant, presses in ("Off", []), ("Deductions", ["a", "a", "down", "a", "select"] * 3):
        player = begin(game, 2, assistant=assistant)
        player.accusing = False
        watcher = Watcher(player.session)
        for _ in range(8):
            player.play_until(lambda: player.selected == "Roll")
            player.open_notepad()
            player.press(*presses, "b")
            player.step()
        frames = [frame for holder, _, frame in watcher.frames if not holder]
        runs.append([frame for frame, _ in groupby(frames)])
    screens = [{*run} for run in runs]
    assert len(screens[0]) > 50
    assert screens[0] <= screens[1]  # which adds only the curtains that say "One moment"
    assert len(screens[1] - screens[0]) <= 6


def test_a_look_at_ones_notes_asks_the_others_to_look_away_and_can_be_called_off():
    player = begin("rivals shared")
    board = player.session.frame()
    for way_in in (["select"], ["start", "a"], ["start", "down", "a"]):
        player.press(*way_in)
        assert player.title == "Only for Fox"
        player.press("a", "select", "b")
        assert player.session.frame() == board


def reachable_from(start):
    """Every object that its attributes lead to. Code is left out: the layers' test holds that."""
    found, waiting = {}, [start]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | ModuleType | FunctionType):
            found[id(thing)] = thing
            waiting += gc.get_referents(thing)
    return list(found.values())


@pytest.mark.parametrize("game", ["classic", "classic shared", "rivals"])
def test_what_the_notebooks_screens_are_given_leads_to_no_hidden_card(game, monkeypatch):
    player = begin(game, 777776)
    from handheld.notebook import hint  # it needs the fakes

    given, show = [], hint.show
    monkeypatch.setattr(hint, "show", lambda stage, *rest: given.append(rest) or show(stage, *rest))
    player.play_until(lambda: len(player.session.events) > 40 and player.is_at_turn())
    player.open_extra("Hint")
    view = given[0][0]  # which is all that the others get
    things = reachable_from(given)
    kinds = [type(thing).__name__ for thing in things]
    assert kinds.count("Knowledge") == 1
    assert not {"Classic", "Rivals", "Table", "Console", "Save", "Setup"} & set(kinds)
    dealt = {seat: hand for kind, seat, hand, _ in player.session.events if kind == protocol.DEALT}
    assert dealt.pop(view.knowledge.me) in things
    assert not {777776, *dealt.values()} & {thing for thing in things if type(thing) is int}


@pytest.mark.parametrize("game", ["classic shared", "rivals shared"])
def test_a_clue_that_everyone_has_watched_is_not_told_again(game):
    player = boot(7)
    GAMES[game](player)
    told = 0
    while not player.title.endswith("Confesses"):
        is_answer = player.title in ("Card Shown", "No Card Shown")
        is_private = player.title == "Card Shown" and game == "classic shared"
        told += player.title.endswith("Suggests") or (is_answer and not is_private)
        player.step()
    assert told == sum(event[0] == protocol.SUGGESTED for event in player.session.events)
