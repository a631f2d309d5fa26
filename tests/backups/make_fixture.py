"""Makes the backup that is kept for a release: `python -m tests.backups.make_fixture VERSION`.

It holds a generated mine after the whole loop, on tiny photos.
"""

import hashlib
import os
import sys
import tempfile
from pathlib import Path

import django
import numpy as np
import onnx
import safetensors.numpy
from onnx import numpy_helper

from tests.backups.contents import FOLDER, members_of, pack, with_new_sums

MODELS = "tables/learning.modelversion.jsonl"
MOST_WEIGHTS_KEPT = 1000


def blanked(tensor):
    return tensor if tensor.size <= MOST_WEIGHTS_KEPT else np.zeros_like(tensor)


def blanked_file(name, content):
    if name.endswith(".safetensors"):
        return safetensors.numpy.save({key: blanked(each) for key, each in safetensors.numpy.load(content).items()})
    model = onnx.load_from_string(content)
    for tensor in model.graph.initializer:
        tensor.CopyFrom(numpy_helper.from_array(blanked(numpy_helper.to_array(tensor)), tensor.name))
    return model.SerializeToString()


def shrink(backup, target):
    """Zeroes the networks' larger layers, which then deflate from megabytes to nothing. They still load and run."""
    members = members_of(backup)
    for name in [name for name in members if name.endswith((".onnx", ".safetensors"))]:
        content = blanked_file(name, members.pop(name))
        digest = hashlib.sha256(content).hexdigest()
        stored = f"models/{digest[:2]}/{digest}{Path(name).suffix}"
        members[f"files/{stored}"] = content
        members[MODELS] = members[MODELS].replace(name.removeprefix("files/").encode(), stored.encode())
    pack(with_new_sums(members), target)


def main(version):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ.update(DJANGO_SETTINGS_MODULE="lithoface.settings", LITHOFACE_DATA=str(folder / "data"))
        django.setup()
        from tests import generated
        from tests.ml.made_up import ENCODER, write_weights
        from tests.site import Site
        from tests.whole_loop import whole_loop

        generated.SIZE = (160, 120)
        # A key that is given stays out of the backup.
        environment = {"LITHOFACE_ENCODER": ENCODER, "LITHOFACE_SECRET_KEY": os.urandom(32).hex()}
        site = Site(folder, LITHOFACE_WEIGHTS=str(write_weights(folder)), **environment)
        shrink(whole_loop(site, photos=2), FOLDER / f"{version}.zip")


if __name__ == "__main__":
    main(*sys.argv[1:])
