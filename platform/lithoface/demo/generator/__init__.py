"""A mine generated from a seed: a 3D geological model, the headings that cut it, and photos of their faces."""

from .classes import DOMAINS, DomainSpec, ObjectClass
from .layout import FaceSpec
from .mine import GeneratedMine
from .rendered import RenderedFace

__all__ = ["DOMAINS", "DomainSpec", "FaceSpec", "GeneratedMine", "ObjectClass", "RenderedFace"]
