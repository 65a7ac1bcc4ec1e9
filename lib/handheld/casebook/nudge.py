"""A puzzle's hint: the first step of its proof that the notepad lacks, which it then marks."""

from engine.cards import members
from engine.knowledge.steps import FULL_HAND, REFUTED, SUPPOSED
from handheld.art import LENS
from handheld.kit import notice
from handheld.kit.buttons import BUSY
from handheld.kit.loader import borrowed
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording
from handheld.notebook.hint import mark_proved
from handheld.notebook.view import CROSSED, TICKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.knowledge.evidence import Explained
    from handheld.kit.buttons import Screen
    from handheld.kit.stage import Stage
    from handheld.notebook.view import SeatView

say = Wording("nudge")


def show(
    stage: "Stage", view: "SeatView", costs_star: bool, pay: "Callable[[], None]"
) -> "Screen[None]":
    title = say("hint_title")
    # It asks first, or a free look would tell whether the circles are right.
    if costs_star and not (yield from notice.confirm(stage, title, LENS, say("offer"))):
        return
    steps = _next_steps(view, (yield from _explain(stage, view, title)))
    if steps:
        _mark(view, steps[-1])
    pay()
    if steps:
        yield from _walk_through(stage, view, title, steps)
    else:
        yield from notice.tell(stage, title, LENS, say("all_marked"))


def show_all(stage: "Stage", view: "SeatView") -> "Screen[None]":
    """The whole proof, once the puzzle is solved."""
    title = say("steps_title")
    yield from _walk_through(stage, view, title, (yield from _explain(stage, view, title)))


def _walk_through(
    stage: "Stage", view: "SeatView", title: str, steps: "list[Explained]"
) -> "Screen[None]":
    with borrowed():
        from handheld.notebook import walkthrough

        yield from walkthrough.show(stage, view, title, steps)


def _explain(stage: "Stage", view: "SeatView", title: str) -> "Screen[list[Explained]]":
    knowledge = view.knowledge
    Dialog(stage, title, say("thinking"))
    yield BUSY
    yield from knowledge.deduce()
    return (yield from view.explain(knowledge.solution))


def _next_steps(view: "SeatView", steps: "list[Explained]") -> "list[Explained]":
    """One step, or a supposition with all that follows from it; or none if all are marked."""
    first = 0
    is_supposing = False
    for at, step in enumerate(steps):
        kind = step[0]
        if kind in (SUPPOSED, REFUTED):
            is_supposing = kind == SUPPOSED
        if is_supposing:
            continue
        before, cursor = view.marks[:], view.cursor
        _mark(view, step)
        is_new = bytes(view.marks) != bytes(before)
        view.marks, view.cursor = before, cursor
        if is_new:
            return steps[first : at + 1]
        first = at + 1
    return []


def _mark(view: "SeatView", step: "Explained") -> None:
    """Write a step's conclusion on the notepad, as the player would."""
    kind, owner, cards, _, _, _ = step
    for card in members(cards):
        mark_proved(view, card, owner, CROSSED if kind >= FULL_HAND else TICKED)
