"""The steps that each image takes on its own, before it joins a batch."""

from pathlib import Path

import numpy as np
import torch
from mmcv.transforms import BaseTransform
from mmdet.structures import DetDataSample
from mmengine.structures import InstanceData
from mmyolo.registry import TRANSFORMS

from mmdrone.datasets.images import as_bgr, read_image, read_record
from mmdrone.models.targets import IGNORE
from mmdrone.transforms.letterbox import check_image_size, fitted_shape, pad, resize

META_KEYS = ("record", "img_id", "img_path", "ori_shape", "img_shape", "scale_factor", "pad_param")


@TRANSFORMS.register_module()
class LoadImage(BaseTransform):
    """Decode `img_path`, unless the data set has supplied the image from its cache."""

    def transform(self, results: dict) -> dict:
        if "img" not in results:
            record = results.get("record")
            results["img"] = read_record(record) if record else read_image(Path(results["img_path"]))
            results["ori_shape"] = results["img"].shape[:2]
        return results


@TRANSFORMS.register_module()
class FitImage(BaseTransform):
    """Resize so that the long side is `image_size`. Grey and BGRA arrays become BGR, as such files do."""

    def __init__(self, image_size: int) -> None:
        check_image_size(image_size)
        self.image_size = image_size

    def transform(self, results: dict) -> dict:
        original = results["ori_shape"]
        height, width = fitted_shape(original, self.image_size)
        results["img"] = resize(as_bgr(results["img"]), (height, width))
        results["img_shape"] = height, width
        results["scale_factor"] = width / original[1], height / original[0]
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
    """Centre the image in multiples of 32, with `test_margin` pixels or more to spare, as mmdet's `inputs`."""

    def __init__(self, test_margin: int = 0) -> None:
        self.margin = test_margin

    def transform(self, results: dict) -> dict:
        image, results["pad_param"] = pad(results["img"], self.margin)
        sample = DetDataSample(metainfo={key: results[key] for key in META_KEYS if key in results})
        if record := results.get("record"):
            counted = record.take(~record.ignored)
            boxes, labels = torch.from_numpy(counted.boxes).float(), torch.from_numpy(counted.labels)
            sample.gt_instances = InstanceData(bboxes=boxes, labels=labels)
        return dict(inputs=torch.from_numpy(image).permute(2, 0, 1), data_samples=sample)
