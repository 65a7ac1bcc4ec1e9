"""The classic rolls that cost the path search most, for the benchmark and the tests."""

# (pips, the pawns' places with the mover first)
HARD_ROLLS: list[tuple[int, list[int]]] = [
    # The worst that hill-climbing over the blockers found: out of the ballroom, the billiard
    # room, the library and the lounge.
    (12, [613, 150, 172, 205, 224, 230]),
    (12, [613, 150, 160, 172, 206, 224]),
    (12, [616, 112, 187, 208, 303, 328]),
    (12, [617, 279, 281, 375, 496, 498]),
    (12, [618, 387, 392, 415, 434, 559]),
    # Many near squares, out of reach behind a narrow gap.
    (12, [390, 416, 369, 436, 387]),
    (12, [439, 440]),
    (12, [613]),  # from the ballroom, which has the most walks
]
