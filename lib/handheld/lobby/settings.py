"""The settings that this handheld has a use for. They are saved on the way out."""

from engine.save.setup import SETTINGS
from handheld import cues
from handheld.kit.buttons import LEFT, RIGHT, A, B, step
from handheld.kit.colours import SAND, SLATE
from handheld.kit.layout import GAP, LINE, ROW
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording
from handheld.lobby.grid import OptionList, explain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Console
    from handheld.kit.buttons import Screen

say = Wording("settings")


def show(console: "Console", is_in_case: bool = False) -> "Screen[None]":
    device, settings = console.device, console.settings
    offered = [name for name, _, _ in SETTINGS]
    if not device.has_lights:
        offered.remove("lights")
    if not device.can_dim:
        offered.remove("brightness")
    page = Dialog(console.stage, say("title"), say("footer"))
    top, rule, bottom = page.body.spread(ROW * len(offered), 1, 2 * LINE)
    # This screen also opens during a case, when there is no room for labels.
    options = OptionList(page, top, [page.lettering(say(name)) for name in offered])
    page.box(rule.inset(4 * GAP), SLATE)
    blurb = page.field(bottom.inset(GAP), SAND)
    for name, field in zip(offered, options.values):
        field.show(say.one(name + "_values", getattr(settings, name)))
    while True:
        name = offered[options.at]
        values, blurbs = say.all(name + "_values"), say.all(name + "_blurbs")
        value = getattr(settings, name)
        options.values[options.at].show(values[value])
        button = yield from explain(blurb, blurbs[value] if len(blurbs) > 1 else blurbs[0])
        if button == B:
            break
        options.follow(button)
        if change := step(button, LEFT, RIGHT | A):
            setattr(settings, name, (value + change) % len(values))
            console.apply_settings()
            if name == "volume":
                console.speaker.play(cues.CARD)
    if is_in_case:
        console.save.note_help()
    console.store()
