"""Adaptive pooling and resizing, mostly as matrix products.

These are exact, keep channels last, and have deterministic gradients, which torch's own CUDA kernels do not.
"""

import torch
from torch import Tensor, nn

from mmdrone.models.utils.cache import cache_by_shape


class Upsample(nn.Upsample):
    """Double each side by repeating pixels. In training torch's own gradient leaves channels-last, which is slow."""

    def __init__(self) -> None:
        super().__init__(scale_factor=2, mode="nearest")

    def forward(self, x: Tensor) -> Tensor:
        if not self.training:
            with torch.autocast("cuda", enabled=False):  # it would make float32 maps
                return super().forward(x)
        batch, channels, height, width = x.shape
        repeated = x.permute(0, 2, 3, 1)[:, :, None, :, None].expand(-1, -1, 2, -1, 2, -1)
        return repeated.reshape(batch, 2 * height, 2 * width, channels).permute(0, 3, 1, 2)


@cache_by_shape
def pooling_matrix(length: int, bins: tuple[int, ...], device: torch.device) -> Tensor:
    """One row for each bin of each count in `bins`. Bin i of b covers floor(iN / b) to ceil((i + 1)N / b) - 1."""
    cells, rows = torch.arange(length, device=device), []
    for count in bins:
        index = torch.arange(count, device=device)[:, None]
        inside = (((cells + 1) * count > index * length) & (cells * count < (index + 1) * length)).float()
        rows.append(inside / inside.sum(1, keepdim=True))
    return torch.cat(rows)


@cache_by_shape
def resizing_matrix(length: int, new_length: int, device: torch.device) -> Tensor:
    """Linear interpolation with the corners aligned."""
    steps = torch.arange(new_length, device=device).float()[:, None]
    places = steps * (length - 1) / steps[-1].clamp(min=1)
    return (1 - (places - torch.arange(length, device=device)).abs()).relu()


def mix_rows(x: Tensor, matrix: Tensor) -> Tensor:
    """Multiply the height axis of a (batch, channels, height, width) map by `matrix`."""
    batch, channels, height, width = x.shape
    mixed = matrix.to(x.dtype).expand(batch, -1, -1).bmm(x.permute(0, 2, 3, 1).reshape(batch, height, -1))
    return mixed.view(batch, -1, width, channels).permute(0, 3, 1, 2)


def mix_columns(x: Tensor, matrix: Tensor) -> Tensor:
    batch, channels, height, width = x.shape
    mixed = matrix.to(x.dtype).expand(batch * height, -1, -1).bmm(x.permute(0, 2, 3, 1).reshape(-1, width, channels))
    return mixed.view(batch, height, -1, channels).permute(0, 3, 1, 2)


def pool_pyramid(x: Tensor, bins: tuple[int, ...]) -> list[Tensor]:
    """Average `x` to a square of each size in `bins`, reading it only once."""
    height, width = x.shape[2:]
    strips = mix_rows(x, pooling_matrix(height, bins, x.device)).split(list(bins), dim=2)
    return [mix_columns(strip, pooling_matrix(width, (count,), x.device)) for strip, count in zip(strips, bins)]


def resize(x: Tensor, height: int, width: int) -> Tensor:
    wide = mix_columns(x, resizing_matrix(x.shape[3], width, x.device))
    return mix_rows(wide, resizing_matrix(x.shape[2], height, x.device))
