from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("maps", "0005_measure_earlier_maps")]
    operations = [
        migrations.AddField(model_name="revision", name="is_assisted", field=models.BooleanField(default=False)),
    ]
