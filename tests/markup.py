"""HTML without the spaces that only a template's layout put there."""

import re


def tight(html):
    return re.sub(r"\s*(<[^>]*>)\s*", r"\1", html)
