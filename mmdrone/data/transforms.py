"""The per-image transforms of the pipelines. They read and write mmdet's standard keys."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

import numpy as np
import torch
from mmcv.transforms import BaseTransform
from mmdet.datasets.transforms import PackDetInputs
from mmdet.structures.bbox import HorizontalBoxes, get_box_tensor
from mmyolo.registry import TRANSFORMS
from torch import Tensor

from mmdrone.errors import UserError
from mmdrone.io.images import as_bgr, read_image, read_view
from mmdrone.models.utils.targets import IGNORE
from mmdrone.structures.letterbox import Letterbox, check_image_size
from mmdrone.utils.fast_paths import IMAGE_CACHE

META_KEYS = (
    "record",
    "img_id",
    "img_path",
    "ori_shape",
    "img_shape",
    "scale_factor",
    "pad_param",
    "flip",
    "flip_direction",
)


def box_keys(boxes: np.ndarray, labels: np.ndarray, ignored: np.ndarray) -> dict:
    """The keys that mmdet's LoadAnnotations writes."""
    tensor = torch.from_numpy(boxes.astype(np.float32).reshape(-1, 4))
    return dict(
        gt_bboxes=HorizontalBoxes(tensor, clone=False),
        gt_bboxes_labels=labels.astype(np.int64),
        gt_ignore_flags=ignored.astype(bool),
    )


@TRANSFORMS.register_module()
class LoadImage(BaseTransform):
    """Decode `img_path` unless `img` is there already, and load the boxes of another data set's `instances`."""

    fast_paths: ClassVar = {IMAGE_CACHE: ["transform"]}

    def transform(self, results: dict) -> dict:
        record = results.get("record")
        if "img" not in results:
            results["img"] = read_view(record) if record else read_image(Path(results["img_path"]))
            results["ori_shape"] = results["img"].shape[:2]
        results["img_shape"] = results["img"].shape[:2]
        if record is None and "instances" in results:
            columns = ([one[key] for one in results["instances"]] for key in ("bbox", "bbox_label", "ignore_flag"))
            results.update(box_keys(*map(np.array, columns)))
        return results


@TRANSFORMS.register_module()
class FitImage(BaseTransform):
    """Resize the image and its boxes to a long side of `image_size` x `ratio`. Gray and BGRA arrays become BGR."""

    fast_paths: ClassVar = {IMAGE_CACHE: ["transform"]}

    def __init__(self, image_size: int, ratio: float = 1) -> None:
        check_image_size(image_size)
        self.image_size = round(image_size * ratio)

    def transform(self, results: dict) -> dict:
        # A cached image has been resized already, and its boxes have not.
        letterbox = Letterbox(results.pop("uncached_shape", results["img"].shape), self.image_size)
        results["img"], results["img_shape"] = (
            letterbox.resize(as_bgr(_as_bytes(results["img"]))),
            letterbox.resized_shape,
        )
        results["scale_factor"] = tuple(np.multiply(results.get("scale_factor", 1), letterbox.scale_factor).tolist())
        if "gt_bboxes" in results:
            factors = torch.tensor(letterbox.scale_factor * 2, dtype=torch.float64)
            results["gt_bboxes"] = HorizontalBoxes((_boxes_of(results) * factors).float(), clone=False)
        return results


@TRANSFORMS.register_module()
class PackForTraining(PackDetInputs):
    """Give the image with its boxes and labels as plain arrays, which `BatchAugment` takes.

    Args:
        meta_keys: Also give mmdet's `data_samples`, with these keys, for a hook or a tool that reads them.
    """

    def __init__(self, meta_keys: Sequence[str] = ()) -> None:
        super().__init__(meta_keys)

    def transform(self, results: dict) -> dict:
        if "gt_bboxes" not in results:
            raise UserError("the training pipeline gives no boxes; add LoadAnnotations")
        labels = results["gt_bboxes_labels"]
        ignored = np.asarray(results.get("gt_ignore_flags", False), dtype=bool)
        packed = dict(
            image=_as_bytes(results["img"]), boxes=_boxes_of(results).numpy(), labels=np.where(ignored, IGNORE, labels)
        )
        if window := results.get("window"):
            packed.update(window=window, box_weights=results["class_weights"][labels] * ~ignored)
        return packed | (super().transform(results) if self.meta_keys else {})


@TRANSFORMS.register_module()
class PackForTesting(PackDetInputs):
    """Center the image in multiples of 32, with `test_margin` pixels or more to spare, and pack it as mmdet does."""

    def __init__(self, test_margin: int = 0, meta_keys: Sequence[str] = META_KEYS) -> None:
        super().__init__(meta_keys)
        self.margin = test_margin

    def transform(self, results: dict) -> dict:
        letterbox = Letterbox(results["img"].shape, margin=self.margin)
        results.update(pad_param=letterbox.padding, scale_factor=results.get("scale_factor", (1.0, 1.0)))
        packed = super().transform(
            {key: value for key, value in results.items() if key != "img" or key in self.meta_keys}
        )
        return dict(packed, inputs=torch.from_numpy(letterbox(results["img"])).permute(2, 0, 1))


def _boxes_of(results: dict) -> Tensor:
    boxes = results["gt_bboxes"]
    return torch.from_numpy(boxes) if isinstance(boxes, np.ndarray) else get_box_tensor(boxes)


def _as_bytes(image: np.ndarray) -> np.ndarray:
    """Some stock transforms leave floats, or a reversed view."""
    return np.ascontiguousarray(image.round().clip(0, 255).astype(np.uint8) if image.dtype.kind == "f" else image)
