"""The metadata that prediction needs, as weights and exports store it."""

import json
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from mmdrone.errors import UserError
from mmdrone.structures.letterbox import Letterbox
from mmdrone.structures.pixel_format import DEFAULT_PIXELS, PixelFormat
from mmdrone.structures.tiles import MIN_TILE

METADATA_KEY = "mmdrone"
EXPORT_VERSION = 1
STORED_KEYS = "classes", "image_size", "shrink", "cost", "test_cfg", "object_size"  # ModelMeta's first, in an export
# An image is tiled unasked if it would shrink this many times as much as the training images did.
TILED_BEYOND = 2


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
        test_margin: The least padding of an input, as in `Letterbox`.
    """

    classes: tuple[str, ...]
    image_size: int
    train_downscale: float | None
    complexity: Complexity
    test_cfg: dict[str, Any]
    object_size: float | None = None
    pixels: PixelFormat = DEFAULT_PIXELS
    test_margin: int = 0

    def at_size(self, size: int) -> "ModelMeta":
        """For another input size. The convolutions' arithmetic grows with the area."""
        gflops = self.complexity.gflops * (size / self.complexity.image_size) ** 2
        return self._replace(image_size=size, complexity=Complexity(self.complexity.params, gflops, size))

    def letterbox(self, shape: Sequence[int]) -> Letterbox:
        return Letterbox(shape, self.image_size, self.test_margin)

    def tile_for(self, shape: Sequence[int]) -> int:
        """The side of the tiles that show an image at the scale of training, or 0 if it needs none."""
        span = (self.train_downscale or math.inf) * self.image_size
        return max(round(span), MIN_TILE) if max(shape[:2]) > TILED_BEYOND * span else 0

    def to_json(self, **extras: Any) -> str:
        values = self._replace(complexity=self.complexity._asdict())  # type: ignore[arg-type]
        return json.dumps(
            dict(
                zip(STORED_KEYS, values),
                **self.pixels._asdict(),
                test_margin=self.test_margin,
                **extras,
                format_version=EXPORT_VERSION,
            )
        )

    @classmethod
    def from_json(cls, text: str, origin: object) -> "ModelMeta":
        try:
            values = json.loads(text)
            if values["format_version"] != EXPORT_VERSION:
                raise UserError(f"{origin} has format version {values['format_version']}; upgrade mmdrone to open it")
            if values.get("end_to_end"):
                raise UserError(
                    f"{origin} holds resizing and NMS, for other runtimes; export again without --end-to-end"
                )
            values.setdefault("object_size")
            values |= dict(classes=tuple(map(str, values["classes"])), cost=Complexity(**values["cost"]))
            pixels = PixelFormat.of(values.get("bands"), values.get("stretch"))
            return cls(*(values[name] for name in STORED_KEYS), pixels, int(values.get("test_margin", 0)))  # type: ignore[call-arg]
        except (KeyError, TypeError, ValueError) as error:
            raise UserError(f"{origin} lacks the metadata that `mmdrone export` writes") from error
