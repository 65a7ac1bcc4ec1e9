"""The stand-ins for a handheld's built-in modules take what it takes, and refuse the rest."""

import importlib
import io
from array import array
from types import SimpleNamespace

import pytest

from drawn import SHEETS, block, group, palette, text
from pocket_sleuth.simulator import fakes
from pocket_sleuth.simulator.drive import BLOCK, FOLDERS_BLOCK, Drive
from pocket_sleuth.simulator.fakes import graphics, sound
from pocket_sleuth.simulator.fakes.keys import Event, EventQueue
from pocket_sleuth.simulator.machine import Machine
from pocket_sleuth.simulator.memory import Memory
from pocket_sleuth.simulator.models import MODELS

SECTOR = bytes(range(256)) * 2


def switch_on(board_id):
    """The machine, and its modules by their names."""
    model = MODELS[board_id]
    machine = Machine(board_id, model, Memory(model.memory_size, bytearray()), lambda: None)
    fakes.install(machine)
    audio = ("audioio", "audiocore") if board_id == "pygamer" else ("pwmio",)
    names = ("board", "alarm", "supervisor", "digitalio", "analogio", "neopixel_write", *audio)
    return machine, SimpleNamespace(**{name: importlib.import_module(name) for name in names})


def setter(thing, name):
    return lambda value: setattr(thing, name, value)


def takes(write, least, most, error=ValueError):
    """Whether both ends are taken, and nothing beyond them."""
    write(least)
    write(most)
    for beyond in (least - 1, most + 1):
        with pytest.raises(error):
            write(beyond)
    return True


def test_the_display_objects_have_a_boards_limits():
    for name in ("x", "y"):
        assert takes(setter(block(0, 0, 1, 1), name), -32768, 32767)
    for name in ("width", "height"):
        assert takes(setter(block(0, 0, 1, 1), name), 1, 32767)
    assert takes(setter(block(0, 0, 1, 1), "color_index"), 0, 32767)
    assert takes(setter(group(), "scale"), 1, 32767)
    assert takes(lambda scale: graphics.Group(scale=scale), 1, 32767)
    assert takes(lambda width: graphics.Bitmap(width, 1, 2), 0, 32767)
    assert takes(lambda height: graphics.Bitmap(1, height, 2), 0, 32767)
    assert takes(lambda rgb: palette().__setitem__(1, rgb), 0, 0xFFFFFF)
    assert takes(palette().make_transparent, 0, 15)


def test_a_grid_has_only_its_own_cells_and_its_sheets_tiles():
    grid = text("abc\ndef")
    assert takes(grid.__getitem__, 0, 5, IndexError)
    assert takes(lambda cell: grid.__setitem__(cell, 1), 0, 5, IndexError)
    assert takes(lambda x: grid[x, 0], 0, 2, IndexError)
    assert takes(lambda y: grid[0, y], 0, 1, IndexError)
    assert takes(lambda tile: grid.__setitem__(0, tile), 0, 175)
    assert grid[1, 1] == grid[4] == ord("e") - 32
    many = graphics.TileGrid(graphics.Bitmap(300, 1, 2), pixel_shader=palette(), tile_width=1)
    assert takes(lambda tile: many.__setitem__(0, tile), 0, 255)


@pytest.mark.parametrize(
    "shape", [{"width": 0}, {"height": 0}, {"tile_width": 4}, {"tile_height": 4}]
)
def test_a_grid_must_have_cells_and_whole_tiles(shape):
    with pytest.raises(ValueError, match="must"):
        graphics.TileGrid(graphics.Bitmap(6, 6, 2), pixel_shader=palette(), **shape)


def test_the_display_objects_have_a_boards_defaults():
    grid = graphics.TileGrid(graphics.Bitmap(6, 4, 2), pixel_shader=palette())
    box = graphics.Rectangle(pixel_shader=palette(), width=2, height=2)
    parent = graphics.Group()
    assert {(part.x, part.y, part.hidden) for part in (grid, box, parent)} == {(0, 0, False)}
    assert (grid.width, grid.height, grid.tile_width, grid.tile_height, grid[0]) == (1, 1, 6, 4, 0)
    assert (box.color_index, parent.scale, graphics.Palette(2).shown) == (0, 1, (0, 0))
    depths = [graphics.Bitmap(1, 1, values).bits_per_value for values in (2, 3, 4, 5, 16, 17)]
    assert depths == [1, 2, 2, 4, 4, 8]


