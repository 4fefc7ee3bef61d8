"""What window training takes from the data: the windows' side, the photos' scale, and how often each image is cut."""

import math
from collections.abc import Sequence

import numpy as np

from mmdrone.errors import UserError
from mmdrone.structures.annotations import ImageAnnotation

AUTO = "auto"
WINDOWS_PER_SIDE = 2  # of an input, which is a mosaic of windows
WINDOW_STEP = 16
MIN_AUTO_WINDOW = 128
# An automatic window is this many times the long side that 95% of the objects stay under.
WINDOW_OVER_OBJECT = 2.75
# Objects' median long sides in input pixels: where photos need tiles, and what the tiles then give.
TINY_OBJECT, TYPICAL_OBJECT = 12, 24
LARGE_PHOTO = 2560
MAX_TILES_ACROSS = 32
CLASS_BALANCE = 0.5
IMAGE_BALANCE = 0.7
BACKGROUND_WEIGHT = 0.1  # as a share of the mean image's


def check_window(window: object, image_size: int) -> None:
    if window not in (0, AUTO) and window not in range(2 * WINDOW_STEP, image_size + 1, WINDOW_STEP):
        raise UserError(
            f"window must be auto, 0 for whole images, or a multiple of {WINDOW_STEP} "
            f"from {2 * WINDOW_STEP} to image_size ({image_size}), not {window!r}"
        )


def object_sides(records: Sequence[ImageAnnotation], image_size: int) -> np.ndarray:
    """The long side of every object, once its image's long side is `image_size`."""
    boxes = np.concatenate([record.boxes[~record.ignored] * image_size / max(record.shape) for record in records])
    return (boxes[:, 2:] - boxes[:, :2]).max(1)


def fit_window(records: Sequence[ImageAnnotation], image_size: int) -> int:
    """A side that holds nearly every object with its surroundings, and keeps the mosaic within `image_size`."""
    sides = object_sides(records, image_size)
    wanted = max(WINDOW_OVER_OBJECT * np.quantile(sides, 0.95) if len(sides) else 0, MIN_AUTO_WINDOW)
    return min(math.ceil(wanted / (2 * WINDOW_STEP)) * 2 * WINDOW_STEP, image_size // WINDOWS_PER_SIDE)


def fit_tile(records: Sequence[ImageAnnotation], image_size: int) -> int:
    """The side of tiles in which large photos' objects keep a size that can be learnt, or 0 if none are needed."""
    photo, sides = np.median([max(record.shape) for record in records]), object_sides(records, image_size)
    if photo <= max(LARGE_PHOTO, 2 * image_size) or not len(sides) or np.median(sides) >= TINY_OBJECT:
        return 0
    return int(max(photo * np.median(sides) / TYPICAL_OBJECT, image_size, photo / MAX_TILES_ACROSS))


def class_weights(counts: np.ndarray) -> np.ndarray:
    """Objects of rare classes get a window more often."""
    return counts.clip(min=1) ** -CLASS_BALANCE


def image_weights(records: Sequence[ImageAnnotation], weights: np.ndarray) -> np.ndarray:
    """Each image's share of the windows. It grows with the `weights` of its objects' classes, and is never 0."""
    totals = np.array([weights[record.labels[~record.ignored]].sum() for record in records])
    shares = (totals + BACKGROUND_WEIGHT * (totals.mean() or 1)) ** IMAGE_BALANCE
    return shares / shares.sum()
