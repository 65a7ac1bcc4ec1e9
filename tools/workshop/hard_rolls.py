"""The classic rolls that cost the path search most, for the benchmark and the tests."""

# (pips, the pawns' places with the mover first)
HARD_ROLLS: list[tuple[int, list[int]]] = [
    # The worst that hill-climbing over the blockers found: out of the ballroom, then the hall.
    (12, [613, 233, 175, 204, 222, 256]),
    (12, [613, 204, 279, 175, 222, 233]),
    (12, [613, 174, 272, 222, 203, 233]),
    (12, [613, 297, 222, 175, 204, 233]),
    (12, [613, 151, 224, 233, 172, 204]),
    (12, [619, 400, 321, 496, 391, 475]),
    # Many near squares, out of reach behind a narrow gap.
    (12, [390, 416, 369, 436, 387]),
    (12, [439, 440]),
    (12, [613]),  # from the ballroom, which has the most walks
]
