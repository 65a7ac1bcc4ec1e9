"""The classic rolls that cost the path search most, for the benchmark and the tests."""

# (pips, the pawns' places with the mover first)
HARD_ROLLS: list[tuple[int, list[int]]] = [
    # The worst that hill-climbing over the blockers found: out of the ballroom, the billiard
    # room, the library and the hall.
    (12, [613, 160, 174, 185, 224, 230]),
    (12, [613, 175, 185, 205, 279, 281]),
    (12, [616, 112, 187, 208, 303, 328]),
    (12, [617, 255, 280, 375, 496, 498]),
    (12, [619, 321, 351, 391, 472, 473]),
    # Many near squares, out of reach behind a narrow gap.
    (12, [390, 416, 369, 436, 387]),
    (12, [439, 440]),
    (12, [613]),  # from the ballroom, which has the most walks
]
