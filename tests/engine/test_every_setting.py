"""Every key of the shipped configs, and every argument of our registered parts, takes effect or is refused."""

import copy
import hashlib
import inspect
from dataclasses import is_dataclass

import numpy as np
import pytest
import torch
from mmdet.structures import DetDataSample
from mmengine.hooks import Hook
from mmyolo import registry

from mmdrone.engine.config import config_of, load_config, resolve_config
from mmdrone.engine.hooks.checkpoint import SaveRunHook
from mmdrone.engine.launch import build_runner, use_tta
from mmdrone.engine.model_cfg import build_model
from mmdrone.engine.settings import APPLIED, nested_dicts
from support import quick_config

TINY = dict(scale=dict(_delete_=True, depth=0.33, width=0.25))
REGISTRIES = [
    getattr(registry, name)
    for name in (
        "MODELS",
        "TASK_UTILS",
        "HOOKS",
        "LOOPS",
        "METRICS",
        "DATASETS",
        "TRANSFORMS",
        "DATA_SAMPLERS",
        "PARAM_SCHEDULERS",
    )
]
# A value that matters, where twice the default, its opposite or an unknown word would not.
VALUES = dict(
    norm_cfg=dict(type="GN", num_groups=1),
    act_cfg=dict(type="ReLU"),
    init_cfg=dict(type="Constant", layer="Conv2d", val=0.5),
    loss_bbox=dict(type="NWDLoss"),
    loss_cls=dict(type="mmdet.VarifocalLoss"),
    loss_dfl=dict(type="mmdet.DistributionFocalLoss"),
    mean=(9, 9, 9),
    std=(9, 9, 9),
    backbone_channels=(8, 8, 8, 8),
    box_width=16,
    depth=1,
    elfr_channels=256,
    nms_pre=3,
    max_per_img=3,
    score_thr=0.9,
    iou_threshold=0.01,
    topk=1,
    min_side=9,
    min_visible=0.9,
    max_aspect=1.1,
    pool_batches=1,
    close_mosaic_epochs=0,
    constant_share=0.5,
    max_norm=0.001,
    coco_cap=1,
    classes=("car",),
    tile=256,
    window=32,
    minutes=0.001,
    test_margin=48,
    cache_gib=0,
    interval=1,
    ratio=2,
    meta_keys=("img_id",),
    metainfo=dict(classes=("car",)),
    decay=0.0,
    ramp=1,
    max_epochs=1,
    precision="fp16x",
    protocols="coco",
    outfile_prefix=__file__,
)
# These change only how a result is reached or shown. The named tests hold them.
ELSEWHERE = {
    *("compile", "graphs"),  # test_step.py
    "fft",  # test_mem_yolo.py
    *("patience", "check_interval", "skip_unusable"),  # test_runner.py and test_survival.py
    *("test_out_dir", "show", "wait_time", "draw", "default_hooks.visualization.score_thr"),  # test_commands.py
    *("env_cfg.dist_cfg.backend", "use_syncbn"),  # for several GPUs
    # Batches only group images, and these must not change a result: test_dataset.py.
    *(
        f"{split}_dataloader.batch_sampler.{name}"
        for split in ("val", "test")
        for name in ("image_size", "test_margin")
    ),
    "custom_imports.imports",  # mmengine reads it with the file
    "fine_tune_lr_factor",  # test_fine_tuning.py
    *(
        "val_dataloader.dataset.window",
        "test_dataloader.dataset.window",
    ),  # it only chooses tiles: test_window_sampling.py
    *("windows", "visualizer.name", "load_from", "resume", "custom_hooks", "dataset_type"),
}


def our_class(name):
    found = next(filter(None, (one.module_dict.get(str(name)) for one in REGISTRIES)), None)
    return found if found and found.__module__.startswith(("mmdrone", "msg_yolo", "mem_yolo")) else None


