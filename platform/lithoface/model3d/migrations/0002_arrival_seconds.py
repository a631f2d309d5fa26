from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("model3d", "0001_initial")]

    operations = [
        migrations.RemoveField(model_name="arrival", name="at"),
        migrations.AddField(
            model_name="arrival", name="seconds", field=models.FloatField(default=0), preserve_default=False
        ),
    ]
