"""From the scores and boxes of every anchor to an image's detections. It needs no OpenMMLab, and nor do exports."""

from collections.abc import Mapping
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor

DEFAULT_CAP = 500
FIXED_CANDIDATES = 2048
FIXED_ROUNDS = 12


class Selection(NamedTuple):
    """Which boxes count. With `multi_label`, one box may stand for several classes."""

    min_score: float
    iou: float
    cap: int
    max_candidates: int = 30_000
    multi_label: bool = False

    @classmethod
    def for_testing(cls, test_cfg: Mapping, auto_cap: int) -> "Selection":
        cap = test_cfg.get("max_per_img", "auto")
        return cls(
            test_cfg.get("score_thr", 0.001),
            test_cfg.get("nms", {}).get("iou_threshold", 0.7),
            auto_cap if cap == "auto" else cap,
            test_cfg.get("nms_pre", 30_000),
            test_cfg.get("multi_label", True),
        )


def select_detections(table: Tensor, boxes: Tensor, selection: Selection) -> tuple[Tensor, Tensor, Tensor]:
    """Run class-wise NMS on an (anchors, classes) table of scores and (anchors, 4) boxes.

    Returns:
        Boxes, scores and labels of at most `cap` detections, best first.
    """
    scores = _candidates(table, selection)
    passing = (scores > selection.min_score).nonzero()[:, 0]
    scores, order = scores[passing].topk(min(selection.max_candidates, len(passing)))
    boxes, labels = _look_up(passing[order], boxes, table, selection)
    host_boxes, host_labels = boxes.cpu().double().numpy(), labels.cpu().numpy()

    # NMS is quadratic, but worse boxes never affect better ones: stop at the first prefix that fills the cap.
    count = 4 * selection.cap
    while len(kept := _suppress(host_boxes[:count], host_labels[:count], selection.iou)) < selection.cap:
        if count >= len(scores):
            break
        count *= 3
    rows = torch.from_numpy(kept[: selection.cap]).to(scores.device)
    return boxes[rows], scores[rows], labels[rows]


def _suppress(boxes: np.ndarray, labels: np.ndarray, iou: float) -> np.ndarray:
    """The rows that remain of boxes in descending order of score. torchvision's NMS takes seconds to import."""
    sides, kept = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]]), np.zeros(len(boxes), dtype=bool)
    for label in np.unique(labels):
        own = np.flatnonzero(labels == label)
        kept[own[cv2.dnn.NMSBoxes(sides[own].tolist(), list(range(len(own), 0, -1)), 0, iou)]] = True
    return np.flatnonzero(kept)


def select_without_waiting(table: Tensor, boxes: Tensor, selection: Selection) -> Tensor:
    """The same in tensors of fixed sizes, as a CUDA graph needs, on the best few candidates.

    Returns:
        Rows of box, score, label and state, best first. The state is 1 for a detection and 0 for none. It is -1 in
        every row if the candidates or the rounds did not suffice, and `select_detections` has to decide.
    """
    scores = _candidates(table, selection)
    most = min(selection.max_candidates, len(scores))
    scores, places = scores.topk(min(FIXED_CANDIDATES, most))
    boxes, labels = _look_up(places, boxes, table, selection)
    left, top, right, bottom = boxes.T
    shared = (right.minimum(right[:, None]) - left.maximum(left[:, None])).relu_()
    shared *= (bottom.minimum(bottom[:, None]) - top.maximum(top[:, None])).relu_()
    areas = (right - left) * (bottom - top)
    beats = (
        ((shared / (areas + areas[:, None] - shared) > selection.iou) & (labels == labels[:, None])).triu_(1).float()
    )

    # Each round settles one more link of every chain of overlaps; the greedy result is the only fixed point.
    kept = passing = (scores > selection.min_score).float()
    for _ in range(FIXED_ROUNDS):
        before, kept = kept, passing.addmv(beats.T, kept, alpha=-1).relu_()
    complete = (passing[-1] == 0) | (kept.sum() >= selection.cap) | (len(scores) == most)
    state = torch.where(complete & (kept == before).all(), kept * (kept.cumsum(0) <= selection.cap), -1)
    return torch.column_stack([boxes, scores, labels, state])


def _candidates(table: Tensor, selection: Selection) -> Tensor:
    return table.flatten() if selection.multi_label else table.amax(1)


def _look_up(places: Tensor, boxes: Tensor, table: Tensor, selection: Selection) -> tuple[Tensor, Tensor]:
    if selection.multi_label:
        return boxes[places // table.shape[1]], places % table.shape[1]
    return boxes[places], table[places].argmax(1)
