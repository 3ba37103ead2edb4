"""Keeps Python's cycle collector from walking all of Django again and again."""

import gc


def collect_less_often() -> None:
    gc.set_threshold(20_000, 10, 10)


def exempt_what_is_loaded() -> None:
    """Or every table would wait while a full collection went through it."""
    gc.collect()
    gc.freeze()
