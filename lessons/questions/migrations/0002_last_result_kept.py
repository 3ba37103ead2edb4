import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_list_earlier_hand_overs"),
        ("lessons", "0004_earlier_pictured_attempts"),
        ("questions", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="checkup",
            name="child",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="check_ups",
                to="accounts.child",
            ),
        ),
        migrations.AddConstraint(
            model_name="checkup",
            constraint=models.UniqueConstraint(
                condition=models.Q(("finished_at", None)),
                fields=("child",),
                name="one_check_up_waiting",
            ),
        ),
    ]
