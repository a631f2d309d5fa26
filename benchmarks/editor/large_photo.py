"""How soon a 48 MP photo shows, and how smoothly it moves under a crowded map."""

import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.editor.browser import Geologist, geologist_at_new_site
from benchmarks.editor.crowded_map import crowded_regions, write_photo
from benchmarks.figures import Figure

ROUNDS = 4
MOVES = 40
SETTLE_MS = 700

RECORD_FRAMES = """() => {
    const frames = (window.frames_ = []);
    const onFrame = (time) => window.frames_ === frames && frames.push(time) && requestAnimationFrame(onFrame);
    requestAnimationFrame(onFrame);
}"""
WATCH_PHOTO = """
window.shownAt = {};
new MutationObserver(() => {
    shownAt[document.querySelector("[data-photo-shown]").dataset.photoShown] ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-photo-shown"] });
"""
# A request counts in full from when it starts. The app's own files are left out.
BYTES_BEFORE = """(time) => performance.getEntriesByType("resource")
    .filter(({ name, startTime }) => name.includes("/api/") && startTime < time)
    .reduce((sum, { transferSize }) => sum + transferSize, 0)"""


def measure(data: Path, folder: Path) -> Iterator[Figure]:
    photo, regions = write_photo(data, folder), crowded_regions()
    # A vertex to drag needs a shape, so the empty map gets one for that gesture.
    dragged = regions[len(regions) // 2 + 25]
    vertex = dragged["rings"][0][4]
    with geologist_at_new_site(folder / "large-photo") as geologist:
        face = geologist.add_face(photo)

        def save(shapes: list[Any]) -> None:
            base = geologist.call("GET", f"{face}/map").json()
            geologist.call("PUT", f"{face}/map", data=base | {"document": {"regions": shapes, "objects": []}})

        yield from _first_sight(geologist, face, "with no map")
        empty = _frame_times(geologist, face, vertex, lambda: save([dragged]))
        geologist.page.goto("/healthz")
        save(regions)
        yield from _first_sight(geologist, face, "with the crowded map")
        crowded = _frame_times(geologist, face, vertex, lambda: None)

    for gesture, times in crowded.items():
        slow, baseline = (np.percentile(each, 95) for each in (times, empty[gesture]))
        note = f"{slow:.0f} ms against {baseline:.0f} ms; the longest of {len(times)} frames took {times.max():.0f} ms"
        yield Figure(f"{gesture}: 95th percentile of frames, to an empty map's", slow / baseline, note, at_most=2)


def _first_sight(geologist: Geologist, face: str, case: str) -> Iterator[Figure]:
    """In a browser that has nothing cached, and no service worker to hide the sizes."""
    first = geologist.page.context
    assert first.browser
    address = geologist.call("GET", "session").url.removesuffix("/api/v1/session")
    with first.browser.new_context(
        base_url=address, storage_state=first.storage_state(), service_workers="block"
    ) as context:
        visitor = Geologist(context.new_page())
        visitor.page.add_init_script(WATCH_PHOTO)
        visitor.open(face)
        visitor.page.wait_for_load_state("networkidle")
        shown_at = visitor.page.evaluate("shownAt")
        fetched = {what: visitor.page.evaluate(BYTES_BEFORE, time) for what, time in shown_at.items()}
    note = f"{fetched['preview'] / 1e6:.2f} MB and {shown_at['preview'] / 1000:.1f} s until it is sharp"
    yield Figure(f"MB fetched before a 48 MP photo first shows, {case}", min(fetched.values()) / 1e6, note, at_most=1)


def _frame_times(
    geologist: Geologist, face: str, vertex: list[float], add_shape: Callable[[], None]
) -> dict[str, np.ndarray]:
    page, mouse = geologist.page, geologist.page.mouse

    def drag(x: float, y: float, radius: float) -> None:
        mouse.move(x, y)
        mouse.down()
        for step in range(1, MOVES + 1):
            angle = 2 * math.pi * step / MOVES
            mouse.move(x + radius * math.sin(angle), y + radius * (1 - math.cos(angle)))
        mouse.up()

    def pan() -> None:
        page.keyboard.down("Space")
        drag(600, 400, 120)
        page.keyboard.up("Space")

    def zoom() -> None:
        mouse.move(*geologist.on_screen(*vertex))
        for turn in (-300, -300, -300, 300, 300, 300):
            mouse.wheel(0, turn)
            page.wait_for_timeout(300)

    def drag_vertex() -> None:
        x, y = geologist.on_screen(*vertex)
        mouse.move(x, y)
        mouse.down()
        for step in range(1, MOVES + 1):
            mouse.move(x + step / 2, y + step)
        mouse.up()
        page.get_by_role("button", name="Undo").click()

    def frames_of(gesture: Callable[[], None]) -> np.ndarray:
        """Only while the hand moves, since idle frames would hide slow ones. The first round fetches the tiles."""
        rounds = []
        for _ in range(ROUNDS + 1):
            page.wait_for_timeout(SETTLE_MS)
            page.evaluate(RECORD_FRAMES)
            gesture()
            rounds.append(np.diff(page.evaluate("window.frames_.splice(0, Infinity, window.frames_ = null)")))
        return np.concatenate(rounds[1:])

    geologist.open(face)
    times = {"Pan": frames_of(pan), "Zoom": frames_of(zoom)}
    add_shape()
    geologist.open(face)
    mouse.click(*geologist.on_screen(vertex[0], vertex[1] + 60))
    times["Vertex drag"] = frames_of(drag_vertex)
    page.get_by_text("Saved", exact=True).wait_for()
    return times
