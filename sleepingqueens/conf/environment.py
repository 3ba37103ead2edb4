"""Reads what a host may set. A bad value is refused in one line that names it."""

import os
import re
from importlib.util import find_spec
from ipaddress import ip_network
from pathlib import Path
from typing import Any

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"
HOST_PATTERN = re.compile(r"\*|\.?[a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:.]+\]")
SITE_PATTERN = re.compile(r"https?://([a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def flag(name: str) -> bool:
    value = text(name).lower()
    if value in ("1", "true", "yes", "on"):
        return True
    if value in ("", "0", "false", "no", "off"):
        return False
    raise ImproperlyConfigured(f"{name} must be true or false, not {text(name)!r}.")


def whole_number(name: str, default: int, most: int) -> int:
    value = text(name) or str(default)
    if not re.fullmatch(r"[0-9]{1,9}", value) or int(value) > most:
        raise ImproperlyConfigured(f"{name} must be from 0 to {most}, not {value!r}.")
    return int(value)


def hosts(name: str) -> list[str]:
    found = text(name).lower().replace(",", " ").split()
    for host in found:
        if not HOST_PATTERN.fullmatch(host):
            raise ImproperlyConfigured(
                f"{name} takes host names such as maths.example.org, "
                f"with no scheme or port, not {host!r}."
            )
    return found


def networks(name: str) -> list[str]:
    """uvicorn would take a mistyped address in silence, and then believe no proxy."""
    found = text(name).replace(",", " ").split()
    if found == ["*"]:
        return found
    try:
        return [str(ip_network(each, strict=False)) for each in found]
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} takes addresses or networks such as 10.0.0.5 or 10.0.0.0/24, "
            f"not {text(name)!r}."
        ) from None


def site_url(name: str) -> str:
    """Empty, or a scheme and a host with no slash at the end."""
    url = text(name).lower().removesuffix("/")
    if url and not SITE_PATTERN.fullmatch(url):
        raise ImproperlyConfigured(f"{name} must look like https://example.org, with no path.")
    return url


def data_dir() -> Path:
    chosen = text("SLEEPINGQUEENS_DATA_DIR")
    if chosen:
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (never raises)
    return platformdirs.user_data_path("sleepingqueens", appauthor=False)


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": SQLITE, "NAME": str(folder / "db.sqlite3")}
    if url := text("DATABASE_URL"):
        config = _parse_database_url(url)
    if config["ENGINE"] == SQLITE:
        config["OPTIONS"] = {
            # A deferred transaction that turns into a writer fails at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Without secure_delete, an erased child stays readable in the file's free pages.
            # Without fullfsync, macOS leaves a commit in the drive's own cache.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; "
            "PRAGMA fullfsync=ON; PRAGMA secure_delete=ON",
        }
    elif not find_spec("psycopg"):
        raise ImproperlyConfigured(
            "DATABASE_URL names PostgreSQL, which needs: pip install 'psycopg[binary]'"
        )
    else:
        # Otherwise each request waits over two minutes for a host that does not answer.
        config["OPTIONS"] = {"connect_timeout": 10} | config.get("OPTIONS", {})
    return config | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": config["ENGINE"] != SQLITE}


def _parse_database_url(url: str) -> dict[str, Any]:
    try:
        config = dict(dj_database_url.parse(url))
    except ValueError:
        config = {}
    if config.get("ENGINE") not in (SQLITE, POSTGRESQL) or not config.get("NAME"):
        # The value is not repeated: it may hold a password.
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST/NAME or sqlite:///FILE."
        )
    return config
