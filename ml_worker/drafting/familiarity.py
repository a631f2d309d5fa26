"""Tells when a photo is unlike those that a model learnt from, so that its probabilities say little."""

from dataclasses import dataclass

import cv2
import msgspec
import numpy as np

from ml_worker.data import Oddity


@dataclass(frozen=True)
class Appearance:
    brightness: float
    sharpness: float
    # The encoder's features for each 32 px cell: rows x columns x channels. None without a U-Net.
    cells: np.ndarray | None

    @classmethod
    def of(cls, image: np.ndarray, cells: np.ndarray | None) -> Appearance:
        grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
        brightness = cv2.mean(grey)[0]
        # Fine detail against coarse, which depends on neither the light nor the rock's contrast.
        half = cv2.pyrDown(grey)
        fine, coarse = (_detail(each) for each in (half, cv2.pyrDown(cv2.pyrDown(half))))
        return cls(brightness, fine / coarse, cells)


class KnownRock(msgspec.Struct, frozen=True):
    """Typical cells of the training photos, in a space in which those photos vary alike in every direction."""

    whitening: bytes  # float32, channels x directions
    typical: bytes  # float32, cells x directions
    # A cell is strange beyond this distance from the nearest typical one, and a photo beyond this share of them.
    reach: float
    most_strange: float

    def distances(self, cells: np.ndarray) -> np.ndarray:
        whitening = np.frombuffer(self.whitening, np.float32).reshape(cells.shape[2], -1)
        typical = np.frombuffer(self.typical, np.float32).reshape(-1, whitening.shape[1])
        # OpenCV's product, as NumPy's leaves threads spinning on the cores that the next network needs.
        points = cv2.gemm(np.ascontiguousarray(cells).reshape(-1, cells.shape[2]), whitening, 1, None, 0)  # type: ignore[call-overload]
        products = cv2.gemm(points, typical, -2, None, 0, flags=cv2.GEMM_2_T)  # type: ignore[call-overload]
        squares = (products + (typical**2).sum(axis=1)).min(axis=1) + (points**2).sum(axis=1)
        # A rock type covers several cells, while one odd cell is a bolt or a glint.
        return cv2.medianBlur(np.sqrt(squares.clip(min=0)).reshape(cells.shape[:2]), 3)

    def strange_share(self, cells: np.ndarray) -> float:
        return float((self.distances(cells) > self.reach).mean())


class Familiarity(msgspec.Struct, frozen=True):
    least_brightness: float
    least_sharpness: float
    rock: KnownRock | None

    def oddities(self, seen: Appearance) -> tuple[Oddity, ...]:
        """The plainest reason, since a dark or blurred photo is unfamiliar too."""
        if seen.brightness < self.least_brightness:
            return ("dark",)
        if seen.sharpness < self.least_sharpness:
            return ("blurred",)
        if self.rock and seen.cells is not None and self.rock.strange_share(seen.cells) > self.rock.most_strange:
            return ("unfamiliar",)
        return ()


def _detail(grey: np.ndarray) -> float:
    return cv2.norm(cv2.Laplacian(grey, cv2.CV_16S), cv2.NORM_L1) / grey.size + 1e-3
