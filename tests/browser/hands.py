"""A mouse, a pen and fingers on the photo. Points are pixels of the photo."""

import io

import numpy as np
from PIL import Image


class Hands:
    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.devtools = self.page.context.new_cdp_session(self.page)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def click(self, *points):
        for point in points:
            self.page.mouse.click(*self.visitor.on_screen(point))

    def drag(self, *points):
        first, *rest = map(self.visitor.on_screen, points)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for place in rest:
            self.page.mouse.move(*place, steps=2)
        self.page.mouse.up()

    def pen(self, kind, point):
        x, y = self.visitor.on_screen(point)
        buttons = 0 if kind == "mouseReleased" else 1
        event = {"type": kind, "x": x, "y": y, "button": "left", "buttons": buttons, "clickCount": 1, "force": 0.5}
        self.devtools.send("Input.dispatchMouseEvent", event | {"pointerType": "pen"})

    def swipe(self, *fingers):
        """Each finger goes from one point to another."""
        starts, ends = (np.array([self.visitor.on_screen(finger[end]) for finger in fingers]) for end in (0, 1))
        for step, places in enumerate(np.linspace(starts, ends, 6).tolist()):
            points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(places)]
            self.touch("touchMove" if step else "touchStart", points)
        self.touch("touchEnd", [])

    def touch(self, kind, points):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def view(self):
        """Where the photo's corner is, and its scale."""
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return [float(self.visitor.canvas.get_attribute(f"data-photo-{key}")) for key in ("left", "top", "scale")]

    def seen(self, size):
        """The screen's colour at the centre of each pixel of the photo."""
        screen = np.asarray(Image.open(io.BytesIO(self.page.screenshot())).convert("RGB"), int)
        (left, top), (right, bottom) = self.visitor.on_screen((0, 0)), self.visitor.on_screen(size)
        rows = top + (np.arange(size[1]) + 0.5) * (bottom - top) / size[1]
        columns = left + (np.arange(size[0]) + 0.5) * (right - left) / size[0]
        return screen[np.ix_(rows.astype(int), columns.astype(int))]
