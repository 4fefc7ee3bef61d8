"""The data preprocessor: from a loader's batch to the network's input."""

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
    """Give channels-last RGB from 0 to 1. Batches from `PackForTraining` go through `augment` on the way."""

    fast_paths: ClassVar = {TRAIN_STEP: ["forward"], DENSE_OUTPUT: ["forward"]}

    def __init__(self, augment: dict | None = None) -> None:
        super().__init__(non_blocking=True)
        self.augment = build(TASK_UTILS, augment) if augment else None

    def forward(self, data: dict, training: bool = False) -> dict:
        if "image" in data:
            if self.augment is None:
                raise UserError("batches from PackForTraining need model.data_preprocessor.augment")
            inputs, targets = self.augment(data, self.device)
            return dict(inputs=inputs, data_samples=targets)

        images, samples = data["inputs"], data["data_samples"]
        height, width = Letterbox([max(image.shape[axis] for image in images) for axis in (1, 2)]).input_shape
        margins = ((0, 0, 0, width - image.shape[2], 0, height - image.shape[1]) for image in images)
        batch = torch.stack(
            [pad(image.permute(1, 2, 0), margin, value=PAD_VALUE) for image, margin in zip(images, margins)]
        )
        for sample in samples:
            sample.set_metainfo(dict(batch_input_shape=(height, width), pad_shape=(height, width)))
        inputs = normalize(upload(batch, self.device))
        return dict(inputs=inputs, data_samples=self.cast_data(samples) if training else samples)
