"""The back end that runs our detectors in torch."""

import copy
import logging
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
from mmdrone.engine.cuda_graph import CUDAGraphRunner, HostWaitDetector
from mmdrone.engine.device import CUDA_LOCK, MicroBatcher, is_out_of_memory
from mmdrone.engine.precision import PRECISIONS, fastest_precision
from mmdrone.inference.backends.base import DenseBackend
from mmdrone.structures.detections import Detections
from mmdrone.structures.letterbox import PAD_VALUE
from mmdrone.structures.meta import ModelMeta
from mmdrone.structures.nms import NMSConfig, multiclass_nms

MAX_GRAPHS = 32
# The most that a score and a box's side, in input pixels, may differ between two paths, at 99% of the likely anchors.
SCORE_TOLERANCE, BOX_TOLERANCE = 0.1, 4
LIKELY_ANCHORS = 300
logger = logging.getLogger("mmdrone")


class TorchBackend(DenseBackend):
    """On a GPU, the letterbox, network and NMS are one CUDA graph from the second call with a shape on.

    16 bits are compared with float32 on the first image, and each graph's first replay with the plain path.
    """

    def __init__(self, model: Any, meta: ModelMeta, device: torch.device, precision: str) -> None:
        self.device, self.precision = device, "fp32"
        self.unchecked_precision = fastest_precision(device) if precision == "auto" else precision
        super().__init__(meta, f"{device} (torch, {self.unchecked_precision})")
        if device.type == "cuda":
            self.lock = CUDA_LOCK
        with self.lock:
            self.network = DenseNetwork(model).to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.graph_runners: dict[NMSConfig, CUDAGraphRunner] = {}
        self.uses_graphs, self.checked_for_waits, self.checked_graphs = True, False, set[tuple]()
        self.batcher = MicroBatcher("prediction", self.graph_runners.clear)

    @torch.no_grad()
    def forward(self, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        if self.precision != self.unchecked_precision:
            self._check_precision(inputs[:1])
        scores, boxes = self._run_network(torch.from_numpy(inputs).to(self.device))
        return scores.cpu().numpy(), boxes.cpu().numpy()

    def detect(self, images: Sequence[np.ndarray], nms: NMSConfig) -> list[Detections]:
        with torch.no_grad(), torch.cuda.device(self.device) if self.device.type == "cuda" else nullcontext():
            return self.batcher.map(partial(self._detect, nms=nms), images)

    def _check_precision(self, inputs: np.ndarray) -> None:
        """Convert the convolutions once, where autocast would on every call, unless that changes the result."""
        images, full = torch.from_numpy(inputs).to(self.device), self.network
        wanted, lowered = self._run_network(images), copy.deepcopy(full)
        for module in lowered.modules():
            if isinstance(module, nn.Conv2d):
                module.to(PRECISIONS[self.unchecked_precision])
        self.network, self.precision = lowered, self.unchecked_precision
        if not outputs_agree(self._run_network(images), wanted):
            logger.warning(f"Backend  fp32, as {self.precision} gives other boxes on {self.device}")
            self.network, self.precision, self.unchecked_precision = full, "fp32", "fp32"
            self.name = f"{self.device} (torch, fp32)"

    def _detect(self, images: Sequence[np.ndarray], nms: NMSConfig) -> list[Detections]:
        if nms not in self.graph_runners:
            self.graph_runners[nms] = CUDAGraphRunner(partial(self._detect_static, nms), MAX_GRAPHS, patience=2)
        runner, key = self.graph_runners[nms], (nms, len(images), images[0].shape)
        if nms.soft or not (self.uses_graphs and runner.replays_on(self.device)):
            return super().detect(images, nms)
        if not self.checked_for_waits:  # which also settles the precision, before a graph holds the weights
            self._check_for_waits(images[0], nms)
            self.checked_for_waits = True
            return self._detect(images, nms)
        replays = any(shapes[0] == (len(images), *images[0].shape) for shapes in runner.graphs)
        try:
            detections, outputs = self._detect_in_graph(runner, images, nms)
            if replays and key not in self.checked_graphs:
                self._check_graph(images[0], nms, detections[0], [output[:1] for output in outputs])
                self.checked_graphs.add(key)
            return detections
        except RuntimeError as error:
            if is_out_of_memory(error):
                raise
            self._go_plain(str(error))
        return super().detect(images, nms)

    def _check_for_waits(self, image: np.ndarray, nms: NMSConfig) -> None:
        self.forward(self.meta.letterbox(image.shape)(image)[None])
        images = torch.from_numpy(np.ascontiguousarray(image[None])).to(self.device)
        with HostWaitDetector() as waits:
            self._detect_static(nms, images)
        if waits.operation:
            self._go_plain(f"{waits.operation} waits for the device")

    def _check_graph(self, image: np.ndarray, nms: NMSConfig, found: Detections, outputs: Sequence[Tensor]) -> None:
        letterbox = self.meta.letterbox(image.shape)
        wanted = self._run_network(torch.from_numpy(letterbox(image)[None]).to(self.device))
        plain = multiclass_nms(outputs[0][0].cpu().numpy(), outputs[1][0].cpu().numpy(), nms)
        # Equal scores may come in another order, and then keep other boxes.
        if not outputs_agree(outputs, wanted) or abs(len(found) - len(plain)) > 1 + 0.05 * len(plain):
            raise RuntimeError("its boxes differ from the plain path's")

    def _go_plain(self, cause: str) -> None:
        logger.warning(f"Backend  no CUDA graph: {cause.strip().splitlines()[0]}")
        self.uses_graphs = False
        self.graph_runners.clear()

    def _detect_in_graph(
        self, runner: CUDAGraphRunner, images: Sequence[np.ndarray], nms: NMSConfig
    ) -> tuple[list[Detections], list[Tensor]]:
        """Return the detections, and the network's scores and boxes."""
        on_gpu = self.device.type == "cuda"
        staged = torch.empty(len(images), *images[0].shape, dtype=torch.uint8, pin_memory=on_gpu)
        np.stack(images, out=staged.numpy())
        tables, scores, boxes = runner(staged.to(self.device, non_blocking=True))
        detections = []
        for number, table in enumerate(tables.cpu().double().numpy()):
            if table[0, -1] < 0:
                detections.append(multiclass_nms(scores[number].cpu().numpy(), boxes[number].cpu().numpy(), nms))
            else:
                kept = table[table[:, -1] > 0]
                detections.append(Detections(kept[:, :4], kept[:, 4], kept[:, 5].astype(np.int64)))
        return list(map(self.meta.letterbox(images[0].shape).restore, detections)), [scores, boxes]

    def _run_network(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        mixed = self.precision != "fp32"
        with torch.autocast(self.device.type, PRECISIONS[self.precision] if mixed else None, enabled=mixed):
            return self.network(inputs)

    def _detect_static(self, nms: NMSConfig, images: Tensor) -> list[Tensor]:
        """Apply the `Letterbox` with torch's resizing, which differs from OpenCV's by at most one gray level."""
        letterbox = self.meta.letterbox(images.shape[1:3])
        resized = interpolate(images.permute(0, 3, 1, 2).float(), letterbox.resized_shape, mode="bilinear").round_()
        top, bottom, left, right = letterbox.padding
        scores, boxes = self._run_network(
            pad(resized.permute(0, 2, 3, 1), (0, 0, left, right, top, bottom), value=PAD_VALUE)
        )
        return [torch.stack([static_nms(*output, nms) for output in zip(scores, boxes)]), scores, boxes]


def outputs_agree(found: Sequence[Tensor], wanted: Sequence[Tensor]) -> bool:
    """Compare the scores and boxes of one image, at the anchors that score highest in either."""
    (scores, boxes), (wanted_scores, wanted_boxes) = (
        (output[0].float() for output in pair) for pair in (found, wanted)
    )
    if not (scores.isfinite().all() and boxes.isfinite().all()):
        return False
    best, rows = scores.maximum(wanted_scores).amax(1).topk(min(LIKELY_ANCHORS, len(scores)))
    sides = (wanted_boxes[rows, 2:] - wanted_boxes[rows, :2]).amax(1)
    moved = ((boxes - wanted_boxes)[rows].abs().amax(1) > BOX_TOLERANCE + sides / 10) & (best > SCORE_TOLERANCE)
    return bool((moved | ((scores - wanted_scores)[rows].abs().amax(1) > SCORE_TOLERANCE)).float().mean() <= 0.01)
