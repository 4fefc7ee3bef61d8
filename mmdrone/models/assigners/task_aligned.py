"""Task-aligned assignment (Feng et al., TOOD, ICCV 2021) over the list of (box, candidate point) pairs.

The host counts the pairs and pads them to a power of two. The device then works on tensors of those sizes, and
never reports back, so memory follows the boxes' total area and a step has only a few distinct shapes.
"""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import torch
from mmyolo.registry import TASK_UTILS
from torch import Tensor
from torch.nn.functional import pad

from mmdrone.models.utils.boxes import complete_iou, decode
from mmdrone.models.utils.grid import Grid
from mmdrone.models.utils.targets import IGNORE, Targets, upload
from mmdrone.utils.fast_paths import CUDA_GRAPH

PAIRS_PER_SLOT = 32
MIN_SLOTS = 64
RESCUE_OVERLAP = 0.01
LOW_BITS = 2**32 - 1


class PaddedTargets(NamedTuple):
    """A batch's labels on the device, padded to `slots` rows. Padding rows have empty windows.

    Attributes:
        boxes: (slots, 4).
        labels: (slots,).
        images: (slots,).
        windows: (slots, levels, 4), the candidate cells of each box, as `Grid.windows` gives them.
        first_anchors: (slots, levels), the batch-wide anchor number of each window's first cell.
        row_lengths: (levels,), the cells in a row of each level.
        region_images: (slots,).
        region_windows: (slots, levels, 4), the cells in each ignored region.
    """

    boxes: Tensor
    labels: Tensor
    images: Tensor
    windows: Tensor
    first_anchors: Tensor
    row_lengths: Tensor
    region_images: Tensor
    region_windows: Tensor


class Positives(NamedTuple):
    """Rows that each name an anchor of the batch, with its box and class. Rows that are not `valid` weigh 0."""

    anchors: Tensor
    boxes: Tensor
    labels: Tensor
    weights: Tensor
    valid: Tensor


