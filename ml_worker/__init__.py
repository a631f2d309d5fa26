"""Learns domains and objects from labelled photos, and drafts maps with what it learnt.

The entry points are `training.train`, `drafting.mapper.Mapper` and `evaluation.evaluate`. They speak in the types of
`data`, and know nothing of the database or of photo files. Only training loads torch.
"""

import os

# By default torch's idle threads spin for milliseconds, on the very cores that its late threads are waiting for.
# OpenMP reads this when torch is first imported.
os.environ.setdefault("GOMP_SPINCOUNT", "3000")
# Albumentations reports each pipeline to its makers unless this is set when it is imported.
os.environ["ALBUMENTATIONS_NO_TELEMETRY"] = "1"
