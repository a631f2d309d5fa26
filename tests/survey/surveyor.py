from django.core.files.uploadedfile import SimpleUploadedFile

from lithoface.geometry.placement import Frame
from tests.support import Person, photo_bytes

EAST, NORTH, LEVEL = 351_234.567, 8_651_234.321, 4120.5
STATIONS = f"ID,X,Y,Z,Azimuth\nS-1,{EAST},{NORTH},{LEVEL},90\n"


def at(east=0, north=0, **more):
    """The test photo is 96 pixels across, so a pixel is 5 cm."""
    return {"method": "point", "point": [EAST + east, NORTH + north, LEVEL], "azimuth": 0, "width": 4.8, **more}


class Surveyor(Person):
    def face(self, name="face", heading="North drive", level="4120"):
        return self.send(photo_bytes(), f"{name}.png", level=level, heading=heading).json()["face"]["id"]

    def place(self, face, measured):
        return self.ok("PUT", f"faces/{face}/placement", measured)["placement"]

    def refusal(self, face, measured):
        response = self.call("PUT", f"faces/{face}/placement", measured)
        assert response.status_code in (400, 409), response.content
        return response.json()

    def frame(self, face):
        placement = self.ok("GET", f"faces/{face}/placement")["placement"]
        return placement and Frame.from_json(placement["frame"])

    def offset(self, face):
        """Of the face's middle from the test's usual point, to the millimetre."""
        return [round(a - b, 3) for a, b in zip(self.frame(face).origin, (EAST, NORTH, LEVEL), strict=True)]

    def causes(self, face):
        return [version["cause"] for version in self.ok("GET", f"faces/{face}/placements")["results"]]

    def preview(self, kind, content, **options):
        file = SimpleUploadedFile("table.csv", content.encode() if isinstance(content, str) else content)
        return self.call("POST", f"survey/{kind}/import", {"file": file, **options}, "multipart").json()

    def store(self, kind, content, **options):
        report = self.preview(kind, content, store=True, **options)
        assert report.get("is_stored"), report
        return report
