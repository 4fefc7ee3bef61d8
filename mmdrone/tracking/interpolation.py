"""Choosing the frames that the detector runs on, and giving boxes to those between them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mmdrone.structures.detections import Detections
from mmdrone.structures.frame import Frame
from mmdrone.tracking.motion import boxes_to_points, points_to_boxes, project

MAX_GROUP = 8  # frames, all of which wait in memory
JITTER = 0.1  # of the time between detections; timestamps are rounded


class Tracked(NamedTuple):
    """A frame's tracked boxes, the object that each belongs to, and `CameraMotion.matrix` at that frame."""

    found: Detections
    objects: list
    matrix: np.ndarray


def group_frames(frames: Iterable[Frame], detect_fps: float) -> Iterator[list[Frame]]:
    """Cut frames into groups that each end with one to detect in. The first and the last frame are such ones."""
    group, detected_at = [], -np.inf
    for frame in frames:
        group.append(frame)
        now = frame.time.seconds if frame.time else -np.inf
        if len(group) == MAX_GROUP or not detected_at < now < detected_at + (1 - JITTER) / detect_fps:
            yield group
            group, detected_at = [], now
    if group:
        yield group


def interpolate(before: Tracked, after: Tracked, share: float, matrix: np.ndarray, shape: tuple) -> Detections:
    """The nearer frame's objects, `share` of their way over the ground, as a camera at `matrix` sees them.

    One that the other frame lacks keeps its place on the ground.
    """
    near, far, weight = (before, after, share) if share <= 0.5 else (after, before, 1 - share)
    boxes, far_boxes = (_warp(one.found.boxes, matrix @ np.linalg.inv(one.matrix)) for one in (near, far))
    far_rows = {one: row for row, one in enumerate(far.objects)}
    rows = [row for row, one in enumerate(near.objects) if one in far_rows]
    boxes[rows] += weight * (far_boxes[[far_rows[near.objects[row]] for row in rows]] - boxes[rows])
    boxes, data = boxes.clip(0, (shape[1], shape[0]) * 2), dict(near.found.data, interpolated=np.ones(len(boxes), bool))
    return replace(near.found, boxes=boxes, data=data).take((boxes[:, 2:] > boxes[:, :2]).all(1))


def _warp(boxes: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    return points_to_boxes(project(matrix, boxes_to_points(boxes)))
