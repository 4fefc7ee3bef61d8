"""Any backbone of the timm library."""

from collections.abc import Sequence
from typing import Any

from mmengine.model import BaseModule
from mmyolo.registry import MODELS
from torch import Tensor

from mmdrone.errors import UserError


@MODELS.register_module()
class TimmBackbone(BaseModule):
    """The feature maps of a timm model at the given `strides`. Other arguments go to `timm.create_model`.

    Args:
        model_name: Such as "resnet18.a1_in1k".
        pretrained: Download its weights. Trained weights do not store this, so opening them downloads nothing.
    """

    def __init__(
        self,
        model_name: str,
        pretrained: bool = False,
        strides: Sequence[int] = (8, 16, 32),
        init_cfg: dict | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(init_cfg)
        try:
            import timm
        except ModuleNotFoundError:
            raise UserError("TimmBackbone needs timm: pip install timm") from None
        if loading := sorted(kwargs.keys() & {"checkpoint_path", "pretrained_cfg", "pretrained_cfg_overlay"}):
            raise UserError(f"TimmBackbone does not take {loading[0]}; load a file with init_cfg")
        model: Any = timm.create_model(model_name, pretrained=pretrained, features_only=True, **kwargs)
        self.model, available = model, model.feature_info.reduction()
        if not set(strides) <= set(available):
            raise UserError(f"{model_name} has feature maps at the strides {available}, not at {list(strides)}")
        self.levels = [available.index(stride) for stride in strides]
        self.out_channels = tuple(model.feature_info.channels()[level] for level in self.levels)

    def init_weights(self) -> None:
        """Keep timm's weights, unless `init_cfg` says otherwise."""
        if self.init_cfg:
            super().init_weights()

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        maps = self.model(x)
        return tuple(maps[level] for level in self.levels)
