"""The server as seen from the surface, for tests of what a tablet has sent."""

from tests.browser.visitor import PASSWORD, photo
from tests.support import document, photo_bytes, rectangle

ANDESITE, VEIN, BRECCIA = 1, 2, 3


def new_jpeg(size=(512, 384), **options):
    return photo_bytes(size, "JPEG", **options)


def csrf_header(context):
    return {"X-CSRFToken": next(each["value"] for each in context.cookies() if each["name"] == "csrftoken")}


def sign_in_by_api(context, username):
    """Quicker than the form, by a page load."""
    context.request.get("/api/v1/session")
    credentials = {"username": username, "password": PASSWORD}
    assert context.request.post("/api/v1/session", data=credentials, headers=csrf_header(context)).ok


class Office:
    """The administrator, who uses the API and never loses the network."""

    def __init__(self, context):
        sign_in_by_api(context, "ada")
        self.requests, self.headers = context.request, csrf_header(context)
        self.mine = f"/mines/{self.requests.get('/api/v1/mines').json()[0]['id']}"

    def call(self, method, path, **body):
        url = f"/api/v1{self.mine}/{path}"
        response = self.requests.fetch(url, method=method, headers=self.headers, **body)
        assert response.ok, response.text()
        return response.json()

    def add_face(self, name, data=None, **place):
        file = photo(f"{name}.jpg", data or new_jpeg())
        return self.call("POST", "faces", multipart={"file": file, **place})["face"]["id"]

    def address(self, face):
        return f"{self.mine}/faces/{face}"

    def named(self, prefix):
        return [face for face in self.call("GET", "faces?limit=200")["results"] if face["name"].startswith(prefix)]

    def domains(self, face):
        return sorted(region["class_id"] for region in self.call("GET", f"faces/{face}/map")["document"]["regions"])

    def events(self, face):
        return [event["kind"] for event in self.call("GET", f"faces/{face}")["history"]]

    def map_and_accept(self, face):
        drawn = document(rectangle(0, 0, 300, 300, class_id=BRECCIA))
        self.call("PUT", f"faces/{face}/map", data={"version": 0, "parent": None, "document": drawn})
        submitted = self.call("POST", f"faces/{face}/submit", data={"version": 1, "parent": None})
        self.call("POST", f"faces/{face}/accept", data={"revision": submitted["parent"]})
