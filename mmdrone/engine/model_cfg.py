"""The model's config as a weights file stores it.

mmengine imports and calls any dotted name given as a `type`, and some parts open the paths they are given. A
stored config may come from a stranger, so it is data: registered parts, numbers and plain words.
"""

import copy
import re
from collections.abc import Collection, Mapping
from importlib import import_module
from typing import Any

from mmengine import registry as mmengine_registry
from mmengine.config import ConfigDict
from mmengine.registry import DefaultScope, Registry
from mmyolo import registry as mmyolo_registry
from torch import nn

from mmdrone.engine.settings import unmark
from mmdrone.errors import UserError, building
from mmdrone.utils.shipped import MODEL_PACKAGES

LOADING_KEYS = frozenset({"init_cfg", "pretrained", "custom_imports", "teacher_config", "teacher_ckpt"})
TUPLE = "_tuple_"  # JSON has only lists, and some of mmdet's parts insist on one or the other
PLAIN_WORD = re.compile(r"\w*", re.ASCII)
TIMM_NAME = re.compile(r"\w+(\.[\w-]+)?", re.ASCII)  # with a tag; a colon would name a hub or a folder


def serialize_model_cfg(value: Any, dropped: Collection[str] = LOADING_KEYS) -> Any:
    """Reduce a model's config to JSON values, without what only its initialisation needs."""
    if isinstance(value, Mapping):
        return {key: serialize_model_cfg(item, dropped) for key, item in value.items() if key not in dropped}
    if isinstance(value, list | tuple):
        items = [serialize_model_cfg(item, dropped) for item in value]
        return {TUPLE: items} if isinstance(value, tuple) else items
    return unmark(value) if isinstance(value, str | int | float | None) else getattr(value, "__name__", repr(value))


def restore_tuples(value: Any) -> Any:
    if isinstance(value, dict):
        items = {key: restore_tuples(item) for key, item in value.items()}
        return tuple(items[TUPLE]) if isinstance(items.get(TUPLE), list) else items
    return list(map(restore_tuples, value)) if isinstance(value, list) else value


def validate_model_cfg(stored: Any, origin: object) -> ConfigDict:
    """Return a stored config as a model's config. Refuse one that could run code or open files."""
    for package in (*MODEL_PACKAGES, "mmyolo.models"):
        import_module(package)
    if not isinstance(stored, dict):
        raise UserError(f"{origin} does not describe its model; use tools/test.py with its config")
    if fault := _find_fault(stored, key=""):
        raise UserError(
            f"{origin} describes its model with {fault}. For parts of your own, give --import and their module, "
            "or import it in Python; otherwise, if you trust the file, use tools/test.py with its config"
        )
    return ConfigDict(restore_tuples(stored))


def build_model(model_cfg: Mapping) -> nn.Module:
    for key in ("train_cfg", "test_cfg"):  # the detector puts its own in their place
        if (own := (model_cfg.get("bbox_head") or {}).get(key)) and own != model_cfg.get(key):
            raise UserError(f"model.bbox_head.{key} has no effect; set model.{key}")
    with building("the model"), DefaultScope.overwrite_default_scope("mmyolo"):
        return mmyolo_registry.MODELS.build(copy.deepcopy(ConfigDict(model_cfg)))


def _find_fault(value: Any, key: str) -> str | None:
    if key in LOADING_KEYS:
        return f"the key {key}, which loads other files"
    if key == "_scope_":  # mmengine imports the package of that name
        return None if value in tuple(_scopes(mmengine_registry.MODELS)) else f"the scope {value!r}"
    if key == "type":
        return None if isinstance(value, str) and _is_part(value) else f"{value!r}, which is not a registered part"
    if isinstance(value, dict | list | tuple):
        children = value.items() if isinstance(value, dict) else (("", item) for item in value)
        return next(filter(None, (_find_fault(child, name) for name, child in children)), None)
    pattern = TIMM_NAME if key == "model_name" else PLAIN_WORD
    return f"the text {value!r}" if isinstance(value, str) and not pattern.fullmatch(value) else None


def _scopes(root: Registry) -> dict[str, Registry]:
    """The registries of the libraries that have been imported."""
    return {root.scope: root, **root.children}


def _is_part(name: str) -> bool:
    scope, _, bare = name.rpartition(".")
    roots = mmengine_registry.MODELS, mmengine_registry.TASK_UTILS
    registries = [registry for root in roots for key, registry in _scopes(root).items() if scope in ("", key)]
    return name in ("nms", "soft_nms", "RoIAlign") or any(bare in registry.module_dict for registry in registries)