def settings_of(cfg):
    """Each dotted key with its value: the config's own, and the defaults of the parts that it names."""
    settings = {}
    for path, part in nested_dicts({key: value for key, value in cfg.to_dict().items() if key != APPLIED}):
        values = dict(part)
        if kind := our_class(part.get("type")):
            for base in (
                base
                for base in kind.__mro__
                if base is kind or our_class(base.__name__) or base.__name__ == "ReaderDataset"
            ):
                if "__init__" in vars(base) or is_dataclass(base):
                    parameters = inspect.signature(base.__init__).parameters.values()
                    values = {one.name: one.default for one in parameters if one.default is not one.empty} | values
        for name, value in values.items():
            is_leaf = not isinstance(value, dict) and not (
                isinstance(value, list) and any(isinstance(item, dict | list) for item in value)
            )
            if is_leaf and name != "_scope_" and not {name, path + name} & ELSEWHERE:
                settings[path + name] = value
    return settings


def changed(key, value):
    name = key.rpartition(".")[2]
    if name in VALUES and VALUES[name] != value:
        return VALUES[name]
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return (value / 2 if isinstance(value, float) else 2 * value) or 1
    return tuple(value[:-1]) if isinstance(value, list | tuple) and value else "unknown"


def digest(*values):
    tensors = (value.detach().float().numpy() if torch.is_tensor(value) else value for value in values)
    return hashlib.sha256(
        b"".join(one.tobytes() if isinstance(one, np.ndarray) else repr(one).encode() for one in tensors)
    ).hexdigest()


