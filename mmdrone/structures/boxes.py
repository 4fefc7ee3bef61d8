"""Operations on (n, 4) boxes, which are x1, y1, x2, y2 in pixels."""

import math
from collections.abc import Sequence

import numpy as np


def to_xywh(boxes: np.ndarray) -> np.ndarray:
    """Left, top, width and height. Rounding undoes the error of x + w - x, which would decide exact ties."""
    return np.hstack([boxes[:, :2], (boxes[:, 2:] - boxes[:, :2]).round(9)])


def to_corners(boxes: np.ndarray) -> np.ndarray:
    return np.hstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:4]])


def upright_box(box: Sequence[float], degrees: float) -> tuple[float, float, float, float]:
    """The least upright box around one that is turned about its center."""
    left, top, right, bottom = box
    if not degrees:
        return left, top, right, bottom
    cos, sin = (abs(round(of(math.radians(degrees)), 12)) for of in (math.cos, math.sin))
    x, y, width, height = (left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2
    width, height = width * cos + height * sin, width * sin + height * cos
    return x - width, y - height, x + width, y + height


def box_around(points: Sequence[float]) -> tuple[float, float, float, float]:
    """The box around x1, y1, x2, y2 and so on."""
    if len(points) < 4 or len(points) % 2:
        raise ValueError("shape with fewer than two points")
    return min(points[::2]), min(points[1::2]), max(points[::2]), max(points[1::2])


def shared_areas(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return (np.minimum(first[:, 2:], second[:, 2:]) - np.maximum(first[:, :2], second[:, :2])).clip(0).prod(1)


def iou_or_iof(found: np.ndarray, truth: np.ndarray, ignored: np.ndarray) -> np.ndarray:
    """IoU of aligned boxes or, where the annotation is ignored, the share of the detection that it covers."""
    shared = shared_areas(found, truth)
    found_area, truth_area = (to_xywh(boxes)[:, 2:].prod(1) for boxes in (found, truth))
    whole = np.where(ignored, found_area, found_area + truth_area - shared)
    return np.divide(shared, whole, out=np.zeros_like(shared), where=(shared > 0) & (whole > 0))


def at_image_edge(boxes: np.ndarray, shape: Sequence[int]) -> np.ndarray:
    """Which boxes come within 2 px of the edge of an image of `shape`, and so may show only a part of their object."""
    return ((boxes[:, :2] < 2) | (boxes[:, 2:] > np.array(shape[1::-1]) - 2)).any(1)


def touching_pairs(boxes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The rows i < j of the boxes that share some area, in time linear in the boxes and pairs.

    Each box is entered in the cells of a grid that it covers, and only boxes of one cell are compared.
    """
    if len(boxes) < 2:
        return np.empty(0, np.int64), np.empty(0, np.int64)
    sides = (boxes[:, 2:] - boxes[:, :2]).clip(0).max(1)
    cells = ((boxes - boxes[:, :2].min()) // max(2 * np.median(sides), sides.max() / 64, 1e-9)).astype(np.int64)
    spans = (cells[:, 2:] - cells[:, :2]).clip(0) + 1
    rows, places = _ranges(spans.prod(1))
    x, y = cells[rows, 0] + places % spans[rows, 0], cells[rows, 1] + places // spans[rows, 0]
    order = np.lexsort((rows, x, y))
    rows, x, y = rows[order], x[order], y[order]
    keys = y * (x.max() + 1) + x
    entries, steps = _ranges(np.searchsorted(keys, keys, "right") - np.arange(len(keys)) - 1)
    first, second = rows[entries], rows[entries + steps + 1]
    # A pair counts in the first cell that both cover.
    corner = np.maximum(cells[first, :2], cells[second, :2])
    kept = (corner[:, 0] == x[entries]) & (corner[:, 1] == y[entries]) & (shared_areas(boxes[first], boxes[second]) > 0)
    return first[kept], second[kept]


def _ranges(counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each row repeated by its count, with the numbers from 0 up to that count."""
    rows = np.repeat(np.arange(len(counts)), counts)
    return rows, np.arange(len(rows)) - (counts.cumsum() - counts)[rows]
