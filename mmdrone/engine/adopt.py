"""Fitting a config to the data that its `data_root` points at."""

from pathlib import Path

from mmengine.config import Config
from mmyolo.registry import DATASETS

from mmdrone.datasets.dataset import DATASET_TYPES
from mmdrone.datasets.layouts import open_source
from mmdrone.engine.config import TWIN, resolve_config


def resolve_for_data(cfg: Config) -> Config:
    """Resolve a config, and take each data set's layout from the data, and the class count too unless it is set."""
    count_is_open = "num_classes" in cfg and cfg.num_classes == cfg.get(f"{TWIN}num_classes")
    cfg = resolve_config(cfg)
    for loader in ("train_dataloader", "val_dataloader", "test_dataloader"):
        dataset = (cfg.get(loader) or {}).get("dataset", {})
        configured = DATASETS.module_dict.get(dataset.get("type"))
        if configured in DATASET_TYPES.values() and Path(str(dataset.data_root)).expanduser().exists():
            source = open_source(dataset.data_root, configured.source_type, label_mapping=dataset.get("label_mapping"))
            dataset.type = DATASET_TYPES[type(source)].__name__
            if count_is_open:
                chosen = dataset.get("classes") or (dataset.get("metainfo") or {}).get("classes")
                cfg.num_classes, count_is_open = len(chosen or source.classes), False
    return resolve_config(cfg)
