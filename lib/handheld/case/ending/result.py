"""Once the envelope is open: the count, the confession, and then the win or the loss."""

from engine.cards import count, has, members
from engine.journal import ACCUSED
from engine.protocol import NOBODY
from engine.save import career
from engine.save.setup import PRACTICE
from handheld import cues
from handheld.art import CARD_BACK, NO_STAR, STAR, TORN_ENVELOPE
from handheld.case.ending.proof import Proof
from handheld.cast import SPREAD_HEIGHT
from handheld.kit.buttons import BUSY, A, wait_for
from handheld.kit.colours import GOLD, OAK, PAPER, SAND, SILVER
from handheld.kit.layout import ALIGN_LEFT, FRAMED, GAP, ICON, LINE, TINY_LINE
from handheld.kit.lettering import CROSS, TICK
from handheld.kit.loader import borrowed
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.journal import Clue
    from handheld.case.public import PublicView
    from handheld.kit.buttons import Screen
    from handheld.kit.layout import Region

_STAR_MS = 400

say = Wording("result")


def show(public: "PublicView", rules: "type[Game]") -> "Screen[None]":
    console, winner = public.console, public.winner
    yield BUSY  # its modules have taken a while to load
    deeds, asked, had_proof = [], 0, False
    if winner != NOBODY:
        proof = Proof(public, rules, winner)
        yield from proof.find()
        had_proof = bool(proof.view.knowledge.solution)
        deeds = _deeds(proof) if winner in public.people else []
    if deeds and had_proof:
        asked = len([clue for clue in _clues_of(public, winner) if clue.answerer != ACCUSED])
    rank_before = career.rank(career.total_stars(console.save))
    # Only now, so that a power cut cannot close a case unseen.
    close_case(public, winner, len([key for key, is_earned in deeds if is_earned]), asked)
    yield BUSY
    yield from _confess(public)
    if deeds:
        yield from _win(public, winner, deeds, rank_before)
    else:
        yield from _lose(public, rules, had_proof)


def _confess(public: "PublicView") -> "Screen[None]":
    with borrowed():
        from handheld import confession

        console = public.console
        yield from confession.show(
            console, public.cast, public.solution, console.save.cases_begun()
        )


def _deeds(proof: Proof) -> list[tuple[str, bool]]:
    """For each of a winner's stars: the key of its words, and whether it was earned."""
    save = proof.public.console.save
    unaided = ("helped", False) if save.was_helped(proof.seat) else ("unaided", True)
    if proof.accused_at_once:
        timing = "prompt"
    elif save.is_full():
        timing = "too_long"
    else:
        timing = "late" if proof.view.knowledge.solution else "guessed"
    return [("solved", True), unaided, (timing, proof.accused_at_once)]


def _clues_of(public: "PublicView", seat: int) -> "list[Clue]":
    """A seat's own suggestions, and last its accusation if that was wrong."""
    journal = public.journal
    return [clue for clue in map(journal.clue, journal.numbers()) if clue.asker == seat]


def close_case(public: "PublicView", winner: int, stars: int, asked: int) -> None:
    console = public.console
    career.close_case(console.save, winner, stars, asked)
    console.store()
    if console.host:
        console.host.case_closed(public.edition, console.save.setup.number)


