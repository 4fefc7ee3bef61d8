"""YOLO11's neck."""

from collections.abc import Sequence
from typing import Any

from mmyolo.models.necks import BaseYOLONeck
from mmyolo.registry import MODELS
from torch import nn

from mmdrone.errors import UserError
from mmdrone.models.layers.blocks import C3k2
from mmdrone.models.layers.conv import Conv, replace_norm_and_act
from mmdrone.models.layers.resample import Upsample
from mmdrone.models.utils.scales import ScaleSetting, get_scale


@MODELS.register_module()
class YOLO11Neck(BaseYOLONeck):
    """A top-down and then a bottom-up path of C3k2 blocks. Channels are given before scaling, finest level first.

    Args:
        backbone_channels: The real channels of another backbone's outputs, in place of `in_channels`.
        kwargs: `norm_cfg`, `act_cfg`, `freeze_all` and the other arguments of mmyolo's necks.
    """

    def __init__(
        self,
        scale: ScaleSetting = "n",
        in_channels: Sequence[int] = (512, 512, 1024),
        out_channels: Sequence[int] = (256, 512, 1024),
        backbone_channels: Sequence[int] | None = None,
        **kwargs: Any,
    ) -> None:
        self.scale = get_scale(scale)
        scaled_in, scaled_out = ([self.scale.channels(base) for base in bases] for bases in (in_channels, out_channels))
        scaled_in = list(backbone_channels or scaled_in)
        if len(scaled_in) != len(scaled_out):
            raise UserError(f"the neck takes {len(scaled_in)} levels but has {len(scaled_out)} out_channels")
        # The coarsest level enters the top-down path as it is.
        self.top_down_channels = [*scaled_out[:-1], scaled_in[-1]]
        super().__init__(scaled_in, scaled_out, self.scale.depth, self.scale.width, **kwargs)
        replace_norm_and_act(self, self.norm_cfg, self.act_cfg)

    def build_block(self, in_channels: int, out_channels: int, c3k: bool = False, **settings: Any) -> nn.Module:
        settings.setdefault("repeats", self.scale.repeats)
        return C3k2(in_channels, out_channels, c3k=c3k or self.scale.c3k_everywhere, **settings)

    def build_reduce_layer(self, idx: int) -> nn.Module:
        return nn.Identity()

    def build_upsample_layer(self, idx: int) -> nn.Module:
        return Upsample()

    def build_top_down_layer(self, idx: int, **settings: Any) -> nn.Module:
        merged = self.top_down_channels[idx] + self.in_channels[idx - 1]
        return self.build_block(merged, self.out_channels[idx - 1], **settings)

    def build_downsample_layer(self, idx: int) -> nn.Module:
        return Conv(self.out_channels[idx], self.out_channels[idx], 3, stride=2)

    def build_bottom_up_layer(self, idx: int) -> nn.Module:
        merged = self.out_channels[idx] + self.top_down_channels[idx + 1]
        return self.build_block(merged, self.out_channels[idx + 1], c3k=idx + 2 == len(self.out_channels))

    def build_out_layer(self, idx: int) -> nn.Module:
        return nn.Identity()
