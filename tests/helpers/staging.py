"""Cases in which a test gives every seat's answers, for the game to take up from a save."""

from board_data.distances import steps_to_rooms
from board_data.rivals import BODY
from engine.cards import FIRST_PLACE, mask_of, members
from engine.classic import Classic
from engine.edition import CLASSIC, RIVALS
from engine.mansion import INDOORS, room_at
from engine.protocol import ACCUSE, END, GO, ROLL, SHOW, SUGGEST, TURN
from engine.rivals import Rivals, steps_between
from engine.save.beginning import begin
from engine.save.setup import EMPTY, GUIDED, PERSON, RANKED, Setup
from handheld.notebook.view import TICKED
from playing import boot
from workshop.saves import read_save, write_save

ALONE = (PERSON, 0, 0, EMPTY, EMPTY, EMPTY)
FRIENDS = (PERSON, PERSON, 0, EMPTY, EMPTY, EMPTY)


class Staged:
    """No detective is asked, so nothing here changes when they do."""

    def __init__(self, players=ALONE, number=1, memory=None, is_guided=False):
        self.memory = bytearray(4096) if memory is None else memory
        self.save = read_save(self.memory)
        setup = Setup(RIVALS if len(players) == 2 else CLASSIC, list(players))
        setup.number = number
        setup.kind = GUIDED if is_guided else RANKED
        begin(self.save, setup)
        self.game = (Rivals if setup.game == RIVALS else Classic)(setup.edition(), number)
        self.hands = self.game._hands[:]
        self.solution = members(self.game._solution)
        self.rounds = 1

    def answer(self, verb, value=0):
        self.save.add(verb, value)
        self.rounds += sum(event[:2] == (TURN, 0) for event in self.game.answer(verb, value))

    def pass_turn(self):
        """In classic."""
        if not self.game.verbs & END:
            self.answer(ROLL)
        if self.game.verbs == GO:
            self.answer(GO, self.game.options()[-1])
        self.answer(END)

    def wait_for(self, seat):
        while self.game.player != seat:
            self.pass_turn()

    def enter(self, room, seat=0):
        """That seat, whose turn it is, walks there, over as many rounds as it takes."""

        def distance(place):
            if room_at(place):
                return 0 if room_at(place) == room else 99
            return steps_to_rooms(place)[room - FIRST_PLACE]

        while self.game.pawns[seat] != INDOORS + room:
            if not self.game.verbs & ROLL:
                self.answer(END)
                self.wait_for(seat)
            self.answer(ROLL)
            if self.game.verbs == GO:
                self.answer(GO, min(self.game.options(), key=distance))

    def suggest(self, *cards):
        self.answer(SUGGEST, mask_of(cards))
        if self.game.verbs == SHOW:
            self.answer(SHOW, self.game.options()[0])

    def prove(self):
        """The first seat names the solution, and all pass. Returns the round."""
        suspect, weapon, place = self.solution
        if self.save.setup.game == CLASSIC:
            self.enter(place)
            self.suggest(suspect, weapon, place)
            return self.rounds
        for card in (weapon, place):
            self.land_on(next(at for at, there in self.game.evidence.items() if there == card))
            proved_in = self.rounds
            self.suggest(suspect, card)
        return proved_in

    def land_on(self, square, may_stop_short=False):
        """In Rivals. On the way, both pawns keep to the bare floor."""
        game = self.game
        while True:
            self.answer(ROLL)
            floor = [at for at in game.options() if at not in game.evidence and at != BODY]
            if game.player == 1:
                self.answer(GO, max(floor))
            elif square in game.options():
                self.answer(GO, floor[0] if may_stop_short else square)
                return
            else:
                self.answer(GO, min(floor, key=lambda at: steps_between(at, square)))

    def accuse(self, *cards):
        self.answer(ACCUSE, mask_of(cards or self.solution))

    def circle_solution(self):
        """In the first seat's notepad, so that an accusation starts on it."""
        marks, told = self.save.notes(0)
        for card in self.solution:
            marks[card] = TICKED
        self.save.keep_notes(0, marks, told)

    def resume(self, board="pygamer"):
        write_save(self.save, self.memory)
        player = boot(board=board, memory=self.memory)
        player.choose("Continue")
        return player
