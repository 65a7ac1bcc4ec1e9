"""Other boxes' names for the cards, from settings.toml or, on a PC, the environment."""

import pytest

from engine.cards import has
from engine.save.layout import SETUP_AT, STATS_AT
from engine.save.setup import PERSON
from flashed import flashed_drive
from playing import LOCATIONS, NAMES, RIVALS_NAMES, SIZES, begin, boot, check_layout, reach, resume
from pocket_sleuth import Case
from staging import Staged
from words import LONGEST, give_longest_names, key

EVERY_NAME = NAMES + LOCATIONS


def all_that_is_read(player):
    """Every screen that waits, up to the end of the case, with the extras at each turn."""
    words = []
    while player.title != "Case Closed":
        for extra in ("Notepad", "Case Log", "Hint") if player.selected == "Roll" else ():
            player.open_extra(extra)
            for _ in range(3 if extra == "Notepad" else 1):
                check_layout(player.session)
                words += player.session.text()
                player.press("select" if extra == "Notepad" else "up")
            player.press("b")
        # The turn's choices may cover the edge of a room's plaque, as they may its painted name.
        faults = player.session.layout_faults()
        assert not [fault for fault in faults if not (player.is_at_turn() and "W' at" in fault)]
        words += player.session.text()
        player.step()
    player.choose("Debrief")
    while player.title.startswith("Debrief"):
        check_layout(player.session)
        player.press("a")
    return " ".join(words)


def test_a_renamed_card_is_called_so_on_every_screen_but_not_in_the_record(monkeypatch):
    plain = begin("classic", 7)
    all_that_is_read(plain)
    monkeypatch.setenv("SLEUTH_WHITE", "Orchid")
    monkeypatch.setenv("SLEUTH_LEAD_PIPE", "Lead Piping")
    player = begin("classic", 7)
    words = all_that_is_read(player)
    assert "Orchid Suggests" in words
    assert "Lead Piping" in words
    assert "White Suggests" not in words
    assert "Lead Pipe" not in words
    assert player.session.record == plain.session.record
    assert player.session.memory[STATS_AT:SETUP_AT] == plain.session.memory[STATS_AT:SETUP_AT]


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("game", ["classic", "rivals"])
def test_the_longest_names_fit_every_screen(game, board, monkeypatch):
    assert len(give_longest_names(monkeypatch, EVERY_NAME)) == len(LONGEST)
    player = boot(7, board)
    assert player.title == "Pocket Sleuth"
    if game == "classic":
        player.press("a", "a", "a")
    else:
        player.start_rivals("Easy")
    assert "~" not in all_that_is_read(player)


def test_a_renamed_room_has_its_name_on_the_mansion(monkeypatch):
    monkeypatch.setenv("SLEUTH_HALL", "Foyer")
    assert begin("classic").sees("Foyer")


def test_a_case_saved_under_one_name_continues_under_another(monkeypatch):
    player = begin("classic", 7)
    monkeypatch.setenv("SLEUTH_SCARLET", "Ruby")
    resume(player)
    assert player.title == "Ruby's Hand"
    player.play_to_end()
    assert player.session.record[:13] == Case("classic", 7).record()[:13]


@pytest.mark.parametrize(
    ("name", "value", "complaint"),
    [
        ("White", "Blanchefleur", "too long: 10 letters"),
        ("Wrench", "Klíč", "The font lacks letter 4"),
        ("Coffee Table", " ", "is empty"),
        ("Rope", "dagger", "Another card has this name"),
    ],
)
def test_a_name_that_cannot_be_used_gets_a_message_and_the_rest_are_taken(
    name, value, complaint, monkeypatch
):
    monkeypatch.setenv(key(name), value)
    monkeypatch.setenv("SLEUTH_SCARLET", "Ruby")
    player = boot(board="pajenicko_picopad")
    assert player.sees(key(name))
    assert player.sees(complaint)
    assert player.sees(f"So it stays {name}.")
    check_layout(player.session)
    player.press("a")
    player.choose("Classic")
    assert player.selected == "Ruby"


def with_file(content, name="/settings.toml"):
    drive = flashed_drive()
    drive.put(name, content if isinstance(content, bytes) else content.encode())
    return boot(drive=drive, board="pajenicko_picopad")


