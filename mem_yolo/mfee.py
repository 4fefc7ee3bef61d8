"""MFEE, which takes the place of every bottleneck in MEM-YOLO11's backbone. It follows the paper's text."""

import torch
from mmyolo.registry import MODELS
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d, pad

from mmdrone.errors import UserError
from mmdrone.models import C3k, C3k2, Conv
from mmdrone.models.layers.resample import pool_pyramid, resize

BINS = (3, 6, 9, 12)
MIN_CHANNELS = 16  # the branches' innermost convolution then has one


@MODELS.register_module()
class EdgeEnhancer(nn.Module):
    """Add to the input a C3k2 of its difference from its 3 x 3 average."""

    def __init__(self, in_channels: int) -> None:
        super().__init__()
        self.refine = C3k2(in_channels)

    def forward(self, x: Tensor) -> Tensor:
        # With its own padding, CUDA's pooling shifts a channels-last gradient by a pixel (pytorch#188344).
        return x + self.refine(x - avg_pool2d(pad(x, (1, 1, 1, 1)), 3, stride=1))


@MODELS.register_module()
class MFEE(nn.Module):
    """Context from four pooled copies of the input, added to its enhanced edges."""

    def __init__(self, in_channels: int) -> None:
        super().__init__()
        if in_channels < MIN_CHANNELS:
            raise UserError(f"MFEE needs at least {MIN_CHANNELS} channels, not {in_channels}")
        width = in_channels // len(BINS)
        self.local = Conv(in_channels, in_channels, 3)
        self.branches = nn.ModuleList(C3k2(in_channels, width) for _ in BINS)
        self.merge = Conv(width * len(BINS), in_channels)
        self.edges = EdgeEnhancer(in_channels)

    def forward(self, x: Tensor) -> Tensor:
        x = x.contiguous(memory_format=torch.channels_last)  # half of a split is strided, and is read four times
        coarsest, *others = pool_pyramid(x, BINS)
        pooled = self.local(coarsest), *others
        context = [resize(branch(level), *x.shape[2:]) for branch, level in zip(self.branches, pooled)]
        return self.merge(torch.cat(context, dim=1)) + self.edges(x)


@MODELS.register_module()
class C3k2_MFEE(C3k2):
    """A C3k2 with an MFEE for every bottleneck, also for those inside a C3k."""

    def build_unit(self, index: int, channels: int) -> nn.Module:
        return C3k(channels, MFEE) if self.c3k else MFEE(channels)
