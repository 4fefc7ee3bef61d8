"""What a data set may assume of its pipeline."""

from collections.abc import Sequence
from typing import Any

from mmcv.transforms import LoadAnnotations, LoadImageFromFile
from mmdet.datasets import transforms as transforms_of_mmdet

from mmdrone.data.transforms import FitImage, LoadImage, PackForTesting, PackForTraining
from mmdrone.utils.fast_paths import IMAGE_CACHE, supports


def with_our_loader(transforms: Sequence[Any], has_boxes: bool) -> list[Any]:
    """Put `LoadImage`, which knows tiles and the cache, in place of stock loaders that do the same.

    Args:
        has_boxes: The samples already hold what mmdet's LoadAnnotations would give them.
    """
    steps = list(transforms)
    if steps and _is_default(steps[0], LoadImageFromFile):
        steps[0] = LoadImage()
    if has_boxes and len(steps) > 1 and _is_default(steps[1], transforms_of_mmdet.LoadAnnotations):
        del steps[1]
    return steps


def _is_default(step: Any, kind: type) -> bool:
    return type(step) is kind and vars(step) == vars(kind())


def cached_image_size(transforms: Sequence[Any]) -> int:
    """The long side at which images can be cached; 0 unless the pipeline starts with LoadImage and FitImage."""
    steps = _image_steps(transforms)[:2]
    cacheable = len(steps) == 2 and all(supports(step, IMAGE_CACHE) for step in steps)
    return getattr(steps[1], "image_size", 0) if cacheable else 0


def has_other_transforms(transforms: Sequence[Any]) -> bool:
    """Whether a step may change the image in place, or ask the data set for more images, as ours do not."""
    return not all(
        type(step) in (LoadImage, FitImage, PackForTraining, PackForTesting) for step in _image_steps(transforms)
    )


def _image_steps(transforms: Sequence[Any]) -> list[Any]:
    return [step for step in transforms if not isinstance(step, LoadAnnotations)]
