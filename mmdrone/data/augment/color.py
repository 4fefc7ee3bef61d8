"""Color jitter, for whole batches and for single windows."""

import math

import numpy as np
import torch
from torch import Tensor

BGR_LUMA = 0.114, 0.587, 0.299


def color_matrix(shift: float, saturation_factor: float, value_factor: float) -> np.ndarray:
    """`jitter_hsv`'s three changes to first order, as a (3, 3) matrix for BGR pixels, which takes a single pass."""
    cos, sin = math.cos(math.tau * shift), math.sin(math.tau * shift)
    across_gray = np.array([[0, 1, -1], [-1, 0, 1], [1, -1, 0]]) / math.sqrt(3)
    turn = cos * np.eye(3) + (1 - cos) / 3 + sin * across_gray
    return value_factor * (saturation_factor * np.eye(3) + (1 - saturation_factor) * np.array(BGR_LUMA)) @ turn


def jitter_hsv(images: Tensor, changes: Tensor) -> Tensor:
    """Shift the hue, and multiply saturation and value, each of which stays at most 1.

    Args:
        images: (batch, 3, height, width) RGB from 0 to 1.
        changes: (batch, 3): the shift in turns, and the two factors.
    """
    shift, saturation_factor, value_factor = changes[:, :, None, None].unbind(1)
    red, green, blue = images.unbind(1)
    value = red.maximum(green).maximum(blue)
    chroma = value - red.minimum(green).minimum(blue)
    # Hue is kept in sixths of a turn.
    hue = torch.where(
        value == red, green - blue, torch.where(value == green, blue - red + 2 * chroma, red - green + 4 * chroma)
    )
    hue = hue / chroma.clamp(min=1e-8) + 6 * shift
    saturation = (chroma / value.clamp(min=1e-8) * saturation_factor).clamp(max=1)
    value = (value * value_factor).clamp(max=1)
    chroma = value * saturation

    def channel(own_hue: int) -> Tensor:
        """A channel is full within one sixth of its own hue, and has lost all of the chroma at two."""
        offset = hue - own_hue
        distance = (offset - 6 * (offset / 6).round()).abs()
        return value - chroma * (distance - 1).clamp(0, 1)

    return torch.stack([channel(own_hue) for own_hue in (0, 2, 4)], dim=1)
