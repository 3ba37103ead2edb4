"""Which number of a wrong answer the child typed, where it was not the result."""

from lessons.maths.facts import Fact


def with_typed_marked(text: str, fact_key: str) -> str:
    """For a question about 3 × 4, "4 × 2 = 12" gives "4 × [2] = 12". Any other text is kept."""
    match text.split():
        case [left, sign, typed, "=", result] if fact_key and typed.isdecimal():
            fact = Fact.from_key(fact_key)
            asked = sorted([left, typed]) == sorted([str(fact.a), str(fact.b)])
            if not asked and result == str(fact.result):
                return f"{left} {sign} [{typed}] = {result}"
    return text
