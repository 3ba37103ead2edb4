"""Checks that every pin has a wheel for Windows and both Macs, which seldom have a compiler.

It asks pip, so it uses whichever index pip is set to.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = ("3.11", "3.13")
# pip also takes wheels for an earlier macOS than the one named.
PLATFORMS = {
    "win_amd64": {"sys_platform": "win32", "platform_machine": "AMD64"},
    "macosx_13_0_x86_64": {"sys_platform": "darwin", "platform_machine": "x86_64"},
    "macosx_13_0_arm64": {"sys_platform": "darwin", "platform_machine": "arm64"},
}


def pins_for(platform: str, python: str) -> list[str]:
    """pip would read the markers as the machine that it runs on."""
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if line and not line.startswith("#")]
    machine = PLATFORMS[platform] | {"python_version": python}
    return [
        f"{pin.name}{pin.specifier}"
        for pin in pins
        if pin.marker is None or pin.marker.evaluate(machine)
    ]


def main() -> None:
    lacking = []
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        pip += ["--no-deps", "--only-binary=:all:", "--dest", folder]
        for platform in PLATFORMS:
            for python in PYTHONS:
                target = ["--platform", platform, "--python-version", python]
                if subprocess.call([*pip, *target, *pins_for(platform, python)]):
                    lacking.append(f"{platform} with Python {python}")
    if lacking:
        sys.exit(f"A pin has no wheel for: {'; '.join(lacking)}.")
    print(f"Every pin has a wheel for {', '.join(PLATFORMS)}.")


if __name__ == "__main__":
    main()
