from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="learner",
            name="out_of_order",
            field=models.BooleanField(default=False),
        ),
    ]
