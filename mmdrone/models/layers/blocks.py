"""YOLO11's convolutional blocks. Attributes carry the names that its published checkpoints use."""

from collections.abc import Callable
from functools import partial

import torch
from mmyolo.registry import MODELS
from torch import Tensor, nn

from mmdrone.models.layers.conv import Conv


@MODELS.register_module()
class Bottleneck(nn.Module):
    """Two 3 x 3 convolutions, added to their input."""

    def __init__(self, in_channels: int, expansion: float = 0.5) -> None:
        super().__init__()
        hidden = int(in_channels * expansion)
        self.cv1 = Conv(in_channels, hidden, 3)
        self.cv2 = Conv(hidden, in_channels, 3)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.cv2(self.cv1(x))


WIDE_BOTTLENECK = partial(Bottleneck, expansion=1.0)


@MODELS.register_module()
class C3k(nn.Module):
    """Two units at half width, by default bottlenecks, merged with a bypass."""

    def __init__(self, in_channels: int, unit: Callable[[int], nn.Module] = WIDE_BOTTLENECK) -> None:
        super().__init__()
        hidden = in_channels // 2
        self.cv1 = Conv(in_channels, hidden)
        self.cv2 = Conv(in_channels, hidden)
        self.cv3 = Conv(2 * hidden, in_channels)
        self.m = nn.Sequential(*(unit(hidden) for _ in range(2)))

    def forward(self, x: Tensor) -> Tensor:
        return self.cv3(torch.cat([self.m(self.cv1(x)), self.cv2(x)], dim=1))


@MODELS.register_module()
class C3k2(nn.Module):
    """Split into Y0 and Y1, pass Y1 through a chain of units, and merge Y0, Y1 and each unit's output.

    Args:
        out_channels: Defaults to `in_channels`.
        repeats: Length of the chain.
        c3k: Use C3k units in place of bottlenecks.
        expansion: Width of the chain, as a share of `out_channels`.
        keep_y1: Whether Y1 itself is merged.
    """

    def __init__(
        self,
        in_channels: int,
        out_channels: int | None = None,
        repeats: int = 1,
        c3k: bool = False,
        expansion: float = 0.5,
        keep_y1: bool = True,
    ) -> None:
        super().__init__()
        out_channels = out_channels or in_channels
        hidden = int(out_channels * expansion)
        self.c3k = c3k
        self.keep_y1 = keep_y1
        self.cv1 = Conv(in_channels, 2 * hidden)
        self.cv2 = Conv((1 + keep_y1 + repeats) * hidden, out_channels)
        self.m = nn.ModuleList(self.build_unit(index, hidden) for index in range(repeats))

    def build_unit(self, index: int, channels: int) -> nn.Module:
        return C3k(channels) if self.c3k else Bottleneck(channels)

    def forward(self, x: Tensor) -> Tensor:
        halves = self.cv1(x)
        y0, chain = halves.chunk(2, dim=1)
        parts = [halves if self.keep_y1 else y0]
        for unit in self.m:
            chain = unit(chain)
            parts.append(chain)
        return self.cv2(torch.cat(parts, dim=1))


@MODELS.register_module()
class SPPF(nn.Module):
    """Merge the input with its 5 x 5 maximum taken once, twice and three times."""

    def __init__(self, in_channels: int) -> None:
        super().__init__()
        hidden = in_channels // 2
        self.cv1 = Conv(in_channels, hidden)
        self.cv2 = Conv(4 * hidden, in_channels)
        self.pool = nn.MaxPool2d(5, stride=1, padding=2)

    def forward(self, x: Tensor) -> Tensor:
        pyramid = [self.cv1(x)]
        for _ in range(3):
            pyramid.append(self.pool(pyramid[-1]))
        return self.cv2(torch.cat(pyramid, dim=1))
