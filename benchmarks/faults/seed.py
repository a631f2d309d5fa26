"""Runs in a site's shell: a mine with enough labels to train on, and its people."""

import io
import json

from benchmarks.faults import pictures
from lithoface.accounts.models import User
from lithoface.geometry.document import Document
from lithoface.maps.editing import save_map
from lithoface.maps.faces import add_face
from lithoface.mines.classes import create_class
from lithoface.mines.models import ClassKind, Membership, Role
from lithoface.mines.services import create_mine
from lithoface.photos.files import ingest
from lithoface.tokens.services import create_token

LABELLED = 12


def fill(name: str) -> None:
    """Prints the mine's id, and a token for each role."""
    mine = create_mine(name, is_generated=True)
    for domain in ("Andesite", "Vein"):
        create_class(mine, ClassKind.DOMAIN, domain)
    people = {role: User.objects.create(username=role) for role in Role.values}
    Membership.objects.bulk_create(Membership(mine=mine, user=user, role=role) for role, user in people.items())
    for number in range(LABELLED):
        contact = 200 + 20 * number
        face, _ = add_face(ingest(mine, io.BytesIO(pictures.jpeg(contact, number)), f"{number}.jpg"), None)
        save_map(face, people[Role.GEOLOGIST], 0, None, Document.from_json(pictures.drawn(contact, number)))
    tokens = {role: create_token(user, "Benchmark")[1] for role, user in people.items()}
    print(json.dumps({"mine": str(mine.pk), **tokens}))
