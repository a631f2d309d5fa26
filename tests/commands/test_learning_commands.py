"""import, train, evaluate and map, as a script calls them, with no server running."""

import json
import os
import re
import subprocess
import sys

import numpy as np
import pytest
from PIL import ExifTags, Image

from tests.documented import script_in
from tests.generated import SIZE, rendered, write_labelme
from tests.site import site_in

pytestmark = pytest.mark.trains


def succeeded(result):
    assert result.returncode == 0, result.stderr
    return result.stdout


def last_line(result):
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr.strip().splitlines()[-1]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """Trained with the weights in a folder and the hub switched off, as on a site with no internet."""
    with site_in(tmp_path_factory.mktemp("trained")) as site:
        succeeded(site.run("import", write_labelme(site.folder / "train", 12), "--mine", "Generated"))
        succeeded(site.run("weights", site.folder / "weights"))
        site.environment |= {
            "LITHOFACE_WEIGHTS": str(site.folder / "weights"),
            "HF_HUB_OFFLINE": "1",
            "HF_HOME": str(site.folder / "empty"),
        }
        site.training_report = succeeded(site.run("train", "--mine", "generated", "--minutes", 0.9))
        yield site


def test_training_reports_each_domain_and_object_on_held_out_photos(trained):
    for expected in ("first model", "On 2 held-out photos", "Quartz vein", "AP@0.5"):
        assert expected in trained.training_report


def test_evaluate_scores_exactly_what_map_writes(trained):
    folder = write_labelme(trained.folder / "test", 3, first=20)
    scores = json.loads(succeeded(trained.run("evaluate", folder, "--mine", "Generated", "--json")))
    out = trained.folder / "layers"
    succeeded(trained.run("map", *sorted(folder.glob("*.jpg")), "--mine", "Generated", "--out", out))

    assert {"miou", "dice", "map50", "per_class", "ece"} <= scores.keys()
    summary = json.loads((out / "generated-20.json").read_text())
    names = np.array(["", *(domain["name"] for domain in summary["domains"])])
    drafted = names[np.stack([np.asarray(Image.open(out / f"generated-{i}.domains.png")) for i in (20, 21, 22)])]
    truth = np.stack([rendered(index).labels for index in (20, 21, 22)])
    weights = (truth > 0).astype(float)
    for own, index in zip(weights, (20, 21, 22), strict=True):
        for class_id, x0, y0, x1, y1 in rendered(index).boxes:
            own[y0:y1, x0:x1] = own[y0:y1, x0:x1].clip(max=0.3 if class_id <= 3 else 0)
    andesite, is_andesite = drafted == "Andesite", truth == 1
    iou = weights[andesite & is_andesite].sum() / weights[andesite | is_andesite].sum()
    # The labels were traced from this truth, so they differ from it along the contacts.
    assert scores["per_class"]["Andesite"]["iou"] == pytest.approx(iou, abs=0.02)
    assert scores["miou"] > 0.2, "Guessing one domain scores under 0.1."
    assert summary["regions"]
    assert summary["inferred"] == [each["box"] for each in summary["objects"] if each["class_id"] > 3]


def test_map_says_when_a_draft_is_only_a_guess(trained):
    Image.fromarray(rendered(30).image // 8).save(trained.folder / "dark.png")
    result = trained.run("map", trained.folder / "dark.png", "--mine", "Generated", "--out", trained.folder / "dark")
    assert "dark.png: The draft is only a guess. It is much darker" in result.stderr
    assert json.loads((trained.folder / "dark/dark.json").read_text())["oddities"] == ["dark"]
    assert np.asarray(Image.open(trained.folder / "dark/dark.confidence.png")).max() < 128


def test_map_writes_upright_layers_at_full_size_and_goes_on_past_a_bad_photo(trained):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.fromarray(np.rot90(rendered(30).image)).save(trained.folder / "turned.jpg", exif=exif)
    (trained.folder / "broken.jpg").write_bytes(b"not a photo")
    photos, out = (trained.folder / "broken.jpg", trained.folder / "turned.jpg"), trained.folder / "turned"
    assert "broken.jpg: The file is not a JPEG" in last_line(
        trained.run("map", *photos, "--mine", "Generated", "--out", out)
    )
    layers = [Image.open(out / f"turned.{name}") for name in ("domains.png", "confidence.png", "overlay.jpg")]
    assert [(layer.mode, layer.size) for layer in layers] == [("P", SIZE), ("L", SIZE), ("RGB", SIZE)]


def test_map_does_not_overwrite_a_labelme_file(trained):
    photo = trained.folder / "train/generated-00.jpg"
    assert "Choose another --out" in last_line(trained.run("map", photo, "--mine", "Generated", "--out", photo.parent))
    assert "shapes" in json.loads(photo.with_suffix(".json").read_text())


def test_photos_that_trained_the_model_are_not_scored(trained):
    result = trained.run("evaluate", trained.folder / "train", "--mine", "Generated", "--json")
    assert json.loads(succeeded(result))["photos"] == 4
    assert "Left out 8 photos" in result.stderr


def test_a_second_model_must_beat_the_first_and_either_can_be_made_live(trained):
    report = succeeded(trained.run("train", "--mine", "Generated", "--minutes", 0.5))
    new, old = map(float, re.search(r"scored (\S+) against model 1's (\S+) on the same validation", report).groups())
    assert ("It went live" in report) == (new > old) or new == old
    assert old - new < 0.15, "It starts from the first."
    for number in (2, 1):
        listed = succeeded(trained.run("models", "--mine", "Generated", "--make-live", number))
        assert re.findall(r"Model (\d) \(live\)", listed) == [str(number)]
    assert "no model 3" in last_line(trained.run("models", "--mine", "Generated", "--make-live", 3))


def test_the_script_in_the_apis_docs_turns_a_photo_into_its_draft(trained):
    account = "from lithoface.accounts.models import User; User.objects.create_superuser('camera')"
    succeeded(trained.run("shell", "--no-imports", "--command", account))
    token = succeeded(trained.run("token", "camera", "--name", "Drafts")).strip()
    Image.fromarray(rendered(30).image).save(photo := trained.folder / "F012.jpg")
    trained.start()
    try:
        environment = os.environ | {"LITHOFACE_URL": trained.url, "LITHOFACE_TOKEN": token}
        command = [sys.executable, "-c", script_in("api.md"), "Generated", photo]
        succeeded(subprocess.run(command, env=environment, capture_output=True, text=True, timeout=180))
    finally:
        trained.stop()
    drafted = json.loads((trained.folder / "F012.map.json").read_text())
    assert (drafted["state"], drafted["drafted_by"]) == ("drafted", 1)
    assert drafted["document"]["regions"]


def test_a_failure_is_one_line_that_names_its_cause(site):
    assert "does not exist" in last_line(site.run("import", site.folder / "nowhere", "--mine", "New"))
    assert 'no mine named "New"' in last_line(site.run("train", "--mine", "New"))
    succeeded(site.run("import", write_labelme(site.folder / "one", 1), "--mine", "New"))
    assert "no model yet" in last_line(site.run("evaluate", site.folder / "one", "--mine", "New"))
    site.environment["LITHOFACE_WEIGHTS"] = str(site.folder)
    assert "pretrained weights are missing" in last_line(site.run("train", "--mine", "New"))
