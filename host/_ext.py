"""The compiled ops that mmcv-lite lacks, installed by mmdrone as `mmcv._ext`.

mmdet and mmyolo import this module before they read any config. NMS, RoIAlign and the focal loss come from
torchvision; every other op fails when it is called. Python prefers a compiled `_ext` in the same folder, so a full
mmcv keeps its own.
"""

import pkgutil
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any, NoReturn

import torch
from torch import Tensor
from torchvision import ops

if not hasattr(pkgutil, "find_loader"):  # mmengine looks for this module with it, and Python 3.14 has removed it
    pkgutil.find_loader = find_spec  # type: ignore[attr-defined]


def _refuse(op: str) -> NoReturn:
    raise NotImplementedError(
        f"{op} needs a compiled mmcv; with mmcv-lite, mmdrone provides only NMS, average RoIAlign "
        "and the sigmoid focal loss. Choose a part that does without it"
    )


def nms(boxes: Tensor, scores: Tensor, iou_threshold: float, offset: int) -> Tensor:
    boxes = boxes.float()
    return ops.nms(torch.cat([boxes[:, :2], boxes[:, 2:] + offset], dim=1), scores.float(), iou_threshold)


def _roi_align(
    features: Tensor,
    rois: Tensor,
    aligned_height: int,
    aligned_width: int,
    spatial_scale: float,
    sampling_ratio: int,
    pool_mode: int,
    aligned: bool,
) -> Tensor:
    if pool_mode == 0:
        _refuse("RoIAlign with max pooling")
    size = (aligned_height, aligned_width)
    return ops.roi_align(features, rois.to(features.dtype), size, spatial_scale, sampling_ratio, aligned)


def roi_align_forward(features: Tensor, rois: Tensor, output: Tensor, *_argmax: Tensor, **settings: Any) -> None:
    output.copy_(_roi_align(features, rois, **settings))


def roi_align_backward(
    grad_output: Tensor, rois: Tensor, _argmax_y: Tensor, _argmax_x: Tensor, grad_input: Tensor, **settings: Any
) -> None:
    # The op is linear, so its gradient is the same at any input.
    with torch.enable_grad():
        features = torch.zeros_like(grad_input, requires_grad=True)
        (gradient,) = torch.autograd.grad(_roi_align(features, rois, **settings), features, grad_output)
    grad_input.copy_(gradient)


def _focal_loss(logits: Tensor, labels: Tensor, weight: Tensor, gamma: float, alpha: float) -> Tensor:
    """mmdet calls this op only on CUDA. The label after the last class is the background."""
    targets = (labels[:, None] == torch.arange(logits.shape[1], device=labels.device)).float()
    loss = ops.sigmoid_focal_loss(logits.float(), targets, alpha, gamma)
    return loss * weight[labels, None] if weight.numel() else loss


def sigmoid_focal_loss_forward(logits: Tensor, labels: Tensor, weight: Tensor, output: Tensor, **settings: Any) -> None:
    output.copy_(_focal_loss(logits, labels, weight, **settings))


def sigmoid_focal_loss_backward(
    logits: Tensor, labels: Tensor, weight: Tensor, grad_input: Tensor, **settings: Any
) -> None:
    with torch.enable_grad():
        logits = logits.detach().requires_grad_()
        grad_input.copy_(torch.autograd.grad(_focal_loss(logits, labels, weight, **settings).sum(), logits)[0])


def __getattr__(name: str) -> Callable[..., NoReturn]:
    if name.startswith("__"):
        raise AttributeError(name)
    return lambda *_args, **_kwargs: _refuse(f"The op {name}")
