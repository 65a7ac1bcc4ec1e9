"""What a player decides before playing: the settings, and who sits where."""

from engine.edition import ALL_SEATS, CLASSIC, Edition

# In a seat, where 0 to 3 are the computer's levels.
PERSON = 4
EMPTY = 5

# Values of the settings.
NORMAL, BRISK, INSTANT = 0, 1, 2
ASSISTANT_OFF, FACTS, DEDUCTIONS = 0, 1, 2

# In the order of the saved bytes: each setting's name, how many values it has, and its default.
SETTINGS = (
    ("speed", 3, NORMAL),
    ("volume", 4, 2),
    ("lights", 2, 1),
    ("brightness", 5, 4),
    ("assistant", 3, ASSISTANT_OFF),
)


class Settings:
    speed: int
    volume: int  # 0 is silent
    lights: int  # 0 is off
    brightness: int  # 0 is the dimmest
    assistant: int

    def __init__(self) -> None:
        for name, _, default in SETTINGS:
            setattr(self, name, default)


class Setup:
    """Who plays what. `players` and `pawns` go by seat."""

    def __init__(self, game: int, players: list[int]) -> None:
        self.game = game
        self.players = players
        self.pawns = list(ALL_SEATS[: len(players)])
        self.number = 0  # not chosen yet
        self.device_shows = False  # the device picks the cards that people show

    def seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player != EMPTY]

    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player == PERSON]

    def edition(self) -> Edition:
        return Edition(self.game, tuple(self.seats()) if self.game == CLASSIC else None)
