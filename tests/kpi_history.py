"""Plays a mine's history through the API, on a clock that the test sets."""

from datetime import datetime
from unittest.mock import patch

from django.conf import settings

from lithoface.accounts.services import create_user
from lithoface.geometry.document import Document
from lithoface.learning.models import ModelVersion
from lithoface.maps.drafts import record_draft
from lithoface.maps.models import Face
from lithoface.mines.classes import create_class
from lithoface.mines.models import ClassKind, Membership
from lithoface.mines.services import create_mine
from lithoface.photos.models import Photo
from tests.support import TWO_DOMAINS, Person, document, rectangle

# Its contact is 12 of the photo's 96 px to the right of the draft's.
MOVED_CONTACT = document(rectangle(0, 0, 52, 64), rectangle(52, 0, 96, 64, class_id=2))


def santiago(moment):
    """A day of April 2026 and a time. At the end of the 4th, clocks go back from UTC-3 to UTC-4."""
    offset = "" if "-" in moment else "-03:00" if moment < "05" else "-04:00"
    return datetime.fromisoformat(f"2026-04-{moment}{offset}")


class History:
    def __init__(self, geologist, reviewer):
        self.geologist, self.reviewer = geologist, reviewer
        self.now = None
        history = self

        class Clock(datetime):
            @classmethod
            def now(cls, tz=None):
                return history.now.astimezone(tz)

        # To stand in for `datetime` in django.utils.timezone.
        self.clock = Clock
        self.at("01 00:00")

    def at(self, moment):
        self.now = santiago(moment)
        return self

    def upload(self, name, taken=None, level="1200", heading="North"):
        face = self.geologist.upload(name=f"{name}.png", level=level, heading=heading)
        Photo.objects.filter(face=face).update(taken_at=taken)
        return face

    def draft(self, face, number=1):
        empty = {"files": {}, "snapshot": {}, "facts": {}}
        model, _ = ModelVersion.objects.get_or_create(mine=self.geologist.mine, number=number, defaults=empty)
        record_draft(Face.objects.get(pk=face), model.pk, Document.from_json(TWO_DOMAINS))

    def submit(self, face, drawn=TWO_DOMAINS, minutes=None, by=None):
        """`minutes` are those since the work began, and those of them that were hands-on."""
        author = by or self.geologist
        assert author.save(face, drawn).status_code == 200
        author.ok("POST", f"faces/{face}/submit", {**author.base(face), **effort(minutes)})

    def decide(self, action, face, minutes=None, **details):
        seen = {"revision": self.reviewer.map(face)["parent"]}
        self.reviewer.ok("POST", f"faces/{face}/{action}", {**seen, **effort(minutes), **details})


def effort(minutes):
    return {"effort": {"began_seconds_ago": minutes[0] * 60, "hands_on_seconds": minutes[1] * 60}} if minutes else {}


def play_four_days(history):
    """Five faces from 3 to 6 April, with each cycle's hours by stage. Returns their ids by name."""
    at = history.at
    # 6 h: upload 2, draft 0.5, wait 1, editing 0.5, wait 1.75, review 0.25. Hands-on 0.5.
    plain = at("03 08:00").upload("plain", taken=santiago("03 06:00"))
    at("03 08:30").draft(plain)
    at("03 10:00").submit(plain, minutes=(30, 18))
    at("03 12:00").decide("accept", plain, (15, 12))

    # 2 h, from the upload since the camera's clock is years out: mapping 1 and review 1, neither timed.
    untimed = at("03 21:00").upload("untimed", taken=santiago("03 20:00").replace(year=2001), heading="South")
    at("03 22:00").submit(untimed)
    at("03 23:00").decide("accept", untimed)
    at("05 09:00").decide("withdraw", untimed, reason="It is another heading's photo.")

    # 25 h from 08:00 to 08:00, with no camera time: draft 0.5, wait 0.5 + 6.5, editing 1 + 1, wait 14 + 0.5,
    # review 0.5 + 0.5. Hands-on 1. It is rejected in the hour that the 4th has twice.
    resubmitted = at("04 08:00").upload("resubmitted")
    at("04 08:30").draft(resubmitted)
    at("04 10:00").submit(resubmitted, minutes=(60, 30))
    at("04 23:30-04:00").decide("reject", resubmitted, (30, 6), category="contact")
    at("05 07:00").submit(resubmitted, MOVED_CONTACT, (60, 18))
    at("05 08:00").decide("accept", resubmitted, (30, 6))

    # 4 h, drawn with strokes before it was uploaded: upload 3, wait 0.999, review 0.001. Hands-on 0.401.
    offline = at("05 12:00").upload("offline", taken=santiago("05 09:00"), level="1150")
    at("05 12:00").submit(offline, {**TWO_DOMAINS, "assisted": True}, (150, 24))
    at("05 13:00").decide("accept", offline, (0.06, 0.06))

    # Open for 24 h, from the upload since the camera's clock is ahead.
    waiting = at("05 20:00").upload("waiting", taken=santiago("06 03:00"))
    at("05 21:00").submit(waiting)
    at("05 22:00").decide("reject", waiting, category="missing")
    at("06 20:00")
    return {"plain": plain, "untimed": untimed, "resubmitted": resubmitted, "offline": offline, "waiting": waiting}


def furnish(password):
    """Gives a site those four days, and somebody called `manager`."""
    settings.ALLOWED_HOSTS.append("testserver")
    mine = create_mine("Cerro Alto", time_zone="America/Santiago")
    for name in ("Andesite", "Vein"):
        create_class(mine, ClassKind.DOMAIN, name)
    people = {role: create_user(role, "", password) for role in ("geologist", "reviewer", "manager")}
    for role, user in people.items():
        Membership.objects.create(mine=mine, user=user, role=role)
    history = History(Person(people["geologist"], mine), Person(people["reviewer"], mine))
    with patch("django.utils.timezone.datetime", history.clock):
        play_four_days(history)
