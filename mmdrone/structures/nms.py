"""Non-maximum suppression, within classes and across them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from mmdrone.errors import UserError, refuse_unknown_keys
from mmdrone.structures.boxes import iou_or_iof, touching_pairs
from mmdrone.structures.detections import Detections

DEFAULT_MAX_PER_IMG = 500
CROSS_CLASS_IOU = 0.6  # in prediction
# OpenCV's NMS is quadratic. This many boxes, spread over this many pixels, are compared only with their neighbours.
SPARSE_FROM, SPARSE_EXTENT = 2000, 2500
NMS_KEYS = dict(
    nms=["iou_threshold", "class_agnostic"],
    soft_nms=["iou_threshold", "class_agnostic", "method", "sigma", "min_score"],
)


class SoftNMS(NamedTuple):
    """How an overlap lowers a score (Bodla et al., ICCV 2017). The defaults are mmcv's."""

    method: str = "linear"
    sigma: float = 0.5
    min_score: float = 0.001


def check_test_cfg(test_cfg: Mapping) -> None:
    refuse_unknown_keys("model.test_cfg", test_cfg, ["score_thr", "nms", "nms_pre", "max_per_img", "multi_label"])
    nms = test_cfg.get("nms", {})
    if (kind := nms.get("type", "nms")) not in NMS_KEYS:
        raise UserError(f"model.test_cfg.nms.type must be nms or soft_nms, not {kind!r}")
    refuse_unknown_keys("model.test_cfg.nms", nms, ["type", *NMS_KEYS[kind]])
    if nms.get("method", "linear") not in ("linear", "gaussian"):
        raise UserError(f"model.test_cfg.nms.method must be linear or gaussian, not {nms['method']!r}")


class NMSConfig(NamedTuple):
    """Which of the network's boxes are kept.

    Attributes:
        score_thr: A box must score over this.
        iou_thr: Of two boxes of a class that overlap more than this, the worse one is dropped.
        max_per_img: The most boxes after NMS.
        nms_pre: The most candidates before NMS.
        multi_label: An anchor gives a candidate for every class over `score_thr`, and not only for its best.
        cross_class_iou: Of the boxes that remain, those of different classes are suppressed over this; 1 for never.
        class_agnostic: Treat all boxes as one class.
        soft: Lower the scores of overlapping boxes, in place of dropping them.
    """

    score_thr: float
    iou_thr: float
    max_per_img: int
    nms_pre: int = 30_000
    multi_label: bool = False
    cross_class_iou: float = 1.0
    class_agnostic: bool = False
    soft: SoftNMS | None = None

    @classmethod
    def from_test_cfg(cls, test_cfg: Mapping, auto_max_per_img: int) -> "NMSConfig":
        """Read mmyolo's `test_cfg`, in which `max_per_img` may also be "auto"."""
        max_per_img, nms = test_cfg.get("max_per_img", "auto"), test_cfg.get("nms", {})
        soft = SoftNMS(**{key: nms[key] for key in SoftNMS._fields if key in nms})
        return cls(
            test_cfg.get("score_thr", 0.001),
            nms.get("iou_threshold", 0.7),
            auto_max_per_img if max_per_img == "auto" else max_per_img,
            test_cfg.get("nms_pre", 30_000),
            test_cfg.get("multi_label", True),
            class_agnostic=nms.get("class_agnostic", False),
            soft=soft if nms.get("type") == "soft_nms" else None,
        )

    @classmethod
    def for_prediction(cls, test_cfg: Mapping, score: float, iou: float, cap: int) -> "NMSConfig":
        """One box for each object, where a benchmark's protocol rewards a box for every likely class."""
        if not (0 <= score <= 1 and 0 <= iou <= 1 and cap >= 1):
            raise UserError(f"score and iou must be from 0 to 1 and cap at least 1, not {score}, {iou} and {cap}")
        own = cls.from_test_cfg(test_cfg, cap)._replace(multi_label=False, cross_class_iou=max(iou, CROSS_CLASS_IOU))
        return own._replace(score_thr=score, iou_thr=iou, max_per_img=cap)


