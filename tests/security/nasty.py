"""Seeded sources of input that no form would send."""

import os

# FUZZ_SEED and FUZZ_EFFORT make a different or a longer run.
SEED = os.environ.get("FUZZ_SEED", "0")
EFFORT = int(os.environ.get("FUZZ_EFFORT", "1"))

# Every field meets each of these, whatever the seed.
WORST = ["a\0b", "9" * 30, "é" * 300]
OTHERS = [
    *[
        "",
        " ",
        "\0",
        "\r\n",
        "a\r\nSet-Cookie: x=1",
        "\u202e",
        "\ufeff",
        "👑",
        "ß" * 60,
        "\ufdfa" * 20,
    ],
    *["0", "-1", "1.5", "1e999", "nan", "²", "٣", "①", "1_0", "32768", "2147483648", "9" * 5000],
    *["0001-01-01", "9999-12-31", "2026-02-30", "9999-12-31T23:59", "0001-01-01T00:00", "24:00"],
    *["null", "[]", "{}", '{"type":"king"}', "[" * 2000, '"\\ud800"', "%s{0}{{ x }}", "<b>'\""],
    *["../..", "//", "http://[", "America", "0" * 32, ":", "-", "on", "=1+1", "x" * 70_000],
    # Not UTF-8: a surrogate's bytes, and a stray one.
    *[b"\xed\xa0\x80", b"\xff"],
]


def spoilt_text(text, chance):
    """Nearly `text`, so that it gets past the first checks."""
    pieces = [each for each in WORST + OTHERS if isinstance(each, str) and len(each) < 400]
    digits = [place for place, letter in enumerate(text) if letter.isdigit()]
    place = chance.choice(digits) if digits else chance.randint(0, len(text))
    return text[:place] + chance.choice(pieces) + text[place + chance.randint(0, 1) :]


def spoilt_bytes(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        start = chance.randint(0, len(data))
        end = start + chance.choice([0, 1, 1, 8, len(data)])
        piece = chance.choice([*WORST, *OTHERS[:30], '"', ",", ";", "\t", "\n", "sep="])
        data[start:end] = chance.choice([piece.encode(), chance.randbytes(2), data[start:end] * 3])
    return bytes(data)
