#!/usr/bin/env python3
"""Installs Lithoface into .venv and builds its pages, where either is out of date, then runs a command.

python run.py demo      a generated mine to try
python run.py serve     your own site
python run.py test      all the tests; further arguments go to pytest
python run.py install   only install and build, with the developer's tools
python run.py ...       any other `lithoface` command
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent
FRONTEND = ROOT / "frontend"
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
BUNDLE = ROOT / "platform/lithoface/web/bundle"


def main(arguments: list[str]) -> None:
    if sys.version_info[:2] < (3, 14):  # noqa: UP036
        sys.exit("Lithoface needs Python 3.14.")
    if not arguments:
        sys.exit(__doc__)
    install(for_development=arguments[0] in ("test", "install"))
    build_pages()
    if arguments[0] == "test":
        check([npm(), "test"], FRONTEND)
        os.chdir(ROOT)
        pytest = [PYTHON, "-m", "pytest"]
        if arguments[1:]:
            hand_over([*pytest, *arguments[1:]])
        check([*pytest, "-m", "not trains", "--numprocesses=2", "--dist=loadgroup"])
        hand_over([*pytest, "-m", "trains"])
    elif arguments[0] != "install":
        hand_over([PYTHON, "-P", "-m", "lithoface", *arguments])


def install(*, for_development: bool) -> None:
    # Debian's Python leaves a venv without pip behind where python3-venv is missing.
    if not shutil.which("pip", path=Path(PYTHON).parent):
        check([sys.executable, "-m", "venv", str(VENV)])
    pins = [ROOT / "pyproject.toml", ROOT / "constraints.txt"]
    for extra in ("ml", "dev") if for_development else ("ml",):
        command = [PYTHON, "-m", "pip", "install", "--constraint", "constraints.txt", "--editable", f".[{extra}]"]
        when_changed(pins, VENV / f"installed-{extra}", command)


def build_pages() -> None:
    lock = FRONTEND / "package-lock.json"
    sources = [path for path in (*FRONTEND.iterdir(), *(FRONTEND / "src").rglob("*")) if path.is_file()]
    when_changed([lock], FRONTEND / "node_modules/.installed", [npm(), "ci"], FRONTEND)
    when_changed(sources, BUNDLE / ".built", [npm(), "run", "build"], FRONTEND)


def when_changed(inputs: Sequence[Path], stamp: Path, command: list[str], folder: Path = ROOT) -> None:
    """Skipping what is up to date is also what lets a site start with no internet."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(inputs))).hexdigest()
    if not (stamp.exists() and stamp.read_text() == digest):
        check(command, folder)
        stamp.write_text(digest)


def npm() -> str:
    return shutil.which("npm") or sys.exit("Lithoface needs Node.js 26 or later, with npm on PATH.")


def check(command: list[str], folder: Path = ROOT) -> None:
    # Standard output is kept for the command itself, which a script may be reading.
    if subprocess.run(command, cwd=folder, stdout=sys.stderr).returncode:
        sys.exit(f"`{' '.join(command)}` failed; its messages are above.")


def hand_over(command: list[str]) -> None:
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl+C reaches the child too, so wait for it to finish stopping.
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(child.wait())


if __name__ == "__main__":
    main(sys.argv[1:])
