"""From a 12 MP JPEG to three layers and polygons, warm, beside the stock pipeline."""

import json
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

import cv2
import numpy as np
from PIL import Image

from benchmarks.figures import Figure
from benchmarks.learning import faces
from benchmarks.learning.stock_unet import StockUnet
from benchmarks.learning.stock_yolo import offline_yolo
from benchmarks.site import Site
from ml_worker.data import Size

CAMERA = (4032, 3024)
PHOTOS_PER_HEADING = 2
ROUNDS = 3


def measure(site: Site, mine: str, stock: StockUnet, folder: Path) -> Iterator[Figure]:
    large = folder / "large"
    indices = [n * faces.FACES_PER_HEADING + 12 * i for n in faces.TEST_HEADINGS for i in range(PHOTOS_PER_HEADING)]
    photos = [faces.write_face(large, index, CAMERA)[0] for index in indices]
    stock_miou = stock.miou(faces.pairs([large]), faces.SIZE)
    yield Figure(
        "drafting: mIoU on 12 MP photos", site.evaluate(mine, large)["miou"], "stock is the target", stock_miou
    )

    yolo = offline_yolo(folder / "stock-drafting")
    _stock_seconds(stock, yolo, photos[0], faces.SIZE)
    for size, target, rounds in ((faces.SIZE, 10, ROUNDS), ((2048, 1536), None, 1)):
        ours: list[float] = []
        theirs, peak = [], 0
        # In turns, so that a machine whose speed drifts treats both alike.
        for _ in range(rounds):
            run = json.loads(site.run(mine, *size, *photos, module="benchmarks.learning.warm_worker"))
            ours, peak = ours + run["seconds"], max(peak, run["peak_bytes"])
            theirs += [_stock_seconds(stock, yolo, photo, size) for photo in photos]
        name, times = "drafting at {} x {}".format(*size), f"{median(ours):.3f} s against {median(theirs):.3f} s"
        yield Figure(f"{name}: times faster than stock", median(theirs) / median(ours), times, at_least=target)
        yield Figure(f"{name}: worker's peak in GB", peak / 1e9, at_most=1.5)


def _stock_seconds(unet: StockUnet, yolo: Any, photo: Path, size: Size) -> float:
    started = time.perf_counter()
    image = Image.open(photo).convert("RGB").resize(size)
    labels, probability = unet.predict(image, size)
    yolo.predict(image, verbose=False)
    cv2.imencode(".png", (probability * 255).astype(np.uint8))
    for class_id in np.unique(labels):
        for contour in cv2.findContours((labels == class_id).astype(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)[
            0
        ]:
            cv2.approxPolyDP(contour, 2, closed=True)
    return time.perf_counter() - started
