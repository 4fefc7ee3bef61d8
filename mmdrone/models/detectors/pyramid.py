"""Finding very large objects with a network that has learnt from small windows."""

from typing import Any, ClassVar

import torch
from mmdet.structures import SampleList
from mmyolo.models import YOLODetector
from mmyolo.registry import MODELS
from torch import Tensor
from torch.nn.functional import pad

from mmdrone.structures.letterbox import PAD_VALUE
from mmdrone.utils.fast_paths import DENSE_OUTPUT


@MODELS.register_module()
class PyramidDetector(YOLODetector):
    """Predict on the input, and with the same weights on a small copy of it, in which a large object is a usual one.

    Training is `YOLODetector`'s. The small copy adds 1 / `downscale` ** 2 to the FLOPs, and they are counted.

    Args:
        downscale: How many times smaller the copy is; 2, 4, 8 or 16.
        min_side: The copy gives only boxes with a side over this many of the input's pixels.
    """

    fast_paths: ClassVar = {DENSE_OUTPUT: ["test_step", "forward", "predict"]}

    def __init__(self, *args: Any, downscale: int = 8, min_side: float = 224, **kwargs: Any) -> None:
        if downscale not in (2, 4, 8, 16):
            raise ValueError(f"downscale must be 2, 4, 8 or 16, not {downscale!r}")
        super().__init__(*args, **kwargs)
        self.downscale, self.min_side = downscale, min_side

    def downscaled(self, images: Tensor) -> Tensor:
        """The small copy, padded on the right and below to whole cells of the coarsest level."""
        batch, channels, height, width = images.shape
        # Not avg_pool2d, for which OpenVINO pads the three channels to 16, and takes an eighth of a frame's time.
        small = images.reshape(batch, channels, -1, self.downscale, width).mean(3)
        small = small.reshape(batch, channels, height // self.downscale, -1, self.downscale).mean(4)
        step = max(self.bbox_head.head_module.featmap_strides)
        rows, columns = ((side + step - 1) // step * step - side for side in small.shape[2:])
        return pad(small, (0, columns, 0, rows), value=PAD_VALUE / 255)

    def predict_dense(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """`YOLO11Head.predict_dense` for the input's anchors, followed by the copy's."""
        (scores, boxes), (coarse_scores, coarse_boxes) = (
            self.bbox_head.predict_dense(self.extract_feat(x), x.shape[2:]) for x in (images, self.downscaled(images))
        )
        coarse_boxes = coarse_boxes * self.downscale
        large = (coarse_boxes[..., 2:] - coarse_boxes[..., :2]).amax(-1, keepdim=True) > self.min_side
        return torch.cat([scores, coarse_scores * large], dim=1), torch.cat([boxes, coarse_boxes], dim=1)

    def predict(self, batch_inputs: Tensor, batch_data_samples: SampleList, rescale: bool = True) -> SampleList:
        metas = [sample.metainfo for sample in batch_data_samples]
        results = self.bbox_head.postprocess(*self.predict_dense(batch_inputs), metas, rescale)
        return self.add_pred_to_datasample(batch_data_samples, results)

    def _forward(self, batch_inputs: Tensor, batch_data_samples: SampleList | None = None) -> tuple[list, list]:
        """The class maps and the box maps of the input's levels, followed by those of the copy's."""
        fine, coarse = (self.bbox_head(self.extract_feat(x)) for x in (batch_inputs, self.downscaled(batch_inputs)))
        return fine[0] + coarse[0], fine[1] + coarse[1]
