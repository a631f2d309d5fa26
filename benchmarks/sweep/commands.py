"""The commands, each from its start to its exit."""

import shutil
from pathlib import Path

from benchmarks.site import Site
from benchmarks.sweep.pictures import KINDS, picture
from benchmarks.sweep.timing import Times, seconds_of

MINE = "--mine", "Benchmark"
TRAINING_MINUTES = 1
IMPORTED = 50
HEADING = "--level", "1000", "--heading", "Drive 2"
EXPORTS = {
    "coco, the mine without photos": ("--no-photos",),
    **{f"{name}, a heading": HEADING for name in ("csv", "dxf", "obj", "omf", "surpac", "masks")},
    "pdf, a face": ("--face", "F1000"),
    "onnx": (),
}


def time_training(site: Site) -> Times:
    return {f"lithoface train --minutes {TRAINING_MINUTES}": site.train(MINE[1], TRAINING_MINUTES)}


def time_commands(site: Site, folder: Path) -> Times:
    photos, out = folder / "photos", folder / "out"
    photos.mkdir()
    for number in range(IMPORTED):
        (photos / f"{number}.jpg").write_bytes(picture(2 * KINDS + number))
    commands: dict[str, tuple[object, ...]] = {
        "models": ("models", *MINE),
        "map": ("map", photos / "0.jpg", *MINE, "--out", out / "layers"),
        f"import of {IMPORTED} photos": ("import", photos, *MINE),
    }
    for name, choices in EXPORTS.items():
        kind = name.partition(",")[0]
        commands[f"export as {name}"] = ("export", *MINE, "--format", kind, *choices, "--out", out / kind)
    commands["backup"] = ("backup", out / "backup.zip")
    times = {f"lithoface {name}": seconds_of(site.run, *command) for name, command in commands.items()}
    times["lithoface restore"] = seconds_of(Site(out / "restored").run, "restore", out / "backup.zip")
    shutil.rmtree(out)
    return times
