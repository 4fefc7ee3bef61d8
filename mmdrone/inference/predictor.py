"""From a stream of frames to their detections: batching, and tiling of large frames."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, islice
from typing import Literal

import numpy as np

from mmdrone.inference.backends.base import Backend
from mmdrone.inference.merging import merge_tiles
from mmdrone.inference.scale import LOOK_SCORE, candidate_tile, choose_tile
from mmdrone.structures.detections import Detections
from mmdrone.structures.frame import Frame
from mmdrone.structures.nms import NMSConfig, suppress
from mmdrone.structures.tiles import Window, check_tile, crop_image, tile_windows
from mmdrone.utils.defaults import DEFAULT_CAP

MAX_BATCH = 16
BATCH_PIXELS = 2**25
LOOK_INTERVAL = 30  # frames of a video, between choices of the tile

Tile = int | Literal["auto"]
logger = logging.getLogger("mmdrone")


class Predictor:
    """Batches consecutive frames of one shape, and cuts large ones into tiles whose detections it merges.

    Args:
        tile: The tiles' side in the frame's pixels, 0 for none, or "auto" for `choose_tile`.
    """

    def __init__(self, backend: Backend, nms: NMSConfig, tile: Tile) -> None:
        if tile != "auto":
            check_tile(tile)
        self.backend, self.nms, self.tile = backend, nms, tile
        self.logged_tiling = False

    def __call__(self, frames: Iterable[Frame], max_batch: int = MAX_BATCH) -> Iterator[tuple[Frame, Detections]]:
        """Yield each frame with its detections, best first, in the frames' order."""
        for shape, alike in groupby(frames, key=lambda frame: frame.image.shape):
            tile = candidate_tile(self.backend.meta, shape) if self.tile == "auto" else self.tile
            is_large, chosen, looked_at, age = bool(tile_windows(shape, tile)), tile, None, 0
            while batch := list(islice(alike, 1 if is_large else min(_batch_size(shape), max_batch))):
                detections = self.detect([frame.image for frame in batch], self.nms)
                if is_large:
                    frame, age, probes = batch[0], age + 1, dict[Window, Detections]()
                    if self.tile == "auto" and (not frame.time or frame.path != looked_at or age >= LOOK_INTERVAL):
                        (chosen, probes), looked_at, age = self._choose_tile(frame.image, detections[0]), frame.path, 0
                    if chosen:
                        detections = [self._add_tiles(frame.image, detections[0], chosen, probes)]
                yield from zip(batch, detections)

    def _choose_tile(self, image: np.ndarray, whole: Detections) -> tuple[int, dict[Window, Detections]]:
        """Return the tiles' side, and the results of the tiles that were tried, if they need not be searched again."""
        look = self.nms._replace(
            score_thr=min(self.nms.score_thr, LOOK_SCORE), max_per_img=max(self.nms.max_per_img, DEFAULT_CAP)
        )
        whole = whole if look == self.nms else self.detect([image], look)[0]
        probes: dict[Window, Detections] = {}
        tile = choose_tile(self.backend.meta, image, whole, partial(self._detect_windows, image, look, probes))
        if tile and not self.logged_tiling:
            self.logged_tiling = True
            logger.warning(
                f"Tiling   a {image.shape[1]} x {image.shape[0]} image shrinks too far for these weights, "
                f"so such images are searched in tiles of {tile} px (tile 0 turns this off)"
            )
        return tile, probes if look == self.nms else {}

    def _detect_windows(
        self, image: np.ndarray, nms: NMSConfig, cache: dict[Window, Detections], windows: Sequence[Window]
    ) -> list[Detections]:
        if missing := [window for window in windows if window not in cache]:
            cache.update(zip(missing, self.detect([crop_image(image, window) for window in missing], nms)))
        return [cache[window] for window in windows]

    def _add_tiles(
        self, image: np.ndarray, whole: Detections, tile: int, probes: dict[Window, Detections]
    ) -> Detections:
        windows = tile_windows(image.shape, tile)
        tiles = self._detect_windows(image, self.nms, probes, windows)
        merged = merge_tiles(whole, tiles, windows, across_classes=not self.nms.multi_label)
        # Joining moves boxes, which may then lie on each other.
        return (
            merged.take(slice(self.nms.max_per_img))
            if self.nms.multi_label or self.nms.soft
            else suppress(merged, self.nms)
        )

    def detect(self, images: Sequence[np.ndarray], nms: NMSConfig) -> list[Detections]:
        """Detect in images of one shape, without tiling."""
        step = _batch_size(images[0].shape)
        with self.backend.lock:
            batches = (images[start : start + step] for start in range(0, len(images), step))
            return [detections for batch in batches for detections in self.backend.detect(batch, nms)]


def _batch_size(shape: Sequence[int]) -> int:
    return min(max(BATCH_PIXELS // (shape[0] * shape[1]), 1), MAX_BATCH)
