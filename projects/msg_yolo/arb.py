"""MSG-YOLO's scaled residual block, and the C3k2 that is built from it."""

import torch
from mmyolo.registry import MODELS
from torch import Tensor, nn

from mmdrone.models import C3k2, Conv
from mmdrone.models.layers.blocks import Bottleneck
from mmdrone.models.layers.conv import depthwise


@MODELS.register_module()
class ARB(nn.Module):
    """A depthwise-separable branch at half width, scaled per channel by a learned alpha and added to the input."""

    def __init__(self, in_channels: int, initial_alpha: float = 0.1) -> None:
        super().__init__()
        hidden = in_channels // 2
        self.cv1 = Conv(in_channels, hidden)
        self.dw = depthwise(hidden)
        self.pw = Conv(hidden, hidden)
        self.cv3 = Conv(hidden, in_channels)
        self.alpha = nn.Parameter(torch.full((1, in_channels, 1, 1), initial_alpha))

    def forward(self, x: Tensor) -> Tensor:
        branch = self.cv3(self.pw(self.dw(self.cv1(x))))
        # A float32 alpha would promote the whole map under mixed precision.
        return x + branch * self.alpha.to(branch.dtype)


@MODELS.register_module()
class C3k2_Attn(C3k2):
    """A C3k2 whose units are an ARB and a bottleneck in turn.

    `repeats=1, expansion=1.0` gives the paper's parameter counts; `repeats=3, expansion=0.5, keep_y1=False`
    follows its text.
    """

    takes_c3k = False

    def __init__(
        self,
        in_channels: int,
        out_channels: int | None = None,
        repeats: int = 1,
        expansion: float = 1.0,
        keep_y1: bool = True,
    ) -> None:
        super().__init__(in_channels, out_channels, repeats, False, expansion, keep_y1)

    def build_unit(self, index: int, channels: int) -> nn.Module:
        return Bottleneck(channels) if index % 2 else ARB(channels)
