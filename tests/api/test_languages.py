import re
from pathlib import Path

import pytest
from django.conf import settings
from django.utils import translation

import ml_worker
from lithoface.jobs.models import Job, JobKind, JobState
from lithoface.learning.models import ModelVersion
from lithoface.learning.promotion import decide
from lithoface.learning.training_messages import MESSAGES
from tests.support import document, rectangle
from tools import messages


@pytest.fixture(autouse=True)
def back_to_english():
    """The language of a request stays active in its thread, which the tests share."""
    yield
    translation.deactivate()


@pytest.fixture
def rosa(person):
    rosa = person("administrator", "rosa")
    rosa.client.cookies[settings.LANGUAGE_COOKIE_NAME] = "es"
    return rosa


def test_every_marked_message_has_its_spanish_compiled():
    catalogue = messages.current_catalogue()
    assert messages.untranslated(catalogue) == []
    for message in filter(lambda each: each.id, catalogue):
        english, spanish = (set(re.findall(r"%\(\w+\).", str(text))) for text in (message.id, message.string))
        assert spanish == english, message.id
    assert messages.COMPILED.read_bytes() == messages.compiled(catalogue), "Run `python tools/messages.py`."


def test_the_messages_marked_for_ml_worker_are_those_that_it_says():
    source = "".join(path.read_text("utf-8") for path in Path(ml_worker.__file__).parent.rglob("*.py"))
    assert [message for message in MESSAGES if f'"{message}"' not in source] == []
    assert set(re.findall(r'(?:\.phase\(|activity = )"(.+?)"', source)) <= {*MESSAGES, "Getting ready"}


def test_a_refusal_is_in_the_language_asked_for_and_keeps_its_code(rosa, administrator):
    twin = {"kind": "domain", "name": "Vein"}
    spanish, english = (each.call("POST", "classes", twin).json() for each in (rosa, administrator))
    assert spanish["message"] == 'Esta mina ya tiene una clase llamada "Vein".'
    assert english["message"] == 'This mine has a class named "Vein" already.'
    assert spanish["code"] == english["code"] == "conflict"


def test_the_messages_of_fields_are_translated(rosa):
    fields = rosa.call("POST", "classes", {"kind": "domain", "colour": "red"}).json()["fields"]
    assert fields == {"name": "Este campo es requerido.", "colour": "Indique un color como #56b4e9."}


def test_geometry_refuses_in_spanish_though_it_knows_no_language(rosa):
    overlapping = document(rectangle(0, 0, 50, 50, id="a"), rectangle(20, 20, 60, 60, id="b"))
    assert rosa.save(rosa.upload(), overlapping).json()["message"].startswith("Las áreas a y b se superponen")


def test_a_new_mine_names_its_object_classes_in_the_language_of_its_creator(rosa):
    rosa.user.is_superuser = True
    rosa.user.save()
    classes = rosa.ok("POST", "/api/v1/mines", {"name": "La Esperanza"})["classes"]
    assert (classes[0]["name"], classes[0]["code"]) == ("Malla", "MESH")


def test_what_a_worker_stored_shows_in_the_language_of_each_reader(mine, rosa, geologist):
    _, verdict = decide(ModelVersion(number=3), ({"miou": 0.5, "map50": None}, {"miou": 0.75, "map50": None}))
    job = Job.objects.create(mine=mine, kind=JobKind.TRAIN, state=JobState.FAILED)
    for stored, spanish in [
        (verdict, "No entró en uso: obtuvo 0.500 contra 0.750 del modelo 3 en las mismas fotos de validación."),
        ("Learning domains", "Aprendiendo los dominios"),
        ("100% of /data is in use", "100% of /data is in use"),
    ]:
        job.message = stored
        job.save()
        assert [each.ok("GET", "training")["job"]["message"] for each in (rosa, geologist)] == [spanish, stored]
