"""The description of a model that travels inside its weights file.

mmengine imports and calls any dotted name given as a `type`, and some parts open the paths they are given. A
description may come from a stranger, so it is data: registered parts, numbers and plain words.
"""

import copy
import json
import re
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from mmdet import registry as mmdet_registry
from mmengine import registry as mmengine_registry
from mmengine.config import ConfigDict
from mmengine.registry import DefaultScope
from mmyolo import registry as mmyolo_registry
from torch import nn

from mmdrone.errors import UserError, building
from mmdrone.shipped import MODEL_PACKAGES

LOADING_KEYS = frozenset({"init_cfg", "pretrained", "custom_imports", "_scope_", "teacher_config", "teacher_ckpt"})
PLAIN_WORD = re.compile(r"\w*", re.ASCII)
REGISTRIES = dict(mmyolo=mmyolo_registry, mmengine=mmengine_registry, mmdet=mmdet_registry)


def describe(model_cfg: Mapping) -> dict:
    """Reduce a model's config to JSON values, without what only its initialisation needs."""
    text = json.dumps(model_cfg, default=lambda part: getattr(part, "__name__", repr(part)))
    return json.loads(text, object_hook=lambda part: {key: part[key] for key in part if key not in LOADING_KEYS})


def trusted(description: Any, origin: object) -> ConfigDict:
    """Return a description as a model config, or refuse it."""
    for package in (*MODEL_PACKAGES, "mmyolo.models"):
        import_module(package)
    if not isinstance(description, dict):
        raise UserError(f"{origin} does not describe its model; use tools/test.py with its config")
    if fault := _find_fault(description, key=""):
        raise UserError(
            f"{origin} describes its model with {fault}; if you trust it, use tools/test.py with its config"
        )
    return ConfigDict(description)


def build_model(model_cfg: Mapping) -> nn.Module:
    with building("the model"), DefaultScope.overwrite_default_scope("mmyolo"):
        return mmyolo_registry.MODELS.build(copy.deepcopy(ConfigDict(model_cfg)))


def _find_fault(value: Any, key: str) -> str | None:
    if key in LOADING_KEYS:
        return f"the key {key}, which loads other files"
    if key == "type":
        return None if isinstance(value, str) and _is_part(value) else f"{value!r}, which is not a registered part"
    if isinstance(value, dict | list | tuple):
        children = value.items() if isinstance(value, dict) else (("", item) for item in value)
        return next(filter(None, (_find_fault(child, name) for name, child in children)), None)
    return f"the text {value!r}" if isinstance(value, str) and not PLAIN_WORD.fullmatch(value) else None


def _is_part(name: str) -> bool:
    scope, _, bare = name.rpartition(".")
    modules = [module for key, module in REGISTRIES.items() if scope in ("", key)]
    return name == "nms" or any(bare in kind.module_dict for each in modules for kind in (each.MODELS, each.TASK_UTILS))
