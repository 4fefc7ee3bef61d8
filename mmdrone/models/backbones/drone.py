"""drone_yolo's backbone: few, dense convolutions, joined by sums.

YOLO11 spends most of its time on splitting, joining and normalizing thin maps. These layers do more arithmetic for
each value that they move, so the same FLOPs take less time.
"""

from typing import Any, NamedTuple

from mmyolo.models.backbones import BaseBackbone
from mmyolo.registry import MODELS
from torch import Tensor, nn

from mmdrone.models.layers.blocks import SPPF, Bottleneck
from mmdrone.models.layers.conv import Conv, replace_norm_and_act
from mmdrone.models.utils.scales import ScaleSetting, get_scale


class Stage(NamedTuple):
    """Channels and bottlenecks before scaling. mmyolo sizes plugins by the second field."""

    in_channels: int
    out_channels: int
    blocks: int


STAGES = Stage(64, 128, 1), Stage(128, 256, 2), Stage(256, 512, 1), Stage(512, 768, 1)
LEVEL_CHANNELS = tuple(stage.out_channels for stage in STAGES[1:])
MEAN_PIXEL = 0.45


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
        replace_norm_and_act(self, self.norm_cfg, self.act_cfg)

    def build_stem_layer(self) -> nn.Module:
        return Stem(self.input_channels, self.scale.channels(STAGES[0].in_channels), 3, stride=2)

    def build_stage_layer(self, stage_idx: int, setting: Stage) -> list[nn.Module]:
        in_channels, channels = map(self.scale.channels, setting[:2])
        blocks = [Bottleneck(channels) for _ in range(setting.blocks * self.scale.repeats)]
        context = [SPPF(channels)] if stage_idx == len(STAGES) - 1 else []
        return [Conv(in_channels, channels, 3, stride=2), *blocks, *context]
