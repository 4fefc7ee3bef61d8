"""Lines and zones that stay fixed to the ground."""

from collections.abc import Sequence

import numpy as np
import shapely

from mmdrone.errors import UserError
from mmdrone.tracking.identities import TrackedObject
from mmdrone.tracking.motion import project

# An object has changed sides once its center is this share of its size past the border. A jittering box never is.
MARGIN = 0.3


class GroundCounter:
    """A line or a zone, in the first frame's pixels.

    Seen from a line's first point towards its second, an object crosses it to the left or to the right.
    """

    def __init__(self, name: str, coordinates: Sequence[float], is_zone: bool) -> None:
        values = np.array(coordinates, dtype=float).ravel()
        if len(values) % 2 or not np.isfinite(values).all() or (len(values) < 6 if is_zone else len(values) != 4):
            raise UserError(
                f"{name} needs x and y of {'three or more points' if is_zone else 'two points'}, not {values.tolist()}"
            )
        self.name, self.points, self.is_zone = name, values.reshape(-1, 2), is_zone
        if not (shapely.Polygon if is_zone else shapely.LineString)(self.points).is_valid:
            raise UserError(f"{name} has no extent, or crosses itself")
        self.directions = ["in"] if is_zone else ["left", "right"]

    def count(self, objects: Sequence[TrackedObject], boxes: np.ndarray, matrix: np.ndarray) -> None:
        """Note in each object's `events` what it has just done. `matrix` is `CameraMotion`'s."""
        if not np.isfinite(points := project(matrix, self.points)).all():
            return
        centers = (boxes[:, :2] + boxes[:, 2:]) / 2
        if self.is_zone:
            zone = shapely.Polygon(points)
            depths = shapely.distance(zone.exterior, shapely.points(centers)) * np.where(
                shapely.contains_xy(zone, *centers.T), 1, -1
            )
            along = np.zeros(len(centers))
        else:
            (x, y), offsets = points[1] - points[0], centers - points[0]
            depths, along = offsets @ (-y, x) / np.hypot(x, y), offsets @ (x, y) / (x * x + y * y)
        clear = abs(depths) > 2 + MARGIN * (boxes[:, 2:] - boxes[:, :2]).min(1)
        for row in np.flatnonzero(clear).tolist():
            one, side = objects[row], 1 if depths[row] > 0 else -1
            before, (depth, place) = one.sides.get(self.name, (side, (0, 0)))
            one.sides[self.name] = side, np.array([depths[row], along[row]])
            if side == before:
                continue
            if self.is_zone:
                one.events[self.name, "in"] += side > 0
            elif 0 <= place + (along[row] - place) * depth / (depth - depths[row]) <= 1:  # and not past an end
                one.events[self.name, "right" if side > 0 else "left"] += 1
