"""Training inputs made of small windows of the images, at the images' full scale.

A window reads only its own pixels of an image that is already decoded, so it is cut on the host, and only the
finished input goes to the device.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from typing import NamedTuple

import cv2
import numpy as np

from mmdrone.data.augment.clutter import add_shadows, add_stones
from mmdrone.data.augment.color import color_matrix
from mmdrone.data.window_stats import WINDOWS_PER_SIDE
from mmdrone.structures.letterbox import PAD_VALUE

# The share of its room in the window over which the chosen object is moved.
PLACEMENT = 0.8
CLOSE_UP_SPAN = 0.4, 1.0  # of the window
MAX_CLOSE_UP_ZOOM = 4
FAR_ZOOM = 0.6
MID_GREY = 110


class Sample(NamedTuple):
    """A BGR image with (n, 4) boxes, their labels, and each box's weight as the object that a window is put around."""

    image: np.ndarray
    boxes: np.ndarray
    labels: np.ndarray
    weights: np.ndarray


class WindowBoxes(NamedTuple):
    """An input's (n, 4) boxes in its pixels, as they are and clipped to their window, with their labels."""

    whole_boxes: np.ndarray
    boxes: np.ndarray
    labels: np.ndarray


@dataclass(kw_only=True)
class WindowCrop:
    """Cuts, zooms, flips and recolors windows. The first six arguments are `BatchAugment`'s.

    Args:
        focus: The chance that a window lies around an object. The others lie anywhere.
        turn: The chance that a window also gets a random quarter turn, as a camera that looks down has no "up".
        single: The chance that an input is one large window, and not a mosaic.
        close_up: The chance that a window is zoomed until one of the larger objects spans much of it.
        far: The chance that a window is also shrunk, as from a greater height or at a smaller input size.
        contrast: Its factor is uniform in 1 +- this.
        stones: The chance that a window gets drawn stones beside its objects.
        shadows: The chance that it gets drawn shadows of trees.
    """

    zoom: float
    shift: float
    flip: float
    hue: float
    saturation: float
    value: float
    focus: float = 0.8
    turn: float = 0.1
    single: float = 0.1
    close_up: float = 0.05
    far: float = 0.0
    contrast: float = 0.0
    stones: float = 0.0
    shadows: float = 0.0

    def __call__(
        self, samples: list[Sample], pixels: np.ndarray, mosaic: bool, random: np.random.Generator
    ) -> Iterator[WindowBoxes]:
        """Fill (batch, side, side, 3) uint8 `pixels`, each input from the next four samples."""
        for number, canvas in enumerate(pixels):
            found = []
            single = random.random() < self.single or not mosaic
            own = samples[number * WINDOWS_PER_SIDE**2 :]
            for sample, (left, top, right, bottom) in zip(own, self._cells(len(canvas), single, random)):
                window = canvas[top:bottom, left:right]
                matrix = self._sample_matrix(sample, np.array([right - left, bottom - top]), random)
                corners = sample.boxes.reshape(-1, 2, 2) @ matrix[:, :2].T + matrix[:, 2] + (left, top)
                boxes = np.hstack([corners.min(1), corners.max(1)])
                clipped = boxes.clip((left, top) * 2, (right, bottom) * 2)
                seen = (clipped[:, 2:] > clipped[:, :2]).all(1)
                self._render(sample.image, matrix, window, boxes[seen] - (left, top) * 2, random)
                found.append((boxes[seen], clipped[seen], sample.labels[seen]))
            yield WindowBoxes(*map(np.concatenate, zip(*found)))

    def _cells(self, side: int, single: bool, random: np.random.Generator) -> Iterator[tuple[int, int, int, int]]:
        """x1, y1, x2, y2 of each window in an input."""
        meeting = (side * random.uniform(0.5 - self.shift, 0.5 + self.shift, 2)).astype(int).clip(1, side - 1)
        columns, rows = ([0, side] if single else [0, place, side] for place in meeting.tolist())
        for (top, bottom), (left, right) in product(pairwise(rows), pairwise(columns)):
            yield left, top, right, bottom

    def _sample_matrix(self, sample: Sample, size: np.ndarray, random: np.random.Generator) -> np.ndarray:
        """The (2, 3) affine map from the image to a window of `size`, width first."""
        linear = np.diag([-1.0 if random.random() < self.flip else 1.0, 1.0])
        if random.random() < self.turn:
            linear = np.linalg.matrix_power([[0, -1], [1, 0]], random.integers(1, 4)) @ linear
        extent, image_size = np.abs(linear).T @ size, np.array(sample.image.shape[1::-1])
        zoom = random.uniform(1 - self.zoom, 1 + self.zoom)
        if self.far and random.random() < self.far:
            zoom *= FAR_ZOOM

        sides, close_up = sample.boxes[:, 2:] - sample.boxes[:, :2], random.random() < self.close_up
        weights = sample.weights * sides.prod(1) if close_up else sample.weights
        if weights.any() and (close_up or random.random() < self.focus):
            chosen = random.choice(len(weights), p=weights / weights.sum())
            filling = (extent / sides[chosen]).min()  # the zoom at which the object just fits
            if close_up:
                zoom = np.clip(filling * random.uniform(*CLOSE_UP_SPAN), zoom, MAX_CLOSE_UP_ZOOM)
            zoom = min(zoom, filling)
            room = extent / zoom - sides[chosen]
            center = sample.boxes[chosen, :2] + sides[chosen] / 2 + random.uniform(-0.5, 0.5, 2) * PLACEMENT * room
        else:
            center = random.random(2) * image_size
        # Inside the image or, if that is the smaller of the two, around it.
        half = extent / zoom / 2
        center = center.clip(np.minimum(half, image_size - half), np.maximum(half, image_size - half))
        return np.column_stack([zoom * linear, size / 2 - zoom * linear @ center])

    def _render(
        self, image: np.ndarray, matrix: np.ndarray, window: np.ndarray, boxes: np.ndarray, random: np.random.Generator
    ) -> None:
        # OpenCV puts a pixel's center at whole coordinates, and boxes put its corner there.
        by_centers = np.column_stack([matrix[:, :2], matrix @ (0.5, 0.5, 1) - 0.5])
        cv2.warpAffine(image, by_centers, window.shape[1::-1], window, borderValue=(PAD_VALUE,) * 3)
        if self.stones and random.random() < self.stones:
            add_stones(window, boxes, random)
        if self.shadows and random.random() < self.shadows:
            add_shadows(window, random)
        changes = random.uniform(-1, 1, 3) * (self.hue, self.saturation, self.value) + (0, 1, 1)
        contrast = random.uniform(1 - self.contrast, 1 + self.contrast)
        offset = np.full(3, MID_GREY * (1 - contrast) * changes[2])
        cv2.transform(window, np.column_stack([contrast * color_matrix(*changes), offset]), window)
