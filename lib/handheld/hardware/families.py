"""Which module drives which handheld, by CircuitPython's id for it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.hardware.device import Device

FAMILIES = {
    "pygamer": "arcade",
    "pybadge": "arcade",
    "pimoroni_picosystem": "pico",
    "pajenicko_picopad": "pico",
    "ugame22": "ugame22",
    "hack_club_sprig": "sprig",
}


def connect() -> "Device | None":
    """Claim this handheld's pins. None if it is not one that we know."""
    # Imported here, so that a PC can read FAMILIES.
    import board

    from handheld.kit.loader import load

    if board.board_id not in FAMILIES:
        return None
    device: Device = load("hardware." + FAMILIES[board.board_id]).Handheld()
    _turn_upright(device)
    return device


def _turn_upright(device: "Device") -> None:
    """The last program's display outlives it, and may have been turned round."""
    display = device.display
    found = display.rotation
    if found != device.rotation:
        display.rotation = device.rotation
        if display.height > display.width:  # it was set up anew, with its own idea of up
            display.rotation = found
