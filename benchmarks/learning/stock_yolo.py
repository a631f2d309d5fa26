"""The baseline detector: yolo11n with ultralytics' defaults. It starts from random weights, which flatters us.

    python -m benchmarks.learning.stock_yolo TRAIN.json VAL.json MINUTES FOLDER

It runs in a process of its own, since ultralytics' trainer changes the one that it is in. It prints mAP@0.5.
"""

import json
import os
import shutil
import sys
from pathlib import Path
from typing import Any

import matplotlib
import torch

SIDE = 256


def offline_yolo(folder: Path) -> Any:
    threads = torch.get_num_threads()
    config = folder / "Ultralytics"
    config.mkdir(parents=True, exist_ok=True)
    # It downloads this font even when told that it is offline.
    shutil.copy(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), config / "Arial.ttf")
    os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false", YOLO_VERBOSE="false", YOLO_CONFIG_DIR=str(folder))
    from ultralytics import YOLO, settings
    from ultralytics.utils import torch_utils

    settings.update(sync=False)
    # Left alone it keeps a core free, which on two cores would halve its speed.
    torch_utils.NUM_THREADS = threads
    torch.set_num_threads(threads)
    return YOLO("yolo11n.yaml")


def _write_split(labels: Path, folder: Path) -> list[str]:
    coco = json.loads(labels.read_text())
    class_ids = [category["id"] for category in coco["categories"]]
    for kind in ("images", "labels"):
        (folder / kind).mkdir(parents=True)
    for image in coco["images"]:
        shutil.copy(labels.parent / image["file_name"], folder / f"images/{image['id']}.png")
        width, height, rows = image["width"], image["height"], []
        for each in (each for each in coco["annotations"] if each["image_id"] == image["id"]):
            x, y, across, down = each["bbox"]
            x0, x1, y0, y1 = (
                max(x / width, 0),
                min((x + across) / width, 1),
                max(y / height, 0),
                min((y + down) / height, 1),
            )
            rows.append(f"{class_ids.index(each['category_id'])} {(x0 + x1) / 2} {(y0 + y1) / 2} {x1 - x0} {y1 - y0}")
        (folder / f"labels/{image['id']}.txt").write_text("\n".join(rows))
    return [category["name"] for category in coco["categories"]]


def _main(train: Path, validation: Path, minutes: float, folder: Path) -> None:
    names = _write_split(train, folder / "train")
    _write_split(validation, folder / "val")
    description = folder / "data.yaml"
    description.write_text(json.dumps({"path": str(folder), "train": "train", "val": "val", "names": names}))
    scores = offline_yolo(folder).train(data=description, time=minutes / 60, imgsz=SIDE, project=folder, plots=False)
    print(scores.box.map50)


if __name__ == "__main__":
    _main(Path(sys.argv[1]), Path(sys.argv[2]), float(sys.argv[3]), Path(sys.argv[4]))
