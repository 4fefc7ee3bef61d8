"""The back end that runs our detectors in torch."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate, pad

from mmdrone.deploy.model import DenseNetwork
from mmdrone.deploy.static_nms import static_nms
from mmdrone.engine.cuda_graph import CUDAGraphRunner
from mmdrone.engine.precision import PRECISIONS, fastest_precision
from mmdrone.inference.backends.base import DenseBackend
from mmdrone.structures.detections import Detections
from mmdrone.structures.letterbox import PAD_VALUE, Letterbox
from mmdrone.structures.meta import ModelMeta
from mmdrone.structures.nms import NMSConfig, multiclass_nms

MAX_GRAPHS = 32


class TorchBackend(DenseBackend):
    """On a GPU, the letterbox, network and NMS are one CUDA graph from the second call with a shape on."""

    def __init__(self, model: Any, meta: ModelMeta, device: torch.device, precision: str) -> None:
        self.device = device
        self.precision = fastest_precision(device) if precision == "auto" else precision
        super().__init__(meta, f"{device} (torch, {self.precision})")
        self.network = DenseNetwork(model).to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        for module in self.network.modules():
            if isinstance(module, nn.Conv2d):  # once, where autocast would on every call
                module.to(PRECISIONS[self.precision])
        self.graph_runners: dict[NMSConfig, CUDAGraphRunner] = {}

    @torch.no_grad()
    def forward(self, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        scores, boxes = self._run_network(torch.from_numpy(inputs).to(self.device))
        return scores.cpu().numpy(), boxes.cpu().numpy()

    @torch.no_grad()
    def detect(self, images: Sequence[np.ndarray], nms: NMSConfig) -> list[Detections]:
        if nms not in self.graph_runners:
            self.graph_runners[nms] = CUDAGraphRunner(partial(self._detect_static, nms), MAX_GRAPHS, patience=2)
        if not self.graph_runners[nms].replays_on(self.device):
            return super().detect(images, nms)
        on_gpu = self.device.type == "cuda"
        staged = torch.empty(len(images), *images[0].shape, dtype=torch.uint8, pin_memory=on_gpu)
        np.stack(images, out=staged.numpy())
        with torch.cuda.device(self.device) if on_gpu else nullcontext():
            tables, scores, boxes = self.graph_runners[nms](staged.to(self.device, non_blocking=True))
        detections = []
        for number, table in enumerate(tables.cpu().double().numpy()):
            if table[0, -1] < 0:
                detections.append(multiclass_nms(scores[number].cpu().numpy(), boxes[number].cpu().numpy(), nms))
            else:
                kept = table[table[:, -1] > 0]
                detections.append(Detections(kept[:, :4], kept[:, 4], kept[:, 5].astype(np.int64)))
        return list(map(Letterbox(images[0].shape, self.meta.image_size).restore, detections))

    def _run_network(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        mixed = self.precision != "fp32"
        with torch.autocast(self.device.type, PRECISIONS[self.precision] if mixed else None, enabled=mixed):
            return self.network(inputs)

    def _detect_static(self, nms: NMSConfig, images: Tensor) -> list[Tensor]:
        """Apply the `Letterbox` with torch's resizing, which differs from OpenCV's by at most one gray level."""
        letterbox = Letterbox(images.shape[1:3], self.meta.image_size)
        resized = interpolate(images.permute(0, 3, 1, 2).float(), letterbox.resized_shape, mode="bilinear").round_()
        top, bottom, left, right = letterbox.padding
        scores, boxes = self._run_network(
            pad(resized.permute(0, 2, 3, 1), (0, 0, left, right, top, bottom), value=PAD_VALUE)
        )
        return [torch.stack([static_nms(*output, nms) for output in zip(scores, boxes)]), scores, boxes]
