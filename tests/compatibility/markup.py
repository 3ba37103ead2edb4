"""The elements and attributes of a template that the floor lacks."""

import re

from tests.compatibility.support import lacks


def missing_from_markup(text):
    """Pairs of a line and a feature."""
    # Blanked, not cut, so that the lines keep their numbers.
    bare = re.sub(r"\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}", " ", text)
    bare = re.sub(r'"[^"<\n]*"', "", bare)
    found = set()
    for tag in re.finditer(r"<([a-z]\w*)([^<>]*)>", bare):
        element = f"html.elements.{tag[1]}"
        names = [element]
        for attribute in re.findall(r"[a-z][\w-]*", tag[2]):
            names += [f"{element}.{attribute}", f"html.global_attributes.{attribute}"]
        line = bare.count("\n", 0, tag.start()) + 1
        found |= {(line, name) for name in names if lacks(name)}
    return sorted(found)
