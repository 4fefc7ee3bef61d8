"""Stopping a run that would learn from no labels."""

from collections.abc import Mapping
from typing import Any

from mmengine.dist import all_gather_object
from mmengine.hooks import Hook
from mmengine.runner import Runner

from mmdrone.errors import UserError
from mmdrone.models.utils.targets import IGNORE


class LabelCheckHook(Hook):
    """Stop after the first epoch if none of its batches held a label. `DroneRunner` adds this hook to every run."""

    priority = "VERY_HIGH"
    saw_labels = False

    def before_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None) -> None:
        self.saw_labels = self.saw_labels or _has_labels(data_batch)

    def after_train_epoch(self, runner: Runner) -> None:
        if not any(all_gather_object(self.saw_labels)):
            raise UserError("no batch of a whole epoch held a label; check the transforms of the training pipeline")


def _has_labels(batch: dict) -> bool:
    if "labels" in batch:
        return any((labels != IGNORE).any() for labels in batch["labels"])
    samples = batch["data_samples"]
    if isinstance(samples, Mapping):  # from mmyolo's yolov5_collate
        return len(samples["bboxes_labels"]) > 0
    if "bboxes" not in samples[0].get("gt_instances", ()):
        raise UserError("the training pipeline gives no boxes; add LoadAnnotations")
    return any(len(sample.gt_instances) for sample in samples)
