"""A mine with something on every page, made in a site's own process in a few seconds.

Its model is only a row: the pages need its figures, and no file of it.
"""

from pathlib import Path

from django.conf import settings
from django.utils import timezone

from lithoface.accounts.services import create_user
from lithoface.jobs.models import Job, JobKind, JobState
from lithoface.learning.models import ModelVersion, Report, ReportKind
from lithoface.learning.promotion import FIRST
from lithoface.mines.classes import create_class
from lithoface.mines.models import ClassKind, Membership, Role
from lithoface.mines.services import create_mine
from tests.support import Person

PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAICAgAAAACwAAAAAAQABAAACAkQBADs="


def furnish(site, password, filler=None):
    filler = filler or fill
    root = str(Path(__file__).parents[2])
    code = f"import sys; sys.path.append({root!r}); import {filler.__module__} as m; m.{filler.__name__}({password!r})"
    done = site.run("shell", "--no-imports", "--command", code)
    assert done.returncode == 0, done.stderr


def fill(password):
    settings.ALLOWED_HOSTS.append("testserver")
    mine = create_mine("Cerro Alto", allows_self_review=True, is_generated=True)
    for name in ("Andesite", "Vein", "Breccia"):
        create_class(mine, ClassKind.DOMAIN, name)
    ada = Person(create_user("ada", "Ada Admin", password, is_superuser=True), mine)
    Membership.objects.create(mine=mine, user=ada.user, role=Role.ADMINISTRATOR)
    faces = {
        name: ada.upload(name=f"{name}.png", level="1200", heading="North")
        for name in ("accepted", "rejected", "submitted", "drawn", "new")
    }
    for name in ("accepted", "rejected", "submitted"):
        ada.submit(faces[name])
    ada.accept(faces["accepted"])
    ada.reject(faces["rejected"])
    ada.save(faces["drawn"])
    add_stopped_training(mine)
    add_model(mine, faces["accepted"])


def add_stopped_training(mine):
    job = Job.objects.create(mine=mine, kind=JobKind.TRAIN, state=JobState.STOPPED, started_at=timezone.now())
    separability = {
        "class_ids": [1, 2, 3],
        "confusion": [[6, 0, 4], [0, 10, 0], [5, 0, 5]],
        "mix_ups": [[1, 3, 0.45]],
        "examples": [{"true": 1, "guess": guess, "picture": PIXEL} for guess in (1, 3)],
    }
    augmentation = {"face": "new", "pictures": [{"name": "wet glare", "picture": PIXEL}]}
    for kind, content in ((ReportKind.SEPARABILITY, separability), (ReportKind.AUGMENTATION, augmentation)):
        Report.objects.create(mine=mine, kind=kind, job=job, content=content)


def add_model(mine, worst_face):
    curve = [{"step": step, "seconds": step, "loss": 1 / step, "score": step / 4} for step in (1, 2, 3)]
    stage = {"backbone": "resnet18", "photos": 8, "validation_photos": 2, "batch_size": 4, "seconds": 3}
    stage |= {"steps": 3, "kept_step": 3, "curve": curve}
    facts = {"device": "cpu", "precision": "float32", "minutes": 1, "seed": 0}
    facts |= {"photos": {"train": 8, "validation": 2, "test": 2}, "stages": {"domains": stage, "objects": stage}}
    bins = [{"confidence": level, "accuracy": level - 0.1, "share": 0.5} for level in (0.6, 0.9)]
    scores = {
        "miou": 0.7,
        "dice": 0.8,
        "map50": 0.6,
        "domains": {1: {"iou": 0.7, "dice": 0.8, "pixels": 100}},
        "objects": {1: {"ap50": 0.6, "boxes": 5}},
        "reliability": {"ece": 0.1, "near_contacts": 0.2, "domains": {1: 0.1}, "bins": bins},
        "odd_photos": 0,
        "worst": [{"key": worst_face, "score": 0.5}],
    }
    ModelVersion.objects.create(
        mine=mine, number=1, is_live=True, files={}, snapshot={}, facts=facts, scores=scores, verdict=FIRST
    )
