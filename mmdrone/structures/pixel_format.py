"""How an image of any depth and number of bands becomes three bands of 8 bits."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from mmdrone.errors import UserError

STRETCH = 0.5, 99.5
SAMPLED_PIXELS = 2**18


class PixelFormat(NamedTuple):
    """Weights store this, so that prediction sees images as training did.

    Attributes:
        bands: The numbers, from 1, of the bands to show as red, green and blue, or of one to show as gray.
            None takes the image's own colors.
        stretch: In an image of more than 8 bits, these percentiles of its values become 0 and 255.
    """

    bands: tuple[int, ...] | None = None
    stretch: tuple[float, float] = STRETCH

    @classmethod
    def of(cls, bands: Any = None, stretch: Any = None) -> "PixelFormat":
        """Check values that come from a user or a file."""
        bands = [bands] if isinstance(bands, int) else bands
        if bands is not None and not (
            isinstance(bands, Sequence)
            and len(bands) in (1, 3)
            and all(isinstance(band, int) and band > 0 for band in bands)
        ):
            raise UserError(f"bands must be one band's number or three, counted from 1, not {bands!r}")
        low, high = map(float, stretch or STRETCH)
        return cls(tuple(bands) if bands else None, (low, high))

    def limits(self, values: np.ndarray, valid: np.ndarray | None = None) -> tuple[float, float]:
        """The `stretch` of (height, width, bands) values. All bands share it, which keeps their ratios."""
        step = max(1, int((values.shape[0] * values.shape[1] / SAMPLED_PIXELS) ** 0.5))
        sample = values[::step, ::step] if valid is None else values[::step, ::step][valid[::step, ::step]]
        sample = sample[np.isfinite(sample)]
        low, high = np.percentile(sample, self.stretch) if sample.size else (0, 0)
        return (
            (float(low), float(high)) if low < high or not sample.size else (float(sample.min()), float(sample.max()))
        )

    def to_bytes(
        self, values: np.ndarray, valid: np.ndarray | None = None, limits: tuple[float, float] | None = None
    ) -> np.ndarray:
        """Stretch (height, width, bands) values to uint8, unless they are that. A part takes its whole's `limits`."""
        if values.dtype == np.uint8:
            return values
        low, high = limits or self.limits(values, valid)
        stretched = np.empty(values.shape, np.uint8)
        for start in range(0, len(values), 512):  # a float copy of it all would take four times the room
            rows = (values[start : start + 512].astype(np.float32) - low) * (255 / ((high - low) or 1))
            stretched[start : start + 512] = np.nan_to_num(rows).clip(0, 255).round()
        return stretched


DEFAULT_PIXELS = PixelFormat()
