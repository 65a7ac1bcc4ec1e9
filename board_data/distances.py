"""How far each room of the mansion is. The table stays on the drive, which spares 2.4 KB."""

import sys

_ROOMS = 9

# It is kept open, because opening it would take ten times as long as a look-up.
table = open(__file__[: __file__.rindex("distances")] + "classic_distances.bin", "rb")  # noqa: SIM115
if sys.implementation.name == "cpython":
    import io

    # On a PC, forked processes would share one place in the file.
    with table:
        table = io.BytesIO(table.read())  # type: ignore[assignment]


def steps_to_rooms(place: int) -> bytes:
    """The shortest walk to each of the nine rooms, with no pawn in the way."""
    table.seek(place * _ROOMS)
    return table.read(_ROOMS)
