"""Fitting a config to the data that its `data_root` points at."""

import copy
from pathlib import Path

from mmengine.config import Config
from mmyolo.registry import DATASETS

from mmdrone.data.dataset_types import DATASET_TYPES
from mmdrone.datasets.layouts import open_dataset
from mmdrone.engine.config import refuse_unused_settings, resolve_config
from mmdrone.engine.settings import applied_settings, apply_settings, is_unchanged, nested_dicts


def resolve_for_data(cfg: Config) -> Config:
    """Resolve a config, and take each data set's layout from the data, and the class count too unless it is set."""
    count_is_open = is_unchanged(cfg.get("num_classes", 0), applied_settings(cfg).get("num_classes"))
    refuse_unused_settings(cfg)
    apply_settings(cfg := copy.deepcopy(cfg))
    loaders = [cfg.get(f"{name}_dataloader") for name in ("train", "val", "test")]
    for _, dataset in nested_dicts(loaders):  # wrappers hold theirs further down
        configured = DATASETS.module_dict.get(dataset.get("type"))
        if configured in DATASET_TYPES.values() and Path(str(dataset["data_root"])).expanduser().exists():
            reader = open_dataset(
                dataset["data_root"], configured.reader_type, label_mapping=dataset.get("label_mapping")
            )
            dataset["type"] = DATASET_TYPES[type(reader)].__name__
            if count_is_open:
                chosen = dataset.get("classes") or (dataset.get("metainfo") or {}).get("classes")
                cfg.num_classes, count_is_open = len(chosen or reader.classes), False
    return resolve_config(cfg)
