from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0001_initial")]

    operations = [
        migrations.DeleteModel("Star"),
        migrations.CreateModel(
            "Star",
            [
                (
                    "attempt",
                    models.OneToOneField(
                        "lessons.attempt",
                        models.CASCADE,
                        primary_key=True,
                        related_name="session_star",
                        serialize=False,
                    ),
                ),
                (
                    "session",
                    models.ForeignKey("classroom.classsession", models.CASCADE, related_name="+"),
                ),
            ],
        ),
    ]
