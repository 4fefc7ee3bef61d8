"""drone_yolo's neck."""

from collections.abc import Sequence
from itertools import pairwise

from mmengine.model import BaseModule
from mmyolo.registry import MODELS
from torch import Tensor, nn

from mmdrone.models.backbones.drone import LEVEL_CHANNELS
from mmdrone.models.layers.blocks import Bottleneck
from mmdrone.models.layers.conv import Conv
from mmdrone.models.layers.resample import Upsample
from mmdrone.models.utils.scales import ScaleSetting, get_scale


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
