"""What happened since a person last looked."""

from handheld.kit.buttons import A, wait_for
from handheld.kit.page import Dialog
from handheld.notebook.clue_strip import draw_clues, per_page, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.case.person import Person
    from handheld.kit.buttons import Screen
    from handheld.kit.stage import Stage


def show(stage: "Stage", person: "Person") -> "Screen[None]":
    view = person.view
    while person.told < view.journal.length:
        page = Dialog(stage, say("news_title"))
        end = min(person.told + per_page(page), view.journal.length)
        draw_clues(page, view, [view.clue(number) for number in range(person.told, end)])
        page.footer.show(say("more_footer" if end < view.journal.length else "news_footer"))
        yield from wait_for(A)
        person.told = end
