from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("assignments", "0002_game_and_audience"),
    ]

    operations = [
        migrations.AddField(
            model_name="task",
            name="thanked_at",
            field=models.DateTimeField(null=True),
        ),
    ]