def multiclass_nms(scores: np.ndarray, boxes: np.ndarray, cfg: NMSConfig) -> Detections:
    """Turn (anchors, classes) scores and (anchors, 4) boxes into at most `max_per_img` detections, best first."""
    anchors, labels = np.divmod(np.flatnonzero(scores > cfg.score_thr), scores.shape[1])
    if not cfg.multi_label:
        anchors = np.unique(anchors)
        labels = scores[anchors].argmax(1)
    values = scores[anchors, labels]

    def best(count: int) -> Detections:
        rows = _top_k(values, count)
        return Detections(boxes[anchors[rows]].astype(np.float64), values[rows].astype(np.float64), labels[rows])

    count, most = 4 * cfg.max_per_img, min(cfg.nms_pre, len(values))
    if cfg.soft:
        return soft_nms(best(most), cfg)
    # NMS is quadratic, but worse boxes never affect better ones: stop at the first prefix that gives enough.
    while len(kept := suppress(best(min(count, most)), cfg)) < cfg.max_per_img and count < most:
        count *= 3
    return kept


def suppress(found: Detections, cfg: NMSConfig) -> Detections:
    """Greedy NMS on detections in descending order of score."""
    one_class = np.zeros_like(found.labels)
    found = found.take(_suppress(found.boxes, one_class if cfg.class_agnostic else found.labels, cfg.iou_thr))
    if cfg.cross_class_iou < 1:
        found = found.take(_suppress(found.boxes, one_class[: len(found)], cfg.cross_class_iou))
    return found.take(slice(cfg.max_per_img))


def soft_nms(found: Detections, cfg: NMSConfig) -> Detections:
    assert cfg.soft is not None
    scores, rows, kept_scores = found.scores.copy(), list[int](), []
    while len(rows) < min(cfg.max_per_img, len(found)) and scores[best := int(scores.argmax())] >= cfg.soft.min_score:
        rows.append(best)
        kept_scores.append(scores[best])
        rivals = np.flatnonzero((scores > 0) & (cfg.class_agnostic | (found.labels == found.labels[best])))
        iou = iou_or_iof(found.boxes[rivals], found.boxes[best, None], np.array(False))
        gaussian = cfg.soft.method == "gaussian"
        scores[rivals] *= np.exp(-(iou**2) / cfg.soft.sigma) if gaussian else 1 - iou * (iou >= cfg.iou_thr)
        scores[best] = -1
    return replace(found.take(np.array(rows, dtype=np.int64)), scores=np.array(kept_scores))


def _top_k(values: np.ndarray, count: int) -> np.ndarray:
    """The rows of the `count` highest values, in descending order."""
    rows = np.sort(np.argpartition(-values, count)[:count]) if count < len(values) else np.arange(len(values))
    return rows[np.argsort(-values[rows], kind="stable")]


def _suppress(boxes: np.ndarray, labels: np.ndarray, iou_thr: float) -> np.ndarray:
    """The rows that remain of (n, 4) boxes in descending order of score."""
    if len(boxes) > SPARSE_FROM and np.ptp(boxes) > SPARSE_EXTENT:
        first, second = touching_pairs(boxes)
        close = (labels[first] == labels[second]) & (iou_or_iof(boxes[first], boxes[second], np.array(False)) > iou_thr)
        alive = np.ones(len(boxes), dtype=bool)
        for better, worse in sorted(zip(first[close].tolist(), second[close].tolist())):
            alive[worse] &= ~alive[better]
        return np.flatnonzero(alive)
    sides, kept = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]]), np.zeros(len(boxes), dtype=bool)
    for label in np.unique(labels):  # NMSBoxesBatched compares across classes too, and is slower for it
        own = np.flatnonzero(labels == label)
        kept[own[cv2.dnn.NMSBoxes(sides[own].tolist(), list(range(len(own), 0, -1)), 0, iou_thr)]] = True
    return np.flatnonzero(kept)
