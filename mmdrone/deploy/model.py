"""Building a detector from a weights file, and its network as exports and back ends see it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mmengine.config import Config
from torch import Tensor, nn

from mmdrone.data.preprocessor import normalize
from mmdrone.engine.config import lookup
from mmdrone.engine.model_cfg import build_model, validate_model_cfg
from mmdrone.engine.weights import get_classes, load_exactly, read_checkpoint
from mmdrone.errors import UserError
from mmdrone.models.layers.conv import fuse
from mmdrone.models.utils.complexity import get_complexity
from mmdrone.structures.letterbox import check_image_size
from mmdrone.structures.meta import ModelMeta
from mmdrone.structures.pixel_format import PixelFormat

STRICT_MARGIN = 16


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
    classes, head = get_classes(checkpoint), getattr(model, "bbox_head", None)
    if len(classes) != getattr(head, "num_classes", len(classes)):
        raise UserError(f"{weights} is damaged: it names {len(classes)} classes, but its model has {head.num_classes}")  # type: ignore[union-attr]
    # 0.2.0 did not store the strict recipe's margin, but its model shows that recipe.
    is_strict = lookup(cfg, "model.bbox_head.loss.spare_ignored") is False and test_cfg.get("max_per_img") == 300
    margin = stored.get("test_margin", STRICT_MARGIN if is_strict and "stretch" not in stored else 0)
    pixels = PixelFormat.of(stored.get("bands"), stored.get("stretch"))
    meta = ModelMeta(
        classes, size, stored.get("shrink"), complexity, test_cfg, stored.get("object_size"), pixels, margin
    )
    return model.requires_grad_(False), meta


class DenseNetwork(nn.Module):
    """From (batch, height, width, 3) BGR bytes to (batch, anchors, classes) scores and (batch, anchors, 4) boxes."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model
        self.eval()

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        inputs = self.model.data_preprocessor.standardize(normalize(images))
        if hasattr(self.model, "predict_dense"):
            return self.model.predict_dense(inputs)
        return self.model.bbox_head.predict_dense(self.model.extract_feat(inputs), inputs.shape[2:])
