"""A list between its preview and its saving. The page carries it, so the server keeps nothing."""

from dataclasses import dataclass

import msgspec
from django.core import signing

from lessons.rosters.name_columns import Listing

SALT = "roster draft"


@dataclass(frozen=True)
class Draft:
    listing: Listing
    school_year: int
    # For a class yet to be made. Its code is chosen now, so that confirming twice makes one class.
    name: str = ""
    time_zone: str = ""
    code: str = ""
    school_id: int | None = None

    def sealed(self) -> str:
        return signing.dumps(msgspec.to_builtins(self, str_keys=True), salt=SALT, compress=True)


def unsealed(text: str) -> Draft | None:
    try:
        return msgspec.convert(signing.loads(text, salt=SALT), Draft, str_keys=True)
    except (signing.BadSignature, msgspec.ValidationError):
        return None
