"""Throwaway copies of a year's school on SQLite. This needs no Django set-up."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.serving import ROOT


def copy_of_school(target: Path, cache: Path | None = None) -> None:
    """Makes `target` its data folder. With a `cache` folder, only the first call builds it."""
    with tempfile.TemporaryDirectory() as spare:
        source = (cache or Path(spare)).absolute()
        subprocess.run([sys.executable, "-m", "benchmarks.year", source], cwd=ROOT, check=True)
        shutil.copytree(source, target)
