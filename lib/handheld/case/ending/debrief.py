"""The Debrief: what the winner's clues proved, and each person's, and how; then every hand."""

from engine.cards import MOST_CARDS, count, lowest, members
from engine.detectives import EXPERT
from engine.knowledge.likelihood import CERTAIN, NEUTRAL
from handheld.case.ending.proof import Proof
from handheld.kit.buttons import BUSY, DIRECTIONS, DOWN, LEFT, RIGHT, UP, A, B, step, wait_for
from handheld.kit.colours import GOLD, PAPER, SAND, SILVER
from handheld.kit.layout import ALIGN_LEFT, GAP, ICON, LETTER, LINE, PICTURE, TINY_LINE
from handheld.kit.loader import borrowed
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording
from handheld.notebook.clue_strip import HEIGHT, draw_clue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.knowledge import Knowledge
    from handheld.case.public import PublicView
    from handheld.kit.buttons import Screen
    from handheld.kit.layout import Region
    from handheld.kit.stage import Stage
    from handheld.notebook.view import SeatView

_SHORTEST_BODY = 10 * LINE  # of any display: the same hands share a page on all of them

say = Wording("debrief")


def show(public: "PublicView", rules: "type[Game]") -> "Screen[None]":
    stage, seats = public.stage, public.edition.seats
    sleuths = [seat for seat in seats if seat == public.winner]
    sleuths += [seat for seat in public.people if seat != public.winner]
    hand_height = LINE * (1 + (max(public.edition.hand_sizes) + 1) // 2)
    per_page = _SHORTEST_BODY // hand_height
    hand_pages = [seats[first : first + per_page] for first in range(0, len(seats), per_page)]
    pages = len(sleuths) + len(hand_pages)
    at = 0
    while True:
        proved = 0
        if at < len(sleuths):
            page = Dialog(stage, say("title"), say("thinking"))
            yield BUSY
            proof = Proof(public, rules, sleuths[at])
            yield from proof.find()
            proved = proof.view.knowledge.guilty
            if proof.view.knowledge.solution:
                _draw_proof(page, proof)
            else:
                yield from _draw_doubt(page, proof)
        else:
            page = Dialog(stage, say("hands_title"))
            deal = rules(public.edition, public.console.save.setup.number).events
            for seat, row in zip(hand_pages[at - len(sleuths)], page.body.rows(per_page)):
                _, _, hand, _ = deal[seats.index(seat)]
                _draw_hand(page, row.centre(row.width - 2 * GAP, hand_height), public, seat, hand)
        page.footer.show(say("proof_footer" if proved else "footer", page=at + 1, pages=pages))
        button = yield from wait_for(A | B | DIRECTIONS)
        if button == A and proved:
            yield from prove(proof.view, stage)
        if button == B or (button == A and at == pages - 1):
            return
        at = (at + step(button, UP | LEFT, A | DOWN | RIGHT)) % pages


def _draw_hand(page: Dialog, region: "Region", public: "PublicView", seat: int, hand: int) -> None:
    heading = region.cut_top(LINE)
    page.icons(heading.cut_left(ICON), [public.cast.head(seat)])
    heading.cut_left(GAP)
    page.text(heading, public.cast.full_seat_name(seat), GOLD, ALIGN_LEFT)
    cells = [cell for row in region.rows(region.height // LINE) for cell in row.columns(2)]
    for card, cell in zip(members(hand), cells):
        page.text(cell, public.cast.full_name(card, cell.width // LETTER), PAPER, ALIGN_LEFT)


def caption(proof: Proof, key: str, percent: int = 0) -> str:
    public = proof.public
    is_reader = public.people == [proof.seat]
    return say(
        key + ("_own" if is_reader else ""),
        name=public.cast.seat_name(proof.seat),
        round=proof.then.rounds,
        rounds=public.rounds,
        percent=percent,
    )


def _draw_proof(page: Dialog, proof: Proof) -> None:
    view = proof.view
    key = "flawless" if proof.accused_at_once else "could_have_known"
    top, middle, bottom = page.body.spread(2 * LINE, HEIGHT, 3 * LINE)
    page.text(top, caption(proof, key), GOLD)
    draw_clue(page, middle, view, view.journal.length - 1)
    settled = view.cast.names(view.knowledge.solution & ~proof.guilty_before)
    page.text(bottom, say("settled", cards=", ".join(settled)))


def prove(view: "SeatView", stage: "Stage") -> "Screen[None]":
    Dialog(stage, say("title"), say("thinking"))
    yield BUSY
    steps = yield from view.explain(view.knowledge.guilty)
    with borrowed():
        from handheld.notebook import walkthrough

        yield from walkthrough.show(stage, view, say("title"), steps)


def _draw_doubt(page: Dialog, proof: Proof) -> "Screen[None]":
    public, knowledge = proof.public, proof.view.knowledge
    is_winner = proof.seat == public.winner and not public.console.save.is_full()
    top, middle, bottom, aside = page.body.spread(PICTURE, 2 * LINE, 3 * LINE, 2 * TINY_LINE + GAP)
    page.picture(top, public.cast.portrait(proof.seat))
    if is_winner:
        percent = yield from _chance_of(public.solution, knowledge)
        page.text(middle, caption(proof, "guessed" if percent else "wild_guess", percent), GOLD)
        if public.console.save.setup.players[proof.seat] == EXPERT:
            page.text(aside, say("expert_reads"), SILVER, tiny=True)
    else:
        page.text(middle, caption(proof, "no_proof"), GOLD)
    if public.console.save.is_full():
        page.text(bottom, say("save_was_full"), SAND)
        return
    with borrowed():
        from engine.knowledge.thorough import possible_cards

        possible = yield from possible_cards(knowledge)
    lines = []
    for kind in public.edition.kinds:
        cards = possible & kind
        if count(cards) == 1:
            lines.append(say("proved", card=public.cast.full_name(lowest(cards))))
        else:
            lines.append(say("doubt_" + public.edition.kind_name(lowest(kind)), count=count(cards)))
    page.text(bottom, "\n".join(lines), SAND)


def _chance_of(cards: int, knowledge: "Knowledge") -> "Screen[int]":
    """As a percentage, from the clues alone. In Rivals it is exact, and in classic an estimate."""
    edition = knowledge.edition
    if not edition.has_rooms:  # each solution leaves just one hand for the rival
        solutions = 1
        for kind in edition.kinds:
            solutions *= count(knowledge.possible & kind)
        solutions -= len(
            [wrong for wrong in knowledge.facts.wrong if not wrong & ~knowledge.possible]
        )
        return round(100 / solutions)
    with borrowed():
        from engine.knowledge.odds import estimate

        hunches = bytearray([NEUTRAL] * (len(knowledge.holds) * MOST_CARDS))
        shares, _, _ = yield from estimate(knowledge, hunches)
    chance = 100.0
    for card in members(cards):
        chance *= shares[edition.envelope][card] / CERTAIN
    return min(round(chance), 99)
