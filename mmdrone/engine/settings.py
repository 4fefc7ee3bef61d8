"""The top-level settings of a config, and the keys of the parts that they reach.

A part's key follows its setting for as long as it holds the value that `apply_settings` last gave it. That value is
on record in `applied_settings`, and a number or a word is marked as `Inherited`. So a value that the user gives a part
wins, even if it equals the default.
"""

from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from typing import Any

from mmengine.config import Config

APPLIED = "applied_settings"
# A `*` stands for any text, dots included.
SETTINGS = dict(
    data_root=["*_dataloader.dataset*.data_root"],
    classes=["*_dataloader.dataset.classes", "*_dataloader.dataset.dataset.classes", "*.datasets.?.classes"],
    label_mapping=["*_dataloader.dataset*.label_mapping"],
    bands=["*_dataloader.dataset*.bands"],
    tile=["*_dataloader.dataset*.tile"],
    window=["*_dataloader.dataset*.window"],
    image_size=["model.*augment.image_size", "*_dataloader.*.image_size", "tta_pipeline.*.image_size"],
    test_margin=["*_dataloader.*.test_margin", "tta_pipeline.*.test_margin"],
    scale=["model.*backbone.scale", "model.*neck.scale", "model.*head_module.scale"],
    num_classes=["model.*.num_classes"],
)


class InheritedInt(int):
    """A number that a part has from a top-level setting."""


class InheritedStr(str):
    """A word or path that a part has from a top-level setting."""


def mark_inherited(value: Any) -> Any:
    return {int: InheritedInt, str: InheritedStr}.get(type(value), lambda same: same)(value)


def unmark(value: Any) -> Any:
    return {InheritedInt: int, InheritedStr: str}.get(type(value), lambda same: same)(value)


def applied_settings(cfg: Config) -> dict[str, Any]:
    """Each setting's value as the parts last got it. Configs that 0.2.0 saved have it under `copied_` and its name."""
    recorded = cfg.get(APPLIED) or {name: cfg[f"copied_{name}"] for name in SETTINGS if f"copied_{name}" in cfg}
    return {name: value for name, value in recorded.items() if name in cfg}


def parts_with(cfg: Config, name: str) -> list[dict]:
    """The dicts in `cfg` that hold one of a setting's keys."""
    holding = ((path, part) for path, part in nested_dicts(dict(cfg.items())) if name in part)
    return [part for path, part in holding if any(fnmatchcase(path + name, pattern) for pattern in SETTINGS[name])]


def is_unchanged(value: Any, applied: Any) -> bool:
    return type(value) is type(applied) and value == applied


def apply_settings(cfg: Config, mark: Callable[[Any], Any] = mark_inherited) -> None:
    """Give each setting's value to those of its keys that the user has not set, in place. `classes` sets the count."""
    applied = applied_settings(cfg)
    if cfg.get("classes") is not None:
        cfg.classes = tuple(map(str, cfg.classes if isinstance(cfg.classes, list | tuple) else [cfg.classes]))
        if cfg.classes != applied.get("classes") and is_unchanged(
            cfg.get("num_classes"), applied.get("num_classes", 0)
        ):
            cfg.num_classes = len(cfg.classes)
    for name, before in applied.items():
        cfg[name] = mark(cfg[name])
        cfg.pop(f"copied_{name}", None)
        for part in parts_with(cfg, name):
            if is_unchanged(part[name], before):
                part[name] = cfg[name]
    cfg[APPLIED] = {name: cfg[name] for name in applied}


def nested_dicts(value: Any, path: str = "") -> Iterator[tuple[str, dict]]:
    """Yield every dict in `value`, at any depth, with the dotted prefix of its keys."""
    if isinstance(value, dict):
        yield path, value
    if isinstance(value, dict | list | tuple):
        for key, item in list(value.items() if isinstance(value, dict) else enumerate(value)):
            yield from nested_dicts(item, f"{path}{key}.")
