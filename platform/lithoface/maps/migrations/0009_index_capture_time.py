from django.db import migrations, models

import lithoface.maps.models


class Migration(migrations.Migration):
    # Apart from the copying, since PostgreSQL alters no table whose rows the same transaction has changed.
    dependencies = [("maps", "0008_capture_time")]

    operations = [
        migrations.AlterField("face", "captured_at", lithoface.maps.models.CaptureTimeField()),
        migrations.AddIndex("face", models.Index(fields=["mine", "captured_at"], name="faces_by_capture")),
        migrations.AddIndex(
            "face", models.Index(fields=["heading", "kind", "captured_at", "created_at"], name="faces_along_heading")
        ),
    ]
