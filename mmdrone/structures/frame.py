"""One decoded image or video frame."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np


class FrameTime(NamedTuple):
    """A frame's place in its video. It is shown at `pts` x `time_base` seconds."""

    number: int
    pts: int | None
    time_base: Fraction | None
    rate: Fraction

    @property
    def seconds(self) -> float:
        return float(
            (self.number - 1) / self.rate if self.pts is None or not self.time_base else self.pts * self.time_base
        )


@dataclass(frozen=True)
class Frame:
    """A (height, width, 3) uint8 BGR image and where it came from.

    Attributes:
        path: The image or video file, if there is one.
        time: The frame's place in its video.
        camera: Camera metadata, such as a position or a focal length. Prediction passes it on unchanged.
    """

    image: np.ndarray
    path: Path | None = None
    time: FrameTime | None = None
    camera: Mapping[str, Any] = field(default_factory=dict)
