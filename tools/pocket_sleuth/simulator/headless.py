"""`sleuth play --headless`: a command a line in, the screen's text out."""

from collections.abc import Callable, Iterable

from pocket_sleuth.notation import quote
from pocket_sleuth.simulator.models import BUTTONS
from pocket_sleuth.simulator.session import Session


def run_headless(session: Session, lines: Iterable[str], warn: Callable[[str], None]) -> None:
    """Even a bad line is answered with the screen, so that a program never loses its place."""
    _print_screen(session)
    for line in lines:
        complaint = _obey(session, line.lstrip("\ufeff").strip())
        if complaint:
            warn(complaint)
        _print_screen(session)


def _obey(session: Session, line: str) -> str | None:
    """Carry out one line, or say what is wrong with it."""
    if not line:
        return None
    word, *rest = line.split(maxsplit=1)
    command = word.lower()
    if command in BUTTONS and not rest:
        session.press(command)
    elif command == "power" and not rest:
        session.power()
    elif command == "shot" and rest:
        try:
            session.shot(rest[0])
        except (OSError, ValueError) as error:
            return f"cannot write {rest[0]!a}: {getattr(error, 'strerror', error)}"
    else:
        return f"{quote(line)} is not a command: use {', '.join(BUTTONS)}, shot FILE or power"
    return None


def _print_screen(session: Session) -> None:
    print(*session.text(), "", sep="\n", flush=True)
