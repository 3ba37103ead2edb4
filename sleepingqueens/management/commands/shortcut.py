import os
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import platformdirs
from django.conf import settings

from sleepingqueens.management import launchers
from sleepingqueens.management.standalone import StandaloneCommand, bad_input


class Command(StandaloneCommand):
    help = "Put a double-click launcher on the desktop. It keeps today's settings."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--folder", type=Path, help="put it here instead")
        parser.add_argument("--port", type=int, help="for `serve`, if 8000 is taken")

    def handle(self, *, folder: Path | None, port: int | None, **options: Any) -> None:
        if port is not None and not 0 <= port <= 65535:
            raise bad_input(f"--port must be from 0 to 65535, not {port}.")
        try:
            for file, text in _files(folder, port).items():
                file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                # A setting may hold a password.
                file.touch(mode=0o700)
                file.write_bytes(text.encode())
                self.stdout.write(f"Made {file}")
        except OSError as error:
            raise bad_input(f"Cannot write {error.filename}: {error.strerror}.") from error
        self.stdout.write(
            f"Double-click {launchers.NAME} to play. Closing its window stops the site."
        )


def _files(folder: Path | None, port: int | None) -> dict[Path, str]:
    command = [sys.executable, "-m", "sleepingqueens", "serve", "--open"]
    command += [] if port is None else ["--port", str(port)]
    ours = ("SLEEPINGQUEENS_", "DATABASE_URL")
    variables = {name: value for name, value in os.environ.items() if name.startswith(ours)}
    variables["SLEEPINGQUEENS_DATA_DIR"] = str(settings.DATA_DIR)
    # A clone's packages are found only from its own folder.
    start = settings.PACKAGE_DIR.parent, command, variables
    place = (folder or platformdirs.user_desktop_path()).absolute()
    system = str(sys.platform)
    if system == "win32":
        return {place / f"{launchers.NAME}.cmd": launchers.batch_file(*start)}
    if system == "darwin":
        return {place / f"{launchers.NAME}.command": launchers.shell_script(*start)}
    script = settings.DATA_DIR / "start.sh"
    entry = launchers.desktop_entry(script, settings.PACKAGE_DIR / "static/icons/192.png")
    # Some desktops show no icons, so it goes among the applications too.
    places = [place] if folder else [place, platformdirs.user_data_path("applications")]
    entries = {each / "sleepingqueens.desktop": entry for each in places}
    return {script: launchers.shell_script(*start), **entries}
