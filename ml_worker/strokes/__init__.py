"""Describes a photo once, so that the editor can turn strokes on it into a map. It does without torch."""
