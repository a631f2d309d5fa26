from typing import Any

from django.db import migrations

from lithoface.maps.naming.keys import listing_fields
from lithoface.maps.naming.places import Place


def list_faces(apps: Any, schema_editor: Any) -> None:
    Listing = apps.get_model("photos", "Listing")
    faces = apps.get_model("maps", "Face").objects.filter(listing=None).order_by()
    rows = faces.values_list("pk", "name", "photo__file_name", "heading__level__name", "heading__name")
    listings = [
        Listing(face_id=pk, **listing_fields(name, file_name, Place(level, heading) if heading else None))
        for pk, name, file_name, level, heading in rows
    ]
    Listing.objects.bulk_create(listings, batch_size=1000)


class Migration(migrations.Migration):
    dependencies = [("photos", "0002_listing")]
    operations = [migrations.RunPython(list_faces, migrations.RunPython.noop)]
