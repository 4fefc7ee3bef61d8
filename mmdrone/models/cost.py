"""A detector's size and arithmetic, counted as the papers count them."""

import copy
from typing import NamedTuple

import torch
from torch import nn
from torch.utils.flop_counter import FlopCounterMode

from mmdrone.models.conv import fuse


class Cost(NamedTuple):
    """Parameters with BatchNorm folded in, and twice the multiply-adds of the convolutions, in billions."""

    params: int
    gflops: float
    image_size: int

    def __str__(self) -> str:
        return f"{self.params:,} parameters (fused), {self.gflops:.2f} GFLOPs at {self.image_size} x {self.image_size}"


def count_parameters(model: nn.Module) -> int:
    return sum(parameter.numel() for parameter in model.parameters())


def measure_cost(model: nn.Module, image_size: int) -> Cost:
    hollow = fuse(copy.deepcopy(model)).to("meta").requires_grad_(False)
    with FlopCounterMode(display=False) as counter:
        hollow(torch.empty(1, 3, image_size, image_size, device="meta"))
    flops = counter.get_flop_counts()["Global"].get(torch.ops.aten.convolution, 0)
    return Cost(count_parameters(hollow), flops / 1e9, image_size)
