"""A heading of generated faces whose drafts wait for review, made in a site's own process."""

from django.conf import settings

from lithoface.accounts.services import create_user
from lithoface.demo.generator import DOMAINS
from lithoface.demo.simulation import true_map
from lithoface.mines.classes import create_class
from lithoface.mines.models import ClassKind, Membership
from lithoface.mines.services import create_mine
from tests.drafted import give_draft
from tests.generated import face_jpeg, rendered
from tests.support import Person


def fill(password):
    settings.ALLOWED_HOSTS.append("testserver")
    mine = create_mine("Cerro Alto", is_generated=True)
    for domain in DOMAINS:
        create_class(mine, ClassKind.DOMAIN, domain.name)
    mine.classes.filter(name="Mesh").update(policy="flag")
    people = {name: create_user(name, name.title(), password) for name in ("gina", "rosa", "raul")}
    for name, user in people.items():
        Membership.objects.create(mine=mine, user=user, role="geologist" if name == "gina" else "reviewer")
    gina = Person(people["gina"], mine)
    for index, name in enumerate(("first", "risky", "third", "fourth")):
        face = gina.upload(face_jpeg(index), name=f"{name}.jpg", heading="North")
        truth = true_map(rendered(index)).to_json() | {"objects": []}
        if name == "risky":
            mesh = {"id": "mesh", "class_id": 1, "box": [20, 20, 160, 90], "score": 0.8}
            truth["objects"] = [mesh]
            largest = max(truth["regions"], key=lambda region: len(region["rings"][0]))
            regions = [each for each in truth["regions"] if each is not largest]
            give_draft(face, truth | {"regions": regions}, (0, 0, 512, 384))
        else:
            give_draft(face, truth)
        gina.submit(face, truth)
