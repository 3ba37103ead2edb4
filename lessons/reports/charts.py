"""Where the marks of a chart go. Templates draw them; whole numbers keep locales out of SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from lessons.reports.periods import Period

# The plotting area, within a viewBox of 340 by 180.
LEFT, RIGHT, TOP, BOTTOM = 40, 332, 22, 144
_ROUND_HALVES = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 30, 40, 50, 60, 75, 100)


@dataclass(frozen=True)
class Reading:
    period: Period
    value: float | None
    thin: bool = False
    # The level changed here, so the line breaks.
    new_level: bool = False


@dataclass(frozen=True)
class Mark:
    x: int
    y: int
    width: int

    @property
    def left(self) -> int:
        return self.x - self.width // 2

    @property
    def height(self) -> int:
        return BOTTOM - self.y


@dataclass(frozen=True)
class Chart:
    marks: list[Mark]
    line: str
    area: str
    # Each is a value and its height.
    ticks: list[tuple[int, int]]
    level_changes: list[int]
    # Where evidence was too thin to plot.
    thin: list[int]
    period: Period


def plot(readings: Sequence[Reading], *, top: int = 0, break_at_levels: bool = False) -> Chart:
    """A thin reading has no height: two answers must not look like 0% or 100%."""
    step = (RIGHT - LEFT) / len(readings)
    xs = [round(LEFT + step * (n + 0.5)) for n in range(len(readings))]
    top = top or _round_top(max((r.value or 0 for r in readings if not r.thin), default=0))

    def height(value: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * value / top)

    runs: list[list[Mark]] = [[]]
    for x, reading in zip(xs, readings, strict=True):
        if reading.new_level and break_at_levels:
            runs.append([])
        if reading.value is not None and not reading.thin:
            runs[-1].append(Mark(x, height(reading.value), min(28, round(step * 0.7))))
    marks = [mark for run in runs for mark in run]
    line = "".join(f"M{a.x} {a.y}L{b.x} {b.y}" for run in runs for a, b in pairwise(run))
    outline = "".join(f"L{mark.x} {mark.y}" for mark in marks)
    placed = list(zip(xs, readings, strict=True))
    return Chart(
        marks=marks,
        line=line,
        area=f"M{marks[0].x} {BOTTOM}{outline}V{BOTTOM}Z" if marks else "",
        ticks=[(value, height(value)) for value in (0, top // 2, top)],
        level_changes=[round(x - step / 2) for x, reading in placed if reading.new_level],
        thin=[x for x, reading in placed if reading.thin],
        period=Period(readings[0].period.since, readings[-1].period.until),
    )


def _round_top(highest: float) -> int:
    half = next((each for each in _ROUND_HALVES if 2 * each >= highest), None)
    return 2 * (half or 50 * ceil(highest / 100))


@dataclass(frozen=True)
class Segment:
    kind: str
    count: int
    x: int
    width: int


def stacked(counts: dict[str, int]) -> list[Segment]:
    """The parts of a bar 1,000 units long."""
    total, done, segments = sum(counts.values()), 0, []
    for kind, count in counts.items():
        if count:
            left, right = 1000 * done // total, 1000 * (done + count) // total
            segments.append(Segment(kind, count, left, right - left))
            done += count
    return segments
