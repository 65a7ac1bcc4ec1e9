"""A measure beside its budget, and how they are printed."""

from typing import NamedTuple

KILOBYTE = 1024


class Row(NamedTuple):
    measure: str
    value: float
    budget: float
    unit: str
    where: str = ""  # the frame or the roll that set the figure
    details: tuple[str, ...] = ()

    @property
    def is_missed(self) -> bool:
        return self.value > self.budget


def format_row(row: Row, with_details: bool) -> str:
    decimals = 1 if row.unit == "KB" else 0
    value = f"{row.value:,.{decimals}f} {row.unit}"
    budget = f"<= {row.budget:,g} {row.unit}"
    verdict = "MISSED" if row.is_missed else "ok"
    lines = [f"{row.measure:<46}{value:>12}  {budget:<16}{verdict:<8}{row.where}".rstrip()]
    if with_details:
        lines += [f"    {line}" for detail in row.details for line in detail.splitlines()]
    return "\n".join(lines)