@pytest.mark.parametrize(
    "content",
    [
        'SLEUTH_SCARLET = "Ruby"',
        "SLEUTH_SCARLET = 'Ruby' # the new box's",
        "SLEUTH_SCARLET=Ruby\r\n",
        '\N{BYTE ORDER MARK}SLEUTH_SCARLET = "Ruby"\r\n',
        '[names]\n\tsleuth-scarlet = " Ruby "\n',
        'WIFI = "caf\xe9"\rSLEUTH_SCARLET = "Ruby"\r'.encode("latin-1"),
        "SLEUTH_SCARLET = \N{LEFT DOUBLE QUOTATION MARK}Ruby\N{RIGHT DOUBLE QUOTATION MARK}",
        'SLEUTH_SCARLET = "R\\u0075by"',
        '# SLEUTH_SCARLET = "Old"\nSLEUTH_SCARLET = "Ruby"\nSLEUTH_LEADPIPE = "Cosh"',
    ],
    ids=ascii,
)
def test_a_name_is_taken_however_it_was_typed_or_saved(content):
    player = with_file(content)
    player.choose("Classic")
    assert player.selected == "Ruby"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('SLEUTH_SCARLET = "Ruby', "a double quote at each end"),
        ('SLEUTH_SCARLET = Ruby"', "a double quote at each end"),
        ("SLEUTH_SCARLET = 'O'Hara'", "a double quote at each end"),
        ('SLEUTH_SCARLET = "Ren\xe9e"'.encode("latin-1"), "as UTF-8"),
        ('SLEUTH_SCARLET = "Ruby"'.encode("utf-16"), "as UTF-8"),
        ('\n\nSLEUTH_SCARLETT = "Ruby"', "Line 3 of settings.toml names no card"),
        ('SLEUTH_SCARLET: "Ruby"', "Line 1 of settings.toml names no card"),
        ('SLEUTH_SCARLET = "Ruby"\nSLEUTH_SCARLET = "Rose"', "two names"),
    ],
    ids=ascii,
)
def test_a_line_that_cannot_be_used_gets_a_message_with_the_cause(content, cause):
    player = with_file(content)
    assert player.sees(cause)
    check_layout(player.session)
    player.press("a")
    player.choose("Classic")
    assert player.selected == "Miss Scarlet"


def test_a_file_that_windows_has_given_a_second_ending_gets_a_message():
    assert with_file('SLEUTH_ROPE = "Cord"', "/settings.toml.txt").sees("Rename settings.toml.txt")


def test_two_cards_may_swap_names(monkeypatch):
    monkeypatch.setenv("SLEUTH_SCARLET", "Plum")
    monkeypatch.setenv("SLEUTH_PLUM", "Scarlet")
    player = boot()
    player.choose("Classic")
    assert player.selected == "Plum"


OTHER_BOXES = {
    "White": "Weiß",
    "Green": "Groenewoud",
    "Peacock": "Pervenche",
    "Wrench": "Engelse sleutel",
    "Lead Pipe": "Clé anglaise",
    "Dagger": "Puñal",
    "Kitchen": "Küche",
    "Billiard Room": "Salle de billard",
    "Lounge": "Salón del billar",
    "Library": "Bibliothèque",
    "Ballroom": "Salle de bal",
}


@pytest.mark.parametrize("board", SIZES)
def test_other_boxes_names_are_all_shown_whole(board, monkeypatch):
    for name, other in OTHER_BOXES.items():
        monkeypatch.setenv(key(name), other)
    player = boot(7, board)
    player.press("a", "a", "a")
    player.play_until(player.is_at_turn)
    player.open_extra("Notepad")
    rows = []
    for _ in NAMES:
        check_layout(player.session)
        rows.append(player.selected)
        player.press("down")
    for name, other in OTHER_BOXES.items():
        assert rows[NAMES.index(name)].upper().startswith(other.upper())


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("kind", range(3))
def test_a_suggestions_lists_have_room_for_the_longest_names(kind, board, monkeypatch):
    """Rivals has every pair of lists, by the kind of evidence that was landed on."""
    longest = give_longest_names(monkeypatch, EVERY_NAME)
    case = Staged((PERSON, 0))
    landed_on = case.game.edition.kinds[kind]
    case.land_on(next(at for at, card in case.game.evidence.items() if has(landed_on, card)))
    player = case.resume(board)
    reach(player, "Make a Suggestion")
    check_layout(player.session)
    listed = [name for card, name in enumerate(RIVALS_NAMES) if not has(landed_on, card)]
    assert [name for name in listed if not player.sees(longest[name])] == []


@pytest.mark.parametrize(
    ("name", "letters", "short"),
    [
        ("Bibliothèque", 13, "Bibliothèque"),
        ("Salle de bain", 13, "Salle de bain"),
        ("Salle de billard", 13, "Salle billard"),
        ("Salón del billar", 13, "Salón billar"),
        ("Engelse sleutel", 11, "En. sleutel"),
        ("Clé anglaise", 11, "Clé anglai."),
        ("Groenewoud", 8, "Groenew."),
        ("a b c d e f g h", 11, "a h"),
        ("Abcd Efgh Ijkl M", 8, "A. E. I."),
    ],
)
def test_a_long_name_is_shortened_so_that_it_is_still_known(name, letters, short):
    boot()
    from handheld.lobby.renaming import shortened  # it needs the fakes

    assert shortened(name, letters) == short


def test_two_names_that_shorten_alike_get_a_message(monkeypatch):
    monkeypatch.setenv("SLEUTH_SCARLET", "Professor1")
    monkeypatch.setenv("SLEUTH_PLUM", "Professor2")
    assert boot().sees("Shortened to fit, this name is the same as another card's.")


def test_the_accented_letters_are_loaded_only_for_a_name_that_has_one(monkeypatch):
    def font_height():
        layers = boot().session.scene()
        return max(it.sheet.height for it in layers if hasattr(it, "sheet") and it.sheet.bits == 1)

    assert font_height() == 7 * 10
    monkeypatch.setenv("SLEUTH_KITCHEN", "Küche")
    assert font_height() == 11 * 10
