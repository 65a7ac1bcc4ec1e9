"""The words of a case: the engine's events, questions and answers, to and from lines of text."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from board_data import classic as mansion
from board_data import rivals as parlour
from engine import protocol
from engine.cards import FIRST_PLACE, mask_of, members
from engine.classic import Classic
from engine.game import Game
from engine.protocol import ACCUSE, END, EVERYONE, GO, NOBODY, PASSAGE, ROLL, SHOW, SUGGEST
from engine.rivals import Rivals

if TYPE_CHECKING:
    from engine.protocol import Answer, Event

LONGEST_LINE = 65_536  # of input: anything longer is not text

_SUSPECTS = ("scarlet", "mustard", "white", "green", "peacock", "plum")
_WEAPONS = ("candlestick", "dagger", "lead-pipe", "revolver", "rope", "wrench")
_ROOMS = (
    *("kitchen", "ballroom", "conservatory", "dining-room", "billiard-room"),
    *("library", "lounge", "hall", "study"),
)
_LOCATIONS = ("piano", "fireplace", "window", "bookcase", "sofa", "coffee-table", "desk")

_VERBS = {
    "roll": ROLL,
    "passage": PASSAGE,
    "suggest": SUGGEST,
    "accuse": ACCUSE,
    "end": END,
    "go": GO,
    "show": SHOW,
}
_EVENT_WORDS = {
    protocol.DEALT: "hand",
    protocol.PLACED: "token",
    protocol.TURN: "turn",
    protocol.ROLLED: "roll",
    protocol.MOVED: "move",
    protocol.STUCK: "stuck",
    protocol.TOOK_PASSAGE: "passage",
    protocol.SUGGESTED: "suggest",
    protocol.PASSED: "pass",
    protocol.SHOWED: "show",
    protocol.RIGHT: "accuse",
    protocol.WRONG: "accuse",
    protocol.CLOSED: "over",
}
_VERDICTS = {protocol.RIGHT: "right", protocol.WRONG: "wrong"}


class MalformedError(ValueError):
    """The line is not in the notation. Nothing has changed."""


def split_words(line: str) -> list[str]:
    """A line's words in lower case, without its comment or a byte-order mark."""
    return line.lstrip("\ufeff").partition("#")[0].lower().split()


def quote(text: str) -> str:
    """Someone else's text, made short and printable for a message."""
    return ascii(text if len(text) <= 60 else text[:60] + "...")


def _malformed(words: Sequence[str], expected: str) -> MalformedError:
    return MalformedError(f"{quote(' '.join(words))} is not {expected}")


