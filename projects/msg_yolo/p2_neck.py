"""MSG-YOLO's neck, which reaches down to stride 4."""

from collections.abc import Sequence
from typing import Any

from mmyolo.registry import MODELS
from torch import nn

from mmdrone.models import YOLO11Neck


@MODELS.register_module()
class P2Neck(YOLO11Neck):
    """YOLO11's neck with a thin fourth level, P2, that also feeds the bottom-up path."""

    def __init__(
        self,
        in_channels: Sequence[int] = (256, 512, 512, 1024),
        out_channels: Sequence[int] = (128, 256, 512, 1024),
        **kwargs: Any,
    ) -> None:
        super().__init__(in_channels=in_channels, out_channels=out_channels, **kwargs)

    def build_top_down_layer(self, idx: int, **settings: Any) -> nn.Module:
        if idx == 1:
            settings = dict(repeats=1, expansion=0.25, **settings)
        return super().build_top_down_layer(idx, **settings)
