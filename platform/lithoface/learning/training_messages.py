"""What ml_worker says of a run. It knows nothing of the platform, so its words are marked for translation here."""

from lithoface.common.messages import translatable

MESSAGES = [
    translatable("Reading photos"),
    translatable("Checking that the domains differ"),
    translatable("Learning domains"),
    translatable("Learning objects"),
    translatable("Calibrating confidence"),
    translatable("There is nothing to learn from: draw domains or object boxes on at least one photo."),
    translatable("The time ran out before learning could start: allow more minutes."),
    translatable("The GPU ran out of memory: close the other programs that use it."),
]
