from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from lithoface.maps.comparing import corrections


def measure(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("maps", "Event").objects.filter(kind="accepted", note="Accepted by its author.").update(is_own=True)
    revisions = apps.get_model("maps", "Revision").objects
    corrected = revisions.filter(draft__isnull=False).exclude(kind="prediction")
    for revision_id in list(corrected.values_list("pk", flat=True)):
        revision = revisions.select_related("draft", "face__photo").get(pk=revision_id)
        assert revision.draft
        size = (revision.face.photo.width, revision.face.photo.height)
        revisions.filter(pk=revision_id).update(**corrections(revision.draft, revision, size))


class Migration(migrations.Migration):
    dependencies = [("maps", "0004_decisions_and_corrections")]
    operations = [migrations.RunPython(measure, migrations.RunPython.noop)]
