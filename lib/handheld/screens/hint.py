"""The Hint: the best play from this person's view, and why. It never advises a gamble."""

from engine.cards import count, members
from engine.protocol import ACCUSE, END, GO, PASSAGE, SHOW, SUGGEST
from handheld.buttons import BUTTON, A, B
from handheld.lettering import wrap
from handheld.page import Dialog
from handheld.stage import GOLD, SAND, SLATE
from handheld.widgets.because import because, kind_word, mention, sentence
from handheld.words import LENS, listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Screen
    from handheld.case.person import Person
    from handheld.case.table import Route, Table


def show(table: "Table", person: "Person") -> "Screen[None]":
    page = Dialog(table.console, "Hint", "Thinking...")
    top = page.top
    page.picture(3, top + 2, LENS)
    yield 0
    step, reason = yield from _advise(table, person)
    lines = wrap(sentence(step), 19)
    page.text(42, top + 19 - 5 * len(lines), "\n".join(lines), GOLD)
    below = page.centred(top + 39, reason)
    overlooked = _overlooked(table, person)
    if overlooked >= 0 and because(table, person.knowledge, overlooked) != reason:
        page.box(8, below + 3, 144, 1, SLATE)
        text = "For your notepad: " + because(table, person.knowledge, overlooked)
        page.centred(below + 7, text, SAND, True)
    page.footer("{B}:Close")
    while not (yield BUTTON) & (A | B):
        pass


def _advise(table: "Table", person: "Person") -> "Screen[tuple[str, str]]":
    """The step and its reason."""
    game, knowledge, detective = table.game, person.knowledge, table.detectives[person.seat]
    yield from knowledge.deduce()
    verbs = game.verbs if knowledge.solution or game.verbs == ACCUSE else game.verbs & ~ACCUSE
    options = game.options()
    verb, value = yield from detective.decide(verbs, options)
    if verb == SHOW:
        reason = "It gives the least away." if options[1:] else "It is the only one you hold."
        if knowledge.shown_to[game.player] & value:
            reason = table.seat_name(game.player) + " has seen it already, and so learns nothing."
        return "show " + mention(table, members(value)[0]), reason
    if verb == ACCUSE:
        step = "accuse " + listed(table.names(value))
        if not knowledge.solution:
            return step, "Nothing is proved, but these are the likeliest."
        cards = members(value)
        unclear = [card for card in cards if person.open_cards(_kind(table, card)) != 1 << card]
        return step, because(table, knowledge, (unclear or cards)[0])
    step, tested = "end your turn" if verb == END else "roll", 0
    if verb == SUGGEST:
        step, tested = "suggest " + listed(table.names(value)), value
    elif verb == GO:
        _, step, card, _ = _nearest_route(table, person, value, options)
        step = step.replace("Toward", "head toward")
        tested = 1 << card if card >= 0 else 0
    elif verb == PASSAGE:
        step = "take the passage"
    if knowledge.solution:
        how = "accuse as soon as you may" if game.SEATS > 2 else "get to the body and accuse"
        return step, f"You can prove the case: {how}."
    chances = yield from detective.chances()
    return step, _name_the_lead(table, person, verb, tested, chances)


def _name_the_lead(
    table: "Table", person: "Person", verb: int, tested: int, chances: list[int]
) -> str:
    """The lead is the likeliest card in doubt, of those that the step bears on."""
    doubtful = person.knowledge.may_hold[-1] & ~person.knowledge.holds[-1]
    # From a settled room or piece of evidence, cards of the other kinds can still be named.
    askable = doubtful & ~_kind(table, members(tested)[0]) if verb == GO and tested else 0
    leads = members(doubtful & tested or askable or doubtful)
    chance, lead = max([(chances[card], card) for card in leads])
    it = mention(table, lead)
    if doubtful & tested:
        return (
            f"It tests {it}: about {min(max(5, (chance + 2) // 5 * 5), 95)}% likely to be guilty."
        )
    if askable:
        return f"From there you can ask about {it}."
    if verb == END:
        left = count(doubtful & _kind(table, lead))
        return f"It is too soon to accuse: {left} {kind_word(table, lead)}s are in doubt."
    if verb == GO and not tested:
        return "You must be there to accuse, so it pays to be near."
    return f"You need more clues, and {it} is your best lead."


def _nearest_route(table: "Table", person: "Person", place: int, options: list[int]) -> "Route":
    """The step is put as the route on the Moving screen that ends there, or nearest."""
    goal = table.squares(place)[0]
    return min(
        table.routes(person, options),
        key=lambda route: (table.gap(table.squares(route[0])[0], goal), route[3]),
    )


def _kind(table: "Table", card: int) -> int:
    return table.game.KINDS[min(card // 6, 2)]


def _overlooked(table: "Table", person: "Person") -> int:
    """A proved card that the notepad still has in doubt, a guilty one first; or -1."""
    knowledge = person.knowledge
    doubted = [person.open_cards(kind) for kind in table.game.KINDS]
    unmarked = sum([cards for cards in doubted if count(cards) > 1])
    return (members(unmarked & knowledge.holds[-1] or unmarked & ~knowledge.may_hold[-1]) + [-1])[0]
