from datetime import timedelta

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from lithoface.mines.services import create_mine
from tests.support import Person


def told(reader, **query):
    found = reader.ok("GET", "audit", query)["results"]
    return [(deed["actor"]["username"], deed["action"], deed["subject"]) for deed in found]


def test_it_lists_who_did_what_newest_first(administrator, geologist, reviewer):
    face = geologist.upload()
    administrator.ok("PATCH", "", {"allows_self_review": True, "secret": "unknown to the server"})
    geologist.submit(face)
    administrator.ok("POST", "people", {"username": "luz", "role": "manager", "password": "never on record"})
    reviewer.reject(face, "No vein.")
    assert geologist.call("PATCH", "", {"name": "Refused"}).status_code == 403
    everything = [
        ("reviewer", "Rejected a map", "No vein."),
        ("administrator", "Added a person", "luz, manager"),
        ("geologist", "Submitted a map", ""),
        ("administrator", "Changed the mine's settings", "Cerro Alto, allows_self_review: True"),
        ("geologist", "Uploaded a photo", ""),
    ]
    assert told(administrator) == everything
    assert told(administrator, offset=1, limit=3) == everything[1:4]
    assert told(administrator, person="Geologist") == everything[2::2]
    assert told(administrator, topic="mine") == everything[1::2]
    assert told(administrator, day=(timezone.now() - timedelta(days=2)).date()) == []


def test_a_preview_is_not_listed(administrator):
    for store in (False, True):
        file = SimpleUploadedFile("stations.csv", b"ID,X,Y,Z\nA1,350100,8651234,4200\n")
        administrator.call("POST", "survey/stations/import", {"file": file, "store": store}, "multipart")
    assert told(administrator) == [("administrator", "Imported stations", "")]


def test_sign_ins_show_to_the_administrators_of_that_persons_mines(person, administrator, geologist):
    person("geologist", "outsider", of=create_mine("Other"))
    for username, password in [("geologist", "wrong"), ("geologist", "a long password"), ("outsider", "wrong")]:
        Person(None, None).call("POST", "/api/v1/session", {"username": username, "password": password})
    assert told(administrator) == [
        ("geologist", "Signed in", "127.0.0.1"),
        ("geologist", "A wrong password was given for this account", "127.0.0.1"),
    ]