@TASK_UTILS.register_module()
@dataclass(eq=False)
class SparseTaskAlignedAssigner:
    """Give each box the `topk` points inside it with the highest score ** alpha x CIoU ** beta.

    A point that several boxes take goes to the box, among all that hold it, which its prediction overlaps most.
    Ties go to the earlier point and the earlier box.

    Args:
        rescue_tiny: Make sure that tiny boxes are learnt. A side under twice the finest stride grows to that when
            candidates are chosen. Overlaps count as at least 0.01 and are normalized without an epsilon, as an
            untrained prediction is so much larger than a tiny box that its target would otherwise be 0.
    """

    fast_paths: ClassVar = {CUDA_GRAPH: ["assign"]}
    topk: int = 10
    alpha: float = 0.5
    beta: float = 6.0
    rescue_tiny: bool = True

    def pad_targets(self, targets: Targets, grid: Grid, device: torch.device, min_slots: int = 0) -> PaddedTargets:
        """Do the part that depends on how many boxes and candidates there are, on the host."""
        is_region = targets.labels == IGNORE
        boxes, labels, images = (column[~is_region] for column in targets[:3])  # type: ignore[call-overload]
        reach = boxes
        if self.rescue_tiny:
            growth = (2 * grid.strides[0] - (boxes[:, 2:] - boxes[:, :2])).clamp(min=0) / 2
            reach = boxes + torch.cat([-growth, growth], dim=1)
        windows = grid.windows(reach)
        row_lengths = torch.tensor([columns for _, columns in grid.shapes])
        level_starts = images[:, None] * grid.starts[-1] + torch.tensor(grid.starts[:-1])
        first_anchors = level_starts + windows[..., 1] * row_lengths + windows[..., 0]

        pairs = int(_cell_counts(windows).sum())
        needed = max(MIN_SLOTS, min_slots, len(boxes), int(is_region.sum()), -(-pairs // PAIRS_PER_SLOT))
        slots = 1 << (needed - 1).bit_length()

        def padded(rows: Tensor) -> Tensor:
            return upload(pad(rows, (0, 0) * (rows.dim() - 1) + (0, slots - len(rows))), device)

        return PaddedTargets(
            padded(boxes),
            padded(labels),
            padded(images),
            padded(windows),
            padded(first_anchors),
            upload(row_lengths, device),
            padded(targets.images[is_region]),
            padded(grid.windows(targets.boxes[is_region])),
        )

    @torch.no_grad()
    def assign(self, class_logits: Tensor, box_logits: Tensor, anchors: Tensor, targets: PaddedTargets) -> Positives:
        """Choose positives from (batch x anchors, classes) and (batch x anchors, 4 x bins) logits."""
        slots, total = len(targets.boxes), len(class_logits)
        owner, anchor, real, counts = _list_pairs(targets)
        predicted = decode(box_logits[anchor], anchors[anchor % len(anchors)])
        floor = RESCUE_OVERLAP if self.rescue_tiny else 0.0
        overlap = complete_iou(targets.boxes[owner], predicted).nan_to_num(0).clamp(min=floor)
        score = class_logits[anchor, targets.labels[owner]].float().sigmoid().nan_to_num(0)
        metric = score.pow(self.alpha) * overlap.pow(self.beta)

        # One sort ranks the pairs of every box; padding goes last.
        ranked = ((owner.where(real, slots) << 32) + (LOW_BITS - _sortable(metric))).argsort(stable=True)
        rank = torch.arange(self.topk, device=ranked.device)
        valid = (rank < counts[:, None]).flatten()
        picks = ranked[((counts.cumsum(0) - counts)[:, None] + rank).flatten().where(valid, 0)]
        picked = anchor[picks]

        pair = torch.arange(len(owner), device=ranked.device)
        closest = _largest(((_sortable(overlap) << 32) + (LOW_BITS - pair)) * real, anchor, total)
        takers = picked.new_zeros(total).index_add_(0, picked, valid.long())
        picks = torch.where(valid & (takers[picked] > 1), LOW_BITS - (closest[picked] & LOW_BITS), picks)
        row = torch.arange(1, len(picks) + 1, device=ranked.device)
        valid = valid & (_largest(row * valid, picked, total)[picked] == row)  # one row for each anchor

        owners, metric, overlap = owner[picks], metric[picks] * valid, overlap[picks] * valid
        best_metric = _largest(metric, owners, slots)[owners]
        divisor = best_metric.clamp(min=torch.finfo(metric.dtype).tiny) if self.rescue_tiny else best_metric + 1e-9
        weights = metric / divisor * _largest(overlap, owners, slots)[owners]
        return Positives(picked, targets.boxes[owners], targets.labels[owners], weights, valid)


def _cell_counts(windows: Tensor) -> Tensor:
    return (windows[..., 2] - windows[..., 0]) * (windows[..., 3] - windows[..., 1])


def _list_pairs(targets: PaddedTargets) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Return each pair's box, its anchor and whether it is more than padding, and the count of pairs in each box."""
    slots, levels = targets.first_anchors.shape
    counts = _cell_counts(targets.windows)
    ends = counts.flatten().cumsum(0)
    pair = torch.arange(slots * PAIRS_PER_SLOT, device=ends.device)
    real = pair < ends[-1]
    window = torch.searchsorted(ends, pair, right=True).where(real, 0)
    cell = pair - (ends - counts.flatten())[window]
    columns = (targets.windows[..., 2] - targets.windows[..., 0]).flatten()[window].clamp(min=1)
    anchor = (
        targets.first_anchors.flatten()[window]
        + cell // columns * targets.row_lengths[window % levels]
        + cell % columns
    )
    return window // levels, anchor.where(real, 0), real, counts.sum(1)


def _sortable(values: Tensor) -> Tensor:
    """The bits of a float32 that is not negative sort as the number does."""
    return values.abs().view(torch.int32).long()


def _largest(values: Tensor, groups: Tensor, count: int) -> Tensor:
    """The largest of the non-negative `values` in each of `count` groups."""
    return values.new_zeros(count).scatter_reduce_(0, groups, values, "amax")
