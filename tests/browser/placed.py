"""A short drive due north, with an upright vein on the left of each face, made in a site's own process."""

import io

from django.conf import settings
from PIL import Image

from lithoface.accounts.services import create_user
from lithoface.maps.models import Face
from lithoface.mines.classes import create_class
from lithoface.mines.models import ClassKind, Membership
from lithoface.mines.services import create_mine
from lithoface.model3d.building import catch_up
from lithoface.survey.measurements import AtPoint
from lithoface.survey.services import place_face
from tests.support import Person, document, rectangle

# A pixel is a centimetre, so a face is 4 m by 3 m. The vein is from 1 m to 0.8 m left of its middle.
SIZE = (400, 300)
EASTING, NORTHING, ELEVATION = 352_000, 8_651_234.321, 4200
VEIN_COLOUR = (255, 255, 0)
TOP_LEFT_COLOUR = (0, 160, 0)


def fill(password):
    settings.ALLOWED_HOSTS.append("testserver")
    mine = create_mine("Cerro Alto", is_generated=True)
    create_class(mine, ClassKind.DOMAIN, "Andesite")
    create_class(mine, ClassKind.DOMAIN, "Vein", is_ore=True)
    mine.classes.filter(name="Vein").update(colour="#" + bytes(VEIN_COLOUR).hex())
    people = {}
    for name, role in {"gina": "geologist", "rosa": "reviewer", "ada": "administrator"}.items():
        people[name] = Person(create_user(name, name.title(), password), mine)
        Membership.objects.create(mine=mine, user=people[name].user, role=role)
    gina, rosa = people["gina"], people["rosa"]
    for number in range(1, 5):
        face = gina.upload(photo_of(number), name=f"North {number}.png", level="4200", heading="North")
        point = (EASTING, NORTHING + 3 * number, ELEVATION)
        place_face(Face.objects.get(pk=face), AtPoint(point=point, azimuth=0, width=4))
        gina.submit(face, vein_at(100 if number < 4 else 40))
        if number < 4:
            rosa.accept(face)
    gina.upload(name="Unplaced.png")
    catch_up(mine)


def vein_at(left):
    right = left + 20
    return document(rectangle(0, 0, left, 300), rectangle(left, 0, right, 300, 2), rectangle(right, 0, 400, 300))


def photo_of(number):
    image, encoded = Image.new("RGB", SIZE, (60 + number, 60, 60)), io.BytesIO()
    image.paste(TOP_LEFT_COLOUR, (0, 0, 80, 80))
    image.save(encoded, "PNG")
    return encoded.getvalue()
