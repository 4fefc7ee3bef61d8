"""The data preprocessor that adapts our batches to the detectors of mmdet and mmyolo."""

from collections.abc import Sequence

import torch
from mmdet.structures import DetDataSample
from mmengine.structures import InstanceData
from mmyolo.registry import MODELS
from torch import Tensor
from torch.nn.functional import pad

from mmdrone.data.preprocessor import DronePreprocessor
from mmdrone.models.utils.targets import IGNORE, Targets
from mmdrone.structures.letterbox import PAD_VALUE


@MODELS.register_module()
class StockPreprocessor(DronePreprocessor):
    """Normalize as the stock preprocessors do, and give targets as they do.

    Args:
        as_table: Give targets as mmyolo's one table, which has no place for ignored regions.
        square: Pad test images to a square, for SSD, whose last layers need its full input.
        pad_size_divisor: Pad inputs on the right and below to multiples of this.
    """

    def __init__(
        self,
        augment: dict | None = None,
        mean: Sequence[float] = (0, 0, 0),
        std: Sequence[float] = (1, 1, 1),
        bgr_to_rgb: bool = False,
        as_table: bool = False,
        square: bool = False,
        pad_size_divisor: int = 32,
    ) -> None:
        super().__init__(augment, mean, std)
        self.standardizes = False  # `forward` does it, in the model's order of channels
        self.bgr_to_rgb = bgr_to_rgb
        self.as_table = as_table
        self.square, self.pad_size_divisor = square, pad_size_divisor

    def forward(self, data: dict, training: bool = False) -> dict:
        if "image" not in data and data.get("data_samples"):
            data = dict(data, inputs=list(map(_pad_bottom_right, data["inputs"], data["data_samples"])))
        batch = super().forward(data, training)
        rgb, samples = batch["inputs"] * 255, batch["data_samples"]
        sides = [max(rgb.shape[2:])] * 2 if self.square else rgb.shape[2:]
        height, width = (side + -side % self.pad_size_divisor for side in sides)
        rgb = pad(rgb, (0, width - rgb.shape[3], 0, height - rgb.shape[2]), value=PAD_VALUE)
        # Some stock heads cannot take channels-last maps.
        inputs = (((rgb if self.bgr_to_rgb else rgb.flip(1)) - self.mean) / self.std).contiguous()
        shapes = dict.fromkeys(("batch_input_shape", "pad_shape"), tuple(rgb.shape[2:]))
        if isinstance(samples, Targets):
            if self.as_table:
                table = torch.column_stack([samples.images, samples.labels, samples.boxes])[samples.labels != IGNORE]
                return dict(
                    inputs=inputs, data_samples=dict(bboxes_labels=table.to(self.device), img_metas=[shapes] * len(rgb))
                )
            samples = self.cast_data([_to_data_sample(samples, image) for image in range(len(rgb))])
        for sample in samples or ():
            sample.set_metainfo(dict(shapes, border=sample.get("pad_param")))  # CenterNet's name for the padding
        return dict(inputs=inputs, data_samples=samples)


def _pad_bottom_right(image: Tensor, sample: DetDataSample) -> Tensor:
    """Move the padding to the right and below, as mmdet's heads undo only the scale."""
    top, bottom, left, right = sample.get("pad_param", (0, 0, 0, 0))
    sample.set_metainfo(dict(pad_param=(0, top + bottom, 0, left + right)))
    return image.roll((-top, -left), dims=(1, 2))


def _to_data_sample(targets: Targets, image: int) -> DetDataSample:
    sample = DetDataSample(metainfo=dict(img_shape=targets.input_shape))
    own, ignored = targets.images == image, targets.labels == IGNORE
    sample.gt_instances, sample.ignored_instances = (
        InstanceData(bboxes=targets.boxes[rows], labels=targets.labels[rows])
        for rows in (own & ~ignored, own & ignored)
    )
    return sample
