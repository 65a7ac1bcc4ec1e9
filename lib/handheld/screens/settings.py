"""The settings that this board has a use for. They are saved on the way out."""

from handheld import cues
from handheld.buttons import LEFT, B
from handheld.console import BRIGHTNESS, LIGHTS, SOUND
from handheld.lettering import SIDEWAYS, wrap, write
from handheld.page import Dialog
from handheld.stage import SAND, SLATE
from handheld.widgets.option_list import OptionList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.console import Console

# In the order of the saved bytes, each with its default first.
_NAMES = ("Speed", "Sound", "Lights", "Brightness", "Assistant")
_VALUES = (
    ("Normal", "Brisk", "Instant"),
    ("On", "Off"),
    ("On", "Off"),
    ("100%", "80%", "60%", "40%", "20%"),
    ("Off", "Facts", "Deductions"),
)
_BLURBS = (
    ("How fast pawns walk and the computer plays.",),
    ("Dice, steps, cards and the verdict.",),
    ("They glow in the colour of whose turn it is.",),
    ("A dimmer screen saves the battery.",),
    (
        "The notepad marks only the cards that you see.",
        "The notepad also marks who passed and showed.",
        "The notepad marks all that can be proved.",
    ),
)


def show(console: "Console") -> "Screen[None]":
    device, settings = console.device, console.settings
    lacking = ([] if device.has_lights else [LIGHTS]) + ([] if device.can_dim else [BRIGHTNESS])
    offered = [setting for setting in range(len(_NAMES)) if setting not in lacking]
    page = Dialog(console, "Settings", SIDEWAYS + ":Change  {B}:Back")
    options = OptionList(page, page.top + 5, [_NAMES[setting] for setting in offered], 13)
    page.box(8, page.top + 72, 144, 1, SLATE)
    blurb = page.field(5, page.top + 76, 25, SAND, rows=2)
    while True:
        for row, setting in enumerate(offered):
            options.show_value(row, _VALUES[setting][settings[setting]])
        setting = offered[options.at]
        blurbs = _BLURBS[setting]
        for row, line in enumerate(wrap(blurbs[settings[setting] % len(blurbs)], 25)):
            write(blurb, line.center(25), row)
        button = yield from options.change()
        if button == B:
            break
        if button:
            step = -1 if (button == LEFT) != (setting == BRIGHTNESS) else 1
            settings[setting] = (settings[setting] + step) % len(_VALUES[setting])
            console.apply_settings()
            if setting == SOUND:
                console.sound(cues.CARD)
    console.store()
