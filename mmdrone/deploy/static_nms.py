"""NMS in tensors of fixed sizes, which a CUDA graph needs."""

import torch
from torch import Tensor

from mmdrone.structures.nms import NMSConfig

FIXED_CANDIDATES = 2048
FIXED_ROUNDS = 12


def static_nms(table: Tensor, boxes: Tensor, cfg: NMSConfig) -> Tensor:
    """`multiclass_nms` on the 2,048 best of an (anchors, classes) table of scores, with (anchors, 4) boxes.

    Returns:
        Rows of box, score, label and state, best first. The state is 1 for a detection and 0 for none. It is -1 in
        every row if the candidates or the rounds did not suffice, and `multiclass_nms` has to decide.
    """
    scores = table.flatten() if cfg.multi_label else table.amax(1)
    most = min(cfg.nms_pre, len(scores))
    scores, places = scores.topk(min(FIXED_CANDIDATES, most))
    anchors = places // table.shape[1] if cfg.multi_label else places
    boxes, labels = boxes[anchors], places % table.shape[1] if cfg.multi_label else table[anchors].argmax(1)
    left, top, right, bottom = boxes.T
    shared = (right.minimum(right[:, None]) - left.maximum(left[:, None])).relu_()
    shared *= (bottom.minimum(bottom[:, None]) - top.maximum(top[:, None])).relu_()
    areas = (right - left) * (bottom - top)
    iou, kept = shared / (areas + areas[:, None] - shared), (passing := (scores > cfg.score_thr).float())
    stages = [(iou > cfg.iou_thr) & ((labels == labels[:, None]) | cfg.class_agnostic)]
    if cfg.cross_class_iou < 1:
        stages.append(iou > cfg.cross_class_iou)

    settled = torch.ones((), dtype=torch.bool, device=table.device)
    for overlaps in stages:
        beats, candidates = overlaps.triu_(1).float(), kept
        # Each round settles one more link of every chain of overlaps; the greedy result is the only fixed point.
        for _ in range(FIXED_ROUNDS):
            before, kept = kept, candidates.addmv(beats.T, kept, alpha=-1).relu_()
        settled &= (kept == before).all()
    complete = (passing[-1] == 0) | (kept.sum() >= cfg.max_per_img) | (len(scores) == most)
    state = torch.where(complete & settled, kept * (kept.cumsum(0) <= cfg.max_per_img), -1)
    return torch.column_stack([boxes, scores, labels, state])
