"""ELFR, and MEM-YOLO11's neck, which folds stride-4 detail into P3."""

from collections.abc import Sequence
from typing import Any

import torch
from mmyolo.registry import MODELS
from torch import Tensor, nn

from mem_yolo.omni_kernel import OmniKernel
from mmdrone.models import Conv, YOLO11Neck
from mmdrone.models.layers.conv import replace_norm_and_act
from mmdrone.models.utils.scales import ScaleSetting, get_scale


@MODELS.register_module()
class SPDConv(nn.Module):
    """Halve the resolution without losing a pixel: stack the four stride-2 samplings, then mix them."""

    def __init__(self, in_channels: int, out_channels: int) -> None:
        super().__init__()
        self.mix = Conv(4 * in_channels, out_channels)

    def forward(self, x: Tensor) -> Tensor:
        batch, channels, height, width = x.shape
        cells = x.permute(0, 2, 3, 1).reshape(batch, height // 2, 2, width // 2, 2, channels)
        # Row and column offsets (0, 0), (1, 0), (0, 1), (1, 1), in one copy.
        return self.mix(cells.permute(0, 1, 3, 4, 2, 5).flatten(3).permute(0, 3, 1, 2))


@MODELS.register_module()
class ELFR(nn.Module):
    """Pass the first quarter of the channels through `OmniKernel`, which takes the other arguments, and merge."""

    def __init__(self, in_channels: int, **omni_kernel: Any) -> None:
        super().__init__()
        self.widths = [in_channels // 4, in_channels - in_channels // 4]
        self.omni = OmniKernel(self.widths[0], **omni_kernel)
        self.merge = Conv(in_channels, in_channels)

    def forward(self, x: Tensor) -> Tensor:
        quarter, rest = x.split(self.widths, dim=1)
        return self.merge(torch.cat([self.omni(quarter), rest], dim=1))


@MODELS.register_module()
class ELFRNeck(YOLO11Neck):
    """YOLO11's neck on P3 to P5, with P2 joining P3 through SPDConv and ELFR. Channels are given before scaling.

    Args:
        detail_channels: SPDConv's output.
        elfr_channels: If set, a 1 x 1 convolution narrows ELFR's input to this.
        fft: As in `OmniKernel`.
    """

    def __init__(
        self,
        scale: ScaleSetting = "n",
        in_channels: Sequence[int] = (256, 512, 512, 1024),
        detail_channels: int = 256,
        elfr_channels: int | None = None,
        fft: bool = True,
        backbone_channels: Sequence[int] | None = None,
        **kwargs: Any,
    ) -> None:
        channels = get_scale(scale).channels
        self.detail_channels = channels(detail_channels)
        self.elfr_channels = elfr_channels and channels(elfr_channels)
        self.fft = fft
        finest, *coarser = backbone_channels or map(channels, in_channels)
        super().__init__(scale, backbone_channels=coarser, **kwargs)
        self.detail = SPDConv(finest, self.detail_channels)
        replace_norm_and_act(self.detail, self.norm_cfg, self.act_cfg)

    def build_top_down_layer(self, idx: int, **settings: Any) -> nn.Module:
        if idx > 1:
            return super().build_top_down_layer(idx, **settings)
        merged = self.top_down_channels[1] + self.detail_channels + self.in_channels[0]
        width = self.elfr_channels or merged
        narrow = Conv(merged, width) if self.elfr_channels else nn.Identity()
        return nn.Sequential(narrow, ELFR(width, fft=self.fft), self.build_block(width, self.out_channels[0]))

    def forward(self, inputs: Sequence[Tensor]) -> tuple[Tensor, ...]:
        p2, p3, *coarser = inputs
        return super().forward([torch.cat([self.detail(p2), p3], dim=1), *coarser])
