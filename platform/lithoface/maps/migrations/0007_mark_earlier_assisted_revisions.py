from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("maps", "Revision").objects.filter(document__assisted=True).update(is_assisted=True)


class Migration(migrations.Migration):
    dependencies = [("maps", "0006_assisted_revisions")]
    operations = [migrations.RunPython(mark, migrations.RunPython.noop)]
