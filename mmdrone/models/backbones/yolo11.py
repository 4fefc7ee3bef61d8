"""YOLO11's backbone."""

from typing import Any, NamedTuple

from mmyolo.models.backbones import BaseBackbone
from mmyolo.registry import MODELS
from torch import nn

from mmdrone.models.layers.attention import C2PSA
from mmdrone.models.layers.conv import Conv, replace_norm_and_act
from mmdrone.models.utils.registry import build
from mmdrone.models.utils.scales import ScaleSetting, get_scale


class Stage(NamedTuple):
    """Channels before scaling. mmyolo sizes plugins by the second field."""

    in_channels: int
    out_channels: int
    downsampled_channels: int
    expansion: float
    c3k: bool


STAGES = (
    Stage(64, 256, 128, 0.25, False),
    Stage(256, 512, 256, 0.25, False),
    Stage(512, 512, 512, 0.5, True),
    Stage(512, 1024, 1024, 0.5, True),
)


@MODELS.register_module()
class YOLO11Backbone(BaseBackbone):
    """A stem and four stages, at strides 2 to 32; `out_indices` counts the stem as 0.

    Args:
        scale: n, s, m, l or x.
        block: Each stage's block. It takes C3k2's arguments, and those given here replace the stage's own.
        context: The block between the last stage's block and C2PSA.
        kwargs: `out_indices`, `plugins`, `frozen_stages` and the other arguments of mmyolo's backbones.
    """

    def __init__(
        self, scale: ScaleSetting = "n", block: dict | None = None, context: dict | None = None, **kwargs: Any
    ) -> None:
        self.scale = get_scale(scale)
        self.block_cfg = block or dict(type="C3k2")
        self.context_cfg = context or dict(type="SPPF")
        stages = [stage._replace(out_channels=min(stage.out_channels, self.scale.max_channels)) for stage in STAGES]
        super().__init__(stages, self.scale.depth, self.scale.width, **kwargs)
        replace_norm_and_act(self, self.norm_cfg, self.act_cfg)

    def build_stem_layer(self) -> nn.Module:
        return Conv(self.input_channels, self.scale.channels(STAGES[0].in_channels), 3, stride=2)

    def build_stage_layer(self, stage_idx: int, setting: Stage) -> list[nn.Module]:
        in_channels, out_channels, downsampled = map(self.scale.channels, setting[:3])
        defaults = dict(
            in_channels=downsampled,
            out_channels=out_channels,
            repeats=self.scale.repeats,
            c3k=setting.c3k or self.scale.c3k_everywhere,
            expansion=setting.expansion,
        )
        if not getattr(MODELS.get(self.block_cfg["type"]), "takes_c3k", True):
            del defaults["c3k"]
        layers = [Conv(in_channels, downsampled, 3, stride=2), build(MODELS, self.block_cfg, **defaults)]
        if stage_idx == len(STAGES) - 1:
            layers.append(build(MODELS, self.context_cfg, in_channels=out_channels))
            layers.append(C2PSA(out_channels, self.scale.repeats))
        return layers