class Notation:
    """One game's words. Reading checks a line's form; whether it is legal is for the rules."""

    def __init__(self, rules: type[Game], places: Sequence[str], width: int, grid: bytes) -> None:
        self.rules = rules
        self.cards = (*_SUSPECTS, *_WEAPONS, *places)
        self._classic = rules is Classic
        self._places = {
            square: f"{square % width},{square // width}" for square in range(len(grid))
        }
        if self._classic:
            self._places.update(enumerate(places, len(grid) + FIRST_PLACE))
        self._place_numbers = {word: place for place, word in self._places.items()}

    def write_event(self, event: "Event") -> str:
        kind, seat, value, _ = event
        words = [_EVENT_WORDS[kind], "none" if seat == NOBODY else str(seat)]
        if kind == protocol.PLACED:
            words[1:] = self.cards[value[0]], self._places[value[1]]
        elif kind == protocol.ROLLED:
            words += map(str, value)
        elif kind == protocol.MOVED:
            words += map(self._places.__getitem__, value)
        elif kind == protocol.TOOK_PASSAGE:
            words.append(self._places[value])
        elif kind == protocol.SHOWED and not value:
            words.append("?")
        else:
            words += self._write_cards(value)
        return " ".join([*words, _VERDICTS[kind]] if kind in _VERDICTS else words)

    def read_event(self, line: str) -> "Event":
        """Any event but `case`. A line does not tell its audience, which is given as everyone."""
        words = split_words(line)
        kind, value = self._read_happening(words)
        if kind == protocol.PLACED or words[:2] == ["over", "none"]:
            return kind, NOBODY, value, EVERYONE
        seats = [str(seat) for seat in range(self.rules.SEATS)]
        if words[1] not in seats:
            raise _malformed(words[1:2], f"a seat from 0 to {seats[-1]}")
        return kind, int(words[1]), value, EVERYONE

    def _read_happening(self, words: list[str]) -> tuple[int, Any]:
        match words:
            case ["hand", _, *cards] if len(cards) == (3 if self._classic else 8):
                return protocol.DEALT, self._read_cards(cards)
            case ["token", card, place]:
                return protocol.PLACED, (self._read_card(card), self._read_place(place))
            case ["turn", _]:
                return protocol.TURN, 0
            case ["roll", _, *dice] if len(dice) == (2 if self._classic else 1):
                if not re.fullmatch("[1-6]( [1-6])?", " ".join(dice)):
                    raise _malformed(dice, "a roll of the dice")
                return protocol.ROLLED, tuple(map(int, dice))
            case ["move", _, *steps] if steps:
                return protocol.MOVED, tuple(map(self._read_place, steps))
            case ["stuck", _]:
                return protocol.STUCK, 0
            case ["passage", _, room] if room in _ROOMS:
                return protocol.TOOK_PASSAGE, self._read_place(room)
            case ["suggest", _, *cards]:
                return protocol.SUGGESTED, self._read_kinds(cards, 3 if self._classic else 2)
            case ["pass", _]:
                return protocol.PASSED, 0
            case ["show", _, card]:
                unseen = card == "?" and self._classic
                return protocol.SHOWED, 0 if unseen else self._read_cards([card])
            case ["accuse", _, *cards, "right" | "wrong" as verdict]:
                kind = protocol.RIGHT if verdict == "right" else protocol.WRONG
                return kind, self._read_kinds(cards, 3)
            case ["over", _, *cards]:
                return protocol.CLOSED, self._read_kinds(cards, 3)
        raise _malformed(words, "an event of this game")

    def write_question(self, verbs: int, options: Sequence[int]) -> str:
        words = [word for word, verb in _VERBS.items() if verb & verbs]
        choices = sorted(self._write_value(verbs, option)[0] for option in options)
        return " ".join(["ask", *words, *choices])

    def read_question(self, line: str) -> tuple[int, list[int]]:
        """The verbs allowed, and the values of GO or SHOW in rising order."""
        match words := split_words(line):
            case ["ask", "go", *places] if places:
                return GO, sorted(set(map(self._read_place, places)))
            case ["ask", "show", *cards] if cards:
                return SHOW, [1 << card for card in members(self._read_cards(cards))]
            case ["ask", *verbs] if verbs and set(verbs) <= _VERBS.keys() - {"go", "show"}:
                return sum(_VERBS[verb] for verb in set(verbs)), []
        raise _malformed(words, "a question")

    def write_answer(self, verb: int, value: int) -> str:
        word = next(word for word in _VERBS if _VERBS[word] == verb)
        return " ".join([word, *self._write_value(verb, value)])

    def read_answer(self, line: str) -> "Answer":
        match words := split_words(line):
            case ["roll" | "passage" | "end" as verb]:
                return _VERBS[verb], 0
            case ["go", place]:
                return GO, self._read_place(place)
            case ["show", card]:
                return SHOW, self._read_cards([card])
            case ["suggest" | "accuse" as verb, *cards] if cards:
                named = self._read_cards(cards)
                if cards != self._write_cards(named):
                    raise _malformed(cards, "in the order suspect, weapon, place")
                return _VERBS[verb], named
        raise _malformed(words, "an answer")

    def _write_value(self, verb: int, value: int) -> list[str]:
        return [self._places[value]] if verb == GO else self._write_cards(value)

    def _write_cards(self, cards: int) -> list[str]:
        return [self.cards[card] for card in members(cards)]

    def _read_card(self, word: str) -> int:
        if word not in self.cards:
            raise _malformed([word], "a card of this game")
        return self.cards.index(word)

    def _read_cards(self, words: list[str]) -> int:
        cards = mask_of([self._read_card(word) for word in words])
        if len(set(words)) < len(words):
            raise _malformed(words, "a list of different cards")
        return cards

    def _read_kinds(self, words: list[str], kinds: int) -> int:
        cards = self._read_cards(words)
        if not len(words) == kinds == sum(bool(cards & kind) for kind in self.rules.KINDS):
            raise _malformed(words, f"{kinds} cards of different kinds")
        return cards

    def _read_place(self, word: str) -> int:
        if word not in self._place_numbers:
            raise _malformed([word], "a place on this board")
        return self._place_numbers[word]


NOTATIONS = {
    "classic": Notation(Classic, _ROOMS, mansion.WIDTH, mansion.GRID),
    "rivals": Notation(Rivals, _LOCATIONS, parlour.WIDTH, parlour.GRID),
}
