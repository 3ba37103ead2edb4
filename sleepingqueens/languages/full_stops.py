"""A name such as "Mo R." brings its own full stop to the end of a sentence."""

import re

# What a form will send back is left as typed.
_DOUBLED = re.compile(
    r' value="[^"]*"|<textarea\b.*?</textarea>|\b([^\W\d]+\.)\.(?![./])', re.DOTALL
)


def undoubled(text: str) -> str:
    if ".." not in text:
        return text
    return _DOUBLED.sub(lambda it: it[1] if it[1] and not it[1].islower() else it[0], text)
