"""A mine's whole loop on generated faces, through a running site's commands and API."""

import io
import re
import sys
import zipfile

import requests

from lithoface.exports.registry import FORMATS
from tests.generated import face_jpeg, write_labelme
from tests.site import wait_for

MINE = "Generated"
ADMINISTRATOR, REVIEWER, PASSWORD = "ana", "raul", "a password for tests"
ACTIVE = ("queued", "running")


def succeeded(result):
    assert result.returncode == 0, result.stderr
    return result.stdout


class Client:
    """Paths are under the site's first mine unless they start with a slash."""

    def __init__(self, url, authority=True):
        self.api, self.mine = f"{url}/api/v1", None
        self.session = requests.Session()
        self.session.trust_env, self.session.verify = False, authority
        self.session.headers["Origin"] = url
        self.get("/session")

    def send(self, method, path, **options):
        if not path.startswith("/"):
            self.mine = self.mine or self.get("/mines")[0]["id"]
            path = f"/mines/{self.mine}/{path}"
        headers = {"X-CSRFToken": self.session.cookies.get("csrftoken")}
        response = self.session.request(method, self.api + path, headers=headers, timeout=60, **options)
        assert response.ok, f"{method} {path}: {response.status_code} {response.text}"
        return response

    def call(self, method, path, /, **body):
        response = self.send(method, path, json=body or None)
        return response.json() if response.content else None

    def get(self, path):
        return self.call("GET", path)

    def set_up(self, output):
        token = re.search(r"/setup#(\w+)", output)[1]
        self.call("POST", "/setup", token=token, username=ADMINISTRATOR, name="Ana", password=PASSWORD)
        return self

    def sign_in(self, username=ADMINISTRATOR):
        self.call("POST", "/session", username=username, password=PASSWORD)
        return self

    def upload(self, photo, **place):
        return self.send("POST", "faces", files={"file": ("generated.jpg", photo)}, data=place).json()["face"]["id"]

    def ended(self, path):
        """Waits for the job that the path tells of."""
        return wait_for(lambda: job if (job := self.get(path)["job"])["state"] not in ACTIVE else None, 300)

    def finished(self, path):
        assert (job := self.ended(path))["state"] == "done", job

    def draft_of(self, face):
        wait_for(lambda: self.get(f"faces/{face}/map")["parent"])
        return self.get(f"faces/{face}/map")

    def place_and_build(self, face):
        self.call("PUT", f"faces/{face}/placement", method="point", point=[5000, 8000, 4200], azimuth=0, width=4)
        wait_for(lambda: any(build["faces"] for build in self.get("model/builds")["results"]))

    def export(self, format):
        path = f"exports/{self.call('POST', 'exports', format=format)['id']}"
        self.finished(path)
        return zipfile.ZipFile(io.BytesIO(self.send("GET", f"{path}/archive").content))

    def sign_off(self, face, document, reviewer):
        path = f"faces/{face}/map"

        def base():
            return {key: value for key, value in self.get(path).items() if key in ("version", "parent")}

        self.call("PUT", path, **base(), document=document)
        self.call("POST", f"faces/{face}/submit", **base())
        reviewer.call("POST", f"faces/{face}/accept", revision=base()["parent"])


def whole_loop(site, photos):
    """Starts a new site, takes it from labelled photos to exports, and returns its backup."""
    try:
        client = Client(site.start().url).set_up(site.output)
        face = _learn_and_map(site, client, photos)
        say("Building the 3D model")
        client.place_and_build(face)
        say("Exporting")
        for format in FORMATS:
            assert client.export(format).namelist()
        say("Backing up")
        succeeded(site.run("backup", site.folder / "backup.zip"))
    finally:
        site.stop()
    return site.folder / "backup.zip"


def say(doing):
    print(doing, file=sys.stderr, flush=True)


def _learn_and_map(site, client, photos):
    say("Importing labelled faces")
    succeeded(site.run("import", write_labelme(site.folder / "labelled", photos), "--mine", MINE))

    say("Training")
    client.call("POST", "training", minutes=0.5, go_on=True)
    if "allow more minutes" in client.ended("training")["message"]:
        say("Training for longer, since this machine is slow or busy")
        client.call("POST", "training", minutes=2, go_on=True)
    client.finished("training")
    [model] = client.get("models")
    assert model["unet"] and model["detector"], "Both stages must learn."

    say("Drafting and accepting")
    face = client.upload(face_jpeg(photos), level="4200", heading="North")
    document = client.draft_of(face)["document"]
    assert document["regions"]
    client.call("POST", "people", username=REVIEWER, name="Raúl", password=PASSWORD, role="reviewer")
    client.sign_off(face, document | {"objects": []}, Client(site.url).sign_in(REVIEWER))
    return face