def test_a_colour_can_be_made_opaque_again():
    colours = palette()
    colours[0] = 0x123456
    assert colours.shown[0] is None
    colours.make_opaque(0)
    assert colours.shown[0] == 0x123456


def test_a_layer_that_is_replaced_or_removed_is_free_again():
    first, second = block(0, 0, 1, 1), block(0, 0, 2, 2)
    parent = group(first)
    parent[0] = second
    assert (first in parent, second in parent) == (False, True)
    parent.remove(second)
    assert (len(parent), len(group(first, second))) == (0, 2)


def test_pixels_are_read_only_in_the_arts_form_and_only_if_they_are_there():
    with open(SHEETS / "tiny.pix", "rb") as file:
        with pytest.raises(NotImplementedError):
            graphics.readinto(graphics.Bitmap(8, 1, 2), file, 1)
        with pytest.raises(NotImplementedError):
            graphics.readinto(graphics.Bitmap(8, 1, 256), file, 8, 1, True)
        file.seek(-1, io.SEEK_END)
        with pytest.raises(EOFError):
            graphics.readinto(graphics.Bitmap(8, 2, 2), file, 1, 1, True)


def test_a_handheld_starts_with_noise_in_its_sleep_memory_and_a_clock_that_soon_wraps():
    machine, modules = switch_on("pygamer")
    assert len(modules.alarm.sleep_memory) == 256
    assert all(modules.alarm.sleep_memory)
    assert (machine.display.auto_refresh, machine.runtime.autoreload) == (True, True)
    machine.now_ms = 65535
    assert modules.supervisor.ticks_ms() == (1 << 29) - 1
    machine.now_ms += 1
    assert modules.supervisor.ticks_ms() == 0
    assert takes(setter(machine.display, "brightness"), 0, 1)


def test_a_reset_keeps_the_sleep_memory_and_restarts_the_clock_and_a_reload_keeps_both():
    machine, _ = switch_on("pygamer")
    machine.sleep_memory[0], at_boot = 1, machine.ticks_ms()
    machine.now_ms += 5
    machine.restart("reload")
    assert machine.ticks_ms() == at_boot + 5
    machine.restart("reset")
    assert (machine.ticks_ms(), machine.sleep_memory[0]) == (at_boot, 1)
    machine.reset()
    assert machine.sleep_memory[0] != 1


def test_pins_refuse_what_they_are_not_wired_for():
    _, modules = switch_on("pygamer")
    board = modules.board
    with pytest.raises(TypeError):
        modules.digitalio.DigitalInOut("NEOPIXEL")
    with pytest.raises(AttributeError, match="input"):
        modules.digitalio.DigitalInOut(board.NEOPIXEL).value = True
    with pytest.raises(ValueError, match="in use"):
        modules.digitalio.DigitalInOut(board.NEOPIXEL)
    with pytest.raises(ValueError, match="Invalid pin"):
        modules.analogio.AnalogIn(board.BUTTON_OUT)
    with pytest.raises(ValueError, match="where the board has SPEAKER"):
        modules.audioio.AudioOut(board.BUTTON_CLOCK)
    with pytest.raises(ValueError, match="where the board has A1"):
        modules.audioio.AudioOut(board.SPEAKER, right_channel=board.BUTTON_LATCH)
    with pytest.raises(TypeError):
        modules.neopixel_write.neopixel_write(board.NEOPIXEL, b"")


def test_the_dac_and_the_beeper_have_their_limits():
    _, modules = switch_on("pygamer")
    with pytest.raises(ValueError, match="buffer"):
        modules.audiocore.RawSample(array("I", [0]))
    sample = modules.audiocore.RawSample(array("H", [0, 1]), sample_rate=1_000_000)
    audio = modules.audioio.AudioOut(modules.board.SPEAKER)
    audio.play(sample)
    sample.sample_rate += 1
    with pytest.raises(ValueError, match="sample_rate"):
        audio.play(sample)
    machine, modules = switch_on("pajenicko_picopad")
    beeper = modules.pwmio.PWMOut(modules.board.AUDIO)
    assert (beeper.frequency, beeper.duty_cycle) == (500, 0)
    assert takes(setter(beeper, "duty_cycle"), 0, 0xFFFF)
    assert machine.hertz == 0  # a pin that is always high is silent too
    with pytest.raises(AttributeError):
        beeper.frequency = 440


