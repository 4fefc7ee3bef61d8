"""Operations on (n, 4) boxes, which are x1, y1, x2, y2 in pixels."""

import numpy as np


def to_xywh(boxes: np.ndarray) -> np.ndarray:
    """Left, top, width and height. Rounding undoes the error of x + w - x, which would decide exact ties."""
    return np.hstack([boxes[:, :2], (boxes[:, 2:] - boxes[:, :2]).round(9)])


def to_corners(boxes: np.ndarray) -> np.ndarray:
    return np.hstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:4]])


def shared_areas(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return (np.minimum(first[:, 2:], second[:, 2:]) - np.maximum(first[:, :2], second[:, :2])).clip(0).prod(1)


def iou_or_iof(found: np.ndarray, truth: np.ndarray, ignored: np.ndarray) -> np.ndarray:
    """IoU of aligned boxes or, where the annotation is ignored, the share of the detection that it covers."""
    shared = shared_areas(found, truth)
    found_area, truth_area = (to_xywh(boxes)[:, 2:].prod(1) for boxes in (found, truth))
    whole = np.where(ignored, found_area, found_area + truth_area - shared)
    return np.divide(shared, whole, out=np.zeros_like(shared), where=(shared > 0) & (whole > 0))
