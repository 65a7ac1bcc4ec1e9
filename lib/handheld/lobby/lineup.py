"""The last look before a case: people's names, Rivals' pawns and who starts, and its number."""

from engine.edition import RIVALS
from engine.save import roster
from engine.save.roster import NAMELESS
from engine.save.setup import OWL
from handheld.cast import Cast
from handheld.kit.buttons import LEFT, RIGHT, A, B, step
from handheld.kit.colours import SAND
from handheld.kit.layout import LINE, ROW
from handheld.kit.loader import visit
from handheld.kit.menu import BACK
from handheld.kit.page import Dialog
from handheld.lobby.grid import OptionList, explain
from handheld.lobby.steps import pick_item, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.setup import Setup
    from handheld.console import Console
    from handheld.kit.buttons import Screen

# A row is a person's seat, for their name, or one of these.
_PAWN, _STARTER, _NUMBER, _BEGIN = 10, 11, 12, 13
_DEVICE = 0


def show(console: "Console", setup: "Setup") -> "Screen[bool]":
    """True to begin."""
    lineup = _Lineup(console, setup)
    while (yield from lineup.edit()):
        if len(setup.people()) == 1:
            break
        items, blurbs = say.all("pickers"), say.all(setup.edition().board + "_pickers")
        picker = yield from pick_item(console.stage, say("who_picks"), items, blurbs)
        if picker != BACK:
            setup.device_shows = picker == _DEVICE
            break
    else:
        return False
    lineup.finish()
    return True


class _Lineup:
    def __init__(self, console: "Console", setup: "Setup") -> None:
        self.console = console
        self.save = console.save
        self.setup = setup
        self.cast = Cast(setup.edition(), console.card_names, setup)
        self.people = setup.people()
        self.starter = 0
        self.rows = self.people[:] if len(self.people) > 1 else [_PAWN]
        if setup.game == RIVALS:
            self.rows.append(_STARTER)
        self.rows += [_NUMBER, _BEGIN]
        self.row = _BEGIN
        for seat in self.people:  # one name may have been left with two of these pawns
            if self.person(seat) in self.others(seat):
                roster.set_player(self.save, setup.pawns[seat], NAMELESS)

    def finish(self) -> None:
        if self.starter:  # it is always seat 0 that starts
            self.setup.players.reverse()
            self.setup.pawns.reverse()
        roster.name_people(self.save, self.setup)

    def edit(self) -> "Screen[bool]":
        """True for Begin, and False for B."""
        stage = self.console.stage
        while (yield from self.choose_row()):
            if self.row == _BEGIN:
                return True
            if self.row == _NUMBER:
                self.setup.number = yield from visit(
                    "lobby.dial:case_number", stage, self.setup.number
                )
            else:
                old = roster.name_of(self.save, self.person(self.row))
                self.give_name(self.row, (yield from visit("lobby.dial:name", stage, old)))
        return False

    def choose_row(self) -> "Screen[bool]":
        """Until A on a row that leads to another screen, or B."""
        stage, rows = self.console.stage, self.rows
        page = Dialog(stage, say("lineup"))
        region, score = page.body, None
        if self.setup.game == RIVALS and len(self.people) > 1:
            score = page.field(region.cut_bottom(3 * LINE).centre(region.width, 2 * LINE), SAND)
        region = region.centre(region.width, min(region.height, (ROW + 2) * len(rows)))
        headings = [page.lettering(self.heading(row)) for row in rows]
        options = OptionList(page, region, headings, rows.index(self.row))
        while True:
            self.row = row = rows[options.at]
            roster.name_people(self.save, self.setup)
            for each, field in zip(rows, options.values):
                field.show(self.value(each))
            if score:
                score.show(self.score())
            button = yield from explain(page.footer, self.footer())
            if button == B:
                return False
            if button == A and row not in (_PAWN, _STARTER):
                return True
            options.follow(button)
            if change := step(button, LEFT, RIGHT | A):
                self.change(change)

    def heading(self, row: int) -> str:
        return self.cast.pawn_name(row) if row < _PAWN else say.one("lineup_rows", row - _PAWN)

    def value(self, row: int) -> str:
        if row == _BEGIN:
            return ""
        if row == _NUMBER:
            return str(self.setup.number) if self.setup.number else say("random")
        if row == _PAWN:
            return self.cast.pawn_name(self.people[0])
        if row != _STARTER:
            return self.setup.names[row] or say("no_name")
        if len(self.people) == 1:
            return say.one("starters", self.starter)
        return self.cast.seat_name(self.starter)

    def footer(self) -> str:
        if self.row == _STARTER:
            return say("starter_footer")
        if self.row == _PAWN:
            return say("change_footer")
        return say("name_footer" if self.row < _PAWN else "footer")

    def score(self) -> str:
        first, second = self.setup.pawns
        return say(
            "score",
            first=self.cast.seat_name(0),
            last=self.cast.seat_name(1),
            won=roster.wins(self.save, first, second),
            lost=roster.wins(self.save, second, first),
        )

    def change(self, change: int) -> None:
        if self.row == _PAWN:
            self.setup.pawns.reverse()
        elif self.row == _STARTER:
            self.starter = 1 - self.starter
        elif self.row < _PAWN:
            known = [person for person in self.free(self.row) if roster.name_of(self.save, person)]
            known.insert(0, NAMELESS)
            person = self.person(self.row)
            at = known.index(person) if person in known else 0
            roster.set_player(
                self.save, self.setup.pawns[self.row], known[(at + change) % len(known)]
            )

    def give_name(self, seat: int, name: str) -> None:
        """A known name is that person again. A new one takes an empty place, or else another's."""
        names = [roster.name_of(self.save, person) for person in range(roster.PLACES)]
        if not name:
            person = NAMELESS
        elif name in names:
            person = names.index(name)
            if person in self.others(seat):
                return
        else:
            person = min(self.free(seat), key=self.worth_keeping)
            roster.set_name(self.save, person, name)
        roster.set_player(self.save, self.setup.pawns[seat], person)

    def worth_keeping(self, person: int) -> int:
        """0 for an empty place, and then more for each pawn that remembers this person."""
        if not roster.name_of(self.save, person):
            return 0
        return 1 + [roster.player_of(self.save, pawn) for pawn in range(OWL + 1)].count(person)

    def person(self, seat: int) -> int:
        return roster.player_of(self.save, self.setup.pawns[seat])

    def others(self, seat: int) -> list[int]:
        return [self.person(other) for other in self.people if other != seat]

    def free(self, seat: int) -> list[int]:
        """The roster's places that nobody else at this table has."""
        return [person for person in range(roster.PLACES) if person not in self.others(seat)]
