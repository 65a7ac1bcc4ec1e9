"""Heap and Python stack, from the 32-bit WebAssembly MicroPython; and room on the drive."""

import json
from collections import Counter
from pathlib import Path, PurePosixPath
from typing import Any

from handheld.errands import CONTINUE, NEW_CASE
from pocket_sleuth.build.contents import for_handheld
from pocket_sleuth.errors import SleuthError
from pocket_sleuth.flashing.manifest import with_manifest
from pocket_sleuth.flashing.room import folder_sizes, occupied
from workshop.bench.interpreters import DRIVE, run, webassembly
from workshop.bench.recording import Script
from workshop.bench.table import KILOBYTE, Row

_DRIVER = Path(__file__).with_name("heap.mjs")
_LEAST_STACK = 768  # the bench's own start-up needs most of this
_ROOMY_STACK = 2560
_STACK_STEP = 8  # frames are aligned to this
_STACK_BUDGET = 1350
_SCREENS_LISTED = 20
_CLUSTER = 512  # what CircuitPython formats a drive under 2 MB with
_FLASHED_KB = 460  # of the Picopad's 508, with the save's file
_ZIP_KB = 490
# With these, the emulated firmware still finishes a case when 12 KB of its heap are taken away.
_SMALL_HEAP_KB = 123
_PICOPAD_HEAP_KB = 128
_PICOSYSTEM_HEAP_KB = 132  # it has 13 KB more than the Picopad, and larger pictures
_CASE_NAMES = 1250  # at 1,261, CircuitPython asks for 7.7 KB in one piece


def _replay(script: Script, stack: int, wanted: object = "") -> Any:
    return json.loads(run("node", _DRIVER, webassembly(), script.file_name, stack, wanted))


def _replay_whole(script: Script, wanted: object) -> Any:
    report = _replay(script, _ROOMY_STACK, wanted)
    if "error" in report:
        frame = script.describe(min(report["frames"], len(script.frames) - 1))
        raise SleuthError(f"the game failed at {frame}\n{report['error']}")
    return report


def frames_played(script: Script) -> int:
    """Raises if the compiled game ever waits for something else, or saves anything else."""
    return int(_replay_whole(script, "")["frames"])


class _Trace:
    """The live heap at each wait of a script, in bytes, above that of the bench's own code."""

    def __init__(self, script: Script) -> None:
        report = _replay_whole(script, "samples")
        self.script = script
        self.samples: list[int] = report["heap"]
        self.opened = {path.lstrip("/") for path in report["opened"]}
        self.names: list[int] = report["names"]
        self.peak = max(self.samples)


def heap_rows(recordings: dict[str, list[Script]]) -> list[Row]:
    by_name = {name: [*map(_Trace, scripts)] for name, scripts in recordings.items()}
    traces = [trace for each in by_name.values() for trace in each]
    pygamer = [trace for trace in traces if trace.script.board_id == "pygamer"]
    loaded = {path for trace in traces for path in trace.opened}
    modules = (path.relative_to(DRIVE) for path in DRIVE.glob("sleuth/handheld/*/**/*.mpy"))
    screens = (path for path in modules if path.parent.name != "hardware")
    missed = sorted(path.stem for path in screens if path.as_posix() not in loaded)
    return [
        _peak_row("Peak live heap", _SMALL_HEAP_KB, pygamer),
        _peak_row("  on the PicoSystem", _PICOSYSTEM_HEAP_KB, by_name["picosystem"]),
        _peak_row("  on the Picopad", _PICOPAD_HEAP_KB, by_name["picopad"]),
        _names_row(traces),
        Row("Screens that were never loaded", len(missed), 0, "files", ", ".join(missed)),
        _growth_row("Growth over a 300-turn case", by_name["long"][-1]),
    ]


def _names_row(traces: list[_Trace]) -> Row:
    """In the Pythons that began with a case, until it is left for the title or a rematch."""
    names, where = max(
        (trace.names[last], trace.script.describe(last))
        for trace in traces
        if trace.script.errand in (CONTINUE, NEW_CASE)
        for last in trace.script.frames_before("Pocket Sleuth")[-1:]
    )
    return Row("Names in a case", names, _CASE_NAMES, "names", where)


def _growth_row(measure: str, trace: _Trace) -> Row:
    """The script's marks `before` and `after` are on the same screen."""
    before, after = (trace.samples[trace.script.marks[name]] for name in ("before", "after"))
    return Row(measure, after - before, KILOBYTE - 1, "bytes", f"{before:,} to {after:,}")


def _peak_row(measure: str, budget_kb: int, traces: list[_Trace]) -> Row:
    worst = max(traces, key=lambda trace: trace.peak)
    frame = worst.samples.index(worst.peak)
    parts = _replay_whole(worst.script, frame)["parts"]
    parts["(data, bitmaps and display objects)"] = worst.peak - sum(parts.values())
    by_screen: dict[str, int] = {}
    for trace in traces:
        for size, shown in zip(trace.samples, trace.script.frames, strict=True):
            by_screen[shown.heading] = max(size, by_screen.get(shown.heading, 0))
    details = (
        "By module, at the peak:",
        *_largest(parts, len(parts)),
        "By screen:",
        *_largest(by_screen, _SCREENS_LISTED),
    )
    where = worst.script.describe(frame)
    return Row(measure, worst.peak / KILOBYTE, budget_kb, "KB", where, details)


def _largest(sizes: dict[str, int], most: int) -> list[str]:
    return [f"{size:>9,}  {name}" for name, size in Counter(sizes).most_common(most)]


def stack_row(scripts: list[Script]) -> Row:
    """The smallest stack in which every script plays to its end, by bisection."""
    enough, where, trace = _LEAST_STACK, "", ""
    for script in scripts:
        if "error" not in _replay(script, enough):
            continue
        _replay_whole(script, "")  # so that only the stack can be what fails below
        too_small, enough = enough, _ROOMY_STACK
        while enough - too_small > _STACK_STEP:
            size = (too_small + enough) // (2 * _STACK_STEP) * _STACK_STEP
            if "error" in _replay(script, size):
                too_small = size
            else:
                enough = size
        failure = _replay(script, too_small)
        where, trace = script.describe(failure["frames"]), failure["error"]
    return Row("Python stack", enough, _STACK_BUDGET, "bytes", where, (trace,))


def drive_rows(bundle: dict[str, bytes]) -> list[Row]:
    flashed = with_manifest(for_handheld(bundle, "pajenicko_picopad"))
    return [
        drive_row("Flashed to the Picopad's drive", _FLASHED_KB, flashed),
        drive_row("  the zip, with every display's art", _ZIP_KB, with_manifest(bundle)),
    ]


def drive_row(measure: str, budget_kb: int, bundle: dict[str, bytes]) -> Row:
    """Whole clusters for each file and each folder, the drive's root among them."""
    files = {PurePosixPath(name) for name in bundle}
    folders = {folder for file in files for folder in file.parents if folder.name}
    used = occupied([*map(len, bundle.values()), *folder_sizes(folders, files)], _CLUSTER)
    code = sum(len(content) for name, content in bundle.items() if name.endswith(".mpy"))
    where = f"{len(bundle)} files, with {code / KILOBYTE:.1f} KB of code"
    return Row(measure, used / KILOBYTE, budget_kb, "KB", where)
