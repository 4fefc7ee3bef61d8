"""Mosaic, zoom, shift and flip as a single resampling of each output pixel.

Four tiles meet at a point on a canvas twice the output's size; the canvas is then zoomed about its center. As
nothing rotates, a pixel's source row depends only on its row and its source column only on its column, so the
canvas never has to be drawn.
"""

from typing import NamedTuple

import torch
from torch import Tensor


class MosaicLayout(NamedTuple):
    """How each image of a batch is made. Pairs are x, y; tiles are indexed by row, then column.

    Attributes:
        starts: (batch, 2, 2), where each tile's pixels begin in the pool.
        sizes: (batch, 2, 2, 2), each tile's width and height; 0 for an absent tile.
        meeting: (batch, 2), the canvas point where the tiles meet.
        zoom: (batch, 2); a negative x flips the image.
        center: (batch, 2), the output point where the canvas's center lands.
    """

    starts: Tensor
    sizes: Tensor
    meeting: Tensor
    zoom: Tensor
    center: Tensor


def render(pool: Tensor, layout: MosaicLayout, size: int) -> Tensor:
    """Draw the batch with bilinear sampling.

    Args:
        pool: int32 pixels of four bytes each, every image row by row. The first pixel is the fill color.

    Returns:
        (batch, 3, size, size) float32, from 0 to 255.
    """
    pixels = torch.arange(size, device=pool.device) + 0.5
    canvas = (pixels - layout.center[..., None]) / layout.zoom[..., None] + (size - 0.5)
    before = canvas.floor()
    x_share, y_share = (canvas - before).unbind(1)
    x, y = before.long().unbind(1)
    widths, heights = layout.sizes.unbind(-1)
    image = torch.arange(len(x), device=pool.device)[:, None]
    shifts = 8 * torch.arange(3, dtype=torch.int32, device=pool.device)[:, None, None]

    def locate(position: Tensor, meeting: Tensor, extents: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Along one axis: the side of the meeting point, the place in both tiles there, and whether they reach it."""
        past = position >= meeting[:, None]
        extent = extents[image, past.long()]
        place = (position - meeting[:, None])[..., None] + extent * ~past[..., None]
        return past, place, (place >= 0) & (place < extent) & ((position >= 0) & (position < 2 * size))[..., None]

    def sample(column: Tensor, row: Tensor) -> Tensor:
        right, in_row, x_inside = locate(column, layout.meeting[:, 0], widths.transpose(1, 2))
        below, in_column, y_inside = locate(row, layout.meeting[:, 1], heights)
        # A sum with `outside` in it is negative, and so is clamped to the fill pixel.
        outside = -len(pool)
        row_start = layout.starts[image, below.long()] + in_column * widths[image, below.long()]
        row_start, in_row = row_start.where(y_inside, outside), in_row.where(x_inside, outside)
        index = torch.where(right[:, None], row_start[:, :, 1:], row_start[:, :, :1])
        index += torch.where(below[:, :, None], in_row[:, None, :, 1], in_row[:, None, :, 0])
        # Shifts, unlike a view of the bytes, let torch.compile fuse all of this into one pass.
        return (pool[index.clamp_(min=0)][:, None] >> shifts).bitwise_and_(255).float()

    upper, lower = (sample(x, row).lerp_(sample(x + 1, row), x_share[:, None, None]) for row in (y, y + 1))
    return upper.lerp_(lower, y_share[:, None, :, None])


def place_boxes(boxes: Tensor, tiles: Tensor, layout: MosaicLayout, size: int) -> tuple[Tensor, Tensor]:
    """Move (n, 4) boxes from their tiles, numbered through the batch, to the output.

    Returns:
        The boxes clipped to the canvas and zoomed, and the same clipped to the output.
    """
    image = tiles // 4
    is_before = torch.stack([tiles % 2 == 0, tiles % 4 < 2], dim=1)
    origin = layout.meeting[image] - layout.sizes.view(-1, 2)[tiles] * is_before
    on_canvas = (boxes.view(-1, 2, 2) + origin[:, None]).clamp(0, 2 * size)
    corners = (on_canvas - size) * layout.zoom[image, None] + layout.center[image, None]
    zoomed = torch.cat([corners[:, 0].minimum(corners[:, 1]), corners[:, 0].maximum(corners[:, 1])], dim=1)
    return zoomed, zoomed.clamp(0, size)
