"""Renaming an Ultralytics state dict for our modules."""

import re
from collections.abc import Mapping

import torch
from torch import Tensor, nn

from mmdrone.errors import UserError

TOWERS = dict(cv2="reg_preds", cv3="cls_preds")
LAST_CLASS_LAYER = re.compile(r"model\.\d+\.cv3\.0\.2\.bias")


def count_classes(state: Mapping[str, Tensor], origin: object) -> int:
    for name, tensor in state.items():
        if LAST_CLASS_LAYER.fullmatch(name):
            return len(tensor)
    raise UserError(f"{origin} is not the state dict of an Ultralytics detector")


def rename_tensors(model: nn.Module, state: Mapping[str, Tensor], origin: object) -> dict[str, Tensor]:
    """Give each tensor its name in `model`. One that has no place there keeps a name that says so."""
    layers = dict(enumerate(_layer_names(model)))
    renamed = {}
    for name, tensor in state.items():
        number, _, rest = name.removeprefix("model.").partition(".")
        if rest == "dfl.conv.weight":
            if not torch.equal(tensor.flatten().float(), torch.arange(tensor.numel()).float()):
                raise UserError(f"{origin}: {name} does not hold the constants 0, 1, 2 and so on")
            continue
        layer = layers.get(int(number)) if number.isdecimal() else None
        if layer == "bbox_head.head_module":
            tower, _, within = rest.partition(".")
            rest = f"{TOWERS.get(tower, tower)}.{within}"
        renamed[f"{layer}.{rest}" if layer else name] = tensor
    return renamed


def _layer_names(model: nn.Module) -> list[str | None]:
    """Our module for each of Ultralytics' layer numbers; upsampling and concatenation have numbers but no tensors."""
    backbone, neck = model.get_submodule("backbone"), model.get_submodule("neck")
    names: list[str | None] = ["backbone.stem"]
    for stage, layers in backbone.named_children():
        if isinstance(layers, nn.Sequential):
            names += [f"backbone.{stage}.{index}" for index in range(len(layers))]
    steps = range(len(list(neck.get_submodule("top_down_layers").children())))
    for step in steps:
        names += [None, None, f"neck.top_down_layers.{step}"]
    for step in steps:
        names += [f"neck.downsample_layers.{step}", None, f"neck.bottom_up_layers.{step}"]
    return [*names, "bbox_head.head_module"]
