"""Aligning neighbouring photos by the ground that they share, as GPS alone is off by more than cars are apart."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from scipy import sparse
from scipy.sparse.linalg import spsolve

FEATURE_SIDE, FEATURES = 1000, 2000
NEIGHBOURS = 12
MIN_MATCHES = 15
# The spread of a tie and of a photo's turn and scale. A photo's shift has that of its GPS.
TIE_ERROR, TURN_ERROR = 0.2, 0.05
MIN_BASELINE, WRONG_YAW = 5, 20  # meters and degrees


class Features(NamedTuple):
    """A photo's (n, 2) SIFT points, in its own pixels, and their uint8 descriptors."""

    points: np.ndarray
    descriptors: np.ndarray


class Tie(NamedTuple):
    """The rows of the features that two photos share."""

    first: int
    second: int
    first_rows: np.ndarray
    second_rows: np.ndarray


def find_features(bgr: np.ndarray) -> Features:
    zoom = min(FEATURE_SIDE / max(bgr.shape), 1)
    gray = cv2.resize(cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY), None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    points, descriptors = cv2.SIFT.create(FEATURES).detectAndCompute(gray, None)
    if descriptors is None:
        return Features(np.empty((0, 2)), np.empty((0, 128), np.uint8))
    return Features((np.array([point.pt for point in points]) + 0.5) / zoom, descriptors.astype(np.uint8))


def find_neighbours(footprints: Sequence[shapely.Geometry]) -> list[tuple[int, int]]:
    """For each photo, those few that overlap it most. So the pairs grow as the photos do."""
    shapes = np.array(footprints)
    first, second = shapely.STRtree(shapes).query(shapes, "intersects")
    order = np.lexsort((-shapely.area(shapely.intersection(shapes[first], shapes[second])), first))
    first, second = first[order], second[order]
    near = (np.arange(len(first)) - np.searchsorted(first, first) <= NEIGHBOURS) & (first != second)
    return sorted(set(map(tuple, np.sort(np.column_stack([first, second])[near], axis=1).tolist())))


def match_photos(pair: tuple[int, int], features: Sequence[Features], ground: Sequence[np.ndarray]) -> Tie | None:
    """Match by appearance, and keep what one turn, scale and shift of the features' `ground` positions explains."""
    first, second = (features[photo].descriptors.astype(np.float32) for photo in pair)
    if min(len(first), len(second)) < MIN_MATCHES:
        return None
    distances = (second**2).sum(1) - 2 * first @ second.T + (first**2).sum(1)[:, None]
    rows, nearest = np.arange(len(first)), distances.argmin(1)
    best, distances[rows, nearest] = distances[rows, nearest], np.inf
    source, target = ground[pair[0]], ground[pair[1]][nearest]
    rows = rows[(best < 0.8**2 * distances.min(1)) & np.isfinite(source + target).all(1)]
    if len(rows) < MIN_MATCHES:
        return None
    tolerance = 0.015 * float(np.ptp(source[np.isfinite(source).all(1)], axis=0).max())
    fit, inliers = cv2.estimateAffinePartial2D(
        source[rows], target[rows], ransacReprojThreshold=tolerance, maxIters=5000
    )
    if fit is None or not 0.5 < np.hypot(*fit[0, :2]) < 2:
        return None
    rows = rows[inliers[:, 0] > 0]
    return Tie(*pair, rows, nearest[rows]) if len(set(nearest[rows])) >= MIN_MATCHES else None


def as_complex(points: np.ndarray) -> np.ndarray:
    """East + i x north. A turn and a scale are then one factor."""
    return points[..., 0] + 1j * points[..., 1]


def _fit(tie: Tie, ground: Sequence[np.ndarray]) -> tuple[np.ndarray, complex, complex]:
    """The first photo's tied points, and the factor and shift that take them to the second's."""
    source, target = as_complex(ground[tie.first][tie.first_rows]), as_complex(ground[tie.second][tie.second_rows])
    usable = np.isfinite(source + target)
    factor, shift = np.linalg.lstsq(
        np.column_stack([source, np.ones(len(source))])[usable], target[usable], rcond=None
    )[0]
    return source[usable], factor, shift


def find_yaw_errors(ties: Sequence[Tie], ground: Sequence[np.ndarray], cameras: np.ndarray) -> dict[int, float]:
    """The degrees to add to each yaw that is clearly wrong.

    A photo shows where its neighbours were taken, and GPS says where that is. `ground` is relative to each camera.
    """
    turns: dict[int, list[complex]] = {}
    for tie in ties:
        _, factor, shift = _fit(tie, ground)
        baseline = as_complex(cameras[tie.second] - cameras[tie.first])
        if factor and abs(baseline) > MIN_BASELINE and abs(shift) > MIN_BASELINE:
            for photo, turn in ((tie.first, baseline / (-shift / factor)), (tie.second, -baseline / shift)):
                turns.setdefault(photo, []).append(turn / abs(turn) * abs(baseline))  # a long baseline tells more
    errors = {photo: -float(np.angle(sum(own), deg=True)) for photo, own in turns.items()}
    return {
        photo: 180 if abs(error) > 180 - WRONG_YAW else error
        for photo, error in errors.items()
        if abs(error) > WRONG_YAW
    }


def adjust(
    ties: Sequence[Tie], ground: Sequence[np.ndarray], cameras: np.ndarray, gps_errors: np.ndarray
) -> np.ndarray:
    """Each photo's complex factor and origin, by least squares: its ground point z lies at factor x z + origin."""
    count = len(cameras)
    weights = np.column_stack([np.full(count, 1 / TURN_ERROR), 1 / gps_errors]).ravel()
    entries = [(row, row, weight) for row, weight in enumerate(weights)]
    wanted = list(np.column_stack([np.ones(count), as_complex(cameras)]).ravel() * weights)
    for tie in ties:
        source, factor, shift = _fit(tie, ground)
        for point in source.mean() + source.std() * np.array([1, -1]) if len(source) > 2 else ():
            terms = (
                (2 * tie.first, point),
                (2 * tie.first + 1, 1),
                (2 * tie.second, -factor * point - shift),
                (2 * tie.second + 1, -1),
            )
            entries += [(len(wanted), column, value / TIE_ERROR) for column, value in terms]
            wanted.append(0)
    rows, columns, values = zip(*entries)
    system = sparse.csr_array((np.array(values, dtype=complex), (rows, columns)))
    return spsolve((system.conj().T @ system).tocsc(), system.conj().T @ np.array(wanted)).reshape(count, 2)
