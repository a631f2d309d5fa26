"""Small photos and maps, and a person who uses the API."""

import io
import itertools

import numpy as np
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image
from rest_framework.test import APIClient

SIZE = (96, 64)
_seeds = itertools.count()


def photo_bytes(size=SIZE, format="PNG", **options):
    """A photo unlike any other that this function has made."""
    pixels = np.random.default_rng(next(_seeds)).integers(0, 256, (*size[::-1], 3), np.uint8)
    encoded = io.BytesIO()
    Image.fromarray(pixels).save(encoded, format, **options)
    return encoded.getvalue()


def rectangle(x0, y0, x1, y1, class_id=1, id=None):
    return {"id": id or f"r{x0}-{y0}", "class_id": class_id, "rings": [[[x0, y0], [x1, y0], [x1, y1], [x0, y1]]]}


def document(*regions, objects=()):
    return {"regions": list(regions), "objects": list(objects)}


TWO_DOMAINS = document(rectangle(0, 0, 40, 64), rectangle(40, 0, 96, 64, class_id=2))


def standing_maps(mine):
    return [face.accepted for face in mine.faces.all() if face.accepted]


class Person:
    """Paths are under the mine unless they start with a slash."""

    def __init__(self, user, mine):
        self.user, self.mine = user, mine
        self.client = APIClient()
        if user:
            self.client.force_login(user)

    def call(self, method, path, data=None, format="json"):
        url = path if path.startswith("/") else f"/api/v1/mines/{self.mine.pk}/{path}".rstrip("/")
        return getattr(self.client, method.lower())(url, data, **({} if method == "GET" else {"format": format}))

    def ok(self, method, path, data=None):
        response = self.call(method, path, data)
        assert response.status_code < 300, response.content
        return response.json() if response.content else None

    def send(self, content, name="face.png", **place):
        return self.call("POST", "faces", {"file": SimpleUploadedFile(name, content), **place}, "multipart")

    def upload(self, content=None, **place):
        response = self.send(content or photo_bytes(), **place)
        assert response.status_code == 201, response.content
        return response.json()["face"]["id"]

    def map(self, face):
        return self.ok("GET", f"faces/{face}/map")

    def base(self, face):
        current = self.map(face)
        return {"version": current["version"], "parent": current["parent"]}

    def save(self, face, drawn=TWO_DOMAINS, **base):
        return self.call("PUT", f"faces/{face}/map", {**self.base(face), **base, "document": drawn})

    def submit(self, face, drawn=TWO_DOMAINS):
        if drawn:
            assert self.save(face, drawn).status_code == 200
        return self.ok("POST", f"faces/{face}/submit", self.base(face))

    def accept(self, face):
        return self.ok("POST", f"faces/{face}/accept", {"revision": self.map(face)["parent"]})

    def reject(self, face, reason="The vein is missing."):
        return self.ok("POST", f"faces/{face}/reject", {"revision": self.map(face)["parent"], "reason": reason})
