"""Small-object detection in drone images, on OpenMMLab.

This module imports lazily, so that commands start quickly. Import `mmdrone.register` to fill the registries.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mmdrone.errors import require_extra, require_opencv

if TYPE_CHECKING:
    from mmdrone.datasets.layouts import load_split
    from mmdrone.geo.survey import map_objects
    from mmdrone.inference.detector import Detector
    from mmdrone.inference.evaluate import evaluate
    from mmdrone.tracking.tracker import Tracker

__all__ = ["Detector", "Tracker", "evaluate", "load_split", "map_objects"]
_MODULES = dict(Detector="inference.detector", evaluate="inference.evaluate", load_split="datasets.layouts")
_MODULES |= dict(map_objects="geo.survey", Tracker="tracking.tracker")


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'mmdrone' has no attribute {name!r}")
    require_opencv()
    if extra := dict(map_objects="map", Tracker="track").get(name):
        require_extra(name, extra)
    return getattr(import_module(f"mmdrone.{_MODULES[name]}"), name)
