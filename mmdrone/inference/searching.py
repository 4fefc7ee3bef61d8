"""Searching images of any size: in batches where they are alike, and in tiles where they are large."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import Literal, TypeVar

import numpy as np

from mmdrone.card import Card
from mmdrone.datasets.tiles import check_tile, cut_image, tile_windows
from mmdrone.evaluation.scores import Detections
from mmdrone.inference.finder import Finding
from mmdrone.inference.merging import merge_views
from mmdrone.nms import Selection

MAX_BATCH = 16
BATCH_PIXELS = 2**25

T = TypeVar("T")
Tile = int | Literal["auto"]
logger = logging.getLogger("mmdrone")


class Searcher:
    """Threads may share one; their calls take turns."""

    def __init__(
        self, card: Card, make_finder: Callable[[Selection], Finding], selection: Selection, tile: Tile
    ) -> None:
        if tile != "auto":
            check_tile(tile)
        self.card, self.selection, self.tile = card, selection, tile
        self.finder = make_finder(selection)
        self.has_said_why = False
        self.turn = threading.Lock()

    def search(self, items: Iterable[T], image_of: Callable[[T], np.ndarray]) -> Iterator[tuple[T, Detections]]:
        """Yield each item with its detections, best first, in the items' order."""
        for shape, alike in groupby(items, key=lambda item: image_of(item).shape):
            windows = tile_windows(shape, self.tile_for(shape))
            while batch := list(islice(alike, 1 if windows else _batch_size(shape))):
                images = list(map(image_of, batch))
                found = self._find(images)
                if windows:
                    tiles = self._find([cut_image(images[0], window) for window in windows])
                    merged = merge_views(found[0], tiles, windows, across_classes=not self.selection.multi_label)
                    found = [merged.take(slice(self.selection.cap))]
                yield from zip(batch, found)

    def tile_for(self, shape: Sequence[int]) -> int:
        """The side of an image's tiles, or 0."""
        if self.tile != "auto":
            return self.tile
        if (tile := self.card.tile_for(shape)) and not self.has_said_why:
            self.has_said_why = True
            logger.warning(
                f"Tiling   {shape[1]} x {shape[0]} is over twice the size that these weights know, "
                f"so such images are searched in tiles of {tile} px (tile 0 turns this off)"
            )
        return tile

    def _find(self, images: Sequence[np.ndarray]) -> list[Detections]:
        step = _batch_size(images[0].shape)
        with self.turn:
            return [
                found for start in range(0, len(images), step) for found in self.finder(images[start : start + step])
            ]


def _batch_size(shape: Sequence[int]) -> int:
    return min(max(BATCH_PIXELS // (shape[0] * shape[1]), 1), MAX_BATCH)
