"""The data preprocessor: from a loader's batch to the network's input."""

from collections.abc import Sequence
from typing import ClassVar

import torch
from mmengine.model import BaseDataPreprocessor
from mmyolo.registry import MODELS, TASK_UTILS
from torch import Tensor
from torch.nn.functional import pad

from mmdrone.errors import UserError
from mmdrone.models.utils.registry import build
from mmdrone.models.utils.targets import upload
from mmdrone.structures.letterbox import PAD_VALUE, Letterbox
from mmdrone.utils.fast_paths import DENSE_OUTPUT, TRAIN_STEP


def normalize(images: Tensor) -> Tensor:
    """Convert (batch, height, width, 3) uint8 BGR to (batch, 3, height, width) float32 RGB from 0 to 1."""
    return images.float().permute(0, 3, 1, 2).flip(1) / 255


@MODELS.register_module()
class DronePreprocessor(BaseDataPreprocessor):
    """Give channels-last RGB from 0 to 1. Batches from `PackForTraining` go through `augment` on the way.

    Args:
        mean: With `std`, standardize in place of dividing by 255, for a pretrained backbone. RGB, from 0 to 255.
    """

    fast_paths: ClassVar = {TRAIN_STEP: ["forward"], DENSE_OUTPUT: ["forward"]}

    def __init__(
        self, augment: dict | None = None, mean: Sequence[float] | None = None, std: Sequence[float] | None = None
    ) -> None:
        super().__init__(non_blocking=True)
        self.augment = build(TASK_UTILS, augment) if augment else None
        self.standardizes = mean is not None or std is not None
        for name, values in dict(mean=mean or (0, 0, 0), std=std or (255, 255, 255)).items():
            self.register_buffer(name, torch.tensor(values).float().view(3, 1, 1), persistent=False)

    def standardize(self, images: Tensor) -> Tensor:
        """From (batch, 3, height, width) RGB between 0 and 1 to the network's input."""
        return (images * 255 - self.mean) / self.std if self.standardizes else images

    def forward(self, data: dict, training: bool = False) -> dict:
        if "image" in data:
            if self.augment is None:
                raise UserError("batches from PackForTraining need model.data_preprocessor.augment")
            inputs, targets = self.augment(data, self.device)
            return dict(inputs=self.standardize(inputs), data_samples=targets)

        images, samples = data["inputs"], data.get("data_samples")
        height, width = Letterbox([max(image.shape[axis] for image in images) for axis in (1, 2)]).input_shape
        margins = ((0, 0, 0, width - image.shape[2], 0, height - image.shape[1]) for image in images)
        batch = torch.stack(
            [pad(image.permute(1, 2, 0), margin, value=PAD_VALUE) for image, margin in zip(images, margins)]
        )
        shapes = dict(batch_input_shape=(height, width), pad_shape=(height, width))
        if isinstance(samples, dict):  # from mmyolo's yolov5_collate
            samples = dict(samples, img_metas=[shapes] * len(batch))
        else:
            for sample in samples or ():
                sample.set_metainfo(shapes)
        inputs = self.standardize(normalize(upload(batch, self.device)))
        return dict(inputs=inputs, data_samples=self.cast_data(samples) if training else samples)
