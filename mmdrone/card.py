"""What weights and exports say about themselves, in plain values."""

import json
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from mmdrone.datasets.tiles import MIN_TILE
from mmdrone.errors import UserError

METADATA_KEY = "mmdrone"
EXPORT_VERSION = 1
# An image is tiled unasked if it would shrink this many times as much as the training images did.
TILED_BEYOND = 2


class Cost(NamedTuple):
    """Parameters with BatchNorm folded in, and twice the multiply-adds of the convolutions, in billions."""

    params: int
    gflops: float
    image_size: int

    def __str__(self) -> str:
        return f"{self.params:,} parameters (fused), {self.gflops:.2f} GFLOPs at {self.image_size} x {self.image_size}"


class Card(NamedTuple):
    """`shrink` is how many pixels of a training image went into one of the input, if that is known."""

    classes: tuple[str, ...]
    image_size: int
    shrink: float | None
    cost: Cost
    test_cfg: dict[str, Any]

    def tile_for(self, shape: Sequence[int]) -> int:
        """The side of the tiles that show an image at the scale of training, or 0 if it needs none."""
        span = (self.shrink or math.inf) * self.image_size
        return max(round(span), MIN_TILE) if max(shape[:2]) > TILED_BEYOND * span else 0

    def to_json(self) -> str:
        return json.dumps(dict(self._asdict(), format_version=EXPORT_VERSION, cost=self.cost._asdict()))

    @classmethod
    def from_json(cls, text: str, origin: object) -> "Card":
        try:
            values = json.loads(text)
            if values["format_version"] != EXPORT_VERSION:
                raise UserError(f"{origin} has format version {values['format_version']}; upgrade mmdrone to open it")
            values |= dict(classes=tuple(map(str, values["classes"])), cost=Cost(**values["cost"]))
            return cls(*(values[name] for name in cls._fields))
        except (KeyError, TypeError, ValueError) as error:
            raise UserError(f"{origin} lacks the metadata that `mmdrone export` writes") from error
