"""YOLO11's five sizes."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from mmyolo.models.utils import make_divisible, make_round

from mmdrone.errors import UserError

ScaleSetting = str | Mapping[str, Any]


class Scale(NamedTuple):
    depth: float
    width: float
    max_channels: int = 1024
    c3k_everywhere: bool = False

    def channels(self, base: int) -> int:
        return make_divisible(min(base, self.max_channels), self.width)

    @property
    def repeats(self) -> int:
        return make_round(2, self.depth)


SCALES = {
    "n": Scale(0.5, 0.25),
    "s": Scale(0.5, 0.5),
    "m": Scale(0.5, 1.0, 512, True),
    "l": Scale(1.0, 1.0, 512, True),
    "x": Scale(1.0, 1.5, 512, True),
}


def get_scale(setting: ScaleSetting) -> Scale:
    """Look a scale up by its letter, or make one from a dict of `Scale`'s fields."""
    if isinstance(setting, Mapping):
        return Scale(**setting)
    if setting not in SCALES:
        raise UserError(f"scale must be one of {', '.join(SCALES)}, not {setting!r}")
    return SCALES[setting]
