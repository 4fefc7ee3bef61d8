"""The normalized Gaussian Wasserstein distance (Wang et al., 2021, arXiv:2110.13389) as a box loss."""

import torch
from mmdet.models.losses.utils import weight_reduce_loss
from mmyolo.registry import MODELS
from torch import Tensor, nn


@MODELS.register_module()
class NWDLoss(nn.Module):
    """1 - exp(-W / `constant`), where W is the distance between the boxes as 2D Gaussians.

    Unlike IoU, it changes smoothly for boxes of a few pixels, and also where they do not overlap.

    Args:
        constant: About the objects' mean size in input pixels. The default is the paper's, for AI-TOD.
    """

    def __init__(self, constant: float = 12.8, loss_weight: float = 1.0, reduction: str = "mean") -> None:
        super().__init__()
        self.constant, self.loss_weight, self.reduction = constant, loss_weight, reduction

    def forward(
        self,
        pred: Tensor,
        target: Tensor,
        weight: Tensor | None = None,
        avg_factor: float | None = None,
        reduction_override: str | None = None,
    ) -> Tensor:
        """Take (n, 4) boxes as x1, y1, x2, y2, and reduce as mmdet's losses do."""
        low, high = (pred - target).chunk(2, dim=-1)
        centers_and_half_sides = torch.cat([high + low, high - low], dim=-1) / 2
        loss = 1 - torch.exp(-(centers_and_half_sides.square().sum(-1) + 1e-7).sqrt() / self.constant)
        if weight is not None and weight.dim() > loss.dim():
            weight = weight.mean(-1)
        return self.loss_weight * weight_reduce_loss(loss, weight, reduction_override or self.reduction, avg_factor)
