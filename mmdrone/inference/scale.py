"""Deciding whether a large frame is to be searched in tiles, and in how large ones.

Its size alone cannot tell: a 4K frame may show small objects from high up, or the scene of a 640 px training image in
more pixels. So a few tiles are tried. They win if they show more objects of the sizes that the weights know.
"""

from collections.abc import Callable, Sequence

import cv2
import numpy as np

from mmdrone.structures.detections import Detections
from mmdrone.structures.meta import TILED_BEYOND, ModelMeta
from mmdrone.structures.tiles import Window, crop_image, tile_windows

PROBES = 4
LOOK_SCORE = 0.4
# Sizes, as multiples of the training objects' median, that count as known.
KNOWN_SIZES = 0.3, 2.5
# VisDrone's median object, as a share of the input's side. It is assumed of weights that do not record theirs.
USUAL_OBJECT = 0.023
TILES_MUST_GAIN = 1.2  # little, as missing the small objects costs more than needless tiles do

Detect = Callable[[Sequence[Window]], list[Detections]]


def candidate_tile(meta: ModelMeta, shape: Sequence[int]) -> int:
    """The side of the tiles to try, or 0 if the frame is too small to need any."""
    if meta.train_downscale:
        return meta.tile_for(shape)
    return 2 * meta.image_size if max(shape[:2]) > 2 * TILED_BEYOND * meta.image_size else 0


def choose_tile(meta: ModelMeta, image: np.ndarray, whole: Detections, detect: Detect) -> int:
    """Return the tiles' side, or 0 for none. `whole` is what the frame gives untiled."""
    tile, known = candidate_tile(meta, image.shape), meta.object_size or USUAL_OBJECT * meta.image_size
    whole, windows = whole.above(LOOK_SCORE), np.array(tile_windows(image.shape, tile))
    centers = (whole.boxes[:, :2] + whole.boxes[:, 2:]) / 2
    holds = ((centers >= windows[:, None, :2]) & (centers < windows[:, None, 2:])).all(-1)
    chosen = _choose_probes(image, windows, holds.sum(1))
    probes: list[Window] = list(map(tuple, windows[chosen].tolist()))
    by_probe = [found.above(LOOK_SCORE) for found in detect(probes)]
    if (
        sum(_evidence(found, tile / meta.image_size * known) for found in by_probe)
        < TILES_MUST_GAIN * (holds[chosen] * (whole.scores - LOOK_SCORE)).sum()
    ):
        return 0
    # Without a recorded scale the tile is a guess, so try the best probe's quarters too.
    if not meta.train_downscale and min(image.shape[:2]) >= tile:
        best = max(range(len(probes)), key=lambda number: len(by_probe[number]))
        left, top, right, bottom = probes[best]
        width, height = (right - left) // 2, (bottom - top) // 2
        quarters = [(x, y, x + width, y + height) for y in (top, top + height) for x in (left, left + width)]
        if sum(len(found.above(LOOK_SCORE)) for found in detect(quarters)) > len(by_probe[best]):
            return tile // 2
    return tile


def _evidence(found: Detections, usual: float) -> float:
    """A box of a known size counts by how far it scores over the threshold, as rocks and shrubs often just pass it."""
    sizes = (found.boxes[:, 2:] - found.boxes[:, :2]).max(1) / usual
    return float((found.scores - LOOK_SCORE)[(sizes > KNOWN_SIZES[0]) & (sizes < KNOWN_SIZES[1])].sum())


def _choose_probes(image: np.ndarray, windows: np.ndarray, counts: np.ndarray) -> list[int]:
    """Half of them are the windows with the most objects, and the others those with the most detail."""
    step = max(1, max(image.shape) // 1024)
    detail = np.abs(cv2.Laplacian(np.ascontiguousarray(image[::step, ::step, 1]), cv2.CV_16S))
    by_detail = np.argsort([-crop_image(detail, window // step).mean() for window in windows], kind="stable")
    by_count = [number for number in np.argsort(-counts, kind="stable")[: PROBES // 2] if counts[number]]
    return list(dict.fromkeys([*by_count, *by_detail]))[:PROBES]
