"""Every level that has a name of its own. Assignments' forms and `levels` use these keys."""

from lessons.maths.ladder import STEPS
from lessons.maths.levels import Level
from lessons.maths.operations import Operation
from lessons.maths.topics import TOPICS

LEVELS = {
    **{
        f"{operation.value}-{number}": level
        for operation, steps in STEPS.items()
        for number, level in enumerate(steps)
    },
    **{
        f"{operation.value}-table-{table}": Level(operation, tables=(table,))
        for operation in (Operation.MUL, Operation.DIV)
        for table in range(2, 13)
    },
    **{
        f"{operation.value}-{topic.value}": Level(operation, topics=(topic,))
        for operation, topics in TOPICS.items()
        for topic in topics
    },
}
