"""From a stream of frames to their detections: batching, and tiling of large frames."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import Literal

import numpy as np

from mmdrone.inference.backends.base import Backend
from mmdrone.inference.merging import merge_tiles
from mmdrone.structures.detections import Detections
from mmdrone.structures.frame import Frame
from mmdrone.structures.nms import NMSConfig
from mmdrone.structures.tiles import Window, check_tile, crop_image, tile_windows

MAX_BATCH = 16
BATCH_PIXELS = 2**25

Tile = int | Literal["auto"]
logger = logging.getLogger("mmdrone")


class Predictor:
    """Batches consecutive frames of one shape, and cuts large ones into tiles whose detections it merges.

    Args:
        tile: The tiles' side in the frame's pixels, 0 for none, or "auto" for `ModelMeta.tile_for`.
    """

    def __init__(self, backend: Backend, nms: NMSConfig, tile: Tile) -> None:
        if tile != "auto":
            check_tile(tile)
        self.backend, self.nms, self.tile = backend, nms, tile
        self.logged_tiling = False

    def __call__(self, frames: Iterable[Frame]) -> Iterator[tuple[Frame, Detections]]:
        """Yield each frame with its detections, best first, in the frames' order."""
        for shape, alike in groupby(frames, key=lambda frame: frame.image.shape):
            tile = self.backend.meta.tile_for(shape) if self.tile == "auto" else self.tile
            windows = tile_windows(shape, tile)
            while batch := list(islice(alike, 1 if windows else _batch_size(shape))):
                detections = self._detect([frame.image for frame in batch])
                if windows and not (
                    self.tile == "auto" and self.backend.meta.shows_large_objects(detections[0], shape)
                ):
                    detections = [self._add_tiles(batch[0].image, detections[0], windows, tile)]
                yield from zip(batch, detections)

    def _add_tiles(self, image: np.ndarray, whole: Detections, windows: Sequence[Window], tile: int) -> Detections:
        if self.tile == "auto" and not self.logged_tiling:
            self.logged_tiling = True
            logger.warning(
                f"Tiling   {image.shape[1]} x {image.shape[0]} is over twice the size that these weights know, "
                f"so such images are searched in tiles of {tile} px (tile 0 turns this off)"
            )
        tiles = self._detect([crop_image(image, window) for window in windows])
        return merge_tiles(whole, tiles, windows, across_classes=not self.nms.multi_label).take(
            slice(self.nms.max_per_img)
        )

    def _detect(self, images: Sequence[np.ndarray]) -> list[Detections]:
        step = _batch_size(images[0].shape)
        with self.backend.lock:
            batches = (images[start : start + step] for start in range(0, len(images), step))
            return [detections for batch in batches for detections in self.backend.detect(batch, self.nms)]


def _batch_size(shape: Sequence[int]) -> int:
    return min(max(BATCH_PIXELS // (shape[0] * shape[1]), 1), MAX_BATCH)
