"""Class-wise non-maximum suppression."""

from collections.abc import Mapping
from typing import NamedTuple

import cv2
import numpy as np

from mmdrone.structures.detections import Detections

DEFAULT_MAX_PER_IMG = 500


class NMSConfig(NamedTuple):
    """Which of the network's boxes are kept.

    Attributes:
        score_thr: A box must score over this.
        iou_thr: Of two boxes of a class that overlap more than this, the worse one is dropped.
        max_per_img: The most boxes after NMS.
        nms_pre: The most candidates before NMS.
        multi_label: An anchor gives a candidate for every class over `score_thr`, and not only for its best.
    """

    score_thr: float
    iou_thr: float
    max_per_img: int
    nms_pre: int = 30_000
    multi_label: bool = False

    @classmethod
    def from_test_cfg(cls, test_cfg: Mapping, auto_max_per_img: int) -> "NMSConfig":
        """Read mmyolo's `test_cfg`, in which `max_per_img` may also be "auto"."""
        max_per_img = test_cfg.get("max_per_img", "auto")
        return cls(
            test_cfg.get("score_thr", 0.001),
            test_cfg.get("nms", {}).get("iou_threshold", 0.7),
            auto_max_per_img if max_per_img == "auto" else max_per_img,
            test_cfg.get("nms_pre", 30_000),
            test_cfg.get("multi_label", True),
        )


def multiclass_nms(scores: np.ndarray, boxes: np.ndarray, cfg: NMSConfig) -> Detections:
    """Turn (anchors, classes) scores and (anchors, 4) boxes into at most `max_per_img` detections, best first."""
    anchors, labels = np.divmod(np.flatnonzero(scores > cfg.score_thr), scores.shape[1])
    if not cfg.multi_label:
        anchors = np.unique(anchors)
        labels = scores[anchors].argmax(1)
    values = scores[anchors, labels]

    # NMS is quadratic, but worse boxes never affect better ones: stop at the first prefix that gives enough.
    count, most = 4 * cfg.max_per_img, min(cfg.nms_pre, len(values))
    while True:
        rows = _top_k(values, min(count, most))
        kept = rows[_suppress(boxes[anchors[rows]].astype(np.float64), labels[rows], cfg.iou_thr)][: cfg.max_per_img]
        if len(kept) == cfg.max_per_img or count >= most:
            return Detections(boxes[anchors[kept]].astype(np.float64), values[kept].astype(np.float64), labels[kept])
        count *= 3


def _top_k(values: np.ndarray, count: int) -> np.ndarray:
    """The rows of the `count` highest values, in descending order."""
    rows = np.sort(np.argpartition(-values, count)[:count]) if count < len(values) else np.arange(len(values))
    return rows[np.argsort(-values[rows], kind="stable")]


def _suppress(boxes: np.ndarray, labels: np.ndarray, iou_thr: float) -> np.ndarray:
    """The rows that remain of (n, 4) boxes in descending order of score."""
    sides, kept = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]]), np.zeros(len(boxes), dtype=bool)
    for label in np.unique(labels):  # NMSBoxesBatched compares across classes too, and is slower for it
        own = np.flatnonzero(labels == label)
        kept[own[cv2.dnn.NMSBoxes(sides[own].tolist(), list(range(len(own), 0, -1)), 0, iou_thr)]] = True
    return np.flatnonzero(kept)
