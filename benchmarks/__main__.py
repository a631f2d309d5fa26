"""python -m benchmarks NAME: prints each figure beside its baseline and target, and fails if a target is missed."""

import argparse
import importlib
import sys
import tempfile
from pathlib import Path

BENCHMARKS = ["learning", "editor", "kpis", "model3d", "api", "sweep", "faults", "load"]
WITH_PUBLIC_DATA = {"learning", "editor"}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("name", choices=BENCHMARKS)
parser.add_argument("parts", nargs="*", metavar="PART", help="only these parts of it")
parser.add_argument("--data", type=Path, default=Path(__file__).parents[2] / "shared/data", help="the public data sets")
parser.add_argument("--keep", type=Path, metavar="DIR", help="work in this new folder, and leave it")
arguments = parser.parse_args()
parts = importlib.import_module(f"benchmarks.{arguments.name}.parts").PARTS
if unknown := set(arguments.parts) - set(parts):
    sys.exit(f"There is no part called {min(unknown)}. Choose from {', '.join(parts)}.")
if arguments.name in WITH_PUBLIC_DATA and not arguments.data.is_dir():
    sys.exit(f"The public data sets are not in {arguments.data}. docs/figures.md lists them.")

missed = False
with tempfile.TemporaryDirectory() as scratch:
    folder = (arguments.keep or Path(scratch)).resolve()
    folder.mkdir(exist_ok=not arguments.keep, parents=True)
    for part in arguments.parts or parts:
        for figure in parts[part](arguments.data.resolve(), folder):
            print(figure, flush=True)
            missed |= figure.is_missed
sys.exit(missed)
