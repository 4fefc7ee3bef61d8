"""drone_yolo's head module."""

from collections.abc import Sequence
from typing import Any

import torch
from mmyolo.registry import MODELS
from torch import nn

from mmdrone.models.backbones.drone import LEVEL_CHANNELS
from mmdrone.models.heads.yolo11 import YOLO11HeadModule
from mmdrone.models.layers.conv import Conv

# Each further bin of a box's side starts this much lower in its logit, so that the first boxes are small.
BIN_SLOPE = 0.6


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
            bias = tower.get_parameter("1.bias")
            bias.data.copy_(-BIN_SLOPE * torch.arange(self.reg_max).repeat(4))
