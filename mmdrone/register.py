"""Importing this module adds every shared part to mmyolo's registries. Configs name it in `custom_imports`."""

from importlib import import_module

from mmdrone.errors import require_opencv

require_opencv()
for module in (
    "models",
    "models.ssd_head",
    "datasets.dataset",
    "datasets.samplers",
    "transforms.pipeline",
    "transforms.augment",
    "transforms.preprocessor",
    "transforms.stock",
    "evaluation.metric",
    "engine.optimiser",
    "engine.muon",
    "engine.schedule",
    "engine.ema",
    "engine.checkpoint",
    "engine.console",
    "engine.pictures",
    "engine.loop",
    "engine.runner",
    "analysis.run_record",
):
    import_module(f"mmdrone.{module}")
