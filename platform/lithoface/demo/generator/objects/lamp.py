"""A work light hung from the back, shining into the camera as well as on the rock."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Colour, Floats, blend, ramp
from ..classes import ObjectClass
from ..lighting import Light, light_colour
from ..scene import Scene

CHANCE = 0.4
HOUSING = (0.012, 0.012, 0.014)
RIM = 0.03
CABLE = 0.014
LENS_BRIGHTNESS = 9.0


@dataclass(frozen=True)
class Lamp:
    light: Light
    glow: Colour
    from_lens: Floats  # metres outside the lens, for each pixel
    fittings: Floats  # the opacity of its housing and cable

    def shine(self, scene: Scene, radiance: Floats) -> None:
        blend(radiance, HOUSING, self.fittings)
        outside = np.maximum(self.from_lens, 0)
        halo = 0.9 * np.exp(-outside / 0.035) + 0.22 / (1 + np.square(outside / 0.22))
        brightness = LENS_BRIGHTNESS * ramp(self.from_lens, 0.004, -0.02) + halo
        radiance += brightness[..., None] * np.array(self.glow, np.float32)


def hang_lamp(scene: Scene, rng: np.random.Generator) -> Lamp | None:
    if rng.random() > CHANCE:
        return None
    point = np.array([rng.choice([-1, 1]) * rng.uniform(1.1, 1.8), rng.uniform(0.6, 1.1), -rng.uniform(0.7, 1.2)])
    right, up, depth = (scene.camera.axes @ (point - scene.camera.position)).tolist()
    slope_right, slope_up = scene.camera.pixel_slopes(scene.size)
    x, y = slope_right * depth - right, slope_up * depth - up

    # A rounded rectangle covers both kinds: a round bulkhead light and an oblong floodlight.
    corner, flat_x, flat_y = (rng.uniform(0.06, 0.09), 0, 0) if rng.random() < 0.5 else (0.02, 0.1, 0.045)
    from_lens = np.hypot(np.maximum(np.abs(x) - flat_x, 0), np.maximum(np.abs(y) - flat_y, 0)) - corner
    body = scene.inside(from_lens - RIM)
    cable = scene.stroke(x - rng.uniform(-0.06, 0.06) * y**2, CABLE) * (y > 0)
    scene.claim(ObjectClass.LAMP, np.s_[:, :], body)
    warmth = rng.uniform(0, 1)
    light = Light((right, up, depth), light_colour(warmth, rng.uniform(0.4, 0.9)))
    return Lamp(light, light_colour(warmth, 1), from_lens, np.maximum(body, cable))
