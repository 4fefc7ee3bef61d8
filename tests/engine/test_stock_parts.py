"""Stock parts of mmengine, mmdet and mmyolo in our runs."""

import json
import math
import pickle
import re
import runpy
import shutil
import sys
from pathlib import Path

import mmdet
import mmyolo
import numpy as np
import pytest
import torch
from mmengine.hooks import Hook
from mmengine.registry import init_default_scope
from torch import nn

from mmdrone.datasets.layouts import load_split
from mmdrone.engine.config import config_of, load_config, resolve_config
from mmdrone.engine.launch import build_runner
from mmdrone.errors import UserError
from mmdrone.inference.detector import Detector
from mmdrone.io.results import VISDRONE_CLASSES
from mmdrone.models.losses.nwd import NWDLoss
from mmdrone.models.utils.targets import Targets
from mmdrone.structures.boxes import to_xywh
from support import BIN, CHECKOUT, model_of, quick_config, quick_runner, run

TINY = dict(scale=dict(_delete_=True, depth=0.33, width=0.0625))
ONE = TINY | {"train_cfg.max_epochs": 1}
USUAL = [
    dict(type="LoadImageFromFile"),
    dict(type="LoadAnnotations"),
    dict(type="mmdet.Resize", scale=(64, 64)),
    dict(type="mmdet.RandomFlip", prob=0.5),
    dict(type="mmdet.PackDetInputs"),
]


class Watch(Hook):
    def __init__(self):
        self.rates, self.losses = [], []

    def after_train_iter(self, runner, batch_idx, data_batch=None, outputs=None):
        self.rates.append([float(group["lr"]) for group in runner.optim_wrapper.optimizer.param_groups])
        self.losses.append({name: float(value) for name, value in outputs.items()})


def train(data, folder, options, config="yolo11"):
    runner, watch = quick_runner(data, folder, options, config), Watch()
    runner.register_hook(watch)
    runner.train()
    return runner, watch


def test_the_usual_pipeline_trains_on_the_plain_path_and_no_labels_stop_a_run(synthetic, tmp_path, capsys):
    _, watch = train(synthetic, tmp_path / "a", ONE | {"train_dataloader.dataset.pipeline": USUAL})
    assert all(losses["loss_bbox"] > 0 for losses in watch.losses)
    assert "because of a pipeline without PackForTraining" in capsys.readouterr().out
    none = [*USUAL[:4], dict(type="mmdet.FilterAnnotations", min_gt_bbox_wh=(99, 99), keep_empty=False), USUAL[4]]
    with pytest.raises(UserError, match="held a label"):
        train(synthetic, tmp_path / "b", ONE | {"train_dataloader.dataset.pipeline": none})


def test_a_stock_schedule_is_followed_and_resumes_with_the_runs_own_settings(synthetic, tmp_path):
    options = {
        "param_scheduler": [dict(type="MultiStepLR", milestones=[1, 2], gamma=0.1)],
        "optim_wrapper.optimizer.lr": 0.002,
    }
    _, first = train(synthetic, tmp_path, TINY | options)
    cfg = load_config("yolo11", {"train_cfg.max_epochs": 3, "resume": True})
    (runner := build_runner(cfg, tmp_path)).register_hook(second := Watch())
    runner.train()
    assert [rates[0] for rates in first.rates + second.rates] == pytest.approx([2e-3] * 3 + [2e-4] * 3 + [2e-5] * 3)
    assert load_config(tmp_path / "yolo11.py").optim_wrapper.optimizer.lr == 0.002

    # A value given again wins, also if it is the file's own.
    cfg = load_config("yolo11", {"train_cfg.max_epochs": 4, "optim_wrapper.optimizer.lr": 0.01, "resume": True})
    (runner := build_runner(cfg, tmp_path)).register_hook(third := Watch())
    runner.train()
    assert [rates[0] for rates in third.rates] == pytest.approx([1e-4] * 3)


