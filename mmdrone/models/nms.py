"""From the scores and boxes of every anchor to an image's detections."""

import torch
from torch import Tensor
from torchvision.ops import batched_nms


def select_detections(
    scores: Tensor, boxes: Tensor, *, min_score: float, iou: float, cap: int, max_candidates: int, multi_label: bool
) -> tuple[Tensor, Tensor, Tensor]:
    """Run class-wise NMS on (anchors, classes) scores and (anchors, 4) boxes.

    Returns:
        Boxes, scores and labels of at most `cap` detections, best first.
    """
    passing = scores > min_score
    if not multi_label:
        passing &= torch.zeros_like(passing).scatter_(1, scores.argmax(1, keepdim=True), True)
    anchors, labels = passing.nonzero(as_tuple=True)
    scores, order = scores[anchors, labels].topk(min(max_candidates, len(anchors)))
    boxes, labels = boxes[anchors[order]], labels[order]

    # NMS is quadratic, but worse boxes never affect better ones: stop at the first prefix that fills the cap.
    count = 4 * cap
    while len(kept := batched_nms(boxes[:count], scores[:count], labels[:count], iou)) < cap and count < len(scores):
        count *= 3
    kept = kept[:cap]
    return boxes[kept], scores[kept], labels[kept]
