"""Objects on a map."""

from dataclasses import dataclass, field
from typing import NamedTuple

import cv2
import numpy as np

from mmdrone.structures.annotations import Problem
from mmdrone.structures.tiles import Window

CROP_SIDE = 64
MAP_SIDE = 2048


class MapObject(NamedTuple):
    """One object.

    Attributes:
        name: Its class.
        length: The longer side of its box in meters, and `width` the shorter.
        error: An estimate of its position's error in meters; None in an orthomosaic, which has its own accuracy.
        photos: The files that show it.
        crop: A small JPEG picture of it.
        place: Where it is in the `Survey`'s picture, in pixels.
    """

    name: str
    score: float
    lon: float
    lat: float
    length: float
    width: float
    error: float | None
    photos: tuple[str, ...]
    crop: bytes
    place: tuple[float, float]


@dataclass
class Survey:
    """What `map_objects` found.

    Attributes:
        objects: Best first.
        picture: A small BGR copy of the imagery.
        notes: What was corrected or assumed.
        problems: The photos and boxes that have no position, each with its cause.
    """

    objects: list[MapObject]
    picture: np.ndarray
    notes: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def crop_window(box: np.ndarray, shape: tuple[int, ...]) -> Window:
    """A square around a box, within an image of `shape`."""
    side = min(max(1.4 * (box[2:] - box[:2]).max(), 24), *shape[:2])
    left, top = ((box[:2] + box[2:] - side) / 2).clip(0, np.array(shape[1::-1]) - side).astype(int).tolist()
    return left, top, left + int(side), top + int(side)


def small_jpeg(bgr: np.ndarray, size: tuple[int, int] = (CROP_SIDE, CROP_SIDE)) -> bytes:
    step = max(1, bgr.shape[1] // (4 * size[0]))  # averaging all of a large image would take longer than detecting
    small = cv2.resize(bgr[::step, ::step], size, interpolation=cv2.INTER_AREA)
    return cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 80, cv2.IMWRITE_JPEG_OPTIMIZE, 1])[1].tobytes()


def from_jpeg(content: bytes) -> np.ndarray:
    return np.asarray(cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_COLOR))
