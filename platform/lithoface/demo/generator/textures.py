"""Seamless tiles of rock. They are made once for a mine; each face lays them at its own offsets and angles."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from .arrays import Colour, Floats, blend, ramp
from .blocks import heap
from .classes import ALTERED, ANDESITE, BRECCIA, TUFF, VEIN
from .noise import tiling_noise

TEXEL = 0.005  # metres
SIDE = 512
RELIEF_SIDE = 1024

# Linear reflectances. Andesite and tuff share theirs, so that only texture tells them apart.
VOLCANIC_GREY = (0.152, 0.167, 0.15)
CLAY = (0.33, 0.272, 0.175)
RUST = (0.22, 0.095, 0.035)
QUARTZ = (0.58, 0.58, 0.55)
SULPHIDE = (0.07, 0.07, 0.075)
BRECCIA_MATRIX = (0.068, 0.048, 0.04)
SILICIFIED = (0.19, 0.163, 0.147)


class Tile:
    """A seamless texture, with coarser copies so that small photos do not alias."""

    def __init__(self, *channels: Floats) -> None:
        self._levels: list[Floats] = [np.dstack(channels).astype(np.float32)]
        for _ in range(3):
            self._levels.append(cv2.resize(self._levels[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))

    def sample(self, x: Floats, y: Floats, pixel: float) -> Floats:
        """The texture at these coordinates, for pixels of this size; all in metres."""
        level = int(np.clip(np.log2(pixel / TEXEL) + 0.2, 0, len(self._levels) - 1))
        scale = 1 / (TEXEL * 2**level)
        return cv2.remap(self._levels[level], x * scale, y * scale, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)


@dataclass(frozen=True)
class Textures:
    domains: dict[int, Tile]  # red, green, blue, and fine relief in metres
    slabs: Tile  # height in metres, and a tone for each block
    chips: Tile
    gravel: Tile
    clouds: Tile  # four independent fractal fields


@lru_cache(maxsize=2)
def textures_for(seed: int) -> Textures:
    rng = np.random.default_rng([seed, 1])
    makers = {ANDESITE: _andesite, TUFF: _tuff, ALTERED: _altered, BRECCIA: _breccia, VEIN: _vein}
    return Textures(
        domains={domain.class_id: make(rng) for domain, make in makers.items()},
        slabs=_broken(rng, RELIEF_SIDE, rng.uniform(45, 150, 440), disorder=0.27),
        chips=_broken(rng, RELIEF_SIDE * 3 // 4, rng.uniform(12, 42, 2800), disorder=0.3),
        gravel=_broken(rng, SIDE // 2, 3 + rng.exponential(2.5, 3600), disorder=1.0),
        clouds=Tile(*(tiling_noise(rng, SIDE, 2, 200, slope=1.35) for _ in range(4))),
    )


def _broken(rng: np.random.Generator, side: int, radii: Floats, disorder: float) -> Tile:
    height, owner = heap(rng, side, radii, disorder, scatter=0.12)
    return Tile((height - height.mean()) * TEXEL, rng.normal(size=len(radii) + 1)[owner])


def _toned(colour: Colour, tone: Floats) -> Floats:
    """A colour made lighter and darker, with its mean kept."""
    brightness = np.exp(tone)
    return (brightness / brightness.mean())[..., None].astype(np.float32) * np.array(colour, np.float32)


def _andesite(rng: np.random.Generator) -> Tile:
    """Massive lava, speckled with pale feldspar and dark hornblende."""
    feldspar = ramp(tiling_noise(rng, SIDE, 7, 7), 1.1, 1.6)
    hornblende = ramp(tiling_noise(rng, SIDE, 6, 6), 1.0, 1.6)
    tone = 0.85 * feldspar - 0.85 * hornblende + 0.1 * tiling_noise(rng, SIDE, 2, 60)
    return Tile(_toned(VOLCANIC_GREY, tone), 0.0012 * tiling_noise(rng, SIDE, 3, 30, slope=1.5))


def _tuff(rng: np.random.Generator) -> Tile:
    """Laminated ash, whose harder beds stand out as ledges. The beds run along x."""
    beds = _bands(rng, 7, 16, waviness=1.2)
    tone = 0.34 * np.tanh(1.5 * beds) + 0.12 * _bands(rng, 2, 6, waviness=1.0) + 0.07 * tiling_noise(rng, SIDE, 2, 20)
    return Tile(_toned(VOLCANIC_GREY, tone), 0.0035 * np.tanh(2 * beds) + 0.0008 * tiling_noise(rng, SIDE, 3, 20))


def _altered(rng: np.random.Generator) -> Tile:
    """Bleached, crumbly rock, with rusty blotches and a stockwork of veinlets."""
    mottle = tiling_noise(rng, SIDE, 3, 50)
    colour = _toned(CLAY, 0.16 * mottle)
    blend(colour, VOLCANIC_GREY, 0.45 * ramp(tiling_noise(rng, SIDE, 4, 70, slope=1.3), 0.2, 1.6))
    blend(colour, RUST, 0.6 * ramp(tiling_noise(rng, SIDE, 3, 60, slope=1.3), 0.1, 2.0))
    blend(colour, RUST, 0.55 * ramp(np.abs(tiling_noise(rng, SIDE, 8, 90, slope=2)), 0.12, 0.02))
    return Tile(colour, 0.0022 * tiling_noise(rng, SIDE, 3, 20, slope=1.4))


def _breccia(rng: np.random.Generator) -> Tile:
    """Angular clasts of the other rocks in a dark, haematitic matrix."""
    radii = 4 + rng.exponential(7, 1100).clip(max=28)
    _, owner = heap(rng, SIDE, radii, disorder=1.0, scatter=0.3)
    sources = np.array([SILICIFIED, VOLCANIC_GREY, CLAY, QUARTZ])[
        rng.choice(4, len(radii) + 1, p=[0.62, 0.28, 0.085, 0.015])
    ]
    clasts = sources * rng.uniform(0.75, 1.3, (len(sources), 1))
    clasts[0] = BRECCIA_MATRIX
    rims = (owner != np.roll(owner, 1, axis=0)) | (owner != np.roll(owner, 1, axis=1))
    owner = np.where(rims, 0, owner)
    colour = clasts[owner] * np.exp(0.17 * tiling_noise(rng, SIDE, 2, 12))[..., None]
    return Tile(colour, 0.004 * cv2.GaussianBlur((owner > 0).astype(np.float32), (0, 0), 1.2))


def _vein(rng: np.random.Generator) -> Tile:
    """Milky quartz with bands of sulphide. The bands run along x."""
    colour = _toned(QUARTZ, 0.14 * _bands(rng, 2, 10, waviness=1.5) + 0.1 * tiling_noise(rng, SIDE, 2, 30))
    sulphide = 0.7 * _bands(rng, 3, 10, waviness=3) + 0.8 * tiling_noise(rng, SIDE, 3, 40)
    blend(colour, SULPHIDE, 0.8 * ramp(sulphide, 0.8, 1.8))
    blend(colour, RUST, 0.45 * ramp(tiling_noise(rng, SIDE, 4, 60), 0.5, 2.0))
    return Tile(colour, 0.0015 * tiling_noise(rng, SIDE, 3, 20, slope=1.4))


def _bands(rng: np.random.Generator, finest: float, coarsest: float, waviness: float) -> Floats:
    profile = tiling_noise(rng, SIDE, finest, coarsest)[0]
    rows = np.arange(SIDE)[:, None] + waviness * tiling_noise(rng, SIDE, 8, 80, slope=1.7)
    return np.interp(rows, np.arange(SIDE), profile, period=SIDE).astype(np.float32)
