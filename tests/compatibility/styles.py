"""The features of a style sheet that the floor lacks."""

import re
from functools import cache

import tinycss2

from tests.compatibility.support import features, lacks

_UNIT_FAMILIES = {
    "cq": "container_query_length_units",
    "dv": "viewport_percentage_units_dynamic",
    "lv": "viewport_percentage_units_large",
    "sv": "viewport_percentage_units_small",
}
_BLOCKS = ("() block", "[] block", "{} block")


def missing_from_style(text):
    """Pairs of a line and a feature. What `@supports` guards is passed over."""
    rules = tinycss2.parse_stylesheet(text, skip_comments=True, skip_whitespace=True)
    return sorted(set(_in_rules(rules)))


def missing_from_selector(selector):
    names = (f"css.selectors.{name}" for name in re.findall(r":([a-z][a-z-]*)", selector))
    return list(filter(lacks, names))


def _in_rules(nodes, *, nested=False, table="css.properties"):
    declared = {node.lower_name for node in nodes if node.type == "declaration"}
    for node in nodes:
        if node.type == "error":
            found = [f"a syntax error: {node.message}"]
        elif node.type == "declaration":
            found = _in_declaration(node, table, declared)
        elif node.type == "qualified-rule":
            found = missing_from_selector(tinycss2.serialize(node.prelude))
            yield from _in_rules(_contents(node), nested=True)
        elif node.lower_at_keyword == "supports":
            continue
        else:
            rule = f"css.at-rules.{node.lower_at_keyword}"
            found = list(filter(lacks, _in_prelude(rule, node.prelude)))
            own_descriptors = node.lower_at_keyword in ("font-face", "page", "property")
            yield from _in_rules(_contents(node), table=rule if own_descriptors else table)
        if nested and node.type.endswith("rule"):
            found = [*found, *filter(lacks, ["css.selectors.nesting"])]
        yield from ((node.source_line, feature) for feature in found)


def _contents(rule):
    return tinycss2.parse_blocks_contents(
        rule.content or [], skip_comments=True, skip_whitespace=True
    )


def _in_prelude(rule, prelude):
    yield rule
    for token in _tokens(prelude):
        if token.type == "ident":
            yield f"{rule}.{re.sub('^(min|max)-', '', token.lower_value)}"
            yield f"{rule}.{token.lower_value}_syntax"
        elif token in ("<", ">"):
            yield f"{rule}.range_syntax"


def _in_declaration(declaration, table, declared):
    name = declaration.lower_name
    feature = f"{table}.{name}"
    if not name.startswith("-"):
        if feature not in features() and f"css.properties.{name}" not in features():
            yield f"an unknown property: {name}"
        elif lacks(feature, prefix="-webkit-" if f"-webkit-{name}" in declared else None):
            yield feature
    # The data lists the keywords of place-content under align-content.
    owners = {feature, feature.replace(".place-", ".align-")}
    for token in _tokens(declaration.value):
        if token.type == "ident":
            if f"-webkit-{name}" not in declared:
                yield from filter(lacks, (f"{owner}.{token.lower_value}" for owner in owners))
        elif token.type == "dimension":
            unit = _UNIT_FAMILIES.get(token.lower_unit[:2], token.lower_unit)
            yield from filter(lacks, [f"css.types.length.{unit}"])
        elif token.type == "function":
            yield from _in_function(token)


def _in_function(function):
    meanings = _functions().get(function.lower_name, [])
    if all(map(lacks, meanings)):
        yield from meanings[:1]
    elif any(each.type == "ident" and each.value == "from" for each in function.arguments):
        yield from filter(lacks, [f"{meanings[0]}.relative_syntax"])


@cache
def _functions():
    found = {}
    for feature in features():
        if match := re.fullmatch(r"css\.types\.(?:[\w-]+\.)?([\w-]+?)(?:-function)?", feature):
            found.setdefault(match[1], []).append(feature)
    return found


def _tokens(values):
    for token in values:
        yield token
        if token.type == "function":
            yield from _tokens(token.arguments)
        elif token.type in _BLOCKS:
            yield from _tokens(token.content)
