"""Pictures of facts as SVG. question-pictures.css colours them.

Parts differ in shape as well as colour: round, square, crossed out or dashed.
"""

from itertools import pairwise

from django.utils.safestring import SafeString, mark_safe

from lessons.maths.facts import Fact
from lessons.maths.operations import Operation
from lessons.maths.pictures import Array, Blocks, Frames, Groups, Line, Picture, Sought, Tone

# Each fits a square of 40 about the origin.
_THINGS = {
    "gem": '<path d="M-10-14h20l8 10L0 17-18-4z"/>'
    '<path class="detail" d="M-18-4h36M-7-4L0 17 7-4 0-14z"/>',
    "star": '<path d="M0-18l6 11 12 2-9 9 2 13L0 11l-11 6 2-13-9-9 12-2z"/>',
    "apple": '<path d="M0-9C-20-19-22 15-5 17q5-2 10 0C22 15 20-19 0-9z"/>'
    '<path class="leaf" d="M0-9q0-10 10-9-1 8-10 9z"/>',
}
THINGS = tuple(_THINGS)


def draw(picture: Picture, *, reveal: bool) -> SafeString:
    match picture:
        case Frames():
            return _frames(picture)
        case Line():
            return _line(picture, reveal)
        case Blocks():
            return _blocks(picture)
        case Array():
            return _array(picture)
    return _groups(picture)


