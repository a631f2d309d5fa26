"""The layers of a drawing."""

from dataclasses import dataclass, replace
from typing import Literal

type Group = Literal["domains", "contacts", "outlines", "structures", "samples", "model"]


@dataclass(frozen=True)
class Layer:
    """`code` holds only what every format allows in a name. `number` is for a format that has no names."""

    group: Group
    code: str
    name: str
    colour: str
    number: int


# These codes are longer than any domain's, so that a domain named "Fault" keeps a layer of its own.
OUTLINES = Layer("outlines", "FACE_OUTLINES", "Face outlines", "#999999", 1)
MARK_LAYERS = {
    "fault": Layer("structures", "STRUCTURE_FAULT", "Faults (traces)", "#d62828", 1),
    "joint": Layer("structures", "STRUCTURE_JOINT", "Joints (traces)", "#0072b2", 2),
    "contact": Layer("structures", "STRUCTURE_CONTACT", "Contacts (traces)", "#999999", 3),
    "channel": Layer("samples", "SAMPLE_CHANNELS", "Channel samples", "#e69f00", 1),
    "sample": Layer("samples", "SAMPLE_POINTS", "Point samples", "#e69f00", 2),
}
UNACCEPTED_NUMBERS = 1000


def unaccepted(layer: Layer) -> Layer:
    code, name = f"UNACCEPTED_{layer.code}", f"{layer.name} (not accepted)"
    return replace(layer, code=code, name=name, number=layer.number + UNACCEPTED_NUMBERS)
