"""The command line on 400 generated faces, scored on 100 more from other headings, beside the stock pipeline."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image
from sklearn.ensemble import HistGradientBoostingClassifier

from benchmarks.figures import Figure
from benchmarks.learning import drafting, faces, reporting
from benchmarks.learning.stock_unet import Pairs, StockUnet
from benchmarks.site import Site
from lithoface.demo.generator import DOMAINS
from ml_worker.metrics import DomainTally, mean_of

MINUTES = 10
PIXELS_PER_PHOTO = 300


def measure(data: Path, folder: Path) -> Iterator[Figure]:
    training, test = faces.headings(folder)
    yield Figure("pilot: mIoU from colour alone", _colour_only(faces.pairs(training), faces.pairs(test)), at_most=0.6)

    site = Site(folder / "pilot")
    for heading in training:
        site.run("import", heading, "--mine", "pilot", "--heading", heading.name)
    seconds = site.train("pilot", MINUTES)
    scores = site.evaluate("pilot", test[0].parent)
    yield Figure(f"pilot: mIoU after {seconds:.0f} s", scores["miou"], at_least=0.85)
    yield Figure("pilot: vein IoU", scores["per_class"]["Quartz vein"]["iou"], at_least=0.7)
    yield Figure("pilot: mAP@0.5", scores["map50"], reporting.average_precisions(scores), at_least=0.85)
    yield from reporting.calibration("pilot", scores)

    # Stock knows nothing of objects, so for this race both learn from, and are scored on, all the rock.
    bare = shutil.copytree(training[0].parents[1], folder / "bare", ignore=shutil.ignore_patterns("boxes.json"))
    for heading in training:
        site.run("import", bare / "train" / heading.name, "--mine", "bare", "--heading", heading.name)
    seconds = site.train("bare", reporting.OUR_MINUTES)
    stock = StockUnet(len(DOMAINS))
    stock.train(faces.pairs(training), 60 * reporting.STOCK_MINUTES)
    miou = site.evaluate("bare", bare / "test")["miou"]
    yield reporting.training_speed("pilot", miou, seconds, stock.miou(faces.pairs(test)))
    yield from drafting.measure(site, "pilot", stock, folder)


def _colour_only(training: Pairs, test: Pairs) -> float:
    rng = np.random.default_rng(0)

    def pixels(pairs: Pairs) -> tuple[np.ndarray, np.ndarray]:
        layers = (np.dstack([np.asarray(Image.open(path)) for path in pair]).reshape(-1, 4) for pair in pairs)
        rows = np.concatenate([rng.choice(each[each[:, 3] > 0], PIXELS_PER_PHOTO) for each in layers])
        return rows[:, :3], rows[:, 3]

    classifier = HistGradientBoostingClassifier(random_state=0).fit(*pixels(training))
    colours, truth = pixels(test)
    tally = DomainTally()
    tally.add(truth, classifier.predict(colours))
    return mean_of(tally.scores(), "iou") or 0
