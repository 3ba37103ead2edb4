"""The features of a script that the floor lacks.

Types are not inferred. A member of an unknown object counts as missing when every interface of
the floor that has one of that name lacks it. tests/browser/test_old_safari.py covers the rest.
"""

import re
from functools import cache

import tree_sitter_javascript
from tree_sitter import Language, Parser

from tests.compatibility.styles import missing_from_selector
from tests.compatibility.support import features, lacks

_INTERFACES = {
    "window": "Window",
    "document": "Document",
    "navigator": "Navigator",
    "performance": "Performance",
    "crypto": "Crypto",
    "screen": "Screen",
}
_SYNTAX = {
    "class_static_block": "javascript.classes.static.initialization_blocks",
    "field_definition": "javascript.classes.public_class_fields",
    "import_attribute": "javascript.statements.import.import_attributes",
    "using_declaration": "javascript.statements.using",
}
_IN_PATTERNS = {
    r"\(\?<[=!]": "javascript.regular_expressions.lookbehind_assertion",
    r"\(\?[ims-]+:": "javascript.regular_expressions.modifier",
    r"/[a-z]*v[a-z]*$": "javascript.builtins.RegExp.unicodeSets",
}
_MEMBER = re.compile(r"((?:api|javascript\.builtins)\.\w+)\.(\w+)")


def missing_from_script(text):
    """Pairs of a line and a feature."""
    parser = Parser(Language(tree_sitter_javascript.language()))
    nodes = list(_descendants(parser.parse(text.encode()).root_node))
    own = {_text(node) for node in nodes if _declares(node)}
    return sorted({(n.start_point.row + 1, each) for n in nodes for each in _missing(n, own)})


def _missing(node, own):
    if node.is_error or node.is_missing:
        return ["a syntax error"]
    if node.type == "string_fragment":
        return missing_from_selector(_text(node)) + _missing_event(node)
    if node.type == "member_expression":
        return _missing_member(node, own)
    return filter(lacks, _features_of(node, own))


def _features_of(node, own):
    if node.type in _SYNTAX:
        yield _SYNTAX[node.type]
    elif node.type == "regex":
        yield from (name for sign, name in _IN_PATTERNS.items() if re.search(sign, _text(node)))
    elif node.type == "identifier" and (name := _text(node)) not in own:
        yield from (f"{root}.{name}" for root in ("api", "api.Window", "javascript.builtins"))


def _missing_member(node, own):
    owner, name = (_text(node.child_by_field_name(part)) for part in ("object", "property"))
    if owner.endswith("dataset"):
        return []
    if owner not in own:
        interface = _INTERFACES.get(owner, owner)
        exact = [f"api.{interface}.{name}{kind}" for kind in ("", "_static")]
        exact += [f"javascript.builtins.{owner}.{name}", *[f"api.{name}"] * (owner == "window")]
        if known := [each for each in exact if each in features()]:
            return filter(lacks, known)
    return [] if name in own else _missing_everywhere(name)


def _missing_event(fragment):
    call = fragment.parent.parent.parent
    called = call.child_by_field_name("function") if call else None
    if called is None or not _text(called).endswith("addEventListener"):
        return []
    return _missing_everywhere(f"{_text(fragment)}_event")


def _missing_everywhere(name):
    meanings = _members().get(name, [])
    return meanings[:1] if all(map(lacks, meanings)) else []


@cache
def _members():
    found = {}
    for feature in features():
        if (match := _MEMBER.fullmatch(feature)) and not lacks(match[1]):
            found.setdefault(match[2], []).append(feature)
    return found


def _declares(node):
    if node.type in ("shorthand_property_identifier_pattern", "shorthand_property_identifier"):
        return True
    if node.type not in ("identifier", "property_identifier"):
        return False
    parent = node.parent
    if parent.type in (
        "formal_parameters",
        "array_pattern",
        "import_specifier",
        "namespace_import",
    ):
        return True
    fields = ["name", "key", "parameter"]
    fields += ["left"] * (parent.type in ("for_in_statement", "assignment_pattern"))
    fields += ["value"] * (parent.type == "pair_pattern")
    return any(parent.child_by_field_name(field) == node for field in fields)


def _descendants(node):
    yield node
    for child in node.children:
        yield from _descendants(child)


def _text(node):
    return node.text.decode()
