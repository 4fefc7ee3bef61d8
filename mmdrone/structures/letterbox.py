"""Fitting an image to the network's input, and mapping boxes back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from mmdrone.errors import UserError
from mmdrone.structures.detections import Detections

PAD_VALUE = 114
SIZE_STEP = 32


def check_image_size(image_size: object) -> None:
    if not isinstance(image_size, int) or image_size % SIZE_STEP or not 2 * SIZE_STEP <= image_size <= 8192:
        raise UserError(f"image_size must be one number, a multiple of {SIZE_STEP} from 64 to 8192, not {image_size!r}")


@dataclass(frozen=True)
class Letterbox:
    """Resize an image until its long side is `size`, and center it on gray up to multiples of 32.

    Args:
        shape: The image's height and width.
        size: The long side after resizing; None keeps the image's own.
        margin: The least padding in each direction, both sides together, in pixels.
    """

    shape: Sequence[int]
    size: int | None = None
    margin: int = 0

    @property
    def resized_shape(self) -> tuple[int, int]:
        """Height and width after resizing. The short side is rounded up."""
        height, width = self.shape[:2]
        long_side = max(height, width)
        size = self.size or long_side
        return -(-height * size // long_side), -(-width * size // long_side)

    @property
    def input_shape(self) -> tuple[int, int]:
        """Height and width after padding."""
        height, width = (side + self.margin for side in self.resized_shape)
        return height + -height % SIZE_STEP, width + -width % SIZE_STEP

    @property
    def padding(self) -> tuple[int, int, int, int]:
        """Top, bottom, left and right, in pixels: mmyolo's `pad_param`."""
        rows, columns = (padded - side for padded, side in zip(self.input_shape, self.resized_shape))
        return rows // 2, rows - rows // 2, columns // 2, columns - columns // 2

    @property
    def scale_factor(self) -> tuple[float, float]:
        """The factors for x and for y."""
        height, width = self.resized_shape
        return width / self.shape[1], height / self.shape[0]

    def resize(self, image: np.ndarray) -> np.ndarray:
        """Bilinear without anti-aliasing, as the papers train."""
        shape = self.resized_shape
        return image if image.shape[:2] == shape else cv2.resize(image, shape[::-1], interpolation=cv2.INTER_LINEAR)

    def __call__(self, image: np.ndarray) -> np.ndarray:
        return cv2.copyMakeBorder(self.resize(image), *self.padding, cv2.BORDER_CONSTANT, value=(PAD_VALUE,) * 3)

    def restore(self, detections: Detections) -> Detections:
        """Map detections from the input's pixels to the image's."""
        return replace(detections, boxes=restore_boxes(detections.boxes, self.scale_factor, self.padding, self.shape))


def restore_boxes(
    boxes: np.ndarray, scale_factor: Sequence[float], padding: Sequence[int], shape: Sequence[int]
) -> np.ndarray:
    """Undo a `Letterbox`'s scale and padding on (n, 4) boxes, and clip them to an image of `shape`."""
    top, _, left, _ = padding
    return ((boxes - (left, top) * 2) / np.tile(scale_factor, 2)).clip(0, (shape[1], shape[0]) * 2)
