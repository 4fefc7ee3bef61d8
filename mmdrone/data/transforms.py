"""The per-image transforms of the pipelines."""

from pathlib import Path
from typing import ClassVar

import numpy as np
import torch
from mmcv.transforms import BaseTransform
from mmdet.structures import DetDataSample
from mmengine.structures import InstanceData
from mmyolo.registry import TRANSFORMS

from mmdrone.io.images import as_bgr, read_image, read_view
from mmdrone.models.utils.targets import IGNORE
from mmdrone.structures.letterbox import Letterbox, check_image_size
from mmdrone.utils.fast_paths import IMAGE_CACHE

META_KEYS = ("record", "img_id", "img_path", "ori_shape", "img_shape", "scale_factor", "pad_param")


@TRANSFORMS.register_module()
class LoadImage(BaseTransform):
    """Decode `img_path`, unless the data set has supplied the image from its cache."""

    fast_paths: ClassVar = {IMAGE_CACHE: ["transform"]}

    def transform(self, results: dict) -> dict:
        if "img" not in results:
            record = results.get("record")
            results["img"] = read_view(record) if record else read_image(Path(results["img_path"]))
            results["ori_shape"] = results["img"].shape[:2]
        return results


@TRANSFORMS.register_module()
class FitImage(BaseTransform):
    """Resize so that the long side is `image_size`. Gray and BGRA arrays become BGR, as such files do."""

    fast_paths: ClassVar = {IMAGE_CACHE: ["transform"]}

    def __init__(self, image_size: int) -> None:
        check_image_size(image_size)
        self.image_size = image_size

    def transform(self, results: dict) -> dict:
        letterbox = Letterbox(results["ori_shape"], self.image_size)
        results["img"] = letterbox.resize(as_bgr(results["img"]))
        results["img_shape"], results["scale_factor"] = letterbox.resized_shape, letterbox.scale_factor
        return results


@TRANSFORMS.register_module()
class PackForTraining(BaseTransform):
    """Give the image with its boxes and labels as plain arrays, which `BatchAugment` takes."""

    def transform(self, results: dict) -> dict:
        record = results["record"]
        packed = dict(
            image=results["img"],
            boxes=record.boxes * np.tile(results["scale_factor"], 2),
            labels=np.where(record.ignored, IGNORE, record.labels),
        )
        if window := results.get("window"):
            packed.update(window=window, box_weights=results["class_weights"][record.labels] * ~record.ignored)
        return packed


@TRANSFORMS.register_module()
class PackForTesting(BaseTransform):
    """Center the image in multiples of 32, with `test_margin` pixels or more to spare, as mmdet's `inputs`."""

    def __init__(self, test_margin: int = 0) -> None:
        self.margin = test_margin

    def transform(self, results: dict) -> dict:
        letterbox = Letterbox(results["img"].shape, margin=self.margin)
        image, results["pad_param"] = letterbox(results["img"]), letterbox.padding
        sample = DetDataSample(metainfo={key: results[key] for key in META_KEYS if key in results})
        if record := results.get("record"):
            counted = record.take(~record.ignored)
            boxes, labels = torch.from_numpy(counted.boxes).float(), torch.from_numpy(counted.labels)
            sample.gt_instances = InstanceData(bboxes=boxes, labels=labels)
        return dict(inputs=torch.from_numpy(image).permute(2, 0, 1), data_samples=sample)
