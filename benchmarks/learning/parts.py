"""Each part takes the public data's folder and one to work in, and yields its figures."""

from benchmarks.learning import pilot, real_photos, robustness, transfer

PARTS = {
    "pilot": pilot.measure,
    "core": real_photos.measure_core,
    "conveyor": real_photos.measure_conveyor,
    "robustness": robustness.measure,
    "transfer": transfer.measure,
}