def draw_objects(fact: Fact, operands: tuple[int, int], thing: str) -> SafeString:
    """Things to count, in fives: two heaps to add, or one with some crossed out."""
    left, right = operands
    adding = fact.operation is Operation.ADD
    shapes, x = [], 0
    rows = 2 if max(operands) > 5 or (adding and left + right > 6) else 1
    for heap, count in enumerate(operands if adding else (left,)):
        across = 5 if count > 5 else max(1, -(-count // (rows if adding else 1)))
        if heap:
            shapes.append(_text(x + 16, rows * 22 + 16, "+", "sign"))
            x += 32
        shapes.append(_rect(x, 0, across * 44 + 12, rows * 44 + 12, 18, "dish"))
        for index in range(count):
            gone = not adding and index >= left - right
            at = x + 28 + index % across * 44, 28 + index // across * 44
            shapes.append(
                f'<g class="thing {thing}{" gone" if gone else ""}" '
                f'transform="translate({at[0]} {at[1]})">{_THINGS[thing]}</g>'
            )
            if gone:
                shapes.append(_cross(*at, 15))
        x += across * 44 + 12
    return _svg(x, rows * 44 + 12, shapes)


def _frames(picture: Frames) -> SafeString:
    cells: list[Tone | None] = []
    for count, tone in picture.parts:
        cells += [tone] * count + [None] * (-count % 10 if picture.apart else 0)
    cells += [None] * (-len(cells) % 10 if cells else 10)
    shapes = []
    for index, cell in enumerate(cells):
        x, y = index % 5 * 30, index // 10 * 68 + index % 10 // 5 * 30
        shapes.append(_rect(x, y, 30, 30, 3, "cell"))
        if cell:
            shapes.append(_counter(x + 15, y + 15, 11, cell))
    return _svg(150, len(cells) // 10 * 68 - 8, shapes)


def _line(picture: Line, reveal: bool) -> SafeString:
    """An open number line: longer jumps look longer, but each has room for its label."""

    def label(number: int) -> str:
        return "?" if isinstance(number, Sought) and not reveal else str(number)

    stops = picture.stops
    backwards = stops[-1] < stops[0]
    widths = [max(abs(b - a), 1) ** 0.4 for a, b in pairwise(stops)]
    span = min(310, 90 * len(widths) + 40)
    xs = [20 + span * sum(widths[:index]) / (sum(widths) or 1) for index in range(len(stops))]
    if backwards:
        xs = [span + 40 - x for x in xs]
    crowded = len(stops) > (8 if max(stops) < 100 else 6)
    shapes = [f'<path class="axis" d="M0 56h{span + 40}"/>']
    for index, (start, end) in enumerate(pairwise(xs)):
        middle, rise = (start + end) / 2, min(30, abs(end - start) * 0.7)
        top, way = 52 - rise, -1 if backwards else 1
        shapes.append(
            f'<path class="jump" d="M{start:.1f} 52Q{middle:.1f} {top - rise:.1f} {end:.1f} 52"/>'
            f'<path class="arrow" d="M{middle + 5 * way:.1f} {top:.1f}l{-9 * way} -5v10z"/>'
        )
        if picture.sizes:
            size = ("−" if backwards else "+") + label(picture.sizes[index])
            shapes.append(_text(middle, top - 8, size, "size"))
    for x, stop in zip(xs, stops, strict=True):
        css = "sought" if isinstance(stop, Sought) else "small" if crowded else ""
        shapes.append(f'<circle class="stop" cx="{x:.1f}" cy="56" r="4"/>')
        if isinstance(stop, Sought):
            half = 16 if stop < 100 else 19
            shapes.append(_rect(x - half, 63, 2 * half, 24, 8, "box"))
        shapes.append(_text(x, 81, label(stop), css))
    return _svg(span + 40, 88, shapes)


def _blocks(picture: Blocks) -> SafeString:
    shapes, x = [], 0
    # Rods stand with rods and cubes with cubes, so that each can be counted in one go.
    for number, tone in picture.parts:
        for _ in range(number // 10):
            shapes.append(_rect(x, 0, 12, 100, 5 if tone is Tone.FIRST else 0, f"rod {tone}"))
            shapes.append(f'<path class="notch" d="M{x} 10h12{"m-12 10h12" * 8}"/>')
            if tone is Tone.GONE:
                shapes.append(f'<path class="cross" d="M{x - 2} 15l16 70m0-70l-16 70"/>')
            x += 18
        x += 10 if number >= 10 else 0
    for number, tone in picture.parts:
        for index in range(number % 10):
            at = x + index // 5 * 18, 88 - index % 5 * 18
            shapes.append(_rect(*at, 12, 12, 4 if tone is Tone.FIRST else 0, f"cube {tone}"))
            if tone is Tone.GONE:
                shapes.append(_cross(at[0] + 6, at[1] + 6, 6))
        x += -(-(number % 10) // 5) * 18 + (6 if number % 10 else 0)
    return _svg(max(x - 12, 12), 100, shapes)


def _array(picture: Array) -> SafeString:
    shapes, y, width = [], 0, picture.size * 16 + 6
    for rows, tone in picture.parts:
        shapes.append(_rect(0, y, width, rows * 15 + 5, 8, "dish"))
        for row in range(rows):
            for column in range(picture.size):
                shapes.append(_counter(11 + column * 16, y + 10 + row * 15, 6, tone))
        y += rows * 15 + 10
    return _svg(width, y - 5, shapes)


def _groups(picture: Groups) -> SafeString:
    tones = [tone for count, tone in picture.parts for _ in range(count)]
    across = (2, 1, 2, 3, 2, 3, 3, 3, 3, 3, 3, 3, 3)[picture.size]
    width, height = across * 18 + 14, max(1, -(-picture.size // across)) * 18 + 14
    columns = max(1, len(tones) if len(tones) <= 3 else -(-len(tones) // 2))
    shapes = []
    for plate, tone in enumerate(tones):
        x, y = plate % columns * (width + 8), plate // columns * (height + 8)
        shapes.append(_rect(x, y, width, height, 16, "dish"))
        for index in range(picture.size):
            at = x + 16 + index % across * 18, y + 16 + index // across * 18
            shapes.append(_counter(*at, 7, tone))
    rows = max(1, -(-len(tones) // columns))
    return _svg(columns * (width + 8) - 8, rows * (height + 8) - 8, shapes)


def _counter(x: float, y: float, radius: float, tone: Tone) -> str:
    if tone is Tone.SECOND:
        half = radius * 0.9
        return _rect(x - half, y - half, 2 * half, 2 * half, radius / 3, f"counter {tone}")
    disc = f'<circle class="counter {tone}" cx="{x}" cy="{y}" r="{radius}"/>'
    return disc + _cross(x, y, radius * 0.8) if tone is Tone.GONE else disc


def _cross(x: float, y: float, half: float) -> str:
    side = f"{2 * half:g}"
    path = f"M{x - half:g} {y - half:g}l{side} {side}m0-{side}l-{side} {side}"
    return f'<path class="cross" d="{path}"/>'


def _rect(x: float, y: float, width: float, height: float, corner: float, css: str) -> str:
    size = f'width="{width:g}" height="{height:g}" rx="{corner:g}"'
    return f'<rect class="{css}" x="{x:g}" y="{y:g}" {size}/>'


def _text(x: float, y: float, words: str, css: str) -> str:
    return f'<text class="{css}" x="{x:.1f}" y="{y:.1f}">{words}</text>'


def _svg(width: int, height: int, shapes: list[str]) -> SafeString:
    # Made of numbers and this module's own words alone.
    return mark_safe(
        f'<svg class="fact-picture" aria-hidden="true" viewBox="-3 -3 {width + 6} {height + 6}">'
        f"{''.join(shapes)}</svg>"
    )
