"""Loading and resolving configs, and refusing overrides that would have no effect."""

import copy
import inspect
from collections.abc import Mapping
from functools import reduce
from pathlib import Path
from typing import Any

from mmengine.config import Config
from mmengine.runner import Runner
from mmyolo.registry import DATASETS

from mmdrone.engine.model_cfg import validate_model_cfg
from mmdrone.engine.settings import APPLIED, SETTINGS, applied_settings, apply_settings, parts_with, unmark
from mmdrone.engine.weights import get_classes, read_checkpoint
from mmdrone.errors import UserError, refuse_unknown_keys
from mmdrone.structures.letterbox import check_image_size
from mmdrone.utils.shipped import find_config

RUNNER_KEYS = frozenset(inspect.signature(Runner).parameters) | {
    "activation_checkpointing",
    "compile",
    "custom_imports",
    "device",
    "efficient_conv_bn_eval",
    "find_unused_parameters",
    "load_partially",
    "model_wrapper_cfg",
    "runner_type",
    "sync_bn",
    "tta_model",
    "tta_pipeline",
}
# mmengine reads these dicts key by key, and passes over any other.
NESTED_KEYS = dict(env_cfg={"cudnn_benchmark", "dist_cfg", "mp_cfg", "resource_limit"})
OUR_HOOKS = "ema", "record", "schedule", "test_logger", "visualization"
# Names that other projects' configs use, and what sets them here.
LOOKALIKES = {
    "train_cfg.max_epochs": ("max_epochs", "epochs"),
    "train_dataloader.batch_size": ("train_batch_size_per_gpu", "batch_size", "batch"),
    "optim_wrapper.optimizer.lr": ("base_lr", "lr"),
    "image_size": ("img_scale", "img_size", "imgsz"),
    "classes": ("class_name", "class_names"),
}


def load_config(name: str | Path, options: Mapping[str, Any] | None = None) -> Config:
    """Read a config by path or shipped name, and apply dotted `options` as --cfg-options does."""
    path = find_config(name)
    try:
        cfg = Config.fromfile(path)
        cfg.merge_from_dict(copy.deepcopy(dict(options or {})))
    except Exception as error:  # a config is a program, and may fail in any way
        raise UserError(f"cannot load the config {path}: {error.__cause__ or error}") from error
    vars(cfg)["given_keys"] = tuple(options or ())  # an attribute, and not a key of the config
    return cfg


def config_of(weights: str | Path) -> Config:
    """The default settings, with the model, classes and input size that a weights file describes."""
    checkpoint = read_checkpoint(weights)
    model = validate_model_cfg(checkpoint["meta"].get("model"), weights)
    size = checkpoint["meta"].get("image_size") or 640
    cfg = resolve_config(load_config("yolo11", dict(classes=get_classes(checkpoint), image_size=size)))
    cfg.model = model
    return cfg


def configured_classes(cfg: Config) -> tuple[str, ...]:
    """The class names that a resolved config gives its data, without reading any."""
    dataset = DATASETS.build(dict(cfg.test_dataloader.dataset, lazy_init=True, pipeline=[]))
    return tuple(dataset.metainfo.get("classes", ()))


def resolve_config(cfg: Config) -> Config:
    """Return a copy in which top-level settings have reached every part, except parts given a value of their own."""
    cfg = copy.deepcopy(cfg)
    refuse_unused_settings(cfg)
    if "image_size" in cfg:
        check_image_size(cfg.image_size)
    apply_settings(cfg, unmark)
    _resolve_hooks(cfg)
    return cfg


def _resolve_hooks(cfg: Config) -> None:
    hooks = cfg.get("default_hooks") or {}
    types = [
        str(hook.get("type")).rpartition(".")[2]
        for hook in (*hooks.values(), *(cfg.get("custom_hooks") or ()))
        if isinstance(hook, dict)
    ]
    if "LoggerHook" in types:  # it prints what these two collect
        needed = dict(runtime_info=dict(type="RuntimeInfoHook"), timer=dict(type="IterTimerHook"))
        hooks.update({name: hook for name, hook in needed.items() if not hooks.get(name)})
    for name in [name for name in OUR_HOOKS if hooks.get(name, True) is None]:  # mmengine allows None only for its own
        del hooks[name]
    if {"EMAHook", "FusedEMAHook"} <= set(types):
        raise UserError("EMAHook would average the weights a second time; set default_hooks.ema=None")
    # In a config that 0.2.0 saved, the hook holds the rate's settings.
    if "RecipeScheduleHook" in types and "param_scheduler" not in cfg:
        schedule = hooks.get("schedule", {})
        moved = {name: schedule.pop(name) for name in list(schedule) if "warmup" in name or name == "final_lr_factor"}
        cfg.param_scheduler = dict(type="RecipeLR", convert_to_iter_based=True, **moved)


def lookup(cfg: Config, dotted_key: str) -> Any:
    return reduce(lambda part, name: (part or {}).get(name), dotted_key.split("."), cfg)


def refuse_unused_settings(cfg: Config) -> None:
    for key, names in LOOKALIKES.items():
        actual = lookup(cfg, key)
        for name in filter(cfg.__contains__, names):
            if actual is not None and cfg[name] not in (actual, (actual, actual)):
                raise UserError(f"the setting {name} has no effect here; set {key}")
    if lookup(cfg, "train_cfg.minutes") is not None and cfg.filename:
        written_epochs = lookup(Config.fromfile(cfg.filename, import_custom_modules=False), "train_cfg.max_epochs")
        if cfg.train_cfg.get("max_epochs") != written_epochs:
            raise UserError("train_cfg.minutes takes the place of train_cfg.max_epochs; give one of them")
    for key, known in NESTED_KEYS.items():
        refuse_unknown_keys(key, lookup(cfg, key) or (), known)
    settings = list(applied_settings(cfg))
    for name in filter(cfg.__contains__, SETTINGS.keys() - settings):
        if (parts := parts_with(cfg, name)) and all(part[name] != cfg[name] for part in parts):
            raise UserError(f"the setting {name} reaches no part; inherit a shipped config, or set the parts' keys")
    unread = [key for key in cfg if key not in RUNNER_KEYS and key != APPLIED and key not in settings]
    if unread and cfg.filename:
        # A file may use helper variables, but overriding one from outside comes too late.
        written = Config.fromfile(cfg.filename, import_custom_modules=False)
        for key in unread:
            if key not in written or written[key] != cfg[key]:
                raise UserError(f"overriding {key} has no effect; the top-level settings are {', '.join(settings)}")
