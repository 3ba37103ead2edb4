from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

BATCH = 500


def mark_pictured(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Help was showing at the first thing that the question heard, so the child did not ask."""
    database = schema_editor.connection.alias
    attempts = apps.get_model("lessons.Attempt").objects.using(database)
    questions = apps.get_model("questions.Question").objects.using(database)
    heard = questions.filter(source="tea_party", help__gt=0).values_list("submissions", flat=True)
    firsts = [submissions[0] for submissions in heard.iterator() if submissions]
    for start in range(0, len(firsts), BATCH):
        batch = attempts.filter(submission__in=firsts[start : start + BATCH])
        batch.filter(help_shown=True, try_number=1).update(pictured=True)
    # Daily summaries are made again from the attempts when they are next needed.
    children = attempts.filter(pictured=True).values("child")
    apps.get_model("reports.Day").objects.using(database).filter(child__in=children).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("lessons", "0003_pictured_attempts"),
        ("questions", "0001_initial"),
        ("reports", "0001_initial"),
    ]

    operations = [migrations.RunPython(mark_pictured, migrations.RunPython.noop)]
