"""The exported model, run as its notes say by a program that knows nothing of Lithoface."""

import io
import json
import subprocess
import sys
import zipfile

import numpy as np
from django.core.management import call_command
from PIL import Image
from pytest import approx

from lithoface.learning.models import ModelVersion
from lithoface.learning.worker.model_files import store_folder
from lithoface.learning.worker.samples import file_pixels, rules_of
from ml_worker.evaluation import evaluate
from tests.ml.made_up import LAMP, PAINT, SANDSTONE, SHALE, photo

SIZE = (333, 250)
CLASSES = {
    "Shale": ("domain", SHALE, "flag"),
    "Arenisca silícea": ("domain", SANDSTONE, "flag"),
    "Lamp": ("object", LAMP, "flag"),
    "Paint": ("object", PAINT, "mask"),
}


def test_an_exported_model_drafts_as_the_product_does(mine, geologist, model, mapper, tmp_path):
    mine.classes.all().delete()
    for name, (kind, class_id, policy) in CLASSES.items():
        named = {"name": name, "key": name, "code": str(class_id), "colour": "#123456"}
        mine.classes.create(kind=kind, class_id=class_id, policy=policy, **named)
    sample, rules = photo(99, SIZE), rules_of(mine)
    scores = evaluate(mapper, [sample], rules)
    row = {"files": store_folder(model), "snapshot": {}, "facts": {"photos": {}}, "scores": scores}
    version = ModelVersion.objects.create(mine=mine, number=1, is_live=True, **row)
    Image.fromarray(sample.image(SIZE)).save(tmp_path / "face.png")
    expected = mapper.predict(SIZE, file_pixels(tmp_path / "face.png"), rules)

    zipped = zipfile.ZipFile(io.BytesIO(geologist.call("GET", f"models/{version.pk}/onnx").getvalue()))
    zipped.extractall(tmp_path)
    subprocess.run([sys.executable, "-I", "draft.py", "face.png", "out"], cwd=tmp_path, check=True)

    labels = np.array(Image.open(tmp_path / "out/face.domains.png"))
    assert set(np.unique(labels)) == {SHALE, SANDSTONE}
    assert np.mean(labels == expected.full_labels()) > 0.995
    objects = sorted(json.loads((tmp_path / "out/face.objects.json").read_text()), key=lambda each: each["class_id"])
    boxes = sorted(expected.shown_boxes, key=lambda box: box.class_id)
    assert [each["name"] for each in objects] == ["Lamp", "Paint"]
    assert [each["box"] for each in objects] == [approx([box.x0, box.y0, box.x1, box.y1], abs=2) for box in boxes]

    call_command("export", "--mine", mine.name, "--format", "onnx", "--out", tmp_path / "folder", stdout=io.StringIO())
    manifest = json.loads((tmp_path / "folder/manifest-onnx.json").read_bytes())
    assert manifest["files"] == json.loads(zipped.read("manifest-onnx.json"))["files"]
    assert manifest["scores"]["miou"] == approx(scores["miou"])
    assert [each["name"] for each in manifest["networks"]["domains"]["channels"]] == ["Shale", "Arenisca silícea"]
