import numpy as np
import pytest
import torch
from torchvision.ops import box_iou

from mmdrone.models.nms import select_detections
from support import random_boxes


@pytest.mark.parametrize("multi_label", [True, False])
@pytest.mark.parametrize(("cap", "min_score"), [(20, 0.1), (500, 0.1), (20, 1.0)])
def test_equals_a_greedy_loop(cap, min_score, multi_label):
    boxes = torch.from_numpy(random_boxes(np.random.default_rng(0), 400, 60, (20, 40))).float()
    scores, overlaps = torch.rand(400, 3), box_iou(boxes, boxes)
    candidates = [
        (score, anchor, label)
        for anchor, row in enumerate(scores.tolist())
        for label, score in enumerate(row)
        if score > min_score and (multi_label or score == max(row))
    ]
    kept = []
    for score, anchor, label in sorted(candidates, reverse=True)[:900]:
        if all(label != other_label or overlaps[anchor, other] <= 0.3 for _, other, other_label in kept):
            kept.append((score, anchor, label))

    settings = dict(min_score=min_score, iou=0.3, cap=cap, max_candidates=900, multi_label=multi_label)
    found = [column.tolist() for column in select_detections(scores, boxes, **settings)]
    assert list(zip(*found)) == [(boxes[anchor].tolist(), score, label) for score, anchor, label in kept[:cap]]