def test_the_keys_queue_overflows_at_sixty_five_events():
    queue = EventQueue()
    for number in range(65):
        assert not queue.overflowed
        queue.record(Event(number, True))
    assert queue.overflowed
    assert [event.key_number for event in iter(queue.get, None)] == list(range(64))


def test_the_memory_takes_no_slice_with_a_step():
    memory = Memory(8, bytearray(b"abc"))
    assert (len(memory), memory[0:4:1]) == (8, b"abc\xff")
    with pytest.raises(NotImplementedError):
        memory[0:4:2]
    with pytest.raises(NotImplementedError):
        memory[0:4:2] = b"ab"


@pytest.fixture
def drive():
    """With a file of two blocks, which may be written."""
    drive = Drive()
    drive.put("/file", bytes(2 * BLOCK))
    with pytest.raises(OSError, match="Read-only"):
        drive.open("/file", "r+b")
    drive.remount("/", readonly=False)
    return drive


def test_a_write_reaches_the_flash_at_a_sync_or_when_another_block_is_written(drive):
    file = drive.open("/file", "r+b")
    file.write(SECTOR * 2)
    assert (drive.open("/file", "rb").read(512), drive.erases) == (SECTOR, {})
    file.seek(BLOCK)
    file.write(SECTOR)
    assert drive.erases == {1: 1}
    drive.sync()
    drive.sync()
    assert drive.erases == {1: 1, 2: 1}
    assert drive.contents()["/file"][: BLOCK + 512] == (SECTOR * 2).ljust(BLOCK, b"\0") + SECTOR


def test_closing_a_file_erases_its_folder_only_if_it_was_written(drive):
    with drive.open("/file", "r+b"):
        pass
    assert drive.erases == {}
    with drive.open("/file", "r+b") as file:
        file.write(SECTOR)
    file.close()
    assert drive.erases == {1: 1, FOLDERS_BLOCK: 1}
    drive.open("/file", "r+b").write(SECTOR)
    drive.close_all()
    assert drive.erases[FOLDERS_BLOCK] == 2


@pytest.mark.parametrize(("at", "content"), [(1, SECTOR), (0, b"x"), (2 * BLOCK, SECTOR)])
def test_only_whole_sectors_within_the_file_can_be_written(drive, at, content):
    file = drive.open("/file", "r+b")
    file.seek(at)
    with pytest.raises(NotImplementedError):
        file.write(content)


def test_a_file_reads_the_same_in_pieces_and_costs_more_to_open():
    content, costs = SECTOR * 5 + b"end", []
    for pieces in (1, 2, 3):
        drive = Drive()
        drive.put("/file", content, pieces)
        file = drive.open("/file", "rb")
        file.seek(500)
        assert (file.read(20), file.read()) == (content[500:520], content[520:])
        assert drive.stat("/file")[6] == len(content)
        costs.append(drive.allocated)
    assert costs == [16, 32, 48]


def test_a_file_is_in_one_piece_unless_more_are_asked_for(drive):
    drive.open("/file", "rb")
    assert drive.allocated == 16


def test_a_synthesizers_note_is_heard_only_while_its_clock_runs():
    machine, modules = switch_on("ugame22")
    pins = [getattr(modules.board, name) for name in machine.model.i2s]
    note = sound.Note(frequency=440, amplitude=0.5)
    synthesizer, amplifier = sound.Synthesizer(sample_rate=8000), sound.I2SOut(*pins)
    synthesizer.press(note)
    assert machine.hertz == 0
    amplifier.play(synthesizer)
    assert (machine.hertz, machine.loudness, note.amplitude) == (440, 0.5, 0.5)
    amplifier.stop()
    assert machine.hertz == 0