@pytest.mark.parametrize("config", ["yolo11", "drone_yolo"])
def test_frozen_parts_stay_and_paramwise_rates_hold(synthetic, tmp_path, config, capsys):
    options = ONE | {"model.backbone.frozen_stages": 1, "model.neck.freeze_all": True, "load_from": "none", "window": 0}
    options["optim_wrapper.paramwise_cfg"] = dict(
        custom_keys={"backbone.stage2": dict(lr_mult=0), "reg_preds": dict(lr_mult=0.5)}
    )
    runner = quick_runner(synthetic, tmp_path, options, config)
    runner.model.init_weights()
    before = {name: tensor.clone() for name, tensor in runner.model.named_parameters()}
    runner.train()
    moved = {name for name, tensor in runner.model.named_parameters() if not torch.equal(tensor, before[name])}
    assert {name.split(".")[1] for name in moved} == {"stage3", "stage4", "head_module"}
    assert "Step " not in capsys.readouterr().out


def test_stock_losses_and_assigner_equal_ours_where_they_mean_the_same():
    torch.manual_seed(0)
    plain = TINY | {
        "model.train_cfg.assigner": dict(_delete_=True, type="SparseTaskAlignedAssigner", rescue_tiny=False)
    }
    stock = {
        "model.bbox_head.loss_bbox": dict(type="IoULoss", iou_mode="ciou", loss_weight=7.5),
        "model.bbox_head.loss_cls": dict(type="mmdet.CrossEntropyLoss", use_sigmoid=True, loss_weight=0.5),
        "model.bbox_head.loss_dfl": dict(type="mmdet.DistributionFocalLoss", loss_weight=1.5 / 4),
    }
    dense = {
        "model.train_cfg.assigner": dict(
            _delete_=True, type="BatchTaskAlignedAssigner", topk=10, alpha=0.5, use_ciou=True, eps=1e-9
        )
    }
    boxes = torch.tensor([[8.0, 10, 100, 110], [30, 20, 126, 120], [3, 5, 90, 80]])
    targets, images = (
        Targets(boxes, torch.tensor([1, 4, 2]), torch.tensor([0, 0, 1]), (128, 128)),
        torch.rand(2, 3, 128, 128),
    )
    losses, state = [], model_of("yolo11", plain).state_dict()
    for options in (
        plain,
        plain | stock,
        TINY | dense,
        plain | {"model.bbox_head.loss_bbox": dict(type="mmdet.GIoULoss", loss_weight=7.5)},
    ):
        (model := model_of("yolo11", options)).load_state_dict(state)
        losses.append(torch.stack(list(model.loss(images, targets).values())))
    torch.testing.assert_close(losses[1], losses[0], rtol=1e-3, atol=0)
    torch.testing.assert_close(losses[2], losses[0], rtol=1e-2, atol=0)
    assert losses[3][0] != losses[0][0] and torch.equal(losses[3][1:], losses[0][1:])


def test_nwd_by_a_worked_example():
    # The centers are 3 and 4 px apart, and the half sides are equal: W = 5.
    loss = NWDLoss(constant=10)(torch.tensor([[0.0, 0, 2, 2]]), torch.tensor([[3.0, 4, 5, 6]]))
    assert float(loss) == pytest.approx(1 - math.exp(-0.5))


@pytest.mark.parametrize("config", ["drone_yolo", "msg_yolo", "mem_yolo"])
def test_norm_and_activation_reach_every_block(config):
    layers = dict(norm_cfg=dict(type="GN", num_groups=1), act_cfg=dict(type="ReLU"))
    model = model_of(
        config,
        {
            f"model.{part}.{key}": cfg
            for part in ("backbone", "neck", "bbox_head.head_module")
            for key, cfg in layers.items()
        },
    )
    kinds = {type(module) for module in model.modules()}
    assert {nn.GroupNorm, nn.ReLU} <= kinds and not {nn.BatchNorm2d, nn.SiLU} & kinds


@pytest.mark.parametrize("window", [0, 32])
def test_wrappers(synthetic, tmp_path, window):
    cfg = quick_config(synthetic, ONE | dict(window=window))
    repeated = dict(type="RepeatDataset", times=2, dataset=cfg.train_dataloader.dataset)
    cfg.train_dataloader.dataset = dict(type="ConcatDataset", datasets=[repeated, cfg.train_dataloader.dataset])
    cfg.val_dataloader.dataset = dict(type="ConcatDataset", datasets=[cfg.val_dataloader.dataset] * 2)
    runner = build_runner(cfg, tmp_path)
    runner.train()
    # 30 images of 64 x 48 pixels, which fill 22 inputs of windows.
    assert (runner.iter, len(runner.val_dataloader.dataset)) == (6 if window else 8, 6)


