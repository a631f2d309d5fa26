import importlib
from types import SimpleNamespace

from django.apps import apps
from django.db import connection
from django.utils import timezone

from lithoface.maps.models import Face


def retime(person, face, taken_at):
    person.ok("PUT", f"faces/{face}", {"name": "F", "heading": "North", "taken_at": taken_at})


def previous_ids(person, faces):
    return [(person.ok("GET", f"faces/{face}")["previous"] or {}).get("id") for face in faces]


def test_a_heading_follows_corrected_capture_times_and_equal_ones_go_by_upload(geologist):
    faces = first, second, third = [geologist.upload(heading="North") for _ in range(3)]
    assert previous_ids(geologist, faces) == [None, first, second]
    for face in (third, second):
        retime(geologist, face, "2025-01-04T10:00")
    assert previous_ids(geologist, faces) == [third, None, second]
    retime(geologist, third, None)
    assert previous_ids(geologist, faces) == [second, None, first]


def test_a_time_that_the_calendar_cannot_hold_is_refused(geologist):
    response = geologist.call("PUT", f"faces/{geologist.upload()}", {"name": "F", "taken_at": "9999-12-31T23:59"})
    assert response.json()["fields"].keys() == {"taken_at"}


def test_an_upgrade_gives_earlier_faces_their_capture_time(geologist):
    timed, _ = geologist.upload(), geologist.upload()
    retime(geologist, timed, "2025-01-04T10:00")
    expected = {face.pk: face.photo.taken_at or face.created_at for face in Face.objects.all()}
    Face.objects.update(captured_at=timezone.now())
    migration = importlib.import_module("lithoface.maps.migrations.0008_capture_time")
    migration.copy_capture_times(apps, SimpleNamespace(connection=connection))
    assert dict(Face.objects.values_list("pk", "captured_at")) == expected


def test_states_are_counted_alike_with_and_without_a_filter(geologist):
    geologist.submit(geologist.upload())
    geologist.upload()
    geologist.upload(kind="core")
    for kind, uploaded in [({}, 2), ({"kind": "face"}, 1)]:
        whole, narrowed = (geologist.ok("GET", "faces", kind | more)["counts"] for more in ({}, {"my_work": True}))
        assert whole == narrowed
        assert {state: count for state, count in whole.items() if count} == {"uploaded": uploaded, "in_review": 1}
