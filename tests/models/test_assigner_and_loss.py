import numpy as np
import pytest
import torch
from mmdet.structures import DetDataSample
from mmengine.structures import InstanceData
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from torch.utils._python_dispatch import TorchDispatchMode
from torchvision.ops import complete_box_iou, complete_box_iou_loss

from mmdrone.models import SparseTaskAlignedAssigner, YOLO11Head
from mmdrone.models.utils.grid import Grid
from mmdrone.models.utils.targets import IGNORE, Targets, as_targets
from support import random_boxes

CPU = torch.device("cpu")
CLASSES = 3


def plain_points(grid):
    return torch.tensor(
        [
            [(column + 0.5) * stride, (row + 0.5) * stride, stride]
            for stride in grid.strides
            for row in range(grid.height // stride)
            for column in range(grid.width // stride)
        ]
    )


def plain_decode(box_logits, points):
    reach = box_logits.view(-1, 4, 16).softmax(-1) @ torch.arange(16.0) * points[:, 2:]
    return torch.cat([points[:, :2] - reach[:, :2], points[:, :2] + reach[:, 2:]], dim=1)


def holds(boxes, points):
    return ((points[None, :, :2] > boxes[:, None, :2]) & (points[None, :, :2] < boxes[:, None, 2:])).all(-1)


def plain_assign(class_logits, box_logits, points, boxes, labels, rescue, topk=10):
    """The rules for one image, on dense boxes x anchors tables. Returns {anchor: (box, weight)}."""
    centers, sides = (boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]
    sides = sides.clamp(min=2 * points[0, 2]) if rescue else sides
    inside = holds(torch.cat([centers - sides / 2, centers + sides / 2], dim=1), points)
    overlap = complete_box_iou(boxes, plain_decode(box_logits, points)).clamp(min=0.01 if rescue else 0) * inside
    metric = class_logits.sigmoid()[:, labels].T ** 0.5 * overlap**6
    takers = {}
    for box in range(len(boxes)):
        for anchor in sorted(inside[box].nonzero().flatten().tolist(), key=lambda a: -metric[box, a])[:topk]:
            takers.setdefault(anchor, []).append(box)
    owners = {
        anchor: some[0] if len(some) == 1 else int((overlap[:, anchor] + inside[:, anchor].double()).argmax())
        for anchor, some in takers.items()
    }
    positives = {}
    for anchor, box in owners.items():
        own = [other for other, owner in owners.items() if owner == box]
        weight = metric[box, anchor] * overlap[box, own].max() / (metric[box, own].max() + (0 if rescue else 1e-9))
        positives[anchor] = box, float(weight)
    return positives


def make_case(seed, counts, size=96, strides=(4, 8, 16, 32), regions=0):
    random = np.random.default_rng(seed)
    grid = Grid(size, size + 32, strides)
    images = torch.tensor(
        [image for image, count in enumerate(counts) for _ in range(count + regions)], dtype=torch.long
    )
    labels = [label for count in counts for label in [*random.integers(CLASSES, size=count), *[IGNORE] * regions]]
    boxes = torch.from_numpy(random_boxes(random, len(images), size, (1, 50))).float()
    class_logits = torch.randn(len(counts), grid.starts[-1], CLASSES)
    box_logits = (2 * torch.randn(len(counts), grid.starts[-1], 4, 16) - torch.arange(16.0)).flatten(2)
    return (
        grid,
        Targets(boxes, torch.tensor(labels, dtype=torch.long), images, (size, size + 32)),
        class_logits,
        box_logits,
    )


def assign(grid, targets, class_logits, box_logits, **settings):
    assigner = SparseTaskAlignedAssigner(**settings)
    plan = assigner.pad_targets(targets, grid, CPU)
    found = assigner.assign(class_logits.flatten(0, 1), box_logits.flatten(0, 1), grid.anchors(CPU), plan)
    assert not found.weights[~found.valid].any()
    owners = torch.cdist(found.boxes[found.valid], plan.boxes, p=1)
    owners += 1e6 * (found.anchors[found.valid, None] // grid.starts[-1] != plan.images)  # images may share a box
    rows = [column.tolist() for column in (found.anchors[found.valid], owners.argmin(1), found.weights[found.valid])]
    assert len(set(rows[0])) == len(rows[0])
    return {anchor: (owner, weight) for anchor, owner, weight in zip(*rows)}


@pytest.mark.parametrize("rescue", [True, False])
@pytest.mark.parametrize(("seed", "counts"), [(0, [5, 0, 12]), (1, [90, 1]), (2, [0, 0]), (3, [64])])
def test_assigner_equals_the_plain_rules(seed, counts, rescue):
    grid, targets, class_logits, box_logits = case = make_case(seed, counts)
    points, wanted = plain_points(grid), {}
    for image in range(len(counts)):
        own = targets.images == image
        plain = plain_assign(
            class_logits[image], box_logits[image], points, targets.boxes[own], targets.labels[own], rescue
        )
        wanted |= {image * len(points) + a: (sum(counts[:image]) + box, w) for a, (box, w) in plain.items()}
    found = assign(*case, rescue_tiny=rescue)
    assert {a: box for a, (box, _) in found.items()} == {a: box for a, (box, _) in wanted.items()}
    assert [found[a][1] for a in wanted] == pytest.approx([w for _, w in wanted.values()], abs=1e-5)


def as_maps(grid, logits):
    levels = logits.split([rows * columns for rows, columns in grid.shapes], dim=1)
    return [level.transpose(1, 2).unflatten(2, shape) for level, shape in zip(levels, grid.shapes)]


def head_loss(grid, targets, class_logits, box_logits, **loss):
    module = dict(type="YOLO11HeadModule", num_classes=CLASSES, in_channels=[64] * 4, featmap_strides=grid.strides)
    head = YOLO11Head(module, dict(type="YOLO11Loss", **loss))
    plan = head.assigner.pad_targets(targets, grid, CPU)
    return head.loss_by_feat(as_maps(grid, class_logits), as_maps(grid, box_logits), grid, plan)


@pytest.mark.parametrize("spare", [True, False])
@pytest.mark.parametrize("counts", [[7, 0, 3], [0, 0]])
def test_loss_and_gradient_equal_the_plain_formulas(counts, spare):
    grid, targets, class_logits, box_logits = make_case(4, counts, regions=2)
    logits = class_logits.requires_grad_(), box_logits.requires_grad_()
    points = plain_points(grid)
    class_loss, box_loss, dfl, total = 0, 0 * box_logits.sum(), 0, 0
    for image in range(len(counts)):
        objects = (targets.images == image) & (targets.labels != IGNORE)
        regions = (targets.images == image) & (targets.labels == IGNORE)
        boxes, labels = targets.boxes[objects], targets.labels[objects]
        wanted = torch.zeros(len(points), CLASSES)
        counted = ~(holds(targets.boxes[regions], points).any(0) & spare)
        with torch.no_grad():
            positives = plain_assign(class_logits[image], box_logits[image], points, boxes, labels, rescue=True)
        for anchor, (box, weight) in positives.items():
            wanted[anchor, labels[box]], counted[anchor] = weight, True
            (x, y, stride), own = points[anchor], box_logits[image, anchor]
            predicted = plain_decode(own, points[[anchor]])[0]
            box_loss = box_loss + weight * complete_box_iou_loss(predicted / stride, boxes[box] / stride)
            left, top, right, bottom = boxes[box]
            sides = (torch.stack([x - left, y - top, right - x, bottom - y]) / stride).clamp(0, 14.99)
            low, bins = sides.long(), own.view(4, 16)
            both = cross_entropy(bins, low, reduction="none") * (low + 1 - sides)
            dfl = dfl + weight * (both + cross_entropy(bins, low + 1, reduction="none") * (sides - low)).mean()
            total += weight
        class_loss += binary_cross_entropy_with_logits(class_logits[image], wanted, reduction="none")[counted].sum()
    terms = dict(loss_bbox=7.5 * box_loss, loss_cls=0.5 * class_loss, loss_dfl=1.5 * dfl + 0 * box_loss)
    plain = {name: term / max(total, 1) * len(counts) for name, term in terms.items()}

    found = head_loss(grid, targets, *logits, spare_ignored=spare)
    torch.testing.assert_close(found, plain, rtol=1e-4, atol=1e-5)
    gradients = [torch.autograd.grad(sum(each.values()), logits) for each in (found, plain)]
    torch.testing.assert_close(*gradients, rtol=1e-3, atol=1e-5)


@pytest.mark.parametrize("strides", [(8, 16, 32), (4, 8, 16, 32)])
@pytest.mark.parametrize("box", [(30.5, 30.5, 33.5, 33.5), (0, 0, 1, 1), (62.5, 63, 64, 64)])
def test_a_tiny_box_gets_a_usable_target_from_an_untrained_head(box, strides):
    grid = Grid(64, 64, strides)
    targets = Targets(torch.tensor([box]).float(), torch.tensor([0]), torch.tensor([0]), (64, 64))
    untrained = torch.full((1, grid.starts[-1], 1), -11.0), torch.ones(1, grid.starts[-1], 64)
    assert max(weight for _, weight in assign(grid, targets, *untrained).values()) == pytest.approx(0.01)
    assert assign(grid, targets, *untrained, rescue_tiny=False) == {}


def test_the_head_takes_the_targets_of_stock_preprocessors():
    boxes, shape = torch.tensor([[1.0, 2, 30, 40], [5, 6, 7, 8]]), dict(batch_input_shape=(64, 96))
    empty, full = DetDataSample(metainfo=shape), DetDataSample(metainfo=shape)
    empty.gt_instances = InstanceData(bboxes=boxes[:0], labels=torch.zeros(0, dtype=torch.long))
    full.gt_instances = InstanceData(bboxes=boxes[:1], labels=torch.tensor([2]))
    full.ignored_instances = InstanceData(bboxes=boxes[1:], labels=torch.tensor([0]))
    wanted = Targets(boxes, torch.tensor([2, IGNORE]), torch.tensor([1, 1]), (64, 96))
    torch.testing.assert_close(as_targets([empty, full]), wanted)

    table = dict(bboxes_labels=torch.tensor([[1.0, 2, 1, 2, 30, 40]]), img_metas=[shape] * 2)
    torch.testing.assert_close(as_targets(table), Targets(*(column[:1] for column in wanted[:3]), (64, 96)))


class LargestTensor(TorchDispatchMode):
    size = 0

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        result = function(*args, **kwargs or {})
        if isinstance(result, torch.Tensor) and not function.is_view:
            self.size = max(self.size, result.nbytes)
        return result


def test_a_crowd_keeps_every_label_in_little_memory():
    corners = torch.cartesian_prod(torch.arange(50.0), torch.arange(40.0)) * 12 + 10
    boxes = torch.cat([corners, corners + 9], dim=1)
    images = torch.cat([torch.zeros(2000), torch.arange(1, 16).repeat_interleave(10)]).long()
    targets = Targets(torch.cat([boxes, *[boxes[:10]] * 15]), torch.zeros_like(images), images, (640, 640))
    grid = Grid(640, 640, (4, 8, 16, 32))
    logits = torch.zeros(16, 34_000, 1), torch.zeros(16, 34_000, 64)
    assigner = SparseTaskAlignedAssigner()
    with LargestTensor() as largest:
        assigner.assign(
            *(one.flatten(0, 1) for one in logits), grid.anchors(CPU), assigner.pad_targets(targets, grid, CPU)
        )
    found = assign(grid, targets, *logits)
    assert {box for box, _ in found.values()} == set(range(2150))
    assert largest.size <= 32 * 2**20  # one float table of batch x boxes x anchors is 4.4 GB
