"""What runs a model: from frames of one shape to their detections."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from mmdrone.structures.detections import Detections
from mmdrone.structures.meta import ModelMeta
from mmdrone.structures.nms import NMSConfig, multiclass_nms


class Backend(ABC):
    """A loaded model. Back ends take and give NumPy arrays.

    Attributes:
        name: The device, runtime and precision, for messages.
        lock: Held during `detect`, so that threads can share a back end.
    """

    def __init__(self, meta: ModelMeta, name: str) -> None:
        self.meta, self.name, self.lock = meta, name, threading.RLock()

    @abstractmethod
    def detect(self, images: Sequence[np.ndarray], nms: NMSConfig) -> list[Detections]:
        """Detect in (height, width, 3) uint8 BGR images of one shape. Boxes are in their pixels, best first."""


class DenseBackend(Backend):
    """A back end that supplies only the network call, between the shared letterbox and NMS."""

    @abstractmethod
    def forward(self, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """From (batch, h, w, 3) uint8 BGR to (batch, anchors, classes) scores and (batch, anchors, 4) boxes."""

    def detect(self, images: Sequence[np.ndarray], nms: NMSConfig) -> list[Detections]:
        letterbox = self.meta.letterbox(images[0].shape)
        outputs = self.forward(np.stack([letterbox(image) for image in images]))
        return [letterbox.restore(multiclass_nms(scores, boxes, nms)) for scores, boxes in zip(*outputs)]
