"""Glare, shadow and blur for test faces. They share no code and no recipe with the training augmentation."""

from collections.abc import Callable

import cv2
import numpy as np

Hardship = Callable[[np.ndarray, np.random.Generator], np.ndarray]


def glare(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Two lamps shine into a misted lens: their warm light is added to the scene's, and the highlights bloom."""
    light = _linear(image)
    y, x = np.indices(image.shape[:2]) / image.shape[1]
    veil = sum(0.35 / (1 + ((x - a) ** 2 + (y - b) ** 2) / 0.12**2) for a, b in rng.uniform(0.1, (0.9, 0.65), (2, 2)))
    bloom = cv2.GaussianBlur((light - 0.35).clip(min=0), (0, 0), 5)
    return _encoded(light + np.asarray(veil)[..., None] * (1, 0.9, 0.75) + bloom)


def shadow(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Booms and hoses hang before the lamp: bent bars of bluish shade with soft edges."""
    y, x = np.indices(image.shape[:2]) / image.shape[1]
    angle, phase = rng.uniform(0, np.pi, 2)
    across = x * np.cos(angle) + y * np.sin(angle) + 0.03 * np.sin(9 * y + phase)
    shade = (6 * (np.sin(across * 2 * np.pi / rng.uniform(0.15, 0.3)) - 0.1)).clip(0, 1)
    return _encoded(_linear(image) * (1 - shade[..., None] * (0.87, 0.85, 0.8)))


def blur(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The lens is out of focus: each point of light becomes a disc, 5 or 7 px across."""
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (int(rng.choice([5, 7])),) * 2).astype(np.float32)
    return _encoded(cv2.filter2D(_linear(image), -1, disc / disc.sum()))


HARDSHIPS: dict[str, Hardship] = {"glare": glare, "shadow": shadow, "blur": blur}


def _linear(image: np.ndarray) -> np.ndarray:
    return cv2.LUT(image, (np.arange(256, dtype=np.float32) / 255) ** 2.2)


def _encoded(light: np.ndarray) -> np.ndarray:
    return (255 * light.astype(np.float32).clip(0, 1) ** (1 / 2.2)).round().astype(np.uint8)