@pytest.fixture(scope="module")
def coco(synthetic, tmp_path_factory):
    """The synthetic scenes as COCO data whose ids start at 1."""
    root = tmp_path_factory.mktemp("coco")
    for name in ("train", "val"):
        split, images, annotations = load_split(synthetic, name), [], []
        for number, record in enumerate(split.records, start=1):
            (root / name).mkdir(exist_ok=True)
            shutil.copy(record.path, root / name)
            images.append(dict(id=number, file_name=record.path.name, height=record.shape[0], width=record.shape[1]))
            for box, label in zip(
                to_xywh(record.boxes[~record.ignored]).tolist(), record.labels[~record.ignored].tolist()
            ):
                entry = dict(id=len(annotations) + 1, image_id=number, category_id=label + 1, iscrowd=0)
                annotations.append(dict(entry, bbox=box, area=box[2] * box[3]))
        categories = [dict(id=number, name=name) for number, name in enumerate(split.classes, start=1)]
        (root / f"{name}.json").write_text(
            json.dumps(dict(images=images, annotations=annotations, categories=categories))
        )
    return root


def small_config(data, small_weights, **options):
    """A config for `small_weights`, on the shipped data settings."""
    cfg = load_config("yolo11", dict(data_root=str(data), image_size=192, load_from=str(small_weights)) | options)
    cfg.model = config_of(small_weights).model
    return cfg


def test_mmdets_coco_metric_and_data_set_agree_with_ours(coco, small_weights, tmp_path):
    cfg = small_config(coco, small_weights)
    cfg.test_evaluator = [
        dict(type="DetectionMetric"),
        dict(type="mmdet.CocoMetric", ann_file=str(coco / "val.json"), proposal_nums=(1, 10, 100), prefix="stock"),
    ]
    figures = build_runner(cfg, tmp_path).test()
    assert figures["stock/bbox_mAP"] == pytest.approx(figures["coco/AP"] / 100, abs=1e-3) and figures["coco/AP"] > 5

    def stock(name, pipeline):
        paths = dict(data_root=str(coco), ann_file=f"{name}.json", data_prefix=dict(img=name))
        return dict(
            paths,
            type="mmdet.CocoDataset",
            metainfo=dict(classes=VISDRONE_CLASSES),
            pipeline=pipeline,
            test_mode=name == "val",
        )

    cfg.test_evaluator = cfg.test_evaluator[0]
    cfg.test_dataloader.dataset = cfg.val_dataloader.dataset = stock("val", cfg.test_dataloader.dataset.pipeline)
    assert build_runner(cfg, tmp_path).test()["coco/AP"] == pytest.approx(figures["coco/AP"], abs=0.01)
    cfg.train_dataloader.dataset, cfg.train_cfg.max_epochs = stock("train", cfg.train_dataloader.dataset.pipeline), 1
    (runner := build_runner(cfg, tmp_path)).register_hook(watch := Watch())
    runner.train()
    assert watch.losses[0]["loss_bbox"] > 0


def test_stock_hooks(synthetic, tmp_path, capsys):
    hooks = {
        "default_hooks.logger": dict(type="LoggerHook", interval=1),
        "default_hooks.checkpoint": dict(type="CheckpointHook", save_best="visdrone/AP", rule="greater"),
        "default_hooks.ema": None,
        "custom_hooks": [
            dict(type="EMAHook"),
            dict(type="mmdet.PipelineSwitchHook", switch_epoch=1, switch_pipeline=USUAL),
        ],
    }
    train(synthetic, tmp_path, TINY | hooks)
    assert re.search(r"Epoch\(train\) +\[2\]\[3/3\].*lr: .*time: .*loss_bbox: \d", capsys.readouterr().out)
    assert Detector(tmp_path / "epoch_2.pth").classes == VISDRONE_CLASSES
    runner = build_runner(load_config("yolo11", {"train_cfg.max_epochs": 3, "resume": True}), tmp_path)
    runner.train()
    assert runner.iter == 9 and "Resumed  after epoch 2" in capsys.readouterr().out


