"""The anchor points of a feature pyramid: finest level first, row by row."""

from dataclasses import dataclass
from itertools import accumulate

import torch
from torch import Tensor

from mmdrone.models.utils.cache import cache_by_shape


@dataclass(frozen=True)
class Grid:
    """The levels of one input size. A cell's anchor point is its center."""

    height: int
    width: int
    strides: tuple[int, ...]

    @property
    def shapes(self) -> list[tuple[int, int]]:
        return [(self.height // stride, self.width // stride) for stride in self.strides]

    @property
    def starts(self) -> list[int]:
        """The number of each level's first anchor, followed by the count of all anchors."""
        return [0, *accumulate(rows * columns for rows, columns in self.shapes)]

    def anchors(self, device: torch.device) -> Tensor:
        """Return x, y and stride of each anchor in pixels, as float32 of shape (anchors, 3)."""
        return _anchors(self, device)

    def windows(self, boxes: Tensor) -> Tensor:
        """Find the cells whose centers lie strictly inside each box.

        Args:
            boxes: (n, 4), on the host.

        Returns:
            (n, levels, 4) int64: first column, first row, and the column and row after the last.
        """
        cells = boxes[:, None] / torch.tensor(self.strides)[:, None] - 0.5
        limit = torch.tensor(self.shapes).flip(1)
        first = (cells[..., :2].floor().long() + 1).clamp(min=0).minimum(limit)
        end = cells[..., 2:].ceil().long().minimum(limit).maximum(first)
        return torch.cat([first, end], dim=-1)

    def cover(self, windows: Tensor, images: Tensor, batch: int) -> Tensor:
        """Return a (batch, anchors) mask of the cells inside any of the `windows`, each of which is in one image."""
        masks = []
        for (rows, columns), window in zip(self.shapes, windows.unbind(1)):
            # Signed corners, summed along both axes, fill every window at once.
            left, top, right, bottom = window.unbind(1)
            corners = windows.new_zeros(batch * (rows + 1) * (columns + 1))
            ones = torch.ones_like(images)
            for row, column, sign in ((top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1)):
                corners.index_add_(0, (images * (rows + 1) + row) * (columns + 1) + column, ones, alpha=sign)
            depth = corners.view(batch, rows + 1, columns + 1).cumsum(1).cumsum(2)
            masks.append((depth[:, :rows, :columns] > 0).flatten(1))
        return torch.cat(masks, dim=1)


@cache_by_shape
def _anchors(grid: Grid, device: torch.device) -> Tensor:
    levels = []
    for stride, shape in zip(grid.strides, grid.shapes):
        centers = [torch.arange(count, device=device).float() + 0.5 for count in shape]
        y, x = torch.meshgrid(centers, indexing="ij")
        levels.append(torch.stack([x, y, torch.ones_like(x)], dim=-1).flatten(0, 1) * stride)
    return torch.cat(levels)
