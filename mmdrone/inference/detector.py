"""`Detector`, the entry point of prediction."""

import os
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np
from PIL import Image

from mmdrone.errors import UserError
from mmdrone.inference.backends.base import Backend
from mmdrone.inference.backends.loading import load_backend
from mmdrone.inference.predictor import MAX_BATCH, Predictor, Tile
from mmdrone.io.live import LiveSource
from mmdrone.io.sources import OnUnreadable, decode, expand, is_video, read_frames
from mmdrone.structures.annotations import InvalidSample, match_classes
from mmdrone.structures.detections import Detections
from mmdrone.structures.frame import Frame
from mmdrone.structures.nms import NMSConfig
from mmdrone.structures.pixel_format import PixelFormat
from mmdrone.utils.defaults import DEFAULT_CAP, DEFAULT_IOU, DEFAULT_SCORE

if TYPE_CHECKING:
    import supervision as sv


def _warn(error: InvalidSample) -> None:
    warnings.warn(f"skipped {error}", stacklevel=2)


def raise_error(error: InvalidSample) -> NoReturn:
    raise error


class Detector:
    """Finds objects in images and video. Arrays are BGR.

    Args:
        weights: drone_yolo, msg_yolo or mem_yolo; or best.safetensors, last.pth, an export or a `Backend`.
        score: The least score of a detection.
        size: The input's long side; by default, as in training.
        tile: Also search in tiles of this side, in the image's pixels; 0 for never. "auto" does so where a look
            at a large image shows that its objects are too small for the weights.
        iou: Of two boxes of a class that overlap more than this, the worse one is dropped. Between classes, the
            limit is 0.6 or this, whichever is more.
        cap: The most detections in an image. Reaching it gives a warning.
        device: "cpu", "cuda:1" and so on; by default the GPU if there is one.
        precision: "auto" uses 16 bits where the hardware is faster at that; "fp32" never does.
        cfg_options: Overrides of the model's config that the weights hold, such as `{"model.test_cfg.nms_pre": 1000}`.
        classes: Give only these classes, by name.
        backend: openvino, onnxruntime or torch; by default the fastest for the weights and the device.
        bands: The numbers, from 1, of an image's bands for red, green and blue; by default, as in training.
    """

    def __init__(
        self,
        weights: str | os.PathLike | Backend,
        score: float = DEFAULT_SCORE,
        size: int | None = None,
        tile: Tile = "auto",
        iou: float = DEFAULT_IOU,
        cap: int = DEFAULT_CAP,
        device: str | None = None,
        precision: str = "auto",
        cfg_options: Mapping[str, Any] | None = None,
        classes: Sequence[str] | None = None,
        bands: Sequence[int] | int | None = None,
        backend: str | None = None,
    ) -> None:
        self.backend = load_backend(weights, size, device, precision, cfg_options or {}, backend)
        self.meta, self.classes = self.backend.meta, self.backend.meta.classes
        self.pixels = PixelFormat.of(bands or self.meta.pixels.bands, self.meta.pixels.stretch)
        names = [classes] if isinstance(classes, str) else list(classes or ())
        self.kept_labels = match_classes(self.classes, names)
        if unknown := [name for row, name in enumerate(names) if row not in self.kept_labels]:
            raise UserError(f"the weights have no class {unknown[0]!r}, only {', '.join(self.classes)}")
        self.predictor = Predictor(self.backend, NMSConfig.for_prediction(self.meta.test_cfg, score, iou, cap), tile)

    def __call__(self, source: Any) -> Any:
        """An image gives its `supervision.Detections`; a list, folder or pattern a list; a video an iterator."""
        source = LiveSource.of(source) or (
            Path(source).expanduser() if isinstance(source, str | os.PathLike) else source
        )
        if is_video(source) or isinstance(source, LiveSource):
            return (detections for _, detections in self.stream(source, raise_error))
        if isinstance(source, np.ndarray | Image.Image | Frame) or (isinstance(source, Path) and source.is_file()):
            frame, found = next(self.predictor([decode(source, self.pixels)]))
            return self._to_supervision(frame, self.select(found))
        # A list's results are matched by place, so none may be missing. A folder's are matched by path.
        if not isinstance(source, Path):
            return [detections for _, detections in self.stream(source, raise_error)]
        return [replace(detections, metadata=dict(path=frame.path)) for frame, detections in self.stream(source)]

    def stream(
        self, source: Any, on_unreadable: OnUnreadable = _warn, stride: int = 1
    ) -> Iterator[tuple[Frame, "sv.Detections"]]:
        """Yield each frame of any source with its `supervision.Detections`, in constant memory.

        A camera's number or a stream's URL gives its latest frames, until the loop ends. Of a video, every `stride`-th
        frame is taken.
        """
        return (
            (frame, self._to_supervision(frame, found)) for frame, found in self.predict(source, on_unreadable, stride)
        )

    def predict(
        self, source: Any, on_unreadable: OnUnreadable = _warn, stride: int = 1
    ) -> Iterator[tuple[Frame, Detections]]:
        """`stream` with mmdrone's own `Detections`, which the writers and scorers take."""
        frames = self.read(source, on_unreadable, stride)
        results = self.predictor(frames, 1 if LiveSource.of(source) else MAX_BATCH)
        return ((frame, self.select(found)) for frame, found in results)

    def read(self, source: Any, on_unreadable: OnUnreadable, stride: int) -> Iterator[Frame]:
        """The frames of any source, in the bands that the weights take."""
        if live := LiveSource.of(source):
            return live.frames(stride, self.pixels)
        return read_frames(expand(source), on_unreadable, self.pixels, stride)

    def select(self, found: Detections) -> Detections:
        """Keep the chosen classes. This comes last, so that a van is dropped and does not turn into a car."""
        return found.take(np.isin(found.labels, list(self.kept_labels.values()))) if self.kept_labels else found

    def _to_supervision(self, frame: Frame, detections: Detections) -> "sv.Detections":
        import supervision as sv  # slow to import, and `evaluate` does without

        if len(detections) == (cap := self.predictor.nms.max_per_img):
            warnings.warn(f"{frame.path or 'an image'} reached the cap of {cap:,} boxes; raise `cap`", stacklevel=3)
        return sv.Detections(
            detections.boxes.astype(np.float32),
            confidence=detections.scores.astype(np.float32),
            class_id=detections.labels,
            data=dict(detections.data, class_name=np.array(self.classes)[detections.labels]),
        )
