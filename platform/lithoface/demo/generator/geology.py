"""The truth in 3D: an epithermal vein in tilted volcanic beds, cut by a later fault.

Lenses of breccia lie on the vein's hanging wall, and lenses of clay alteration on its footwall. Points are in metres
east, north and up from ORIGIN, which lies on the vein's mean plane.
"""

import math
from dataclasses import dataclass

import numpy as np

from .arrays import Bytes, Floats
from .classes import ALTERED, ANDESITE, BRECCIA, TUFF, VEIN

ORIGIN = np.array([368_420.0, 8_651_230.0, 4_200.0])

VEIN_THICKNESS = 0.175
VEIN_PINCH_AND_SWELL = 0.034
BED_CYCLE = 6.5  # one lava flow and one tuff
FAULT_SLIP = 0.75
# Along strike, across the vein and up its dip. It cuts the vein at a low angle, so that several faces show the offset.
FAULT_NORMAL = np.array([-0.5, -0.22, 0.84]) / math.hypot(0.5, 0.22, 0.84)
FAULT_MEETS_TOP_LEVEL = 14.5  # metres along strike


class Waves:
    """A smooth random field: a few plane waves whose sum has the given standard deviation."""

    def __init__(self, rng: np.random.Generator, wavelengths: tuple[float, ...], deviation: float) -> None:
        directions = rng.normal(size=(len(wavelengths), 3))
        directions /= np.linalg.norm(directions, axis=1, keepdims=True)
        lengths = np.array(wavelengths)
        self._vectors = (directions * math.tau / lengths[:, None]).astype(np.float32)
        self._phases = rng.uniform(0, math.tau, (len(lengths), 1)).astype(np.float32)
        self._amplitudes = (lengths * deviation / np.sqrt((lengths**2).sum() / 2)).astype(np.float32)

    def __call__(self, points: Floats) -> Floats:
        return self._amplitudes @ np.sin(self._vectors @ points + self._phases)


@dataclass(frozen=True)
class Shoots:
    """A train of plunging lenses against one wall of the vein."""

    thickness: float
    strike_period: float
    dip_period: float
    phase: float

    def contain(self, along: Floats, up_dip: Floats, from_wall: Floats) -> Floats:
        swell = np.sin(along * (math.tau / self.strike_period) + up_dip * (math.tau / self.dip_period) + self.phase)
        # Squaring the distance blunts the tips, which would otherwise taper to slivers that nobody could map.
        return np.square(from_wall / self.thickness) < (swell + 0.5) / 1.5


@dataclass(frozen=True)
class Structure:
    """Where points lie in the geology. Distances are in metres."""

    domain: Bytes
    from_vein: Floats  # from its middle, positive in the hanging wall
    bedding: Floats  # up through the beds
    from_fault: Floats


class Geology:
    def __init__(self, rng: np.random.Generator) -> None:
        strike = rng.uniform(0, math.tau)
        dip = math.radians(rng.uniform(64, 74))
        self.along_strike = np.array([math.sin(strike), math.cos(strike), 0])
        self.dip_direction = np.array([math.cos(strike), -math.sin(strike), 0])
        up = np.array([0, 0, 1.0])
        across = self.dip_direction * math.sin(dip) + up * math.cos(dip)
        up_dip = up * math.sin(dip) - self.dip_direction * math.cos(dip)
        self._to_vein_frame = np.array([self.along_strike, across, up_dip], np.float32)

        # The beds dip along strike too, so that a level heading passes through a whole cycle of them.
        bed_normal = self.along_strike * rng.uniform(0.3, 0.36) + self.dip_direction * rng.uniform(-0.4, -0.2) + up
        self._bed_normal = (self._to_vein_frame @ bed_normal / np.linalg.norm(bed_normal)).astype(np.float32)
        self._bed_phase = rng.uniform(0, BED_CYCLE)

        slip = np.array([0, 1, 0]) - FAULT_NORMAL * FAULT_NORMAL[1]
        self._slip = (slip * FAULT_SLIP / np.linalg.norm(slip)).astype(np.float32)[:, None]

        self._vein_bends = Waves(rng, (47, 29, 17, 11), 0.4)
        self._vein_swell = Waves(rng, (4.3, 2.9, 1.9, 1.2, 0.7), VEIN_PINCH_AND_SWELL)
        self._folds = Waves(rng, (31, 17, 9), 0.3)
        self._roughness = Waves(rng, (1.9, 1.4, 1.1, 0.8, 0.6, 0.45, 0.33, 0.25), 0.03)
        self._breccia = Shoots(1.55, 21, 17, rng.uniform(0, math.tau))
        self._alteration = Shoots(1.5, 18, -23, rng.uniform(0, math.tau))

    def structure_at(self, points: Floats) -> Structure:
        """`points` is 3 x N, from ORIGIN."""
        placed = self._to_vein_frame @ points.astype(np.float32, copy=False)
        from_fault = FAULT_NORMAL.astype(np.float32) @ placed - float(FAULT_NORMAL[0] * FAULT_MEETS_TOP_LEVEL)
        # The rocks are older than the fault: undo its slip, and read them where they formed.
        placed -= self._slip * (from_fault > 0)
        along, across, up_dip = placed

        roughness, folds = self._roughness(placed), self._folds(placed)
        from_vein = across - self._vein_bends(placed) + roughness
        bedding = self._bed_normal @ placed + folds + self._bed_phase - roughness * 0.6
        from_wall = from_vein + roughness * 1.8

        domain = np.full(len(along), ANDESITE.class_id, np.uint8)
        domain[np.sin(bedding * (math.tau / BED_CYCLE)) > 0] = TUFF.class_id
        domain[(from_vein > 0) & self._breccia.contain(along + folds * 4, up_dip, from_wall)] = BRECCIA.class_id
        domain[(from_vein <= 0) & self._alteration.contain(along - folds * 4, up_dip, from_wall)] = ALTERED.class_id
        domain[np.abs(from_vein) * 2 < VEIN_THICKNESS + self._vein_swell(placed)] = VEIN.class_id
        return Structure(domain, from_vein, bedding, from_fault)
