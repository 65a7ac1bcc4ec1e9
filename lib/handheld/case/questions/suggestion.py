"""Make a Suggestion: two lists, beside the card that the pawn's place has fixed."""

from engine.cards import SUSPECTS, count, has, mask_of, members
from handheld.kit.buttons import BUSY, BUTTON, LEFT, RIGHT, A, B
from handheld.kit.colours import GOLD, INK, NIGHT, OAK, PAPER, SAND, SILVER, SLATE, WINE
from handheld.kit.layout import ALIGN_LEFT, FRAMED, GAP, LETTER, LINE, TINY_LETTER, TINY_LINE
from handheld.kit.lettering import POINTER, RIGHT_ARROW, UP_ARROW
from handheld.kit.menu import INDENT, Menu
from handheld.kit.page import Dialog
from handheld.kit.wording import Wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.kit.buttons import Screen
    from handheld.kit.layout import Region
    from handheld.kit.stage import Stage
    from handheld.notebook.view import SeatView

# The first list's width. Names of suspects are short, and leave more to the second.
_SUSPECTS_WIDTH = 11 * LETTER
_WEAPONS_WIDTH = 13 * LETTER
_SIDE = 2  # its place in the picks

say = Wording("suggestion")


class SuggestionForm:
    """Classic takes a card from each list, and Rivals a card from either."""

    def __init__(self, stage: "Stage", view: "SeatView", fixed: int, picks: list[int]) -> None:
        """`picks` is empty at first. It gets a card for each list, and then the pointer's side."""
        self.stage = stage
        self.view = view
        self.fixed = fixed
        self.kinds = [kind for kind in view.edition.kinds if not has(kind, fixed)]
        self.takes_both = view.edition.cards_named > len(self.kinds)
        self.picks = picks
        if not picks:
            picks += [view.best_guess(kind) for kind in self.kinds]
            first_doubts, second_doubts = [count(view.open_cards(kind)) for kind in self.kinds]
            picks.append(1 if second_doubts > first_doubts and not self.takes_both else 0)
        self.side = picks[_SIDE]

    def show(self) -> "Screen[int]":
        """The cards, or 0 for B."""
        cast = self.view.cast
        page = Dialog(self.stage, say("title"))
        longest = max([count(kind) for kind in self.kinds])
        lists_height = min(page.body.height - FRAMED - GAP, (LINE + GAP) * longest)
        top, bottom = page.body.spread(FRAMED, lists_height)
        menus = self.draw_lists(page, bottom, longest)
        top = top.inset(1)
        pictures = [
            page.picture(top.cut_left(FRAMED + 1), cast.picture(card), GOLD)
            for card in self.chosen()
        ]
        page.picture(top.cut_left(FRAMED + 1), cast.picture(self.fixed), OAK)
        top.cut_left(1)
        remark = page.field(top.cut_bottom(TINY_LINE), SAND, ALIGN_LEFT, tiny=True)
        beside = say("in_room" if self.takes_both else "with_evidence", card=cast.name(self.fixed))
        page.text(top, beside, PAPER, ALIGN_LEFT, tiny=self.takes_both)
        while True:
            for picture, card in zip(pictures, self.chosen()):
                picture.load(cast.picture(card))
            self.mark_sides(menus)
            remark.show(self.remark())
            page.footer.show(say(self.footer()))
            button = yield BUTTON
            is_on_first_of_two = self.takes_both and self.side == 0
            if button == A and not is_on_first_of_two:
                page.footer.show(say("asking"))  # saving it can take a third of a second
                yield BUSY
                return mask_of(self.chosen() + [self.fixed])
            if button == B and is_on_first_of_two:
                return 0
            if button & (A | LEFT | RIGHT) or (button == B and self.takes_both):
                self.side = self.picks[_SIDE] = 1 - self.side
            menu = menus[self.side]
            menu.follow(button)
            self.picks[self.side] = members(self.kinds[self.side])[menu.at]

    def chosen(self) -> list[int]:
        return self.picks[:_SIDE] if self.takes_both else [self.picks[self.side]]

    def draw_lists(self, page: Dialog, region: "Region", rows: int) -> list[Menu]:
        pitch = region.height // rows
        first = region.cut_left(_SUSPECTS_WIDTH if self.kinds[0] == SUSPECTS else _WEAPONS_WIDTH)
        menus = []
        for kind, pick, column in zip(self.kinds, self.picks, (first, region)):
            cards = members(kind)
            menu = Menu(page, column.cut_top(pitch * len(cards)), len(cards), cards.index(pick))
            for row, card in enumerate(cards):
                self.draw_card(page, menu.row(row), card)
            menus.append(menu)
        return menus

    def draw_card(self, page: Dialog, row: "Region", card: int) -> None:
        """Its name, and its mark in the notepad."""
        view = self.view
        name, sign, colour = view.cast.full_name(card), view.sign(card), PAPER
        if has(view.knowledge.facts.face_up, card):
            sign, colour = UP_ARROW, SLATE
        elif has(view.crossed, card):
            colour = SILVER
        row.cut_left(INDENT - 1)
        is_long = name != view.cast.name(card)  # another box's name may need the tiny font
        page.text(row, name, colour, ALIGN_LEFT, is_long)
        if sign != " ":
            is_tight = row.width < LETTER * (len(name) + 1) + GAP
            width = TINY_LETTER if is_tight else LETTER + GAP
            page.text(row.cut_right(width), sign, GOLD, ALIGN_LEFT, tiny=is_tight)

    def mark_sides(self, menus: list[Menu]) -> None:
        for side, menu in enumerate(menus):
            if side == self.side:
                pointer, colour = POINTER, WINE
            elif self.takes_both:
                pointer, colour = RIGHT_ARROW, NIGHT
            else:
                pointer, colour = "", INK
            menu.pointer.show(pointer)
            menu.page.recolour(menu.bar, colour)

    def footer(self) -> str:
        if not self.takes_both:
            return "either_footer"
        return "first_footer" if self.side == 0 else "second_footer"

    def remark(self) -> str:
        knowledge = self.view.knowledge
        if has(knowledge.facts.face_up, self.picks[self.side]):
            return say("pick_face_up")
        if has(knowledge.facts.face_up, self.fixed):
            return say("fixed_face_up")
        if has(knowledge.hand, self.fixed):
            return say("fixed_own")
        return say("fixed_crossed") if has(self.view.crossed, self.fixed) else ""
