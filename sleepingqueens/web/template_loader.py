"""Templates are indented for reading. Pages are sent without it: a move's reply is mostly tags."""

import re

from django.conf import settings
from django.template import Origin
from django.template.loaders import filesystem

_END_OF_TAG, _LINE_BREAK = re.compile(r"\n *>"), re.compile(r" *\n\s*")


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        # In development, an error names its line.
        if settings.DEBUG or not origin.name.endswith(".html"):
            return source
        return _LINE_BREAK.sub(" ", _END_OF_TAG.sub(">", source))
