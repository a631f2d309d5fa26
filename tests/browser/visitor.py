"""A person at a browser, who finds things by the words on the page."""

import re

from playwright.sync_api import expect

PASSWORD = "quartz and pyrite"
PATIENCE_MS = 60_000
TRAINING_PATIENCE_MS = 600_000


def photo(name, data):
    return {"name": name, "mimeType": "image/jpeg", "buffer": data}


class Visitor:
    def __init__(self, browser, site_url):
        self.site_url = site_url
        self.faults = []
        self.hosts = [site_url]
        context = browser.new_context(
            base_url=site_url,
            viewport={"width": 1440, "height": 900},
            timezone_id="America/Lima",
            reduced_motion="reduce",
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", self._note_other_host)
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(f"Error in the page: {error}"))
        self.page.on("console", self._note_blocked)
        self.dialog = self.page.get_by_role("dialog")
        self.canvas = self.page.get_by_test_id("map-canvas")
        self.autosave = self.page.get_by_role("status", name="Autosave")
        self.uploads = self.page.get_by_role("list", name="Uploads").get_by_role("listitem")
        self.faces = self.page.get_by_role("list", name="Faces").get_by_role("link")

    def _note_other_host(self, request):
        if not request.url.removeprefix("blob:").startswith((*(f"{host}/" for host in self.hosts), "data:")):
            self.faults.append(f"Request to another host: {request.url}")

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def heading(self, name):
        return self.page.get_by_role("heading", name=name, exact=True)

    def figure(self, name):
        return self.page.get_by_role("group", name=name, exact=True)

    def fill(self, fields):
        for label, value in fields.items():
            self.page.get_by_label(re.compile(rf"^{label}( \*)?$")).and_(self.page.locator("input, textarea")).fill(
                value
            )

    def complete_dialog(self, action, fields=None):
        self.fill(fields or {})
        self.dialog.get_by_role("button", name=action, exact=True).click()
        expect(self.dialog).to_have_count(0)

    def go_to(self, name):
        self.page.get_by_role("navigation", name="Pages").get_by_role("link", name=name).click()
        expect(self.heading(name)).to_be_visible()

    def set_up_site(self, site, mine):
        self.page.goto(re.search(r"\S+/setup#\S+", site.output)[0])
        self.fill({"Full name": "Ada Admin", "Username": "ada", "Password": PASSWORD})
        self.button("Create administrator").click()
        expect(self.heading("Create your first mine")).to_be_visible()
        self.fill({"Name": mine})
        self.button("Create mine").click()

    def add_domain(self, name):
        self.button("Add domain").click()
        self.complete_dialog("Add", {"Name": name})
        expect(self.page.get_by_role("row", name=name)).to_be_visible()

    def add_person(self, username, role):
        self.page.get_by_role("tab", name="People").click()
        self.button("Add person").click()
        self.dialog.get_by_label("Role").select_option(label=role)
        self.complete_dialog("Add", {"Username": username, "Password": PASSWORD})

    def sign_in(self, username, password=PASSWORD):
        self.page.goto("/")
        self.fill({"Username": username, "Password": password})
        self.button("Sign in").click()
        expect(self.page.get_by_role("navigation", name="Pages")).to_be_visible()
        return self

    def upload(self, files, button="Choose photos"):
        with self.page.expect_file_chooser() as chooser:
            self.button(button).click()
        chooser.value.set_files(files)

    def train_first_model(self):
        """For half a minute, and again for longer where the machine is too slow or busy for that."""
        model = self.page.get_by_role("region", name="Model 1")
        failure = self.page.get_by_role("alert", name="The last training failed")
        for minutes in ("0.5", "3"):
            self.page.get_by_label("Train for").select_option(minutes)
            self.button("Train").click()
            expect(self.page.get_by_role("banner")).to_contain_text("Training")
            expect(failure).to_have_count(0)
            expect(model.or_(failure)).to_be_visible(timeout=TRAINING_PATIENCE_MS)
            if not failure.filter(has_text="allow more minutes").count():
                break
        return model

    def open_face(self, name):
        self.faces.filter(has_text=name).click()
        expect(self.heading(name)).to_be_visible()

    def expect_state(self, label):
        expect(self.canvas).to_be_visible()
        expect(self.page.get_by_test_id("face-state")).to_have_text(label)

    def draw_polygon(self, domain, points):
        self.start_polygon(domain, points)
        self.page.keyboard.press("Enter")

    def start_polygon(self, domain, points):
        self.button("Polygon").click()
        self.page.get_by_role("region", name="Domains list").get_by_role("button", name=domain).click()
        for point in points:
            self.page.mouse.click(*self.on_screen(point))

    def draw_box(self, object_class, corner, opposite):
        self.button("Box").click()
        self.page.get_by_role("region", name="Objects list").get_by_role("button", name=object_class).click()
        self.page.mouse.move(*self.on_screen(corner))
        self.page.mouse.down()
        self.page.mouse.move(*self.on_screen(opposite), steps=4)
        self.page.mouse.up()

    def on_screen(self, pixel):
        """Where a pixel of the photo is in the window."""
        expect(self.canvas).to_have_attribute("data-photo-scale", re.compile(r"\d"))
        frame = self.canvas.bounding_box()
        left, top, scale = (float(self.canvas.get_attribute(f"data-photo-{key}")) for key in ("left", "top", "scale"))
        return frame["x"] + left + pixel[0] * scale, frame["y"] + top + pixel[1] * scale

    def saved_map(self, face_url=None):
        """The server's copy of the open face's document, once the page says that it is saved."""
        if face_url is None:
            expect(self.autosave).to_have_text("Saved")
        address = (face_url or self.page.url).replace("/mines/", "/api/v1/mines/")
        return self.page.request.get(f"{address}/map").json()["document"]
