"""A batch's labels, as the data preprocessor hands them to the head."""

from collections.abc import Mapping
from typing import NamedTuple

import torch
from mmdet.structures import DetDataSample
from mmdet.structures.bbox import get_box_tensor
from torch import Tensor

IGNORE = -1


class Targets(NamedTuple):
    """All boxes of a batch in one list. They stay on the host, which sizes the step's tensors from them.

    Attributes:
        boxes: (n, 4) float32, in input pixels.
        labels: (n,) int64; `IGNORE` marks a region that is neither object nor background.
        images: (n,) int64, each box's place in the batch.
        input_shape: Height and width of the network's input.
    """

    boxes: Tensor
    labels: Tensor
    images: Tensor
    input_shape: tuple[int, int]

    def of_images(self, rows: slice) -> "Targets":
        own = (self.images >= rows.start) & (self.images < rows.stop)
        return Targets(self.boxes[own], self.labels[own], self.images[own] - rows.start, self.input_shape)


def as_targets(samples: Targets | Mapping | list[DetDataSample]) -> Targets:
    """Convert the labels from our data preprocessor, mmyolo's or mmdet's to `Targets`."""
    if isinstance(samples, Targets):
        return samples
    if isinstance(samples, Mapping):
        rows = samples["bboxes_labels"].cpu()
        height, width = samples["img_metas"][0]["batch_input_shape"]
        return Targets(rows[:, 2:].float(), rows[:, 1].long(), rows[:, 0].long(), (height, width))
    boxes, labels, images = [], [], []
    for image, sample in enumerate(samples):
        groups = [(sample.gt_instances.bboxes, sample.gt_instances.labels)]
        if "bboxes" in (ignored := sample.get("ignored_instances", ())):
            groups.append((ignored.bboxes, torch.full((len(ignored),), IGNORE)))
        for group_boxes, group_labels in groups:
            boxes.append(get_box_tensor(group_boxes).float().cpu())
            labels.append(group_labels.cpu())
            images.append(torch.full((len(group_labels),), image))
    height, width = samples[0].batch_input_shape
    return Targets(torch.cat(boxes), torch.cat(labels), torch.cat(images), (height, width))


def upload(tensor: Tensor, device: torch.device) -> Tensor:
    """Copy a host tensor to the device without waiting for the work queued there."""
    return (tensor.pin_memory() if device.type == "cuda" else tensor).to(device, non_blocking=True)
