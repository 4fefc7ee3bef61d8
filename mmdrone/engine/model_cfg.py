"""The model's config as a weights file stores it.

mmengine imports and calls any dotted name given as a `type`, and some parts open the paths they are given. A
stored config may come from a stranger, so it is data: registered parts, numbers and plain words.
"""

import copy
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

from mmdrone.engine.settings import unmark
from mmdrone.errors import UserError, building
from mmdrone.utils.shipped import MODEL_PACKAGES

LOADING_KEYS = frozenset({"init_cfg", "pretrained", "custom_imports", "teacher_config", "teacher_ckpt"})
TUPLE = "_tuple_"  # JSON has only lists, and some of mmdet's parts insist on one or the other
PLAIN_WORD = re.compile(r"\w*", re.ASCII)
REGISTRIES = dict(mmyolo=mmyolo_registry, mmengine=mmengine_registry, mmdet=mmdet_registry)


def serialize_model_cfg(value: Any) -> Any:
    """Reduce a model's config to JSON values, without what only its initialisation needs."""
    if isinstance(value, Mapping):
        return {key: serialize_model_cfg(item) for key, item in value.items() if key not in LOADING_KEYS}
    if isinstance(value, list | tuple):
        items = list(map(serialize_model_cfg, value))
        return {TUPLE: items} if isinstance(value, tuple) else items
    return unmark(value) if isinstance(value, str | int | float | None) else getattr(value, "__name__", repr(value))


def _with_tuples(value: Any) -> Any:
    if isinstance(value, dict):
        items = {key: _with_tuples(item) for key, item in value.items()}
        return tuple(items[TUPLE]) if isinstance(items.get(TUPLE), list) else items
    return list(map(_with_tuples, value)) if isinstance(value, list) else value


def validate_model_cfg(stored: Any, origin: object) -> ConfigDict:
    """Return a stored config as a model's config. Refuse one that could run code or open files."""
    for package in (*MODEL_PACKAGES, "mmyolo.models"):
        import_module(package)
    if not isinstance(stored, dict):
        raise UserError(f"{origin} does not describe its model; use tools/test.py with its config")
    if fault := _find_fault(stored, key=""):
        raise UserError(
            f"{origin} describes its model with {fault}; if you trust it, use tools/test.py with its config"
        )
    return ConfigDict(_with_tuples(stored))


def build_model(model_cfg: Mapping) -> nn.Module:
    with building("the model"), DefaultScope.overwrite_default_scope("mmyolo"):
        return mmyolo_registry.MODELS.build(copy.deepcopy(ConfigDict(model_cfg)))


def _find_fault(value: Any, key: str) -> str | None:
    if key in LOADING_KEYS:
        return f"the key {key}, which loads other files"
    if key == "_scope_":  # mmengine imports the package of that name
        return None if value in tuple(REGISTRIES) else f"the scope {value!r}"
    if key == "type":
        return None if isinstance(value, str) and _is_part(value) else f"{value!r}, which is not a registered part"
    if isinstance(value, dict | list | tuple):
        children = value.items() if isinstance(value, dict) else (("", item) for item in value)
        return next(filter(None, (_find_fault(child, name) for name, child in children)), None)
    return f"the text {value!r}" if isinstance(value, str) and not PLAIN_WORD.fullmatch(value) else None


def _is_part(name: str) -> bool:
    scope, _, bare = name.rpartition(".")
    modules = [module for key, module in REGISTRIES.items() if scope in ("", key)]
    return name in ("nms", "RoIAlign") or any(
        bare in kind.module_dict for each in modules for kind in (each.MODELS, each.TASK_UTILS)
    )
