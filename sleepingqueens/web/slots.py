"""Named places on a page, which other apps fill. The page then needs to know none of them."""

from collections import defaultdict

# For each slot, its templates and the order of each.
registry: defaultdict[str, dict[str, int]] = defaultdict(dict)


def fill(slot: str, template: str, *, order: int) -> None:
    """Call from `AppConfig.ready`. `{% slot "name" %}` includes the lowest `order` first."""
    registry[slot][template] = order


def templates_in(slot: str) -> list[str]:
    orders = registry.get(slot, {})
    return sorted(orders, key=orders.__getitem__)
