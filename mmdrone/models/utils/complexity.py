"""A detector's size and arithmetic, counted as the papers count them."""

import copy

import torch
from mmdet.structures import DetDataSample
from torch import nn
from torch.utils.flop_counter import FlopCounterMode

from mmdrone.models.layers.conv import fuse
from mmdrone.structures.meta import Complexity


def count_parameters(model: nn.Module) -> int:
    return sum(parameter.numel() for parameter in model.parameters())


def get_complexity(model: nn.Module, image_size: int) -> Complexity:
    """Count the fused parameters and the convolutions' GFLOPs, with any module's `spared_multiply_adds`."""
    # A second stage depends on the values that the first gives, so only one-stage detectors can run without any.
    two_stages = hasattr(model, "roi_head")
    device = "cpu" if two_stages else "meta"
    counted = fuse(copy.deepcopy(model)).to(device).requires_grad_(False)
    spared: list[int] = []
    for module in counted.modules():
        if hasattr(module, "spared_multiply_adds"):
            module.register_forward_hook(
                lambda own, _, output: spared.append(own.spared_multiply_adds * output.numel())
            )
    shape = image_size, image_size
    with FlopCounterMode(display=False) as counter:
        counted(torch.zeros(1, 3, *shape, device=device), [DetDataSample(metainfo=dict(img_shape=shape))])
    flops = counter.get_flop_counts()["Global"].get(torch.ops.aten.convolution, 0) + 2 * sum(spared)
    return Complexity(count_parameters(counted), flops / 1e9, image_size)
