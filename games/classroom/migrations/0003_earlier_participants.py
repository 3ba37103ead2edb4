import json
from collections import defaultdict
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def note_participants(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """For the sessions that have ended, with the children who have left the class since."""
    database = schema_editor.connection.alias

    def rows(model: str) -> Any:
        return apps.get_model(model).objects.using(database)

    participant = apps.get_model("classroom.Participant")
    for session in rows("classroom.ClassSession").exclude(ended_at=None).iterator():
        maths = json.loads(session.rules).get("deck", "maths") == "maths"
        activities = rows("classroom.Deal").filter(table__session=session).values("game__activity")
        given = rows("lessons.Attempt" if maths else "teaparty_table.CardAnswer").order_by("pk")
        by_child = defaultdict(list)
        for child_id, answer_id in given.filter(activity__in=activities).values_list("child", "pk"):
            by_child[child_id].append(answer_id)
        came = rows("classroom.Member").filter(session=session).exclude(seen_at=None)
        rows("classroom.Participant").bulk_create(
            participant(
                session=session,
                child=member.child,
                name=member.child.display_name,
                avatar=member.child.avatar,
                answer_ids=by_child[member.child_id],
            )
            for member in came.select_related("child").order_by("pk")
        )


class Migration(migrations.Migration):
    dependencies = [("classroom", "0002_participants"), ("teaparty_table", "0001_initial")]

    operations = [migrations.RunPython(note_participants, migrations.RunPython.noop)]
