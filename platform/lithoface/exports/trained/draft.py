"""Drafts a photo with the model in this folder, without Lithoface: python draft.py PHOTO OUT_FOLDER"""

import json
import math
import sys
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import onnxruntime
from PIL import Image, ImageOps

HERE = Path(__file__).parent
WIDEST_HIDDEN, HIDING_MARGIN, GREY = 256, 4, 114
SAME_OBJECT_IOU = 0.4
DETAIL_WINDOW, DETAIL_GAIN = 7, 5

type Json = dict[str, Any]


def resized(photo: Image.Image, scale: Json) -> np.ndarray:
    same_area = math.sqrt(scale["pixels"] / (photo.width * photo.height))
    wanted = max(scale["long_side"] / max(photo.size), same_area / math.sqrt(2))
    factor = min(wanted, same_area * math.sqrt(2), 4096 / max(photo.size))
    width, height = (max(1, round(side * factor)) for side in photo.size)
    return np.array(photo.resize((width, height), Image.Resampling.BILINEAR))


def pad(image: np.ndarray) -> np.ndarray:
    return np.pad(image, ((0, -image.shape[0] % 32), (0, -image.shape[1] % 32), (0, 0)), "symmetric")


def run(network: Json, image: np.ndarray) -> list[np.ndarray]:
    session = onnxruntime.InferenceSession(HERE / network["file"])
    return [output[0] for output in session.run(None, {"image": pad(image)[None]})]


def find_objects(photo: Image.Image, network: Json, threshold: float) -> list[Json]:
    image = resized(photo, network["scale"])
    [proposals] = run(network, image)
    found = []
    for channel, scores in zip(network["channels"], proposals[4:], strict=True):
        boxes = np.hstack([(proposals[:2] - proposals[2:4] / 2).T, proposals[2:4].T])
        for index in cv2.dnn.NMSBoxes(boxes.tolist(), scores.tolist(), threshold, SAME_OBJECT_IOU):
            corners = np.array([boxes[index, :2], boxes[index, :2] + boxes[index, 2:]]) / image.shape[1::-1]
            box = (corners.clip(0, 1) * photo.size).ravel().tolist()
            found.append({**channel, "box": box, "score": float(scores[index])})
    return sorted(found, key=lambda each: -each["score"])


def find_domains(photo: Image.Image, network: Json, masked: list[Json]) -> Image.Image:
    image = resized(photo, network["scale"])
    height, width = image.shape[:2]
    for each in masked:
        low, high = np.reshape(each["box"], (2, 2)) * (width, height) / photo.size
        if min(high - low) <= WIDEST_HIDDEN:
            x0, y0, x1, y1 = np.r_[low - HIDING_MARGIN, high + HIDING_MARGIN].round().clip(min=0).astype(int)
            image[y0:y1, x0:x1] = GREY
    logits, gains, _ = run(network, image)
    grey = cv2.cvtColor(pad(image), cv2.COLOR_RGB2GRAY)
    detail = (grey.astype(np.float32) - cv2.blur(grey, (DETAIL_WINDOW, DETAIL_WINDOW))) * DETAIL_GAIN / 255
    full = grey.shape[::-1]
    scores = [
        cv2.resize(logit, full) + cv2.resize(gain, full) * detail for logit, gain in zip(logits, gains, strict=True)
    ]
    class_ids = np.array([channel["class_id"] for channel in network["channels"]], np.uint8)
    labels = class_ids[np.argmax(scores, axis=0)[:height, :width]]
    return Image.fromarray(labels).resize(photo.size, Image.Resampling.NEAREST)


def main(path: Path, out: Path) -> None:
    model = json.loads((HERE / "manifest-onnx.json").read_bytes())
    networks, photo = model["networks"], ImageOps.exif_transpose(Image.open(path)).convert("RGB")
    out.mkdir(parents=True, exist_ok=True)
    objects = find_objects(photo, networks["objects"], model["box_threshold"]) if "objects" in networks else []
    (out / f"{path.stem}.objects.json").write_text(json.dumps(objects, indent=1))
    if "domains" in networks:
        hidden = {each["class_id"] for each in model["classes"] if (each["kind"], each["policy"]) == ("object", "mask")}
        labels = find_domains(photo, networks["domains"], [each for each in objects if each["class_id"] in hidden])
        colours = {each["class_id"]: each["colour"][1:] for each in model["classes"] if each["kind"] == "domain"}
        labels.putpalette(bytes.fromhex("".join(colours.get(class_id, "000000") for class_id in range(256))))
        labels.save(out / f"{path.stem}.domains.png")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    onnxruntime.disable_telemetry_events()
    main(*map(Path, sys.argv[1:]))
