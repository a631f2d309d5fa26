"""The command line on two public data sets, beside the stock pipeline."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.learning import faces, reporting
from benchmarks.learning.stock_unet import StockUnet
from benchmarks.site import Site

CORE_CLASSES = 4
CONVEYOR_MINUTES = 5


def measure_core(data: Path, folder: Path) -> Iterator[Figure]:
    site, train, test = Site(folder / "core"), data / "core-boxes/train", data / "core-boxes/test"
    site.run("import", train, "--mine", "core")
    seconds = site.train("core", reporting.OUR_MINUTES)
    scores = site.evaluate("core", test)
    yield Figure("core-boxes: mIoU", scores["miou"], f"Dice {scores['dice']:.3f}", at_least=0.68)
    yield from reporting.calibration("core-boxes", scores)

    stock = StockUnet(CORE_CLASSES, reduction=2)
    stock.train(faces.pairs([train]), 60 * reporting.STOCK_MINUTES)
    yield reporting.training_speed("core-boxes", scores["miou"], seconds, stock.miou(faces.pairs([test])))


def measure_conveyor(data: Path, folder: Path) -> Iterator[Figure]:
    site = Site(folder / "conveyor")
    train, test = (data / f"conveyor-rocks/labels/{part}.json" for part in ("train", "val"))
    site.run("import", train, "--mine", "conveyor", "--as", "objects")
    seconds = site.train("conveyor", CONVEYOR_MINUTES)
    scores = site.evaluate("conveyor", test, "--as", "objects")
    name = f"conveyor-rocks: mAP@0.5 after {seconds:.0f} s"
    yield Figure(name, scores["map50"], reporting.average_precisions(scores), at_least=0.75)

    output = site.run(train, test, CONVEYOR_MINUTES, folder / "stock-yolo", module="benchmarks.learning.stock_yolo")
    yield Figure("conveyor-rocks: the same for stock yolo11n, from random weights", float(output.split()[-1]))
