"""A weights file as a network that torch runs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine.dataset import pseudo_collate
from torch import Tensor, nn

from mmdrone.card import Card
from mmdrone.engine.description import build_model, trusted
from mmdrone.engine.optimiser import PRECISIONS, fastest_precision
from mmdrone.engine.weights import classes_of, load_exactly, read_checkpoint
from mmdrone.evaluation.scores import Detections
from mmdrone.models import YOLO11Head
from mmdrone.models.conv import fuse
from mmdrone.models.cost import measure_cost
from mmdrone.models.pyramid import predict_dense
from mmdrone.nms import Selection
from mmdrone.transforms.letterbox import check_image_size
from mmdrone.transforms.pipeline import FitImage, PackForTesting
from mmdrone.transforms.preprocessor import DronePreprocessor, normalise


def load_model(weights: Path, size: int | None = None) -> tuple[Any, Card]:
    """Return the fused detector, on the CPU, and its card at its own input size or at `size`."""
    checkpoint = read_checkpoint(weights)
    meta = checkpoint["meta"]
    description = trusted(meta.get("model"), weights)
    model = build_model(description)
    load_exactly(model, checkpoint["state_dict"], weights)
    check_image_size(size := size or meta.get("image_size") or 640)
    test_cfg = description.to_dict().get("test_cfg") or {}
    card = Card(classes_of(checkpoint), size, meta.get("shrink"), measure_cost(fuse(model), size), test_cfg)
    return model.requires_grad_(False), card


def is_ours(model: Any) -> bool:
    return (
        isinstance(getattr(model, "bbox_head", None), YOLO11Head) and type(model.data_preprocessor) is DronePreprocessor
    )


class Network(nn.Module):
    """From (batch, height, width, 3) BGR bytes to (batch, anchors, classes) scores and (batch, anchors, 4) boxes."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model
        self.eval()

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        return predict_dense(self.model, normalise(images))


class TorchBackend:
    def __init__(self, model: Any, device: torch.device, precision: str) -> None:
        self.device = device
        self.precision = fastest_precision(device) if precision == "auto" else precision
        self.name = f"{device} (torch, {self.precision})"
        self.network = Network(model).to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        for module in self.network.modules():
            if isinstance(module, nn.Conv2d):  # once, where autocast would on every call
                module.to(PRECISIONS[self.precision])

    def __call__(self, images: Tensor) -> tuple[Tensor, Tensor]:
        mixed = self.precision != "fp32"
        with torch.autocast(self.device.type, PRECISIONS[self.precision] if mixed else None, enabled=mixed):
            return self.network(images)


class StockFinder:
    """`Finder` for the detectors of mmdet and mmyolo, which decode and suppress in their own ways."""

    def __init__(self, model: Any, device: torch.device, size: int, selection: Selection) -> None:
        self.model, self.selection = model.to(device), selection
        self.name = f"{device} (torch, fp32)"
        self.fit, self.pack = FitImage(size), PackForTesting()

    @torch.no_grad()
    def __call__(self, frames: Sequence[np.ndarray]) -> list[Detections]:
        batch = pseudo_collate([self.pack(self.fit(dict(img=frame, ori_shape=frame.shape[:2]))) for frame in frames])
        instances = (sample.pred_instances for sample in self.model.test_step(batch))
        everything = (Detections.of_tensors(one.bboxes, one.scores, one.labels).best_first() for one in instances)
        passing = (found.take(found.scores > self.selection.min_score) for found in everything)
        return [found.take(slice(self.selection.cap)) for found in passing]
