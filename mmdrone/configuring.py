"""Functions for config files. They change `_base_` in place, as mmengine allows.

mmengine refuses two bases that share a key, and a top-level setting reaches the parts only under our runner. These
do both as the file is read, so the config also works as it stands under a plain Runner and in `init_detector`.
"""

from typing import Any

from mmengine.config import Config, ConfigDict

from mmdrone.engine.config import load_config, nested_dicts, resolve_config
from mmdrone.nms import DEFAULT_CAP
from mmdrone.shipped import CONFIG_FOLDER


def change(base: ConfigDict, *overlays: str, **settings: Any) -> None:
    """Merge in files of configs/_base_, such as "schedules/strict", and then top-level settings such as `classes`."""
    cfg = Config(base.to_dict())
    for overlay in overlays:
        cfg.merge_from_dict(Config.fromfile(CONFIG_FOLDER / "_base_" / f"{overlay}.py").to_dict())
    for name, value in settings.items():
        cfg[name] = value
    _replace(base, resolve_config(cfg))


def use_our_recipe(base: ConfigDict, *overlays: str, square: bool = False, **settings: Any) -> None:
    """Keep only the model of a stock mmdet or mmyolo config, and give it our data, recipe and scorers."""
    ours, model = load_config("yolo11"), base.model
    normalisation = {
        key: value for key, value in model.data_preprocessor.items() if key in ("mean", "std", "bgr_to_rgb")
    }
    preprocessor = dict(ours.model.data_preprocessor, type="StockPreprocessor", _scope_="mmyolo")
    model.data_preprocessor = ConfigDict(
        preprocessor, as_table=model.type == "YOLODetector", square=square, **normalisation
    )
    for part in nested_dicts(model):
        if "num_classes" in part:
            part["num_classes"] = ours.num_classes
        if part.get("type") == "MaxIoUAssigner":
            part["ignore_iof_thr"] = 0.5
    for part in nested_dicts(model.test_cfg):
        part.update({key: max(part[key], DEFAULT_CAP) for key in ("max_per_img", "topk") if key in part})
    ours.model = model
    for name in ("scale", "copied_scale"):
        ours.pop(name)
    _replace(base, ours)
    change(base, "stock", *overlays, **settings)


def _replace(base: ConfigDict, cfg: Config) -> None:
    content = ConfigDict(cfg.to_dict())
    base.clear()
    base.update(content)
