"""Faces of a drive that runs north. Each is 4.8 m by 3.2 m, at 5 cm a pixel, with a vein on its left."""

from tests.support import document, photo_bytes, rectangle
from tests.survey.surveyor import at

BRECCIA = "Brecha Qz/Py silícea"
ANDESITE_ID, VEIN_ID, BRECCIA_ID = 1, 2, 3


def vein_between(left, right, **more):
    strips = ((0, left, ANDESITE_ID), (left, right, VEIN_ID), (right, 96, BRECCIA_ID))
    return document(*(rectangle(x0, 0, x1, 64, class_id) for x0, x1, class_id in strips)) | more


def mark(kind, *points, **more):
    return {"id": f"{kind}{points[0][0]}-{points[0][1]}", "kind": kind, "points": points, **more}


# From 1.6 m to 0.8 m left of the middle.
VEIN_ON_LEFT = vein_between(16, 32)


class Drive:
    def __init__(self, mine, geologist, reviewer):
        self.mine, self.geologist, self.reviewer = mine, geologist, reviewer

    def face(self, name="F1", drawn=VEIN_ON_LEFT, north=0, photo=None, heading="North drive", is_accepted=True, **how):
        """With `north` None it is not placed."""
        sent = self.geologist.send(photo or photo_bytes(), f"{name}.png", level="-120", heading=heading)
        face = sent.json()["face"]["id"]
        self.mine.faces.filter(pk=face).update(name=name)
        if drawn:
            self.geologist.submit(face, drawn)
        if drawn and is_accepted:
            self.reviewer.accept(face)
        if north is not None:
            self.geologist.ok("PUT", f"faces/{face}/placement", at(north=north, **how))
        return face

    def withdraw(self, face):
        revision = str(self.mine.faces.get(pk=face).accepted_id)
        self.reviewer.ok("POST", f"faces/{face}/withdraw", {"revision": revision, "reason": "The wrong face."})

    def redraw(self, face, drawn):
        self.geologist.ok("POST", f"faces/{face}/reopen", {"reason": "A second look."})
        self.geologist.submit(face, drawn)
        self.reviewer.accept(face)
