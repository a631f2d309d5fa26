"""The requests that the pages make while people work, far faster than a real shift would."""

import contextlib
import threading
import uuid
from collections.abc import Callable
from random import Random

from benchmarks.faults import pictures
from benchmarks.load.browser import Browser, Failed

# Means. The pauses are exponential, so requests bunch as those of independent people do.
SAVE_SECONDS, SAVES_A_FACE, DECISION_SECONDS = 5, 24, 30
REJECTED_SHARE = 0.15
# On each side of the one contact.
VERTICES = 240
# What a page asks for by itself, and how often, while a model trains.
EVERYBODYS_POLLS = {"activity": 5, "inbox/unread": 20}
REVIEWERS_POLLS = {"review-queue": 10}


class Person:
    """Each method is a loop that ends once `is_over` is set."""

    def __init__(self, connect: Callable[[], Browser], faces: list[str], is_over: threading.Event) -> None:
        self._connect, self._faces, self._is_over = connect, faces, is_over

    def draw(self, random: Random) -> None:
        browser = self._connect()
        # Everybody is somewhere in the middle of their first face.
        saves = random.randint(1, SAVES_A_FACE)
        for face in self._faces:
            with contextlib.suppress(Failed):
                if self._pause(random.uniform(0, SAVE_SECONDS)):
                    return
                base = open_face(browser, face)
                for step in range(1, saves + 1):
                    if self._pause(random.expovariate(1 / SAVE_SECONDS)):
                        return
                    save(browser, face, base, step, random)
                browser.ask("submit", "POST", f"faces/{face}/submit", base)
                browser.ask("list", "GET", "faces?limit=48")
            saves = SAVES_A_FACE

    def review(self, random: Random) -> None:
        browser = self._connect()
        self._pause(random.uniform(0, SAVE_SECONDS))
        for face in self._faces:
            with contextlib.suppress(Failed):
                browser.ask("open", "GET", f"faces/{face}/review")
                decision = {"revision": open_face(browser, face)["parent"]}
                if self._pause(random.expovariate(1 / DECISION_SECONDS)):
                    return
                if random.random() < REJECTED_SHARE:
                    browser.ask("decision", "POST", f"faces/{face}/reject", decision | {"reason": "Look again."})
                else:
                    browser.ask("decision", "POST", f"faces/{face}/accept", decision)
                browser.ask("review-queue", "GET", "review-queue")

    def poll(self, path: str, seconds: float, random: Random) -> None:
        browser, pause = self._connect(), random.uniform(0, seconds)
        while not self._pause(pause):
            with contextlib.suppress(Failed):
                browser.ask(path, "GET", path)
            pause = seconds

    def _pause(self, seconds: float) -> bool:
        return self._is_over.wait(seconds)


def open_face(browser: Browser, face: str) -> dict[str, object]:
    """Gives what its saves must name."""
    for part in ("", "/placement", "/photo/preview"):
        browser.ask("open", "GET", f"faces/{face}{part}")
    opened = browser.ask("open", "GET", f"faces/{face}/map")
    return {"version": opened["version"], "parent": opened["parent"], "drawing": str(uuid.uuid4())}


def save(browser: Browser, face: str, base: dict[str, object], step: int, random: Random) -> None:
    document = pictures.drawn(320, random.getrandbits(64), VERTICES)
    browser.ask("save", "PUT", f"faces/{face}/map", base | {"step": step, "document": document})
