"""Makes a face's frame from what was measured."""

import math

import numpy as np
import shapely
from numpy.typing import ArrayLike

from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.geometry.document import Corners, Size
from lithoface.geometry.placement import Frame, projected

FEWEST_POINTS = 4
# Points count as a line when they spread across it by less than this share of their spread along it.
THINNEST = 0.02
# A blasted face is rough, but a point that misses the fit by this share of the points' spread is a mistake.
WORST_MISS = 0.15

TOO_FEW = translatable("A face needs at least 4 control points.")
IN_A_LINE = translatable(
    "The control points lie in a line, or all but one do, so they cannot fix the face. Spread them to its corners."
)
MISMATCHED = translatable(
    "The control points do not match the photo: two may be exchanged, or the photo is taken too far from the side."
)
MISSED = translatable(
    "The control points do not fit one flat face: the fit misses one by %(metres)s m. Check their coordinates."
)


def frame_at(point: ArrayLike, pixel: ArrayLike, azimuth: float, tilt: float, width: float, bounds: Corners) -> Frame:
    """For a photo taken square on, with `point` seen at `pixel`, and `width` metres across `bounds`.

    The origin is the middle of the bounds.
    """
    left, top, right, bottom = bounds
    scale = width / (right - left)
    homography = np.array([[scale, 0, -scale * (left + right) / 2], [0, -scale, scale * (top + bottom) / 2], [0, 0, 1]])
    through = Frame.looking(point, azimuth, tilt, homography)
    return Frame.looking(through.face_to_grid(-through.pixels_to_face(pixel)), azimuth, tilt, homography)


def frame_through(pixels: ArrayLike, points: ArrayLike, size: Size) -> tuple[Frame, float]:
    """The best plane through control points, about their mean, and the metres by which it misses the worst."""
    pixels, points = np.asarray(pixels, np.float64), np.asarray(points, np.float64)
    if len(points) < FEWEST_POINTS:
        raise Refusal(TOO_FEW)
    if _all_but_one_in_line(pixels) or _all_but_one_in_line(points):
        raise Refusal(IN_A_LINE)
    origin = points.mean(axis=0)
    normal = np.linalg.svd(points - origin)[2][2]
    frame = _fitted(pixels, points, origin, normal)
    # Rows run down and `up` runs up, so the view from the open side is the one with a negative determinant.
    if np.linalg.det(frame.homography) > 0:
        frame = _fitted(pixels, points, origin, -normal)
    corners = shapely.get_coordinates(shapely.box(0, 0, *size))
    if (np.c_[corners, np.ones(len(corners))] @ frame.homography[2] <= 0).any():
        raise Refusal(MISMATCHED)
    miss = float(np.linalg.norm(frame.pixels_to_grid(pixels) - points, axis=1).max())
    if miss > WORST_MISS * np.linalg.norm(np.ptp(points, axis=0)):
        raise Refusal(MISSED % {"metres": f"{miss:.2f}"})
    return frame, miss


def _all_but_one_in_line(points: np.ndarray) -> bool:
    """A homography needs four points of which no three share a line."""
    points = np.unique(points, axis=0)
    if len(points) < FEWEST_POINTS:
        return True
    rests = (np.delete(points, index, axis=0) for index in range(len(points)))
    spreads = (np.linalg.svd(rest - rest.mean(axis=0), compute_uv=False) for rest in rests)
    return any(across <= THINNEST * along for along, across, *_ in spreads)


def _fitted(pixels: np.ndarray, points: np.ndarray, origin: np.ndarray, normal: np.ndarray) -> Frame:
    east, north, rise = normal
    azimuth, tilt = math.degrees(math.atan2(east, north)), math.degrees(math.atan2(rise, math.hypot(east, north)))
    in_plane = Frame.looking(origin, azimuth, tilt, np.eye(3)).grid_to_face(points)
    return Frame.looking(origin, azimuth, tilt, _homography(pixels, in_plane))


def _homography(sources: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """The direct linear transform, on points moved to the unit circle so that its equations weigh alike."""
    before, after = _normaliser(sources), _normaliser(targets)
    lifted = np.c_[projected(before, sources), np.ones(len(sources))]
    u, v = projected(after, targets).T
    none = np.zeros_like(lifted)
    equations = np.r_[np.c_[lifted, none, -u[:, None] * lifted], np.c_[none, lifted, -v[:, None] * lifted]]
    fitted = np.linalg.svd(equations)[2][-1].reshape(3, 3)
    if abs(fitted[2, 2]) < THINNEST:
        raise Refusal(MISMATCHED)
    return np.linalg.inv(after) @ (fitted / fitted[2, 2]) @ before


def _normaliser(points: np.ndarray) -> np.ndarray:
    x, y = centre = points.mean(axis=0)
    scale = 1 / np.linalg.norm(points - centre, axis=1).mean()
    return np.array([[scale, 0, -scale * x], [0, scale, -scale * y], [0, 0, 1]])
