"""A hint's words: the step to take, and the reason for it."""

from engine.cards import FIRST_PLACE, count, first_of, has, lowest, members, only
from engine.protocol import ACCUSE, END, GO, PASSAGE, SHOW, SUGGEST
from handheld.kit.story import Story

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.detectives.classic import ClassicDetective
    from engine.detectives.rivals import RivalsDetective
    from handheld.notebook.view import SeatView

_ROUNDED_TO = 5  # percent
_ROLL = 7  # steps, on average. A room so far away counts half

say = Story("advice")  # few are needed, and the thinking has left the heap in small pieces


class Advice:
    """`chances` has each card's percentage of being guilty."""

    def __init__(
        self, view: "SeatView", adviser: "ClassicDetective | RivalsDetective", chances: list[int]
    ) -> None:
        self.view = view
        self.adviser = adviser
        self.knowledge = view.knowledge
        self.chances = chances
        self.doubtful = view.knowledge.possible & ~view.knowledge.guilty

    def for_answer(
        self, verb: int, value: int, options: list[int], goals: dict[int, tuple[str, int]]
    ) -> tuple[str, str]:
        if verb == SHOW:
            return say("show", card=self.mention(lowest(value))), self.why_show(value, options)
        if verb == ACCUSE:
            return self.naming("accuse", value), self.why_accuse()
        if verb == SUGGEST:
            step, reason = self.naming("suggest", value), self.why_ask(value)
        elif verb == GO:
            wording, card = goals[value]
            step = say(wording, card=self.mention(card) if card >= 0 else "")
            reason = self.why_go(card)
        elif verb == END:
            step, reason = say("end"), self.why_wait()
        else:
            step = say("passage" if verb == PASSAGE else "roll", card=self.goal(verb))
            reason = self.need_clues()
        if self.knowledge.solution:
            reason = say(self.view.edition.venue + "_proved")
        return step, reason

    def overlooked(self) -> int:
        """What is worth proving to them: the solution, or a card that the notepad has in doubt."""
        view, knowledge = self.view, self.knowledge
        if knowledge.solution:
            return knowledge.solution
        unmarked = 0
        for kind in view.edition.kinds:
            if not view.conclusion(kind):
                unmarked |= view.open_cards(kind)
        return first_of(unmarked & knowledge.guilty or unmarked & ~knowledge.possible)

    def aside(self) -> str:
        """What the hint has marked."""
        cards = self.overlooked()
        if count(cards) != 1:
            return say("all_circled") if cards else ""
        key = "provably_guilty" if cards & self.knowledge.guilty else "provably_innocent"
        return say(key, card=self.mention(lowest(cards)))

    def goal(self, verb: int) -> str:
        """Where a roll or the passage should take them."""
        if not self.view.edition.has_rooms:
            lead = self.likeliest(self.doubtful) if self.doubtful else 0
            return say("the_body") if self.knowledge.solution else self.mention(lead)
        from board_data.distances import steps_to_rooms
        from engine.mansion import passage_from, room_at

        adviser: ClassicDetective = self.adviser  # type: ignore[assignment]
        here = adviser.pawns[self.knowledge.me]
        if verb == PASSAGE:
            return self.mention(room_at(passage_from(here)))
        assert adviser.plan
        worths, _ = adviser.plan
        rooms = enumerate(zip(worths, steps_to_rooms(here)), FIRST_PLACE)
        _, room = max([(worth // (_ROLL + steps), room) for room, (worth, steps) in rooms if steps])
        return self.mention(room)

    def why_show(self, card: int, options: list[int]) -> str:
        asker = self.knowledge.facts.asker
        if self.knowledge.shown_to[asker] & card:
            return say("seen_already", name=self.view.cast.seat_name(asker))
        return say("least_away" if len(options) > 1 else "only_one")

    def why_accuse(self) -> str:
        knowledge = self.knowledge
        if not knowledge.solution:
            proved = [self.mention(card) for card in members(knowledge.guilty)] + ["", ""]
            return say(f"guess_{count(knowledge.guilty)}_proved", first=proved[0], last=proved[1])
        return say("all_proved")

    def why_ask(self, cards: int) -> str:
        if not cards & self.doubtful:
            return self.need_clues()
        lead = self.likeliest(cards)
        percent = (self.chances[lead] + _ROUNDED_TO // 2) // _ROUNDED_TO * _ROUNDED_TO
        percent = max(_ROUNDED_TO, min(percent, 100 - _ROUNDED_TO))  # it is in doubt, after all
        return say("tests", card=self.mention(lead), percent=percent)

    def why_go(self, card: int) -> str:
        if card < 0:
            return say("near_the_body")
        # From a settled room or piece of evidence, cards of the other kinds can still be named.
        askable = self.doubtful & ~self.kind(card)
        if has(self.doubtful, card) or not askable:
            return self.why_ask(only(card))
        return say("ask_from_there", card=self.mention(self.likeliest(askable)))

    def why_wait(self) -> str:
        if not self.doubtful:
            return ""
        edition, lead = self.view.edition, self.likeliest(self.doubtful)
        left = count(self.doubtful & self.kind(lead))
        return say("too_soon_" + edition.kind_name(lead), count=left)

    def need_clues(self) -> str:
        if not self.doubtful:
            return ""
        return say("best_lead", card=self.mention(self.likeliest(self.doubtful)))

    def likeliest(self, cards: int) -> int:
        return max(members(cards & self.doubtful), key=lambda card: self.chances[card])

    def kind(self, card: int) -> int:
        edition = self.view.edition
        return edition.kinds[edition.kind_of(card)]

    def mention(self, card: int) -> str:
        """A card as it stands in a sentence."""
        return say(self.view.edition.kind_name(card), name=self.view.cast.name(card))

    def naming(self, key: str, cards: int) -> str:
        *first, last = self.view.cast.names(cards)
        return say(key, first=", ".join(first), last=last)
