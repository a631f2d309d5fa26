from typing import Any

from django.db import migrations, models
from django.db.models.functions import Coalesce

import lithoface.maps.models


def copy_capture_times(apps: Any, schema_editor: Any) -> None:
    taken_at = apps.get_model("photos", "Photo").objects.filter(pk=models.OuterRef("photo")).values("taken_at")
    faces = apps.get_model("maps", "Face").objects.using(schema_editor.connection.alias)
    faces.update(captured_at=Coalesce(models.Subquery(taken_at), "created_at"))


class Migration(migrations.Migration):
    dependencies = [("maps", "0007_mark_earlier_assisted_revisions")]

    operations = [
        migrations.AddField("face", "captured_at", lithoface.maps.models.CaptureTimeField(null=True)),
        migrations.RunPython(copy_capture_times, migrations.RunPython.noop),
    ]
