"""Builds the wheel, installs it on its own and serves from it, away from the checkout."""

import re
import subprocess
import sys
import tempfile
import venv
from contextlib import chdir
from pathlib import Path

import httpx

from tests.serving import ROOT, ServeProcess


def install_wheel(folder: Path) -> Path:
    subprocess.run([sys.executable, "-m", "build", "-q", "-w", "-o", folder, ROOT], check=True)
    venv.create(folder / "venv", with_pip=True, symlinks=True)
    programs = folder / "venv" / "bin"
    # The pins only constrain: whatever is installed, the wheel itself must ask for.
    pip = [programs / "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "-c", ROOT / "requirements.txt", *folder.glob("*.whl")], check=True)
    return programs / "sleepingqueens"


def check_site(url: str) -> None:
    with httpx.Client(base_url=url, trust_env=False) as client:

        def get(address: httpx.URL | str) -> httpx.Response:
            response = client.get(address).raise_for_status()
            print(response.status_code, response.url.path)
            return response

        get("/healthz")
        linked = set(re.findall(r'"(/static/[^"#]+)', get("/").text))
        fonts = [
            get(sheet.url.join(font))
            for sheet in map(get, sorted(linked))
            if sheet.headers["content-type"].startswith("text/css")
            for font in re.findall(r'url\("([^"]+\.ttf)"\)', sheet.text)
        ]
    if not fonts:
        sys.exit("The front page links no style sheet with a font.")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, chdir(name):
        folder = Path(name)
        program = install_wheel(folder)
        data = folder / "data"
        with ServeProcess(folder / "log", [program], SLEEPINGQUEENS_DATA_DIR=data) as server:
            check_site(server.url)


if __name__ == "__main__":
    main()
