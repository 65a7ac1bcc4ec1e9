"""`sleuth explain`: all that one view proves, and the steps that prove the guilty cards."""

import json
from collections.abc import Iterable
from pathlib import Path

from engine.knowledge.thorough import deduce_all
from engine.protocol import NOBODY
from pocket_sleuth.errors import SleuthError
from pocket_sleuth.explain.report import Report
from pocket_sleuth.explain.scribe import Scribe
from pocket_sleuth.lines import input_lines, read_lines
from pocket_sleuth.notation import split_words
from pocket_sleuth.seat.listener import faults_of_line
from pocket_sleuth.seat.thinking import conclusion


def run_explain(file: Path | None, as_json: bool) -> None:
    if file:
        with file.open("rb") as stream:
            report = explain_view(read_lines(stream))
    else:
        report = explain_view(input_lines())
    print(json.dumps(report.as_json()) if as_json else report.as_text())


def explain_view(lines: Iterable[str]) -> Report:
    scribe = Scribe()
    has_begun = False
    for number, line in enumerate(lines, 1):
        if split_words(line)[:1] == ["case"]:
            if has_begun:
                raise SleuthError(f"line {number} begins a second case: give one view at a time")
            has_begun = True
        scribe.line_number = number
        with faults_of_line(number, line):
            scribe.hear(line)
    if not has_begun:
        raise SleuthError("there is no view to explain: it begins 'case classic' or 'case rivals'")
    if scribe.knowledge.me == NOBODY:
        raise SleuthError("the view has no 'hand' line, so it is nobody's")
    conclusion(deduce_all(scribe.knowledge))
    return Report(scribe)
