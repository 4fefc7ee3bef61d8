"""mmyolo's batched assigners, behind the interface of ours."""

import inspect
from typing import Any

import torch
from mmyolo.registry import TASK_UTILS
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from mmdrone.errors import UserError
from mmdrone.models.assigners.task_aligned import PaddedTargets, Positives, SparseTaskAlignedAssigner
from mmdrone.models.utils.boxes import decode
from mmdrone.models.utils.registry import build

DENSE_ARGUMENTS = ["pred_bboxes", "pred_scores", "priors", "gt_labels", "gt_bboxes", "pad_bbox_flag"]


class DenseAssigner(SparseTaskAlignedAssigner):
    """Calls an assigner such as BatchTaskAlignedAssigner. Its shapes depend on the labels, so no graph can hold it."""

    def __init__(self, stock: Any) -> None:
        super().__init__(rescue_tiny=False)
        self.stock = stock

    @torch.no_grad()
    def assign(self, class_logits: Tensor, box_logits: Tensor, anchors: Tensor, targets: PaddedTargets) -> Positives:
        scores, logits = (table.float().unflatten(0, (-1, len(anchors))) for table in (class_logits, box_logits))
        real = (targets.boxes[:, 2:] > targets.boxes[:, :2]).all(1)
        table = torch.column_stack([targets.labels, targets.boxes, real])
        padded = pad_sequence(
            [table[real & (targets.images == image)] for image in range(len(scores))], batch_first=True
        )
        priors = anchors[:, [0, 1, 2, 2]]
        with torch.autocast(anchors.device.type, enabled=False):
            result = self.stock(decode(logits, anchors), scores.sigmoid(), priors, *padded.split([1, 4, 1], dim=-1))
        rows = result["fg_mask_pre_prior"].flatten().nonzero()[:, 0]
        boxes, labels, weights = (
            result[f"assigned_{key}"].flatten(0, 1)[rows] for key in ("bboxes", "labels", "scores")
        )
        return Positives(rows, boxes, labels.long(), weights.sum(1), torch.ones_like(rows, dtype=torch.bool))


def build_assigner(cfg: dict, num_classes: int) -> SparseTaskAlignedAssigner:
    kind = TASK_UTILS.get(cfg["type"]) if isinstance(cfg["type"], str) else cfg["type"]
    if kind is None or hasattr(kind, "pad_targets"):
        return build(TASK_UTILS, cfg)
    if not issubclass(kind, nn.Module) or list(inspect.signature(kind.forward).parameters)[1:] != DENSE_ARGUMENTS:
        raise UserError(f"YOLO11Head takes assigners that are called as BatchTaskAlignedAssigner is, not {cfg['type']}")
    return DenseAssigner(build(TASK_UTILS, cfg, num_classes=num_classes))
