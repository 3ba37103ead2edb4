"""Builds the wheel, installs it on its own and serves from it, away from the checkout."""

import gettext
import re
import subprocess
import sys
import tempfile
import venv
import zipfile
from contextlib import chdir
from pathlib import Path

import httpx

from tests.serving import ROOT, ServeProcess

SAMPLE = "I have a class code"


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


def check_spanish(url: str) -> None:
    page = httpx.get(url, headers={"Accept-Language": "es"}, trust_env=False).text
    with (ROOT / "sleepingqueens/locale/es/LC_MESSAGES/django.mo").open("rb") as catalogue:
        spanish = gettext.GNUTranslations(catalogue).gettext(SAMPLE)
    if '<html lang="es">' not in page or spanish not in page or SAMPLE in page:
        sys.exit("The front page is not in Spanish for a browser that asks for it.")
    print("Spanish:", spanish)


def check_decks(wheel: Path) -> None:
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    decks = {each.relative_to(ROOT).as_posix() for each in ROOT.glob("lessons/decks/*/*/*.txt")}
    if not decks or decks - packed:
        sys.exit(f"The wheel lacks manners cards: {sorted(decks - packed)}")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, chdir(name):
        folder = Path(name)
        program = install_wheel(folder)
        data = folder / "data"
        with ServeProcess(folder / "log", [program], SLEEPINGQUEENS_DATA_DIR=data) as server:
            check_site(server.url)
            check_spanish(server.url)
        check_decks(next(folder.glob("*.whl")))


if __name__ == "__main__":
    main()
