import numpy as np
import pytest
import torch
import torchvision
from torchvision.ops import box_iou

from mmdrone.deploy.static_nms import static_nms
from mmdrone.structures.detections import Detections
from mmdrone.structures.nms import NMSConfig, multiclass_nms, suppress
from support import random_boxes


@pytest.mark.parametrize("multi_label", [True, False])
@pytest.mark.parametrize(("cap", "score_thr"), [(20, 0.1), (500, 0.1), (20, 1.0)])
def test_equals_a_greedy_loop(cap, score_thr, multi_label):
    boxes = torch.from_numpy(random_boxes(np.random.default_rng(0), 400, 60, (20, 40))).float()
    scores, overlaps = torch.rand(400, 3), box_iou(boxes, boxes)
    candidates = [
        (score, anchor, label)
        for anchor, row in enumerate(scores.tolist())
        for label, score in enumerate(row)
        if score > score_thr and (multi_label or score == max(row))
    ]
    kept = []
    for score, anchor, label in sorted(candidates, reverse=True)[:900]:
        if all(label != other_label or overlaps[anchor, other] <= 0.3 for _, other, other_label in kept):
            kept.append((score, anchor, label))

    selection = NMSConfig(score_thr, 0.3, cap, 900, multi_label)
    wanted = [(boxes[anchor].tolist(), score, label) for score, anchor, label in kept[:cap]]
    found = multiclass_nms(scores.numpy(), boxes.numpy(), selection)
    assert list(zip(found.boxes.tolist(), found.scores.tolist(), found.labels.tolist())) == wanted
    table = static_nms(scores, boxes, selection).tolist()
    assert [(row[:4], *row[4:6]) for row in table if row[6]] == wanted


def test_the_fixed_form_says_when_it_cannot_decide():
    def state(boxes, cap):
        scores = torch.linspace(1, 0.5, len(boxes))[:, None]
        return static_nms(scores, boxes, NMSConfig(0.1, 0.5, cap))[:, -1].tolist()

    chain = torch.tensor([[3.0 * step, 0, 3 * step + 10, 10] for step in range(40)])  # each overlaps only the next
    assert state(chain[:8], 100) == [1, 0] * 4
    assert state(chain, 100) == [-1] * 40
    apart = torch.tensor([[20.0 * step, 0, 20 * step + 10, 10] for step in range(3000)])
    assert sum(state(apart, 100)) == 100
    assert set(state(apart, 2500)) == {-1}


def test_soft_and_class_agnostic_nms_by_a_worked_example():
    # The first two overlap by 2/3, and the third is the first with another class.
    boxes = np.array([[0, 0, 10, 10], [2, 0, 12, 10], [0, 0, 10, 10.0]])
    scores = np.array([[0.9, 0], [0.6, 0], [0, 0.5]])

    def kept(**nms):
        return multiclass_nms(
            scores, boxes, NMSConfig.from_test_cfg(dict(nms=dict(iou_threshold=0.5, **nms)), 9)
        ).scores

    assert kept().tolist() == [0.9, 0.5] and kept(class_agnostic=True).tolist() == [0.9]
    np.testing.assert_allclose(kept(type="soft_nms"), [0.9, 0.5, 0.6 / 3])
    np.testing.assert_allclose(kept(type="soft_nms", method="gaussian"), [0.9, 0.5, 0.6 * np.exp(-8 / 9)])


def test_boxes_that_are_spread_wide_are_suppressed_as_torchvision_does():
    random = np.random.default_rng(0)
    boxes = random_boxes(random, 5000, 3000, (20, 150))
    boxes[0] = 5, 5, 2900, 2000
    found = Detections(boxes, np.linspace(1, 0, 5000), random.integers(2, size=5000))
    wanted = torchvision.ops.batched_nms(*map(torch.tensor, (found.boxes, found.scores, found.labels)), 0.3)
    np.testing.assert_array_equal(suppress(found, NMSConfig(0, 0.3, 9999)).boxes, boxes[wanted])
