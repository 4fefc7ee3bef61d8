"""Box arithmetic, in float32 whatever the network's precision. Boxes are x1, y1, x2, y2."""

import math

import torch
from torch import Tensor


def decode(box_logits: Tensor, anchors: Tensor) -> Tensor:
    """Turn (..., 4 x bins) logits at (..., 3) anchors into (..., 4) boxes in pixels.

    Each side's distance from the anchor point, in strides, is the expectation of its bins.
    """
    shares = box_logits.float().unflatten(-1, (4, -1)).softmax(-1)
    bins = torch.arange(shares.shape[-1], dtype=shares.dtype, device=shares.device)
    distances = (shares * bins).sum(-1) * anchors[..., 2:]
    return torch.cat([anchors[..., :2] - distances[..., :2], anchors[..., :2] + distances[..., 2:]], dim=-1)


def complete_iou(first: Tensor, second: Tensor, eps: float = 1e-7) -> Tensor:
    """CIoU of aligned (n, 4) boxes (Zheng et al., AAAI 2020, arXiv:1911.08287).

    torchvision's version divides by a bare height, so a flat prediction would give it a NaN gradient.
    """
    (first_low, first_high), (second_low, second_high) = first.chunk(2, dim=1), second.chunk(2, dim=1)
    first_width, first_height = (first_high - first_low).unbind(1)
    second_width, second_height = (second_high - second_low).unbind(1)
    first_height, second_height = first_height + eps, second_height + eps
    # The product is written out because the gradient of `prod` makes the host wait.
    shared_width, shared_height = (first_high.minimum(second_high) - first_low.maximum(second_low)).relu().unbind(1)
    shared = shared_width * shared_height
    iou = shared / (first_width * first_height + second_width * second_height - shared + eps)

    diagonal = (first_high.maximum(second_high) - first_low.minimum(second_low)).square().sum(1) + eps
    distance = (first_low + first_high - second_low - second_high).square().sum(1) / 4
    shape_gap = (first_width.atan2(first_height) - second_width.atan2(second_height)).square() * 4 / math.pi**2
    shape_weight = (shape_gap / (1 - iou + shape_gap + eps)).detach()
    return iou - distance / diagonal - shape_weight * shape_gap
