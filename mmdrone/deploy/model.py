"""Building a detector from a weights file, and its network as exports and back ends see it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mmengine.config import Config
from torch import Tensor, nn

from mmdrone.data.preprocessor import normalize
from mmdrone.engine.model_cfg import build_model, validate_model_cfg
from mmdrone.engine.weights import get_classes, load_exactly, read_checkpoint
from mmdrone.errors import UserError
from mmdrone.models.layers.conv import fuse
from mmdrone.models.utils.complexity import get_complexity
from mmdrone.structures.letterbox import check_image_size
from mmdrone.structures.meta import ModelMeta


def load_model(
    weights: Path, size: int | None = None, cfg_options: Mapping[str, Any] | None = None
) -> tuple[Any, ModelMeta]:
    """Return the fused detector, on the CPU, and its metadata at its own input size or at `size`."""
    checkpoint = read_checkpoint(weights)
    stored = checkpoint["meta"]
    cfg = Config(dict(model=validate_model_cfg(stored.get("model"), weights)))
    cfg.merge_from_dict(dict(cfg_options or {}))
    if others := [key for key in cfg if key != "model"]:
        raise UserError(f"weights hold only the model's config, so {others[0]} has no effect; use tools/test.py")
    model = build_model(cfg.model)
    load_exactly(model, checkpoint["state_dict"], weights)
    check_image_size(size := size or stored.get("image_size") or 640)
    complexity, test_cfg = get_complexity(fuse(model), size), cfg.model.to_dict().get("test_cfg") or {}
    return model.requires_grad_(False), ModelMeta(
        get_classes(checkpoint), size, stored.get("shrink"), complexity, test_cfg, stored.get("object_size")
    )


class DenseNetwork(nn.Module):
    """From (batch, height, width, 3) BGR bytes to (batch, anchors, classes) scores and (batch, anchors, 4) boxes."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model
        self.eval()

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        if hasattr(self.model, "predict_dense"):
            return self.model.predict_dense(normalize(images))
        return self.model.bbox_head.predict_dense(self.model.extract_feat(normalize(images)), images.shape[1:3])
