"""The handhelds: one module a family, chosen by board id. docs/boards.md says how to add one."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.hardware.device import Device

FAMILIES = {
    "pygamer": "arcade",
    "pybadge": "arcade",
    "pimoroni_picosystem": "pico",
    "pajenicko_picopad": "pico",
    "ugame22": "ugame22",
}


def connect() -> "Device | None":
    """Claim this board's pins. None if it is not a board that we know."""
    import board  # here, so that a PC can read FAMILIES

    family = FAMILIES.get(board.board_id)
    if family is None:
        return None
    device: Device = __import__("handheld.hardware." + family, None, None, ("Handheld",)).Handheld()
    return device
