"""The Hint: what an Expert would do with this person's view, and why. It never advises a gamble."""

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
    from handheld.case.table import Table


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
    game, knowledge, detective = table.game, person.knowledge, table.detectives[person.seat]
    yield from knowledge.deduce()
    verbs = game.verbs if knowledge.solution or game.verbs == ACCUSE else game.verbs & ~ACCUSE
    options = game.options()
    verb, value = yield from detective.decide(verbs, options)
    chances = yield from detective.chances()
    if verb == SHOW:
        asker = table.seat_name(game.player)
        if knowledge.shown_to[game.player] & value:
            reason = asker + " has seen it already, and so learns nothing"
        else:
            reason = (
                "it gives the least away" if len(options) > 1 else "it is the only one you hold"
            )
        return "show " + mention(table, members(value)[0]), sentence(reason)
    if verb == ACCUSE:
        step = "accuse " + listed(table.names(value))
        if not knowledge.solution:
            return step, "Nothing is proved, but these are the likeliest."
        unclear = [
            card for card in members(value) if person.open_cards(_kind(table, card)) != 1 << card
        ]
        return step, because(table, knowledge, (unclear or members(value))[0])
    if verb == SUGGEST:
        step = "suggest " + listed(table.names(value))
    elif verb == GO:
        captions = [route[1] for route in table.routes(person, options) if route[0] == value]
        step = captions[0] if captions else _heading(table, person, value, options)
    else:
        step = "take the passage" if verb == PASSAGE else "end your turn" if verb == END else "roll"
    if knowledge.solution:
        return step, "You can prove the case: now get to the body and accuse."
    # The lead: the likeliest card that is still in doubt, of those that this step is about.
    doubtful = knowledge.may_hold[-1] & ~knowledge.holds[-1]
    about = value if verb == SUGGEST else 1 << table.card_at(value) + 1 >> 1 if verb == GO else 0
    _, lead = max([(chances[card], card) for card in members(doubtful & about or doubtful)])
    left = count(doubtful & _kind(table, lead))
    odds = min(max(5, (chances[lead] + 2) // 5 * 5), 95)
    if verb == END:
        return step, sentence(
            f"it is too soon to accuse: {left} {kind_word(table, lead)}s are in doubt"
        )
    it = mention(table, lead)
    if doubtful & about:
        return step, sentence(f"it tests {it}, which is about {odds}% likely to be guilty")
    return step, sentence(f"go on asking: {it} is your best lead, at about {odds}%")


def _heading(table: "Table", person: "Person", place: int, options: list[int]) -> str:
    """A square that no route ends on is named by the route that ends nearest to it."""
    columns = table.BOARD[0]
    gaps = [
        (abs(end % columns - place % columns) + abs(end // columns - place // columns), caption)
        for route, caption, _, _ in table.routes(person, options)
        for end in table.squares(route)
    ]
    return min(gaps)[1]


def _kind(table: "Table", card: int) -> int:
    return table.game.KINDS[min(card // 6, 2)]


def _overlooked(table: "Table", person: "Person") -> int:
    """A proved card that the notepad still has in doubt, a guilty one first; or -1."""
    knowledge = person.knowledge
    doubted = [person.open_cards(kind) for kind in table.game.KINDS]
    unmarked = sum([cards for cards in doubted if count(cards) > 1])
    return (members(unmarked & knowledge.holds[-1] or unmarked & ~knowledge.may_hold[-1]) + [-1])[0]
