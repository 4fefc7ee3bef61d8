"""The back end that runs any OpenMMLab detector through its own `test_step`."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import torch
from mmengine.dataset import Compose, pseudo_collate

from mmdrone.data.transforms import FitImage, PackForTesting
from mmdrone.engine.device import CUDA_LOCK, MicroBatcher
from mmdrone.inference.backends.base import Backend
from mmdrone.structures.detections import Detections
from mmdrone.structures.meta import ModelMeta
from mmdrone.structures.nms import NMSConfig, suppress


class MMDetBackend(Backend):
    """The detector decodes and suppresses by its own `test_cfg`, at the IoU of `nms`, which also filters the result.

    Args:
        pipeline: The transforms from `img` to mmdet's `inputs`; by default, our letterbox.
    """

    def __init__(self, model: Any, meta: ModelMeta, device: torch.device, pipeline: Callable | None = None) -> None:
        super().__init__(meta, f"{device} (torch, fp32)")
        self.model, self.batcher = model.to(device), MicroBatcher("prediction")
        if device.type == "cuda":
            self.lock = CUDA_LOCK
        self.pipeline = pipeline or Compose([FitImage(meta.image_size), PackForTesting(meta.test_margin)])

    def detect(self, images: Sequence[np.ndarray], nms: NMSConfig) -> list[Detections]:
        return self.batcher.map(partial(self._detect, nms=nms), images)

    @torch.no_grad()
    def _detect(self, images: Sequence[np.ndarray], nms: NMSConfig) -> list[Detections]:
        shape = images[0].shape[:2]
        batch = pseudo_collate(
            [
                self.pipeline(dict(img=image, img_shape=shape, ori_shape=shape, img_id=0, img_path=None, instances=[]))
                for image in images
            ]
        )
        replaced: list[tuple[dict, float]] = []
        for owner in (self.model, getattr(self.model, "bbox_head", None), getattr(self.model, "roi_head", None)):
            test_cfg = getattr(owner, "test_cfg", None) or {}
            if not nms.multi_label and "iou_threshold" in (own := test_cfg.get("rcnn", test_cfg).get("nms") or {}):
                replaced.append((own, own["iou_threshold"]))
                own["iou_threshold"] = nms.iou_thr
        try:
            samples = self.model.test_step(batch)
        finally:
            for own, threshold in reversed(replaced):
                own["iou_threshold"] = threshold
        detections = (
            Detections.from_instances(sample.pred_instances).sorted_by_score().above(nms.score_thr)
            for sample in samples
        )
        return [found.take(slice(nms.max_per_img)) if nms.multi_label else suppress(found, nms) for found in detections]