def _win(
    public: "PublicView", winner: int, deeds: list[tuple[str, bool]], rank_before: int
) -> "Screen[None]":
    """The stars light one by one, unless a press hurries them."""
    console = public.console
    title = say(public.worded("won"), name=public.cast.full_seat_name(winner))
    page = Dialog(console.stage, title, say("footer"))
    top, middle, bottom = page.body.inset(GAP).spread(
        FRAMED, (LINE + 1) * len(deeds), LINE + TINY_LINE + GAP
    )
    page.picture(top.cut_left(top.width // 2), public.cast.portrait(winner), GOLD)
    stars = page.icons(top, [NO_STAR] * len(deeds))
    page.enlarge(top.centre(top.width, 2 * ICON))
    is_hurried, lit = False, 0
    for (key, is_earned), row in zip(deeds, middle.rows(len(deeds))):
        is_hurried = is_hurried or bool((yield _STAR_MS))
        page.icons(row.cut_left(ICON + 2 * GAP), [STAR if is_earned else NO_STAR])
        page.text(row, say(key, round=public.rounds), PAPER if is_earned else SILVER, ALIGN_LEFT)
        if is_earned:
            lit += 1
            page.change_icons(stars, [STAR] * lit)
            console.speaker.play(cues.TWINKLE)
    if console.save.setup.kind == PRACTICE:
        page.text(bottom, say("practice"), SAND)
    else:
        _draw_rank(page, bottom, career.total_stars(console.save), rank_before)
    console.speaker.play(cues.SOLVED)
    yield from wait_for(A)


def _draw_rank(page: Dialog, region: "Region", stars: int, rank_before: int) -> None:
    rank, words = career.rank(stars), Wording("ranks")
    key = "promoted" if rank > rank_before else "same_rank"
    page.text(region.cut_top(LINE + GAP), words(key, name=words(f"rank_{rank + 1}")), GOLD)
    if rank + 1 < len(career.RANKS):
        page.text(region, words("next", count=stars, most=career.RANKS[rank + 1]), SAND, tiny=True)


def _lose(public: "PublicView", rules: "type[Game]", had_proof: bool) -> "Screen[None]":
    console, cast, winner = public.console, public.cast, public.winner
    is_draw = winner == NOBODY
    page = Dialog(console.stage, say("draw_title" if is_draw else "lost_title"), say("footer"))
    top, middle, bottom = page.body.inset(GAP).spread(FRAMED, 2 * LINE, SPREAD_HEIGHT)
    corner = top.cut_left(top.width // 3)
    if is_draw:
        page.picture(corner, TORN_ENVELOPE)
        page.text(top, say("nobody"), GOLD, ALIGN_LEFT)
    else:
        page.picture(corner, cast.portrait(winner), GOLD)
        key = "proved_first" if had_proof else "guessed_first"
        key = "beaten" if console.save.is_full() else key  # the replay stops short
        page.text(top, say(key, name=cast.seat_name(winner)), GOLD, ALIGN_LEFT)
    if public.is_shared or console.save.is_full():
        page.text(middle, say("shared" if public.is_shared else "too_long"))
        cast.draw_spread(page, bottom, public.solution)
    else:
        page.text(middle, (yield from _draw_proof(page, bottom, public, rules)))
    console.speaker.play(cues.UNSOLVED if is_draw else cues.OUTWITTED)
    yield from wait_for(A)


def _draw_proof(
    page: Dialog, region: "Region", public: "PublicView", rules: "type[Game]"
) -> "Screen[str]":
    """The person's wrong accusation, or else what their clues had proved. Returns it in words."""
    cast, solution, (seat,) = public.cast, public.solution, public.people
    columns = region.columns(len(public.edition.kinds))
    wrong = [clue.cards for clue in _clues_of(public, seat) if clue.answerer == ACCUSED]
    if wrong:
        cast.draw_spread(page, region, wrong[0])
        for card, column in zip(members(wrong[0]), columns):
            # Beside the picture, because the longest names leave no room for a sign.
            margin = column.cut_top(FRAMED).cut_right((column.width - FRAMED) // 2)
            page.text(margin, TICK if has(solution, card) else CROSS)
        return say(f"had_{count(wrong[0] & solution)}_right")

    from engine.knowledge.thorough import possible_cards

    proof = Proof(public, rules, seat)
    yield from proof.find()
    possible = yield from possible_cards(proof.view.knowledge)
    proved = 0
    for kind, column in zip(public.edition.kinds, columns):
        cards = possible & kind
        if count(cards) == 1:
            cast.draw_spread(page, column, cards)
            proved += 1
        else:
            page.picture(column.cut_top(FRAMED), CARD_BACK, OAK)
            page.text(column.cut_bottom(TINY_LINE), say("left", count=count(cards)), tiny=True)
    return say(f"proved_{proved}", round=proof.then.rounds)
