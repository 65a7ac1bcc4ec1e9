"""The bench's code that runs inside MicroPython, beside the game."""
