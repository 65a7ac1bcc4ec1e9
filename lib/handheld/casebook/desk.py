"""One puzzle being solved: its table and hand, and the way to its clues, notepad and answer."""

from engine.cards import mask_of
from engine.save import career
from engine.save.casebook import add_win, in_hand, keep_notes, set_stars_left, stars_left
from engine.save.layout import MOST_STARS
from handheld import cues
from handheld.art import NO_STAR, SEALED_ENVELOPE, STAR
from handheld.cast import SPREAD_HEIGHT
from handheld.kit import notice
from handheld.kit.buttons import BUSY, SELECT, START, until_pressed
from handheld.kit.colours import GOLD, PAPER, SAND
from handheld.kit.layout import ALIGN_LEFT, GAP, ICON, LINE, PICTURE, ROW, TINY_LINE
from handheld.kit.loader import borrowed
from handheld.kit.menu import BACK, choose_key, text_menu
from handheld.kit.page import Dialog
from handheld.kit.story import Story
from handheld.kit.wording import Wording
from handheld.notebook import browsing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.console import Console
    from handheld.kit.buttons import Result, Screen
    from handheld.kit.layout import Region

_CHOICES = ("log", "notepad", "accuse", "hint")
_SOLVED_CHOICES = ("next", "steps", "casebook")
_SEAT_WIDTH = 2 * ROW

say = Wording("desk")
stories = Story("puzzles")


def show(console: "Console", number: int) -> "Screen[bool]":
    """True to go on to the next puzzle."""
    title = say("title", number=number, name=stories(f"title_{number}"))
    Dialog(console.stage, title)
    yield BUSY
    desk = Desk(console, number, title)
    yield BUSY
    desk.store()
    while True:
        choice = yield from desk.attend(desk.choose)
        if choice == "leave":
            return False
        if choice in ("log", "notepad"):
            yield from desk.browse(choice)
        elif choice == "hint":
            yield from desk.give_hint()
        elif choice == "accuse" and (yield from desk.accuse()):
            return (yield from desk.celebrate())


