"""Each part takes the public data's folder and one to work in, and yields its figures."""

from benchmarks.editor import large_photo, refit
from benchmarks.editor.stroke_parts import STROKE_PARTS

PARTS = {**STROKE_PARTS, "refit": refit.measure, "large-photo": large_photo.measure}
