"""From lifting the pen after a further stroke to the new map on screen."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.editor.browser import geologist_at_new_site
from benchmarks.editor.stroke_baselines import forest_refit_seconds
from benchmarks.figures import Figure
from lithoface.demo.generator import GeneratedMine

SEED = 77
SIZE = (4000, 3000)
FACES = (3, 20, 41)
FURTHER_STROKES = 6

TIME_NEXT_STROKE = """() => {
    const canvas = document.querySelector("[data-testid=map-canvas]");
    let lifted;
    addEventListener("pointerup", (event) => (lifted = event.timeStamp), { capture: true, once: true });
    window.updated = new Promise((done) => {
        const onPainted = () => lifted && requestAnimationFrame(() => done(performance.now() - lifted));
        new MutationObserver(onPainted).observe(canvas, { attributeFilter: ["data-map-painted"] });
    });
}"""


def measure(data: Path, folder: Path) -> Iterator[Figure]:
    mine, chance = GeneratedMine(SEED), np.random.default_rng(SEED)
    ours, forest = [], []
    with geologist_at_new_site(folder / "refit") as geologist:
        page = geologist.page
        for index in FACES:
            rendered, photo = mine.render(mine.faces[index], SIZE), folder / f"refit-{index}.jpg"
            Image.fromarray(rendered.image).save(photo, quality=92)
            geologist.open(geologist.add_face(photo))
            page.get_by_text("Choose Strokes").wait_for()
            page.keyboard.press("s")
            first = [class_id for class_id in np.unique(rendered.labels).tolist() if class_id]
            for number, class_id in enumerate([*first, *chance.choice(first, FURTHER_STROKES)]):
                places = np.argwhere(rendered.labels[::8, ::8] == class_id) * 8
                y, x = places[chance.integers(len(places))].tolist()
                page.keyboard.press(str(class_id))
                page.mouse.move(*geologist.on_screen(x, y))
                page.mouse.down()
                page.mouse.move(*geologist.on_screen(x, y + 60 * SIZE[0] / 896), steps=10)
                page.evaluate(TIME_NEXT_STROKE)
                page.mouse.up()
                seconds = page.evaluate("updated") / 1000
                if number >= len(first):
                    ours.append(seconds)
            page.wait_for_timeout(2000)
            forest.append(forest_refit_seconds(photo))
    note = f"medians: {np.median(ours):.3f} s against {np.median(forest):.2f} s; our slowest {max(ours):.3f} s"
    yield Figure(
        "A further stroke to the map on screen, to the forest's refit",
        np.median(ours) / np.median(forest),
        note,
        at_most=0.25,
    )
