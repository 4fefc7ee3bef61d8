"""Functions for config files. They change `_base_` in place, as mmengine allows.

mmengine refuses two bases that share a key, and a top-level setting reaches the parts only under our runner. These
do both as the file is read, so the config also works as it stands under a plain Runner and in `init_detector`.
"""

from typing import Any

from mmengine.config import Config, ConfigDict

from mmdrone.engine.config import load_config, refuse_unused_settings
from mmdrone.engine.settings import APPLIED, SETTINGS, applied_settings, apply_settings, nested_dicts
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


def use_our_recipe(base: ConfigDict, *overlays: str, square: bool = False, **settings: Any) -> None:
    """Keep only the model of a stock mmdet or mmyolo config, and give it our data, recipe and scorers."""
    ours, model = load_config("yolo11"), base.model
    normalization = {
        key: value for key, value in model.data_preprocessor.items() if key in ("mean", "std", "bgr_to_rgb")
    }
    preprocessor = dict(ours.model.data_preprocessor, type="StockPreprocessor", _scope_="mmyolo")
    model.data_preprocessor = ConfigDict(
        preprocessor, as_table=model.type == "YOLODetector", square=square, **normalization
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


def _replace(base: ConfigDict, cfg: Config) -> None:
    content = ConfigDict(cfg.to_dict())
    base.clear()
    base.update(content)
