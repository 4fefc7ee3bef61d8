"""drone_yolo's neck."""

from collections.abc import Sequence
from itertools import pairwise

from mmengine.model import BaseModule
from mmyolo.registry import MODELS
from torch import Tensor, nn

from mmdrone.models.backbones.drone import LEVEL_CHANNELS
from mmdrone.models.layers.blocks import Bottleneck
from mmdrone.models.layers.conv import Conv, replace_norm_and_act
from mmdrone.models.layers.resample import Upsample
from mmdrone.models.utils.scales import ScaleSetting, get_scale


@MODELS.register_module()
class DroneNeck(BaseModule):
    """A top-down path: each level adds the coarser one, and passes bottlenecks. Channels are given before scaling.

    Args:
        backbone_channels: The real channels of another backbone's outputs, which 1 x 1 convolutions then adapt.
    """

    def __init__(
        self,
        scale: ScaleSetting = "n",
        in_channels: Sequence[int] = LEVEL_CHANNELS,
        backbone_channels: Sequence[int] = (),
        freeze_all: bool = False,
        norm_cfg: dict | None = None,
        act_cfg: dict | None = None,
        init_cfg: dict | None = None,
    ) -> None:
        super().__init__(init_cfg)
        scaling = get_scale(scale)
        widths = list(map(scaling.channels, in_channels))
        self.laterals = nn.ModuleList(
            nn.Sequential(Conv(coarse, fine, act=False), Upsample()) for fine, coarse in pairwise(widths)
        )
        self.blocks = nn.ModuleList(
            nn.Sequential(*(Bottleneck(width) for _ in range(scaling.repeats))) for width in widths[:-1]
        )
        self.adapters = nn.ModuleList(map(Conv, backbone_channels, widths))
        self.freeze_all = freeze_all
        replace_norm_and_act(self, norm_cfg, act_cfg)

    def train(self, mode: bool = True) -> "DroneNeck":
        if self.freeze_all:
            self.requires_grad_(False)
        return super().train(mode and not self.freeze_all)

    def forward(self, inputs: Sequence[Tensor]) -> tuple[Tensor, ...]:
        levels = (
            [adapter(x) for adapter, x in zip(self.adapters, inputs, strict=True)] if self.adapters else list(inputs)
        )
        for level in reversed(range(len(self.blocks))):
            levels[level] = self.blocks[level](levels[level] + self.laterals[level](levels[level + 1]))
        return tuple(levels)
