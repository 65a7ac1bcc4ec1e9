"""The sounds, as pairs of a MIDI note (0 is a rest) and its length in hundredths of a second."""

DICE = bytes((72, 2, 0, 1, 79, 2))
STEP = bytes((60, 1))
CARD = bytes((76, 4, 83, 6))
SILENCE = bytes((67, 10, 66, 10, 65, 20))  # nobody answers
SUSPENSE = bytes((57, 12, 0, 12, 58, 12, 0, 12, 59, 12, 0, 12, 60, 24))
WRONG = bytes((58, 18, 57, 18, 52, 45))
SOLVED = bytes((72, 9, 76, 9, 79, 9, 84, 20, 79, 9, 84, 40))
