from games.house_rules.houses import circle_key
from games.house_rules.models import RuleSet
from games.house_rules.rows import ROW_KEYS
from games.queens.rules import Rules
from tests.cast import adult_client


def saved(adult, name="Bedtime", **rules):
    return RuleSet.objects.create(owner=adult, name=name, rules=Rules(**rules))


def choose(adult, circle, key, locked=(), **more):
    may_change = [row for row in ROW_KEYS if row not in locked]
    return adult_client(adult).post(
        f"/house-rules/for/{circle_key(circle)}/",
        {"rule_set": key, "may_change": may_change, **more},
    )
