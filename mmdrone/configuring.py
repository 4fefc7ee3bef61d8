"""Functions for config files. They change `_base_` in place, as mmengine allows.

mmengine refuses two bases that share a key, and a top-level setting reaches the parts only under our runner. These
do both as the file is read, so the config also works as it stands under a plain Runner and in `init_detector`.
"""

from typing import Any

from mmengine.config import Config, ConfigDict

from mmdrone.engine.config import load_config, refuse_unused_settings
from mmdrone.engine.settings import APPLIED, SETTINGS, applied_settings, apply_settings, nested_dicts
from mmdrone.models.backbones.timm import TimmBackbone
from mmdrone.structures.nms import DEFAULT_MAX_PER_IMG
from mmdrone.utils.shipped import CONFIG_FOLDER


def change(base: ConfigDict, *overlays: str, **settings: Any) -> None:
    """Merge in files of configs/_base_, such as "schedules/strict", and then top-level settings such as `classes`."""
    cfg = Config(base.to_dict())
    cfg[APPLIED] = applied_settings(cfg) or {name: cfg[name] for name in SETTINGS if name in cfg}
    for overlay in overlays:
        cfg.merge_from_dict(Config.fromfile(CONFIG_FOLDER / "_base_" / f"{overlay}.py").to_dict())
    for name, value in settings.items():
        cfg[name] = value
    refuse_unused_settings(cfg)
    apply_settings(cfg)
    _replace(base, cfg)


def use_our_recipe(
    base: ConfigDict, *overlays: str, square: bool = False, size_divisor: int = 32, **settings: Any
) -> None:
    """Keep only the model of a stock mmdet or mmyolo config, and give it our data, recipe and scorers."""
    ours, model = load_config("yolo11"), base.model
    normalization = {
        key: value for key, value in model.data_preprocessor.items() if key in ("mean", "std", "bgr_to_rgb")
    }
    preprocessor = dict(ours.model.data_preprocessor, type="StockPreprocessor", _scope_="mmyolo")
    model.data_preprocessor = ConfigDict(
        preprocessor,
        as_table=model.type == "YOLODetector",
        square=square,
        pad_size_divisor=size_divisor,
        **normalization,
    )
    for _, part in nested_dicts(model):
        if "num_classes" in part:
            part["num_classes"] = ours.num_classes
        if part.get("type") == "MaxIoUAssigner":
            part["ignore_iof_thr"] = 0.5
    for _, part in nested_dicts(model.test_cfg):
        part.update({key: max(part[key], DEFAULT_MAX_PER_IMG) for key in ("max_per_img", "topk") if key in part})
    ours.model = model
    ours.pop("scale")
    _replace(base, ours)
    change(base, "mmdet_detector", *overlays, **settings)


def use_strict_recipe(base: ConfigDict) -> None:
    """Apply "schedules/strict". A stock model takes only its cap on boxes, as the rest is about our head."""
    stock = None if base.model.get("bbox_head", {}).get("type") == "YOLO11Head" else base.pop("model")
    base.setdefault("model", {})
    change(base, "schedules/strict")
    if stock:
        for _, part in nested_dicts(stock.test_cfg):
            if part.get("max_per_img") == DEFAULT_MAX_PER_IMG:
                part["max_per_img"] = base.model.test_cfg.max_per_img
        base.model = stock
        if stock.data_preprocessor.get("square"):  # SSD takes one size only
            change(base, test_margin=0)


def use_timm_backbone(base: ConfigDict, model_name: str, pretrained: bool = True, lr_mult: float = 0.1) -> None:
    """Put a timm model under the config's neck, with its normalization and channels, at `lr_mult` times the rate."""
    strides = (4, 8, 16, 32)[-len(base.model.backbone.get("out_indices", (2, 3, 4))) :]
    backbone = TimmBackbone(model_name, strides=strides)
    mean, std = ([255 * value for value in backbone.model.pretrained_cfg[key]] for key in ("mean", "std"))
    base.model.backbone = dict(type="TimmBackbone", model_name=model_name, pretrained=pretrained, strides=strides)
    base.model.neck.backbone_channels = backbone.out_channels
    base.model.data_preprocessor.update(mean=mean, std=std)
    base.optim_wrapper.paramwise_cfg = dict(custom_keys=dict(backbone=dict(lr_mult=lr_mult)))
    base.param_scheduler.bias_warmup_lr = 0.0  # the usual 0.1 would erase what the biases know
    base.load_from = None


def _replace(base: ConfigDict, cfg: Config) -> None:
    content = ConfigDict(cfg.to_dict())
    base.clear()
    base.update(content)
