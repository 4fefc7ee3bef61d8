"""The metadata that prediction needs, as weights and exports store it."""

import json
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from mmdrone.errors import UserError
from mmdrone.structures.detections import Detections
from mmdrone.structures.tiles import MIN_TILE

METADATA_KEY = "mmdrone"
EXPORT_VERSION = 1
STORED_KEYS = "classes", "image_size", "shrink", "cost", "test_cfg", "object_size"  # ModelMeta's, in an export
# An image is tiled unasked if it would shrink this many times as much as the training images did.
TILED_BEYOND = 2
CONFIDENT = 0.4


class Complexity(NamedTuple):
    """Parameters with BatchNorm folded in, and twice the multiply-adds of the convolutions, in billions."""

    params: int
    gflops: float
    image_size: int

    def __str__(self) -> str:
        return f"{self.params:,} parameters (fused), {self.gflops:.2f} GFLOPs at {self.image_size} x {self.image_size}"


class ModelMeta(NamedTuple):
    """A model's classes, input size, complexity and NMS settings.

    Attributes:
        train_downscale: The training images' median long side over `image_size`, if it is known.
        object_size: The training objects' median long side in input pixels, if it is known.
    """

    classes: tuple[str, ...]
    image_size: int
    train_downscale: float | None
    complexity: Complexity
    test_cfg: dict[str, Any]
    object_size: float | None = None

    def tile_for(self, shape: Sequence[int]) -> int:
        """The side of the tiles that show an image at the scale of training, or 0 if it needs none."""
        span = (self.train_downscale or math.inf) * self.image_size
        return max(round(span), MIN_TILE) if max(shape[:2]) > TILED_BEYOND * span else 0

    def shows_large_objects(self, detections: Detections, shape: Sequence[int]) -> bool:
        """Whether a whole image's `detections` are so large that tiles would only enlarge them past the known sizes."""
        boxes = detections.above(CONFIDENT).boxes
        if not self.object_size or len(boxes) < 2:
            return False
        sides = (boxes[:, 2:] - boxes[:, :2]).max(1) * self.image_size / max(shape[:2])
        return bool(np.quantile(sides, 0.25) > TILED_BEYOND * self.object_size)

    def to_json(self) -> str:
        values = self._replace(complexity=self.complexity._asdict())  # type: ignore[arg-type]
        return json.dumps(dict(zip(STORED_KEYS, values), format_version=EXPORT_VERSION))

    @classmethod
    def from_json(cls, text: str, origin: object) -> "ModelMeta":
        try:
            values = json.loads(text)
            if values["format_version"] != EXPORT_VERSION:
                raise UserError(f"{origin} has format version {values['format_version']}; upgrade mmdrone to open it")
            values.setdefault("object_size")
            values |= dict(classes=tuple(map(str, values["classes"])), cost=Complexity(**values["cost"]))
            return cls(*(values[name] for name in STORED_KEYS))
        except (KeyError, TypeError, ValueError) as error:
            raise UserError(f"{origin} lacks the metadata that `mmdrone export` writes") from error
