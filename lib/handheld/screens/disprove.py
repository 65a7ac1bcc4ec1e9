"""Disprove the Suggestion. It looks, sounds and answers the same with one card to show or three."""

from displayio import Palette

from engine.cards import members
from handheld.buttons import DOWN, LEFT, RIGHT, UP, A
from handheld.lettering import POINTER, SIDEWAYS, write
from handheld.page import Dialog
from handheld.stage import GOLD, INK, PAPER, SAND, SLATE
from handheld.widgets.spread import draw_name, middles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.person import Person
    from handheld.case.table import Table
    from handheld.stage import Stage


def show(table: "Table", person: "Person") -> "Screen[int]":
    game = table.game
    page = Dialog(table.console, "Disprove the Suggestion", SIDEWAYS + ":Card  {A}:Show  {extras}")
    top = page.top
    asker = table.seat_name(game.player)
    page.centred(top + 3, asker + " suggests")
    frame = page.box(0, 0, 38, 38, GOLD)
    dimmed = _dimmed(page.stage)
    options = game.options()
    seen = person.knowledge.shown_to[game.player]
    named = members(game.named)
    spots = dict(zip(named, middles(len(named))))
    for card in named:
        is_held = 1 << card in options
        page.picture(spots[card] - 16, top + 19, table.picture(card), INK)
        if not is_held:
            page.group[-1].pixel_shader = dimmed  # type: ignore[union-attr]  # the picture
        draw_name(page, spots[card], top + 57, table.name(card), PAPER if is_held else SLATE)
        state = "Seen before" if seen >> card & 1 else "Not seen yet" if is_held else "Not yours"
        state = "Face up" if table.face_up >> card & 1 else state
        draw_name(page, spots[card], top + 65, state, SAND if is_held else SLATE)
    if game.SEATS == 2:
        page.centred(top + 92, "It stays face up", SAND, True)
    choice = page.field(0, 0, 20, GOLD)
    # Showing a card again gives nothing away.
    safest = ([option for option in options if option & seen] or options)[0]
    (at,) = table.kept or (options.index(safest),)
    while True:
        card = members(options[at])[0]
        page.move(frame, spots[card] - 19, top + 16)
        text = f"{POINTER} Show {table.name(card)}"
        write(page.move(choice, 77 - 3 * len(text), top + 78), text)
        button = yield from table.button(at)
        if button == A:
            return options[at]
        at = (at + bool(button & (RIGHT | DOWN)) - bool(button & (LEFT | UP))) % len(options)


def _dimmed(stage: "Stage") -> Palette:
    palette = Palette(16)
    for colour in range(16):
        palette[colour] = (stage.rgb(colour) >> 2 & 0x3F3F3F) + 0x181018
    return palette