def observe_model(cfg):
    """The model's weights, its loss on an augmented batch, and its boxes."""
    torch.manual_seed(0)
    model, random = build_model(resolve_config(cfg).model), np.random.default_rng(0)
    model.init_weights()
    boxes = np.array([[4, 4, 30, 40], [20, 10, 60, 44], [50, 50, 51, 53], [34, 30, 42, 38], [0, 40, 30, 64.0]])
    sample = dict(
        image=random.integers(256, size=(64, 64, 3), dtype=np.uint8), boxes=boxes, labels=np.array([0, 1, 2, 3, -1])
    )
    sample |= dict(window=32, box_weights=np.ones(5)) if cfg.window else {}
    batch = {key: [value] * (96 if cfg.window else 3) for key, value in sample.items()}
    batches = [
        model.data_preprocessor(dict(batch, image=[image // part for image in batch["image"]]), True) for part in (2, 1)
    ]
    losses = model.train().loss(*batches[1].values())
    meta = dict(batch_input_shape=(64, 64), scale_factor=(1, 1), ori_shape=(64, 64))
    with torch.no_grad():  # in training mode, whose statistics keep an untrained network's scores apart
        found = model.predict(
            batches[1]["inputs"][:1].repeat(2, 1, 2, 2),
            [DetDataSample(metainfo=dict(meta, batch_input_shape=(128, 128), ori_shape=(128, 128)))] * 2,
        )
        dense = (
            model.predict_dense(batches[1]["inputs"][:2].repeat(1, 1, 2, 2)) if hasattr(model, "predict_dense") else ()
        )
    shapes = [(tuple(one.shape), one.requires_grad) for one in model.parameters()]
    return digest(shapes, *dense, *losses.values(), found[0].pred_instances.bboxes, found[0].pred_instances.scores)


class Observer(Hook):
    priority = "LOWEST"

    def __init__(self):
        self.seen = []

    def after_train_iter(self, runner, batch_idx, data_batch=None, outputs=None):
        groups = runner.optim_wrapper.optimizer.param_groups
        self.seen += [
            sorted(data_batch),
            *outputs.values(),
            [{key: group[key] for key in group if key != "params"} for group in groups],
        ]

    def after_val_iter(self, runner, batch_idx, data_batch=None, outputs=None):
        self.seen += [
            (sample.metainfo_keys().__len__(), sample.batch_input_shape, sample.img_path) for sample in outputs
        ]
        self.seen += [sample.pred_instances.scores for sample in outputs]

    after_test_iter = after_val_iter

    def after_val_epoch(self, runner, metrics=None):
        self.seen.append({key: value for key, value in metrics.items() if key != "fps"})

    after_test_epoch = after_val_epoch


def observe_run(cfg, key, folder, weights):
    """What a run shows of the part that `key` belongs to. Scores come from trained weights, so that they are not 0."""
    torch.backends.cudnn.benchmark = False
    cfg, section, observer = copy.deepcopy(cfg), key.partition(".")[0].partition("_")[0], Observer()
    if section in ("val", "test", "tta"):
        cfg.model, cfg.load_from = config_of(weights).model, str(weights)
    if section == "tta":
        use_tta(cfg)
    runner = build_runner(cfg, folder)
    runner.register_hook(observer)
    stage = dict(val="val", test="test", tta="test").get(section, "train")
    getattr(runner, stage)()
    loader = getattr(runner, f"{stage}_dataloader")
    files = [path.name for path in sorted(folder.rglob("*")) if path.parent.name == "plots"]
    logged = [
        line.split('"time"')[0] for path in folder.rglob("scalars.json") for line in path.read_text().splitlines()
    ]
    machine = (
        loader.batch_sampler.batch_size,
        loader.num_workers,
        loader.dataset.cache and loader.dataset.cache.limit,
        torch.backends.cudnn.benchmark,
    )
    return digest(*observer.seen, files, logged, machine)


def ignored_settings(cfg, keys, observe):
    ignored, usual = [], {}
    for key, value in keys.items():
        section = key.partition(".")[0].partition("_")[0]
        section = section if section in ("val", "test", "tta") else ""
        if section not in usual:
            usual[section] = observe(cfg, key)
            assert observe(cfg, key) == usual[section], "an observation must repeat"
        other = copy.deepcopy(cfg)
        *path, name = key.split(".")
        part = other
        for step in path:
            part = part[int(step)] if step.isdecimal() else part[step]
        part[name] = changed(key, value)
        try:
            if observe(other, key) == usual[section]:
                ignored.append(key)
        except Exception:
            continue  # refused, by us or by the library
    return ignored


@pytest.mark.parametrize("config", ["yolo11", "drone_yolo", "msg_yolo", "mem_yolo"])
def test_the_settings_of_a_model(config):
    cfg = resolve_config(load_config(config, TINY | dict(image_size=64)))
    base = settings_of(load_config("yolo11")) if config != "yolo11" else {}
    own_parts = tuple(
        path
        for path, part in nested_dicts(cfg.to_dict())
        if "type" in part and base.get(f"{path}type") != part["type"] and path.count(".") > 1
    )
    keys = {key: value for key, value in settings_of(cfg).items() if key.startswith("model.")}
    keys = {key: value for key, value in keys.items() if key not in base or key.startswith(own_parts)}
    assert len(keys) > 10
    assert not " ".join(ignored_settings(cfg, keys, lambda cfg, _: observe_model(cfg)))


def test_the_settings_of_a_run(synthetic, small_weights, tmp_path_factory, monkeypatch):
    monkeypatch.setattr(SaveRunHook, "_save", lambda *args, **kwargs: None)
    options = {
        "train_cfg.max_epochs": 3,
        "train_dataloader.dataset.indices": 4,
        "train_dataloader.batch_size": 2,
        "val_dataloader.batch_size": 1,
    }
    cfg = quick_config(
        synthetic,
        dict(scale=dict(_delete_=True, depth=0.33, width=0.0625))
        | options
        | {"default_hooks.record": None, "default_hooks.schedule.nominal_batch": 2, "image_size": 128},
    )
    cfg.param_scheduler.update(warmup_epochs=0, min_warmup_iters=0)
    keys = {key: value for key, value in settings_of(cfg).items() if not key.startswith("model.")}
    assert len(keys) > 100
    ignored = ignored_settings(
        cfg, keys, lambda cfg, key: observe_run(cfg, key, tmp_path_factory.mktemp("run"), small_weights)
    )
    assert not ignored, " ".join(ignored)
