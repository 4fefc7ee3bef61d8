"""The one rule for fitting an image to the network, in training and in testing, and its inverse."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import cv2
import numpy as np

from mmdrone.errors import UserError

if TYPE_CHECKING:
    from torch import Tensor

GREY = 114
SIZE_STEP = 32


def check_image_size(image_size: object) -> None:
    if not isinstance(image_size, int) or image_size % SIZE_STEP or not 2 * SIZE_STEP <= image_size <= 8192:
        raise UserError(f"image_size must be one number, a multiple of {SIZE_STEP} from 64 to 8192, not {image_size!r}")


def fitted_shape(shape: Sequence[int], image_size: int) -> tuple[int, int]:
    """Height and width once the long side is `image_size`; the short one is rounded up."""
    height, width = shape[:2]
    long_side = max(height, width)
    return -(-height * image_size // long_side), -(-width * image_size // long_side)


def padded_shape(shape: Sequence[int], margin: int = 0) -> tuple[int, int]:
    """The multiples of 32 that hold the image and at least `margin` more pixels."""
    height, width = (side + margin for side in shape[:2])
    return height + -height % SIZE_STEP, width + -width % SIZE_STEP


def resize(image: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    """Bilinear without anti-aliasing, as the papers train."""
    return image if image.shape[:2] == shape else cv2.resize(image, shape[::-1], interpolation=cv2.INTER_LINEAR)


def margins_of(shape: Sequence[int], margin: int = 0) -> tuple[int, int, int, int]:
    """Top, bottom, left and right, which centre an image in its `padded_shape`."""
    rows, columns = (padded - side for padded, side in zip(padded_shape(shape, margin), shape))
    return rows // 2, rows - rows // 2, columns // 2, columns - columns // 2


def pad(image: np.ndarray, margin: int = 0) -> tuple[np.ndarray, tuple[int, int, int, int]]:
    """Centre the image on grey, up to multiples of 32. Also return the margins."""
    margins = margins_of(image.shape, margin)
    return cv2.copyMakeBorder(image, *margins, cv2.BORDER_CONSTANT, value=(GREY,) * 3), margins


def letterbox(image: np.ndarray, image_size: int) -> np.ndarray:
    return pad(resize(image, fitted_shape(image.shape, image_size)))[0]


def restore_boxes(boxes: "Tensor", scale: Sequence[float], margins: Sequence[int], shape: Sequence[int]) -> "Tensor":
    """Map (n, 4) boxes from the network's input into the original image of `shape`; `scale` is x, then y."""
    top, _, left, _ = margins
    corners = (boxes.view(-1, 2, 2) - boxes.new_tensor([left, top])) / boxes.new_tensor(scale)
    return corners.clamp(min=0).minimum(boxes.new_tensor([shape[1], shape[0]])).view(-1, 4)
