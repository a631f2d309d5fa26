"""python -m benchmarks NAME: prints each figure beside its baseline and target, and fails if a target is missed."""

import argparse
import sys
from pathlib import Path

from benchmarks import learning

BENCHMARKS = {"learning": learning.measure}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("name", choices=BENCHMARKS)
parser.add_argument("--data", type=Path, default=Path(__file__).parents[2] / "shared/data", help="the public data sets")
arguments = parser.parse_args()
if not arguments.data.is_dir():
    sys.exit(f"The public data sets are not in {arguments.data}. docs/figures.md lists them.")

missed = False
for figure in BENCHMARKS[arguments.name](arguments.data):
    print(figure, flush=True)
    missed |= figure.is_missed
sys.exit(missed)
