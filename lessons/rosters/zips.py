"""The CSV files in a school system's zip."""

import io
import zipfile
import zlib
from collections.abc import Collection
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from lessons.rosters.limits import MOST_BYTES, MOST_UNPACKED_BYTES, Unreadable

_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, LookupError),
    *(OSError, OverflowError, RuntimeError, ValueError),
)


def is_bundle(data: bytes) -> bool:
    """A zip of CSV files. A workbook is a zip too, and has none."""
    if len(data) > MOST_BYTES or not data.startswith(b"PK\x03\x04"):
        return False
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return any(name.lower().endswith(".csv") for name in archive.namelist())
    except _DAMAGE:
        return False


def files_in(data: bytes, wanted: Collection[str]) -> dict[str, bytes]:
    """By name in small letters, from whichever folder. No other file is unpacked."""
    found: dict[str, bytes] = {}
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise Unreadable(_("That zip is over 20 MB unpacked. Export one school alone."))
            for part in archive.infolist():
                name = PurePosixPath(part.filename.replace("\\", "/")).name.lower()
                if name in found:
                    twice = _("That zip holds %(file)s twice. Zip one export alone.")
                    raise Unreadable(twice % {"file": name})
                # Python unpacks any other kind whole, whatever size it claims.
                if name in wanted and part.compress_type > zipfile.ZIP_DEFLATED:
                    raise zipfile.BadZipFile
                if name in wanted:
                    with archive.open(part) as file:
                        found[name] = file.read(part.file_size)
    except _DAMAGE:
        raise Unreadable(_("That zip is damaged or has a password. Zip its files again.")) from None
    return found
