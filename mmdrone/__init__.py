"""Small-object detection in drone images, on OpenMMLab.

This module stays free of torch so that commands start quickly. Import `mmdrone.register` to fill the registries.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mmdrone.inference.detector import Detector

__all__ = ["Detector"]


def __getattr__(name: str) -> Any:
    if name != "Detector":
        raise AttributeError(f"module 'mmdrone' has no attribute {name!r}")
    from mmdrone.errors import require_opencv

    require_opencv()
    from mmdrone.inference.detector import Detector

    return Detector
