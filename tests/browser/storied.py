"""A face with a long history, made in a site's own process."""

from django.conf import settings

from lithoface.accounts.services import create_user
from lithoface.mines.classes import create_class
from lithoface.mines.models import ClassKind, Membership
from lithoface.mines.services import create_mine
from tests.support import TWO_DOMAINS, Person, document, rectangle

MESH = {"id": "o", "class_id": 1, "box": [4, 4, 20, 20]}
MOVED_CONTACT = document(rectangle(0, 0, 52, 64), rectangle(52, 0, 96, 64, class_id=2))


def fill(password):
    settings.ALLOWED_HOSTS.append("testserver")
    mine = create_mine("Cerro Alto", time_zone="America/Lima")
    for name in ("Andesite", "Vein"):
        create_class(mine, ClassKind.DOMAIN, name)
    ada, gina = (Person(create_user(name.lower(), name, password), mine) for name in ("Ada", "Gina"))
    for person, role in ((ada, "administrator"), (gina, "geologist")):
        Membership.objects.create(mine=mine, user=person.user, role=role)
    face = gina.upload(name="North 12.png")
    for taken_at in ("2026-01-05T08:30", "2026-01-05T20:30"):
        gina.ok("PUT", f"faces/{face}", {"name": "North 12", "taken_at": taken_at})
    why = {"category": "contact", "comments": [{"point": [40, 30], "text": "<b>Further east</b>"}]}
    ada.ok("POST", f"faces/{face}/reject", {"revision": gina.submit(face, TWO_DOMAINS)["parent"], **why})
    correction = {
        "revision": gina.submit(face, MOVED_CONTACT)["parent"],
        "document": MOVED_CONTACT | {"objects": [MESH]},
    }
    ada.ok("POST", f"faces/{face}/accept", correction)