class Desk:
    """`stars` is what solving the puzzle would earn now."""

    def __init__(self, console: "Console", number: int, title: str) -> None:
        from handheld.casebook.puzzles import view_of  # only once the title is showing

        self.console = console
        self.stage = console.stage
        self.number = number
        self.title = title
        self.story = stories(f"story_{number}")
        self.row = 0
        self.view = view_of(number, console.names)
        self.stars = stars_left(console.save, number)
        saved_number, marks = in_hand(console.save)
        if saved_number == number:
            self.view.marks = marks
            self.view.read_marks()

    def store(self) -> None:
        self.view.read_marks()
        keep_notes(self.console.save, self.number, self.view.marks)
        self.console.store()

    def lose_star(self) -> None:
        """It is saved before the player sees what it bought. The last star is never lost."""
        self.stars = max(self.stars - 1, 1)
        set_stars_left(self.console.save, self.number, self.stars)
        self.store()

    def attend(self, screen: "Callable[[], Screen[Result]]") -> "Screen[Result | None]":
        """As in a case, the notepad opens over a screen. None when the menu is asked for."""
        has_select = self.console.device.buttons & SELECT
        while True:
            button, result = yield from until_pressed(screen(), START | SELECT)
            if not button or (button == START and has_select):
                return result
            if (yield from self.browse("notepad")):
                return None

    def browse(self, item: str) -> "Screen[bool]":
        """True to go on to the menu."""
        return (yield from browsing.show(self.stage, self.view, item, self.store, from_start=True))

    def give_hint(self) -> "Screen[None]":
        with borrowed():
            from handheld.casebook import nudge

            yield from nudge.show(self.stage, self.view, self.stars > 1, self.lose_star)

    def show_steps(self) -> "Screen[None]":
        with borrowed():
            from handheld.casebook import nudge

            yield from nudge.show_all(self.stage, self.view)

    def pick_accused(self, warning: str) -> "Screen[int]":
        with borrowed():
            from handheld.notebook.accusation import AccusationForm

            form = AccusationForm(self.stage, self.view, False, warning)
            is_filled = yield from self.attend(form.pick)  # with no final word
            return mask_of(form.chosen) if is_filled else 0

    def choose(self) -> "Screen[str]":
        view = self.view
        page = Dialog(self.stage, self.title, say("footer"))
        items = [say(key, count=view.journal.length) for key in _CHOICES]
        story, seats, hand, bottom = page.body.spread(
            2 * TINY_LINE + GAP, TINY_LINE + GAP + ICON, 3 * TINY_LINE + GAP, (ROW - 1) * len(items)
        )
        page.text(story.inset(GAP), self.story, tiny=True)
        self.draw_seats(page, seats)
        cards = ", ".join(view.cast.names(view.knowledge.hand))
        name = view.cast.seat_name(view.knowledge.me)
        page.text(hand.inset(GAP), say("hand", name=name, cards=cards), GOLD, tiny=True)
        picture, stars = bottom.cut_left(bottom.width // 3).spread(PICTURE, ICON)
        page.picture(picture, SEALED_ENVELOPE)
        self.draw_stars(page, stars)
        choice = yield from text_menu(page, bottom, items, self.row).choose()
        self.row = max(choice, 0)
        return "leave" if choice == BACK else _CHOICES[choice]

    def draw_seats(self, page: Dialog, region: "Region") -> None:
        """Who plays, and how many cards each has."""
        view, seats = self.view, self.view.edition.seats
        page.text(region.cut_top(TINY_LINE + GAP), say("seats"), SAND, tiny=True)
        row = region.centre(_SEAT_WIDTH * len(seats), region.height)
        for seat, cell in zip(seats, row.columns(len(seats))):
            page.icons(cell.cut_left(ICON + 2 * GAP), [view.cast.head(seat)])
            page.text(cell, str(view.edition.hand_sizes[seat]), PAPER, ALIGN_LEFT)

    def draw_stars(self, page: Dialog, region: "Region") -> None:
        page.icons(region, [STAR] * self.stars + [NO_STAR] * (MOST_STARS - self.stars))

    def accuse(self) -> "Screen[bool]":
        """True when the puzzle is solved."""
        has_spare_star = self.stars > 1
        warning = "puzzle_warning" if has_spare_star else "last_star_warning"
        cards = yield from self.pick_accused(warning)
        if not cards:
            return False
        yield from self.view.knowledge.deduce()
        if cards == self.view.knowledge.solution:
            return True
        self.lose_star()
        self.console.speaker.play(cues.WRONG)
        text = say("wrong" if has_spare_star else "wrong_again")
        yield from notice.tell(self.stage, say("wrong_title"), SEALED_ENVELOPE, text)
        return False

    def confess(self) -> "Screen[None]":
        with borrowed():
            from handheld import confession

            solution = self.view.knowledge.solution
            yield from confession.show(self.console, self.view.cast, solution, self.number)

    def celebrate(self) -> "Screen[bool]":
        """True to go on to the next puzzle."""
        view, save = self.view, self.console.save
        rank_before = career.rank(career.total_stars(save))
        add_win(save, self.number, self.stars)
        self.console.store()
        rank = career.rank(career.total_stars(save))
        yield from self.confess()
        self.console.speaker.play(cues.SOLVED)
        while True:
            page = Dialog(self.stage, say("solved_title", number=self.number), say("solved_footer"))
            news_height = LINE if rank > rank_before else 0
            top, middle, bottom = page.body.spread(
                SPREAD_HEIGHT, ICON + news_height, (ROW - 1) * len(_SOLVED_CHOICES)
            )
            view.cast.draw_spread(page, top, view.knowledge.solution)
            self.draw_stars(page, middle.cut_top(ICON))
            if rank > rank_before:
                words = Wording("ranks")
                page.text(middle, words("promoted", name=words(f"rank_{rank + 1}")), GOLD)
            choice = yield from choose_key(page, bottom, say, _SOLVED_CHOICES)
            if choice != "steps":
                return choice == "next"
            yield from self.show_steps()
