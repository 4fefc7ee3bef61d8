import hashlib
import json
import os
from pathlib import Path

import cv2
import pytest
import torch
from mmdet.apis import inference_detector, init_detector

from mmdrone.engine.config import config_of
from mmdrone.engine.model_cfg import build_model, validate_model_cfg
from mmdrone.engine.weights import read_checkpoint, write_weights
from mmdrone.errors import UserError
from mmdrone.io.files import atomic_write
from mmdrone.io.results import VISDRONE_CLASSES
from mmdrone.utils.shipped import find_config
from support import command, quick_runner


class MakesAFolder:
    def __init__(self, path):
        self.path = str(path)

    def __reduce__(self):
        return os.mkdir, (self.path,)


def test_a_pickled_object_is_refused_and_not_run(tmp_path):
    torch.save(dict(state_dict={}, extra=MakesAFolder(tmp_path / "ran")), tmp_path / "w.pth")
    with pytest.raises(UserError, match="could run code"):
        read_checkpoint(tmp_path / "w.pth")
    assert not (tmp_path / "ran").exists()


def test_config_text_in_a_checkpoint_is_not_run_on_resume(synthetic, finished_run, tmp_path):
    checkpoint = torch.load(finished_run / "last.pth", weights_only=True)
    checkpoint["meta"]["config"] = checkpoint["meta"]["cfg"] = f"open({str(tmp_path / 'ran')!r}, 'w')"
    torch.save(checkpoint, tmp_path / "last.pth")
    runner = quick_runner(synthetic, tmp_path, dict(resume=True), "msg_yolo")
    runner.train()
    assert runner.epoch == 2
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "backbone",
    [
        dict(type="os.mkdir", path="ran"),
        dict(type="mmdet.os.mkdir", path="ran"),
        dict(type="YOLO11Backbone", plugins=[dict(cfg=dict(type="builtins.print"))]),
        dict(type="YOLO11Backbone", init_cfg=dict(checkpoint="other")),
        dict(type="YOLO11Backbone", _scope_="this"),
        dict(type="YOLO11Backbone", scale="some/file.py"),
    ],
)
def test_a_description_may_name_only_registered_parts(finished_run, tmp_path, backbone):
    checkpoint = read_checkpoint(finished_run / "best.safetensors")
    checkpoint["meta"]["model"]["backbone"] = backbone
    write_weights(tmp_path / "w.safetensors", checkpoint["state_dict"], checkpoint["meta"])
    with pytest.raises(UserError, match="describes its model with"):
        config_of(tmp_path / "w.safetensors")


@pytest.mark.parametrize("name", ["best.safetensors", "last.pth"])
def test_a_cut_file_is_named(finished_run, tmp_path, name):
    (tmp_path / name).write_bytes((finished_run / name).read_bytes()[:100_000])
    with pytest.raises(UserError, match=f"{name} is damaged"):
        read_checkpoint(tmp_path / name)


def test_a_runs_files_hold_the_documented_keys(finished_run):
    last = torch.load(finished_run / "last.pth", weights_only=True)
    described = {
        "format_version",
        "model",
        "dataset_meta",
        "image_size",
        "shrink",
        "object_size",
        "epoch",
        "bands",
        "stretch",
    }
    assert last.keys() == {"meta", "state_dict", "raw_state_dict", "optimizer", "param_schedulers", "message_hub"}
    assert last["meta"].keys() == described | {"iter", "seed", "best", "ema_steps", "settings"}
    assert read_checkpoint(finished_run / "best.safetensors")["meta"].keys() == described


@pytest.mark.parametrize("sample", json.loads(Path(__file__).with_name("format_1.json").read_text()))
def test_models_described_in_format_1_keep_their_tensors(sample):
    """Never edit the samples to make this pass: users hold such files. Add a version and a migration."""
    state = build_model(validate_model_cfg(sample["meta"]["model"], "the sample")).state_dict()
    layout = "".join(f"{name}{tuple(tensor.shape)}" for name, tensor in sorted(state.items()))
    assert hashlib.sha256(layout.encode()).hexdigest() == sample["tensors"]


def test_a_later_format_is_refused(tmp_path):
    write_weights(tmp_path / "w.safetensors", {}, dict(format_version=2))
    with pytest.raises(UserError, match="upgrade mmdrone"):
        read_checkpoint(tmp_path / "w.safetensors")


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    atomic_write(tmp_path / "last.pth", b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"last\.pth: No space left"):
        atomic_write(tmp_path / "last.pth", b"new")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"last.pth": b"old"}


@pytest.mark.parametrize("name", ["best.safetensors", "last.pth"])
def test_mmdets_own_api_gets_names_and_boxes(synthetic, finished_run, name):
    options = {"model.test_cfg.score_thr": 0.0}
    model = init_detector(find_config("msg_yolo"), str(finished_run / name), device="cpu", cfg_options=options)
    assert tuple(model.dataset_meta["classes"]) == VISDRONE_CLASSES
    path = str(next(synthetic.rglob("*.jpg")))
    from_file, from_array = (inference_detector(model, image).pred_instances for image in (path, cv2.imread(path)))
    assert len(from_file) == 500
    assert torch.equal(from_file.bboxes, from_array.bboxes)


def test_conversion_takes_the_class_count_from_the_tensors(reference, tmp_path):
    state = read_checkpoint(reference / "peer/yolo11n-640.safetensors")["state_dict"]
    last_class_layers = [f"model.23.cv3.{level}.2.{kind}" for level in range(3) for kind in ("weight", "bias")]
    torch.save(state | {name: state[name][:3] for name in last_class_layers}, source := tmp_path / "three.pth")
    out = Path(tmp_path, "three.safetensors")
    command("convert", "yolo11", source, "--out", out)
    assert config_of(out).classes == ("0", "1", "2")
    command("convert", "yolo11", source, "--out", out, "--cfg-options", "classes=a,b,c")
    assert config_of(out).classes == ("a", "b", "c")
    with pytest.raises(UserError, match="does not fit this model"):
        command("convert", "msg_yolo", source, "--out", out)


def test_unconverted_weights_point_to_the_converter(reference, synthetic, tmp_path):
    with pytest.raises(UserError, match="mmdrone convert"):
        quick_runner(synthetic, tmp_path, dict(load_from=str(reference / "peer/yolo11n-640.safetensors"))).train()
