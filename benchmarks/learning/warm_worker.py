"""Drafts photos as a worker does, in a process of its own so that its memory can be measured.

python -m benchmarks.learning.warm_worker MINE WIDTH HEIGHT PHOTO...
"""

import json
import re
import sys
import time
from importlib import import_module
from pathlib import Path

import django
import msgspec
from PIL import Image

from ml_worker.model_folder import DOMAINS
from ml_worker.scale import WorkingScale


def _main(mine_name: str, width: int, height: int, photos: list[Path]) -> None:
    import_module("lithoface.celery")
    django.setup()
    from lithoface.learning.selectors import required_live_model
    from lithoface.learning.worker.drafting import document_of
    from lithoface.learning.worker.model_files import load_mapper
    from lithoface.learning.worker.samples import file_pixels, rules_of
    from lithoface.maps.masks import png
    from lithoface.mines.selectors import mine_named

    mine = mine_named(mine_name)
    mapper = load_mapper(required_live_model(mine))
    stages = mapper.manifest.stages
    stages[DOMAINS] = msgspec.structs.replace(stages[DOMAINS], scale=WorkingScale(width, width * height))
    seconds = []
    for photo in [*photos[:2], *photos]:
        started = time.perf_counter()
        with Image.open(photo) as image:
            prediction = mapper.predict(image.size, file_pixels(photo), rules_of(mine))
        assert prediction.confidence is not None
        document_of(prediction)
        png(Image.fromarray(prediction.confidence))
        seconds.append(time.perf_counter() - started)
    # getrusage would count the memory of the process that started this one.
    [peak] = re.findall(r"VmHWM:\s+(\d+) kB", Path("/proc/self/status").read_text())
    print(json.dumps({"seconds": seconds[2:], "peak_bytes": int(peak) * 1024}))


if __name__ == "__main__":
    _main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), [Path(each) for each in sys.argv[4:]])
