"""The back end that runs any OpenMMLab detector through its own `test_step`."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from mmengine.dataset import Compose, pseudo_collate

from mmdrone.data.transforms import FitImage, PackForTesting
from mmdrone.inference.backends.base import Backend
from mmdrone.structures.detections import Detections
from mmdrone.structures.meta import ModelMeta
from mmdrone.structures.nms import NMSConfig


class MMDetBackend(Backend):
    """The detector decodes and suppresses by its own `test_cfg`; `nms` adds only its score threshold and its cap.

    Args:
        pipeline: The transforms from `img` to mmdet's `inputs`; by default, our letterbox.
    """

    def __init__(self, model: Any, meta: ModelMeta, device: torch.device, pipeline: Callable | None = None) -> None:
        super().__init__(meta, f"{device} (torch, fp32)")
        self.model = model.to(device)
        self.pipeline = pipeline or Compose([FitImage(meta.image_size), PackForTesting()])

    @torch.no_grad()
    def detect(self, images: Sequence[np.ndarray], nms: NMSConfig) -> list[Detections]:
        shape = images[0].shape[:2]
        batch = pseudo_collate([self.pipeline(dict(img=image, img_shape=shape, ori_shape=shape)) for image in images])
        detections = (Detections.from_instances(sample.pred_instances) for sample in self.model.test_step(batch))
        return [found.sorted_by_score().above(nms.score_thr).take(slice(nms.max_per_img)) for found in detections]
