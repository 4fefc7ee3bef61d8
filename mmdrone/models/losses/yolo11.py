"""YOLO11's loss: classes by cross-entropy, boxes by CIoU and distribution focal loss (Li et al., NeurIPS 2020)."""

import torch
from mmyolo.registry import MODELS
from torch import Tensor, nn
from torch.nn.functional import softplus

from mmdrone.models.assigners.task_aligned import PaddedTargets, Positives
from mmdrone.models.utils.boxes import complete_iou, decode


def distribution_focal_loss(box_logits: Tensor, distances: Tensor) -> Tensor:
    """Cross-entropy of (n, 4 x bins) logits to the two bins around (n, 4) distances, averaged over the sides."""
    log_shares = box_logits.float().unflatten(-1, (4, -1)).log_softmax(-1)
    bins = torch.arange(log_shares.shape[-1], device=log_shares.device)
    nearness = (1 - (distances.clamp(0, len(bins) - 1.01)[..., None] - bins).abs()).relu()
    return -(nearness * log_shares).sum(-1).mean(-1)


@MODELS.register_module()
class YOLO11Loss(nn.Module):
    """The three terms, each times its gain and divided by the sum of the positives' weights.

    Args:
        spare_ignored: Give no class loss to points in ignored regions, unless they are positives. If false,
            the regions are background.
    """

    def __init__(
        self, box_gain: float = 7.5, class_gain: float = 0.5, dfl_gain: float = 1.5, spare_ignored: bool = True
    ) -> None:
        super().__init__()
        self.box_gain = box_gain
        self.class_gain = class_gain
        self.dfl_gain = dfl_gain
        self.spare_ignored = spare_ignored

    def forward(
        self,
        class_logits: Tensor,
        box_logits: Tensor,
        anchors: Tensor,
        targets: PaddedTargets,
        positives: Positives,
        ignored: Tensor,
    ) -> dict[str, Tensor]:
        """Take logits as the assigner does, and a (batch x anchors,) mask of the points in ignored regions."""
        weights = positives.weights
        total = weights.sum().clamp(min=1)

        # Binary cross-entropy is softplus(x) - target * x, so no dense target is needed.
        as_background = softplus(class_logits.float()).sum(1)
        if self.spare_ignored:
            counted = (~ignored).float().scatter_reduce_(0, positives.anchors, positives.valid.float(), "amax")
            as_background = as_background * counted
        own_class = positives.anchors * class_logits.shape[1] + targets.labels[positives.owners]
        class_loss = as_background.sum() - (class_logits.flatten().index_select(0, own_class) * weights).sum()

        logits = box_logits.index_select(0, positives.anchors)
        points = anchors[positives.anchors % len(anchors)]
        strides = points[:, 2:]
        wanted = targets.boxes[positives.owners]
        box_loss = 1 - complete_iou(decode(logits, points) / strides, wanted / strides)
        distances = torch.cat([points[:, :2] - wanted[:, :2], wanted[:, 2:] - points[:, :2]], dim=1) / strides
        return dict(
            loss_bbox=self.box_gain * (box_loss * weights).sum() / total,
            loss_cls=self.class_gain * class_loss / total,
            loss_dfl=self.dfl_gain * (distribution_focal_loss(logits, distances) * weights).sum() / total,
        )
