"""Makes deals, seatings and questions follow the seed in a file, which a server can read too."""

import secrets
import sys
from functools import lru_cache
from pathlib import Path
from random import Random

_seed_random = Random.seed


def follow(seed_file):
    """For the rest of this process, in place of the operating system's chance."""

    def roll(bits, caller):
        return _stream(Path(seed_file).read_text("utf-8"), caller).getrandbits(bits)

    def seed(self, a=None, version=2):
        _seed_random(self, roll(64, _module_above(2)) if a is None else a, version)

    Random.seed = seed
    secrets.randbits = lambda bits: roll(bits, _module_above(1))


def roll_from_the_start():
    _stream.cache_clear()


@lru_cache
def _stream(seed, module):
    """One for each module, so that a question asked sooner or later changes no deal."""
    return Random(f"{seed}:{module}")


def _module_above(calls):
    return sys._getframe(calls + 1).f_globals.get("__name__")
