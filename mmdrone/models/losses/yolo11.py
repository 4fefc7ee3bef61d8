"""YOLO11's loss: classes by cross-entropy, boxes by CIoU and distribution focal loss (Li et al., NeurIPS 2020)."""

from collections.abc import Sequence

import torch
from mmdet.structures.bbox import bbox_xyxy_to_cxcywh
from mmyolo.registry import MODELS
from torch import Tensor, nn
from torch.nn.functional import softplus

from mmdrone.errors import UserError
from mmdrone.models.assigners.task_aligned import Positives
from mmdrone.models.utils.boxes import complete_iou, decode
from mmdrone.models.utils.registry import build

GAINS = dict(box_gain=7.5, class_gain=0.5, dfl_gain=1.5)
LossConfig = dict | Sequence[dict] | None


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
        loss_bbox: A stock loss, or a list to sum, in place of CIoU. Its `loss_weight` replaces the term's gain.
        loss_cls: Likewise, one that takes logits and soft targets.
        loss_dfl: Likewise; it is summed over a box's four sides, as in mmyolo's YOLOv8.
    """

    def __init__(
        self,
        box_gain: float | None = GAINS["box_gain"],
        class_gain: float | None = GAINS["class_gain"],
        dfl_gain: float | None = GAINS["dfl_gain"],
        spare_ignored: bool = True,
        loss_bbox: LossConfig = None,
        loss_cls: LossConfig = None,
        loss_dfl: LossConfig = None,
    ) -> None:
        super().__init__()
        self.spare_ignored = spare_ignored
        self.box_gain, self.box_losses = _build_term("box_gain", box_gain, loss_bbox)
        self.class_gain, self.class_losses = _build_term("class_gain", class_gain, loss_cls)
        self.dfl_gain, self.dfl_losses = _build_term("dfl_gain", dfl_gain, loss_dfl)

    def forward(
        self, class_logits: Tensor, box_logits: Tensor, anchors: Tensor, positives: Positives, ignored: Tensor
    ) -> dict[str, Tensor]:
        """Take logits as the assigner does, and a (batch x anchors,) mask of the points in ignored regions."""
        weights = positives.weights
        total = weights.sum().clamp(min=1)
        class_loss = self._class_loss(class_logits, positives, ignored)

        logits = box_logits.index_select(0, positives.anchors)
        points = anchors[positives.anchors % len(anchors)]
        strides, predicted, wanted = points[:, 2:], decode(logits, points), positives.boxes
        if self.box_losses:
            wanted = wanted.where(positives.valid[:, None], predicted.detach())  # a padding row's box is empty
            box_loss = sum(_stock_box_loss(loss, predicted, wanted) for loss in self.box_losses)
        else:
            box_loss = 1 - complete_iou(predicted / strides, wanted / strides)
        distances = torch.cat([points[:, :2] - wanted[:, :2], wanted[:, 2:] - points[:, :2]], dim=1) / strides
        if self.dfl_losses:
            by_side = logits.float().reshape(-1, logits.shape[1] // 4)
            distances = distances.flatten().clamp(0, by_side.shape[1] - 1.01)
            dfl = sum(
                loss(by_side, distances, reduction_override="none").view(-1, 4).sum(1) for loss in self.dfl_losses
            )
        else:
            dfl = distribution_focal_loss(logits, distances)
        return dict(
            loss_bbox=self.box_gain * (box_loss * weights).sum() / total,
            loss_cls=self.class_gain * class_loss / total,
            loss_dfl=self.dfl_gain * (dfl * weights).sum() / total,
        )

    def _class_loss(self, logits: Tensor, positives: Positives, ignored: Tensor) -> Tensor:
        own_class = positives.anchors * logits.shape[1] + positives.labels
        if self.class_losses:
            targets = logits.new_zeros(logits.numel(), dtype=torch.float32).index_add_(0, own_class, positives.weights)
            terms = (
                loss(logits.float(), targets.view(logits.shape), reduction_override="none")
                for loss in self.class_losses
            )
            by_anchor, correction = torch.stack([term.view(len(logits), -1).sum(1) for term in terms]).sum(0), 0.0
        else:
            # Binary cross-entropy is softplus(x) - target * x, so no dense target is needed.
            by_anchor = softplus(logits.float()).sum(1)
            correction = (logits.flatten().index_select(0, own_class) * positives.weights).sum()  # type: ignore[assignment]
        if self.spare_ignored:
            by_anchor = by_anchor * (~ignored).float().scatter_reduce_(
                0, positives.anchors, positives.valid.float(), "amax"
            )
        return by_anchor.sum() - correction


def _build_term(name: str, gain: float | None, cfg: LossConfig) -> tuple[float, nn.ModuleList]:
    """A term's factor, and the stock losses that replace ours."""
    if not cfg:
        return GAINS[name] if gain is None else gain, nn.ModuleList()
    if gain not in (None, GAINS[name]):
        raise UserError(f"{name} has no effect on a stock loss; set its loss_weight, and {name}=None")
    return 1.0, nn.ModuleList(build(MODELS, one) for one in ([cfg] if isinstance(cfg, dict) else cfg))


def _stock_box_loss(loss: nn.Module, predicted: Tensor, wanted: Tensor) -> Tensor:
    if getattr(loss, "bbox_format", "xyxy") == "xywh":  # the default of mmyolo's IoULoss
        predicted, wanted = bbox_xyxy_to_cxcywh(predicted), bbox_xyxy_to_cxcywh(wanted)
    values = loss(predicted, wanted, reduction_override="none")
    return (values[0] if isinstance(values, tuple) else values).view(len(wanted), -1).sum(1)
