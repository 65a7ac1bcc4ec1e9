"""What the Companion says only when it is asked: the likeliest solution, what to ask, and why."""

from engine.cards import ROOMS, has, members, only
from engine.detectives import ADVISER
from engine.detectives.classic import ClassicDetective
from engine.knowledge.deals import find_deal, give, needs_of
from engine.knowledge.likelihood import CERTAIN
from engine.knowledge.thorough import possible_cards
from handheld.cast import SPREAD_HEIGHT
from handheld.companion.picker import ask, pick, say
from handheld.kit import notice
from handheld.kit.buttons import BUSY, A, B, wait_for
from handheld.kit.colours import GOLD
from handheld.kit.layout import GAP, LINE
from handheld.kit.loader import borrowed
from handheld.kit.menu import BACK
from handheld.kit.page import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.knowledge import Knowledge
    from handheld.companion.desk import Desk
    from handheld.kit.buttons import Screen

_CHOICES = ("solution", "question", "proof")


def show(desk: "Desk") -> "Screen[None]":
    page = Dialog(desk.stage, say("advice"), say("footer"))
    row = yield from pick(page, page.body, [say.each(_CHOICES)], 0)
    if row != BACK:
        yield from (_show_solution, _show_question, _show_proof)[row](desk)


def _think(desk: "Desk", key: str) -> "Screen[Dialog]":
    page = Dialog(desk.stage, say(key), say("thinking"))
    yield BUSY
    return page


def _estimate(knowledge: "Knowledge") -> "Screen[tuple[list[list[int]], int, int]]":
    with borrowed():
        from engine.knowledge.odds import estimate

        return (yield from estimate(knowledge, ClassicDetective(ADVISER, knowledge).leanings()))


def _show_solution(desk: "Desk") -> "Screen[None]":
    knowledge = desk.view.knowledge
    page = yield from _think(desk, "solution")
    odds, cards, share = yield from _estimate(knowledge)
    # The odds are rough, so the guess is held to a whole deal.
    if knowledge.solution:
        cards, words = knowledge.solution, say("proved")
    elif (yield from _may_be_guilty(knowledge, cards)):
        words = say("chance", percent=max(1, min(100 * share // CERTAIN, 99)))
    else:
        cards = yield from _likeliest_that_fit(knowledge, odds[knowledge.edition.envelope])
        words = say("possible")
    _draw(page, desk, cards, words)
    page.footer.show(say("how_footer" if knowledge.guilty else "close_footer"))
    if (yield from wait_for(A | B)) == A and knowledge.guilty:
        yield from _prove(desk, "solution", knowledge.guilty)


def _may_be_guilty(knowledge: "Knowledge", cards: int) -> "Screen[bool]":
    """Whether some deal that fits the clues has all these cards in the envelope."""
    limits = give(knowledge.may_hold, knowledge.edition.envelope, cards)
    return bool((yield from find_deal(knowledge, limits, needs_of(knowledge))))


def _likeliest_that_fit(knowledge: "Knowledge", shares: list[int]) -> "Screen[int]":
    """Three cards can each be likely, and yet not all guilty, as when one of them was shown."""
    edition, cards = knowledge.edition, 0
    by_share = sorted([(shares[card], card) for card in members(knowledge.possible)], reverse=True)
    for _, card in by_share:
        is_kind_taken = cards & edition.kinds[edition.kind_of(card)]
        if not is_kind_taken and (yield from _may_be_guilty(knowledge, cards | only(card))):
            cards |= only(card)
    return cards


def _show_question(desk: "Desk") -> "Screen[None]":
    knowledge = desk.view.knowledge
    room = yield from ask(
        desk.stage, say("question"), say("which_room"), desk.view.cast.names(ROOMS)
    )
    if room == BACK:
        return
    page = yield from _think(desk, "question")
    odds, _, _ = yield from _estimate(knowledge)
    with borrowed():
        from engine.detectives.questions import best_questions

        _, questions = yield from best_questions(ClassicDetective(ADVISER, knowledge), odds)
    _draw(page, desk, questions[room], say("no_need" if knowledge.solution else "tells_most"))
    page.footer.show(say("close_footer"))
    yield from wait_for(A | B)


def _draw(page: Dialog, desk: "Desk", cards: int, words: str) -> None:
    top, bottom = page.body.spread(SPREAD_HEIGHT, 3 * LINE)
    desk.view.cast.draw_spread(page, top, cards)
    page.text(bottom.inset(GAP), words, GOLD)


def _show_proof(desk: "Desk") -> "Screen[None]":
    view = desk.view
    page = Dialog(desk.stage, say("proof"), say("footer"))
    card = yield from pick(
        page, page.body, [view.cast.names(kind) for kind in view.edition.kinds], 0
    )
    if card == BACK:
        return
    yield from _think(desk, "proof")
    possible = yield from possible_cards(view.knowledge)
    kind = view.edition.kinds[view.edition.kind_of(card)]
    if has(view.seen, card) or (has(possible, card) and possible & kind != only(card)):
        key = "was_seen" if has(view.seen, card) else "in_doubt"
        text = say(key, card=view.cast.name(card))
        yield from notice.tell(desk.stage, say("proof"), view.cast.picture(card), text)
    else:
        yield from _prove(desk, "proof", only(card))


def _prove(desk: "Desk", key: str, cards: int) -> "Screen[None]":
    yield from _think(desk, key)
    steps = yield from desk.view.explain(cards)
    with borrowed():
        from handheld.notebook import walkthrough

        yield from walkthrough.show(desk.stage, desk.view, say(key), steps)
