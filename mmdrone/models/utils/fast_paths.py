"""Which part of a detector, if any, rules out a fast path."""

from typing import Any

from mmdet.models.detectors import SingleStageDetector

from mmdrone.utils.fast_paths import DENSE_OUTPUT, TRAIN_STEP, inherits_methods, supports

# mmdet's single-stage detector cannot declare anything itself. These are the methods that each path skips.
SKIPPED_METHODS = {TRAIN_STEP: ("train_step", "forward", "loss"), DENSE_OUTPUT: ("test_step", "forward", "predict")}


def unsupported_part(model: Any, path: str) -> str | None:
    """The class name of the detector, head or data preprocessor that does not support `path`, or None if all do."""
    if not (supports(model, path) or inherits_methods(model, SingleStageDetector, SKIPPED_METHODS[path])):
        return type(model).__name__
    return next(
        (type(part).__name__ for part in (model.bbox_head, model.data_preprocessor) if not supports(part, path)), None
    )