@pytest.fixture
def tool(monkeypatch, tmp_path):
    """Run a script of ours, or an analysis tool of a library, as a program in this process."""

    def run_tool(library, name, *words):
        folder = Path(library.__file__).parent / ".mim/tools/analysis_tools" if library else CHECKOUT / "tools"
        monkeypatch.setattr(sys, "argv", [name, *map(str, words)])
        runpy.run_path(str(folder / f"{name}.py"), run_name="__main__")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    yield run_tool
    init_default_scope("mmyolo")


@pytest.fixture
def small(synthetic, small_weights, tmp_path):
    cfg = resolve_config(small_config(synthetic, small_weights, load_from=None))
    cfg.dump(tmp_path / "small.py")
    return tmp_path / "small.py"


def test_tta_pickled_results_and_the_tools_that_read_them(tool, small, small_weights, tmp_path):
    tool(None, "test", small, small_weights, "--out", "x.pkl", "--json", "plain.json")
    tool(None, "test", small, small_weights, "--tta", "--json", "tta.json")
    plain, tta = (json.loads(Path(f"{name}.json").read_text())["visdrone/AP50"] for name in ("plain", "tta"))
    assert tta != plain and tta > 0.8 * plain > 10
    assert len(pickle.loads(Path("x.pkl").read_bytes())) == 3
    tool(mmyolo, "confusion_matrix", small, "x.pkl", "confusion")
    tool(mmdet, "analyze_results", small, "x.pkl", "ranked", "--topk", 1)
    assert Path("confusion/confusion_matrix.png").is_file() and len(list(Path("ranked").rglob("*.jpg"))) == 2


def test_the_tools_that_read_a_config_or_a_log(tool, small, finished_run, capsys):
    tool(mmyolo, "get_flops", CHECKOUT / "configs/yolo11.py", "--shape", 64, "--not-show-table")
    assert "Model Parameters: 2.59" in capsys.readouterr().out
    for phase in ("train", "val"):
        tool(mmyolo, "browse_dataset", small, "--phase", phase, "--out-dir", phase, "--not-show", "-n", 2)
        assert len(list(Path(phase).glob("*.jpg"))) == 2
    tool(
        mmyolo,
        "vis_scheduler",
        small,
        "--dataset-size",
        64,
        "--out-dir",
        ".",
        "--not-show",
        "--cfg-options",
        "train_cfg.max_epochs=9",
    )
    log = next(finished_run.rglob("scalars.json"))
    tool(mmdet, "analyze_logs", "plot_curve", log, "--keys", "loss_bbox", "--out", "loss.png")
    tool(mmyolo, "dataset_analysis", small, "--func", "show_bbox_num", "--out-dir", "counts")
    assert all(map(Path.exists, map(Path, ["small.py-lr.jpg", "loss.png"]))) and any(Path("counts").rglob("*.jpg"))


def test_det_inferencer_gives_detectors_boxes(small, small_weights, photo, detector, tmp_path):
    from mmdet.apis import DetInferencer

    inferencer = DetInferencer(str(small), str(small_weights), "cpu", "mmyolo", "random", show_progress=False)
    found = inferencer(str(photo), out_dir=str(tmp_path / "out"))["predictions"][0]
    np.testing.assert_allclose(found["bboxes"][0], detector(photo).xyxy[0], atol=0.01)
    assert (tmp_path / "out/vis" / photo.name).is_file()


def test_we_are_a_mim_package(synthetic, tmp_path):
    assert "mmdrone" in run(BIN / "mim", "list")
    config, options = CHECKOUT / "configs/yolo11.py", ["--cfg-options", f"data_root={synthetic}", "image_size=64"]
    run(
        BIN / "mim",
        "train",
        "mmdrone",
        config,
        *options,
        "train_cfg.max_epochs=1",
        "default_hooks.record.plots=False",
        cwd=tmp_path,
    )
    assert (
        "visdrone"
        in run(
            BIN / "mim",
            "test",
            "mmdrone",
            config,
            "--checkpoint",
            "work_dirs/yolo11/best.safetensors",
            *options,
            cwd=tmp_path,
        ).lower()
    )
