"""The one class that a user of trained weights needs."""

import os
import warnings
from collections.abc import Callable, Iterator
from operator import attrgetter
from pathlib import Path
from typing import Any, NoReturn

import numpy as np
import supervision as sv
from PIL import Image

from mmdrone.datasets.records import Unusable
from mmdrone.errors import UserError
from mmdrone.evaluation.scores import Detections
from mmdrone.inference.opening import open_weights
from mmdrone.inference.searching import Searcher, Tile
from mmdrone.inference.sources import Frame, decode, expand, is_video, read_all
from mmdrone.nms import Selection


def _warn(error: Unusable) -> None:
    warnings.warn(f"skipped {error}", stacklevel=2)


def _raise(error: Unusable) -> NoReturn:
    raise error


class Detector:
    """Finds objects in images and video. Arrays are BGR.

    Args:
        weights: drone_yolo, msg_yolo or mem_yolo; or best.safetensors, last.pth or an export.
        score: The least score of a detection.
        size: The input's long side; by default, as in training.
        tile: Also search in tiles of this side, in the image's pixels; 0 for never. "auto" does so where an image
            would shrink over twice as much as the training images did.
        iou: Of two boxes of a class that overlap more than this, the worse one is dropped.
        cap: The most detections in an image. Reaching it gives a warning.
        device: "cpu", "cuda:1" and so on; by default the GPU if there is one.
        precision: "auto" uses 16 bits where the hardware is faster at that; "fp32" never does.
    """

    def __init__(
        self,
        weights: str | os.PathLike,
        score: float = 0.25,
        size: int | None = None,
        tile: Tile = "auto",
        iou: float = 0.7,
        cap: int = 10_000,
        device: str | None = None,
        precision: str = "auto",
    ) -> None:
        if not (0 <= score <= 1 and 0 <= iou <= 1 and cap >= 1):
            raise UserError(f"score and iou must be from 0 to 1 and cap at least 1, not {score}, {iou} and {cap}")
        card, make_finder = open_weights(Path(weights), size, device, precision)
        self.classes = card.classes
        self.searcher = Searcher(card, make_finder, Selection(score, iou, cap), tile)

    def __call__(self, source: Any) -> Any:
        """An image gives its `Detections`; a list, folder or pattern gives a list; a video gives an iterator."""
        source = Path(source).expanduser() if isinstance(source, str | os.PathLike) else source
        if is_video(source):
            return (found for _, found in self.stream(source, _raise))
        if isinstance(source, np.ndarray | Image.Image) or (isinstance(source, Path) and source.is_file()):
            return self._as_supervision(*next(self.searcher.search([decode(source)], attrgetter("image"))))
        # A list's results are matched by place, so none may be missing. A folder's are matched by path.
        listed, results = not isinstance(source, Path), []
        for frame, found in self.stream(source, _raise if listed else _warn):
            found.metadata.update({} if listed else dict(path=frame.path))
            results.append(found)
        return results

    def stream(
        self, source: Any, on_unreadable: Callable[[Unusable], object] = _warn
    ) -> Iterator[tuple[Frame, sv.Detections]]:
        """Yield each frame of any source with its detections. Memory stays flat, however many there are."""
        for frame, found in self.searcher.search(read_all(expand(source), on_unreadable), attrgetter("image")):
            yield frame, self._as_supervision(frame, found)

    def _as_supervision(self, frame: Frame, found: Detections) -> sv.Detections:
        if len(found.scores) == (cap := self.searcher.selection.cap):
            warnings.warn(f"{frame.path or 'an image'} reached the cap of {cap:,} boxes; raise `cap`", stacklevel=3)
        return sv.Detections(
            found.boxes.astype(np.float32),
            confidence=found.scores.astype(np.float32),
            class_id=found.labels,
            data=dict(class_name=np.array(self.classes)[found.labels]),
        )
