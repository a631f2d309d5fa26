"""Shows that the whole loop needs no network, and reaches for none: `python -m tests.no_calls_home [WEIGHTS]`.

It is no pytest test, since some libraries turn their telemetry off under pytest. It needs Linux, strace and iproute2.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.no_calls_home.inside import namespaces

PYTHON = [sys.executable, "-P", "-m"]
ROOT = Path(__file__).parents[2]


def main(weights=None):
    if missing := [program for program in ("unshare", "mount", "ip", "strace") if not shutil.which(program)]:
        sys.exit(f"Install {' and '.join(missing)} first.")
    with tempfile.TemporaryDirectory(prefix="lithoface-no-calls-") as scratch:
        if weights is None:
            weights = Path(scratch, "weights")
            subprocess.run(
                [*PYTHON, "lithoface", "weights", weights],
                env=os.environ | {"LITHOFACE_DATA": f"{scratch}/fetching"},
                stdout=subprocess.DEVNULL,
                check=True,
            )
        # Nothing else is passed on: CI, a proxy or an opt-out in this shell would each hide a call that a site makes.
        environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": os.pathsep.join([str(ROOT / "platform"), str(ROOT)]),
            "HOME": scratch,
            "LANG": "C.UTF-8",
            "LITHOFACE_DATA": f"{scratch}/data",
            "LITHOFACE_WEIGHTS": str(Path(weights).resolve()),
        }
        unshare = ["unshare", "--net", "--mount", *(["--map-root-user"] if os.geteuid() else [])]
        inside = [*PYTHON, "tests.no_calls_home.inside", *namespaces()]
        sys.exit(subprocess.run([*unshare, *inside], env=environment).returncode)


if __name__ == "__main__":
    main(*sys.argv[1:])
