"""Cutting large images into overlapping tiles, in the same way for training and for prediction."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mmdrone.errors import UserError
from mmdrone.structures.annotations import ImageAnnotation

OVERLAP = 0.1  # of a tile; 95% of VisDrone's objects are smaller, and merging joins the parts of the rest
MIN_TILE = 64
MAX_TILES = 4096
MIN_VISIBLE = 0.5

Window = tuple[int, int, int, int]  # x1, y1, x2, y2


def check_tile(tile: object) -> None:
    if not isinstance(tile, int) or isinstance(tile, bool) or (tile and tile < MIN_TILE):
        raise UserError(f"tile must be a side of at least {MIN_TILE} pixels, or 0 for none, not {tile!r}")


def tile_windows(shape: Sequence[int], tile: int, limit: float = MAX_TILES, overlap: float = OVERLAP) -> list[Window]:
    """Equal tiles, evenly spread, that overlap by `overlap` or more. An image that fits in one gets none.

    Their long side is `tile`, which sets their scale. The other side is no longer than it must be.
    """
    if not tile or max(shape[:2]) <= tile:
        return []
    sides, shared = np.array(shape[:2]), tile * overlap
    counts = np.ceil((sides - tile).clip(0) / (tile - shared)).astype(int) + 1
    if counts.prod() > limit:
        raise UserError(f"tiles of {tile} px cut {shape[1]} x {shape[0]} pixels into more than {limit:,}")
    size = np.minimum(np.ceil((sides - shared) / counts + shared), sides.clip(max=tile)).astype(int)
    size[np.argmax(size * (sides >= tile))] = tile
    height, width = size.tolist()
    tops, lefts = (np.linspace(0, room, count).astype(int) for room, count in zip(sides - size, counts))
    return [(left, top, left + width, top + height) for top in tops.tolist() for left in lefts.tolist()]


def crop_image(image: np.ndarray, window: Window | None) -> np.ndarray:
    return image if window is None else image[window[1] : window[3], window[0] : window[2]]


def crop_annotation(record: ImageAnnotation, window: Window) -> ImageAnnotation:
    """The part of an image in `window`. An object that is mostly outside it is ignored."""
    left, top, right, bottom = window
    boxes = (record.boxes - (left, top, left, top)).clip(0, (right - left, bottom - top) * 2)
    visible, whole = ((corners[:, 2:] - corners[:, :2]).prod(1) for corners in (boxes, record.boxes))
    ignored = record.ignored | (visible < MIN_VISIBLE * whole)
    shape, part_of = (bottom - top, right - left), (record.shape, window)
    part = replace(record, shape=shape, boxes=boxes, ignored=ignored, problems=(), areas=None, part_of=part_of)
    return part.take(visible > 0)


def with_tiles(records: Sequence[ImageAnnotation], tile: int) -> list[ImageAnnotation]:
    """Each image whole, and then its tiles: the views that tiled prediction gives the network."""
    check_tile(tile)
    cut = (
        [record, *(crop_annotation(record, window) for window in tile_windows(record.shape, tile))]
        for record in records
    )
    return [view for views in cut for view in views]
