"""The browser tests' mine, with something under every address that takes an id."""

from django.utils import timezone

from lithoface.accounts.models import User
from lithoface.common.files import store
from lithoface.jobs.models import Job, JobKind, JobState
from lithoface.mines.models import Membership, Mine, Role
from lithoface.mines.services import update_mine
from lithoface.tokens.services import create_token
from tests.browser import furnished
from tests.support import Person
from tests.survey.surveyor import STATIONS, Surveyor, at


def fill(password):
    furnished.fill(password)
    mine = Mine.objects.get()
    ada = Surveyor(User.objects.get(username="ada"), mine)
    create_token(ada.user, "Spare")
    mine.models.update(files={"model.json": store("models", b'{"stages": {}, "box_threshold": 0.5}', ".json")})

    update_mine(mine, second_opinion_percent=100)
    rosa = Person(User.objects.create(username="rosa"), mine)
    Membership.objects.create(mine=mine, user=rosa.user, role=Role.REVIEWER)
    for_adas_opinion = rosa.upload()
    rosa.submit(for_adas_opinion)
    rosa.accept(for_adas_opinion)

    ada.store("stations", STATIONS)
    for advance, face in enumerate(mine.faces.filter(heading__isnull=False)):
        ada.place(face.pk, at(north=3 * advance))
    ada.ok("POST", "exports", {"format": "coco"})
    ada.ok("POST", "imports", {"name": "labels.zip"})
    Job.objects.create(mine=mine, kind=JobKind.BUILD, state=JobState.FAILED, finished_at=timezone.now())
