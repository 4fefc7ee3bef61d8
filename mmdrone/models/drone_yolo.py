"""drone_yolo's network: few, dense convolutions, joined by sums.

YOLO11 spends most of its time on splitting, joining and normalising thin maps. These layers do more arithmetic for
each value that they move, so the same FLOPs take about half the time.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import torch
from mmengine.model import BaseModule
from mmyolo.models.backbones import BaseBackbone
from mmyolo.registry import MODELS
from torch import Tensor, nn

from mmdrone.models.blocks import SPPF, Bottleneck
from mmdrone.models.conv import Conv
from mmdrone.models.head import YOLO11HeadModule
from mmdrone.models.resample import Upsample
from mmdrone.models.scales import ScaleSetting, get_scale


class Stage(NamedTuple):
    """Channels and bottlenecks before scaling. mmyolo sizes plugins by the second field."""

    in_channels: int
    out_channels: int
    blocks: int


STAGES = Stage(64, 128, 1), Stage(128, 256, 2), Stage(256, 512, 1), Stage(512, 768, 1)
LEVEL_CHANNELS = tuple(stage.out_channels for stage in STAGES[1:])
MEAN_PIXEL = 0.45
# Each further bin of a box's side starts this much lower in its logit, so that the first boxes are small.
BIN_SLOPE = 0.6


class Stem(Conv):
    """Centring the pixels keeps their mean from swamping the first layer's gradient."""

    def forward(self, x: Tensor) -> Tensor:
        return super().forward(x - MEAN_PIXEL)


@MODELS.register_module()
class DroneBackbone(BaseBackbone):
    """A stem and four stages of bottlenecks at strides 4 to 32, with SPPF at the end. Other arguments are mmyolo's."""

    def __init__(self, scale: ScaleSetting = "n", **kwargs: Any) -> None:
        self.scale = get_scale(scale)
        stages = [stage._replace(out_channels=min(stage.out_channels, self.scale.max_channels)) for stage in STAGES]
        super().__init__(stages, self.scale.depth, self.scale.width, **kwargs)

    def build_stem_layer(self) -> nn.Module:
        return Stem(self.input_channels, self.scale.channels(STAGES[0].in_channels), 3, stride=2)

    def build_stage_layer(self, stage_idx: int, setting: Stage) -> list[nn.Module]:
        in_channels, channels = map(self.scale.channels, setting[:2])
        blocks = [Bottleneck(channels) for _ in range(setting.blocks * self.scale.repeats)]
        context = [SPPF(channels)] if stage_idx == len(STAGES) - 1 else []
        return [Conv(in_channels, channels, 3, stride=2), *blocks, *context]


@MODELS.register_module()
class DroneNeck(BaseModule):
    """A top-down path: each level adds the coarser one, and passes bottlenecks. Channels are given before scaling."""

    def __init__(
        self, scale: ScaleSetting = "n", in_channels: Sequence[int] = LEVEL_CHANNELS, init_cfg: dict | None = None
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

    def forward(self, inputs: Sequence[Tensor]) -> tuple[Tensor, ...]:
        levels = list(inputs)
        for level in reversed(range(len(self.blocks))):
            levels[level] = self.blocks[level](levels[level] + self.laterals[level](levels[level + 1]))
        return tuple(levels)


@MODELS.register_module()
class DroneHeadModule(YOLO11HeadModule):
    """Towers of 1 x 1 convolutions, as the neck's last block already gathers each point's surroundings."""

    def __init__(
        self, num_classes: int, in_channels: Sequence[int] = LEVEL_CHANNELS, box_width: int = 48, **kwargs: Any
    ) -> None:
        super().__init__(num_classes, in_channels=in_channels, box_width=box_width, **kwargs)

    def build_box_tower(self, channels: int, width: int) -> nn.Sequential:
        return nn.Sequential(Conv(channels, width), nn.Conv2d(width, 4 * self.reg_max, 1))

    def build_class_tower(self, channels: int, width: int) -> nn.Sequential:
        return nn.Sequential(Conv(channels, channels), nn.Conv2d(channels, self.num_classes, 1))

    def init_weights(self, prior_prob: float = 0.01) -> None:
        super().init_weights(prior_prob)
        for tower in self.reg_preds:
            tower[-1].bias.data.copy_(-BIN_SLOPE * torch.arange(self.reg_max).repeat(4))
