"""The examples of docs/extend.md, run as a stranger would: in another folder, in new processes."""

import re
import shutil
import sys

import pytest

from mmdrone.engine.weights import read_checkpoint
from support import BIN, CHECKOUT, command, run

QUICK = "--cfg-options", "image_size=64", "train_cfg.max_epochs=1"


@pytest.fixture
def folder(synthetic, tmp_path):
    for code, name in re.findall(r"```python\n(# (\w+\.py)\n.*?)```", (CHECKOUT / "docs/extend.md").read_text(), re.S):
        (tmp_path / name).write_text(code)
    shutil.copytree(synthetic, tmp_path / "data/VisDrone")
    shutil.copy(next(synthetic.rglob("*.jpg")), tmp_path / "photo.jpg")
    command("config", "msg_yolo", "--out", tmp_path / "base.py")
    return tmp_path


def train(folder, name):
    run(BIN / "mim", "train", "mmyolo", f"{name}.py", *QUICK, cwd=folder)
    return read_checkpoint(folder / f"work_dirs/{name}/best.safetensors")["state_dict"]


def test_a_config_with_other_classes_trains_and_serves_mmdets_inference(folder):
    assert len(train(folder, "vehicles")["bbox_head.head_module.cls_preds.0.2.bias"]) == 3
    assert "['car', 'van', 'bus']" in run(sys.executable, "detect.py", cwd=folder)


def test_blocks_as_plugins_in_stock_yolov8(folder):
    state = train(folder, "yolov8_plugins")
    for name in ("backbone.stage2.2.edges.refine.cv1.bn.bias", "backbone.stage4.3.bn.bias"):
        assert state[name].any()  # it started at 0


def test_our_backbone_under_an_mmdet_detector(folder):
    state = train(folder, "retinanet_yolo11")
    assert state["backbone.stage4.3.m.0.attn.qkv.bn.bias"].any()
    assert len(state["bbox_head.retina_cls.bias"]) == 9 * 10


def test_a_plain_runner(folder):
    run(sys.executable, "plain_runner.py", cwd=folder)
    assert read_checkpoint(folder / "work_dirs/plain/best.safetensors")["meta"]["image_size"] == 64
