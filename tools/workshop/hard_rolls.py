"""The classic rolls that cost the path search most, for the benchmark and the tests."""

# (pips, the pawns' places with the mover first)
HARD_ROLLS: list[tuple[int, list[int]]] = [
    (12, [390, 416, 369, 436, 387]),
    (12, [233, 279, 230, 229, 184, 305]),
    (12, [613, 160, 203, 151, 202, 207]),
    (12, [496, 543, 500, 474, 400]),
    (12, [439, 440]),
    (12, [613, 202, 229, 225]),
    (12, [613]),  # from the ballroom, which has the most walks
]
