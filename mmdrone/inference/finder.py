"""From frames of one shape to their boxes: letterbox, network and NMS."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Protocol

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import interpolate, pad

from mmdrone.evaluation.scores import Detections
from mmdrone.graphs import Replayed
from mmdrone.nms import Selection, select_detections, select_without_waiting
from mmdrone.transforms.letterbox import GREY, fitted_shape, letterbox, margins_of, restore_boxes

MAX_GRAPHS = 32


class Backend(Protocol):
    """A `Network`, however it is run."""

    name: str
    device: torch.device

    def __call__(self, images: Tensor) -> tuple[Tensor, Tensor]: ...


class Finding(Protocol):
    name: str

    def __call__(self, frames: Sequence[np.ndarray]) -> list[Detections]: ...


class Finder:
    """On a GPU, all three steps are one CUDA graph from the second call with a shape on."""

    def __init__(self, backend: Backend, size: int, selection: Selection) -> None:
        self.backend, self.size, self.selection = backend, size, selection
        self.name, self.device = backend.name, backend.device
        self.replayed = Replayed(self._on_device, MAX_GRAPHS, patience=2)

    @torch.no_grad()
    def __call__(self, frames: Sequence[np.ndarray]) -> list[Detections]:
        if self.replayed.replays_on(self.device):
            with torch.cuda.device(self.device) if self.device.type == "cuda" else nullcontext():
                found = self._find_by_graph(frames)
        else:
            images = torch.from_numpy(np.stack([letterbox(frame, self.size) for frame in frames])).to(self.device)
            outputs = self.backend(images)
            with _on_one_thread():
                found = [select_detections(*output, self.selection) for output in zip(*outputs)]
        shape = frames[0].shape[:2]
        fitted = fitted_shape(shape, self.size)
        way_back = (fitted[1] / shape[1], fitted[0] / shape[0]), margins_of(fitted), shape
        return [Detections.of_tensors(restore_boxes(boxes.cpu(), *way_back), *rest) for boxes, *rest in found]

    def _find_by_graph(self, frames: Sequence[np.ndarray]) -> list[tuple[Tensor, Tensor, Tensor]]:
        staged = torch.empty(len(frames), *frames[0].shape, dtype=torch.uint8, pin_memory=self.device.type == "cuda")
        np.stack(frames, out=staged.numpy())
        tables, scores, boxes = self.replayed(staged.to(self.device, non_blocking=True))
        found = []
        for number, table in enumerate(tables.cpu()):
            if table[0, -1] < 0:
                found.append(select_detections(scores[number], boxes[number], self.selection))
            else:
                kept = table[table[:, -1] > 0]
                found.append((kept[:, :4].contiguous(), kept[:, 4], kept[:, 5]))
        return found

    def _on_device(self, frames: Tensor) -> list[Tensor]:
        """`letterbox` with torch's resizing in place of OpenCV's. They differ by at most one grey level."""
        fitted = fitted_shape(frames.shape[1:3], self.size)
        resized = interpolate(frames.permute(0, 3, 1, 2).float(), fitted, mode="bilinear").round_().permute(0, 2, 3, 1)
        top, bottom, left, right = margins_of(fitted)
        scores, boxes = self.backend(pad(resized, (0, 0, left, right, top, bottom), value=GREY))
        tables = [select_without_waiting(*output, self.selection) for output in zip(scores, boxes)]
        return [torch.stack(tables), scores, boxes]


@contextmanager
def _on_one_thread() -> Iterator[None]:
    """After a parallel operation torch's threads spin for milliseconds, on the cores that OpenVINO needs next."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)
