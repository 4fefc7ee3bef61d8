"""Two processes on the CPU, with gloo."""

import json
import os
import socket
import sys

import pytest
import torch

from mmdrone.shipped import find_config
from support import BIN, CHECKOUT, command, run

WITNESS = """
import torch
from mmengine.hooks import Hook
from mmyolo.registry import HOOKS

@HOOKS.register_module()
class Witness(Hook):
    def before_val_epoch(self, runner):
        self.filled = runner.train_dataloader.dataset.cache.filled.tolist()

    def after_train(self, runner):
        torch.save((runner.model.state_dict(), self.filled), f"{runner.work_dir}/rank{runner.rank}.pt")
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return str(server.getsockname()[1])


def test_processes_agree_share_a_cache_and_score_as_one(real_val, converted, tmp_path):
    (tmp_path / "witness.py").write_text(WITNESS)
    settings = dict(
        _base_=str(find_config("yolo11")),
        custom_imports=dict(imports=["mmdrone.register", "witness"]),
        custom_hooks=[dict(type="Witness")],
        data_root=str(real_val),
        image_size=320,
        load_from=str(converted["yolo11"]),
        optim_wrapper=dict(optimizer=dict(lr=1e-4)),
        train_cfg=dict(max_epochs=1),
        train_dataloader=dict(batch_size=2, dataset=dict(split="val", indices=8)),
        val_dataloader=dict(dataset=dict(indices=5)),
    )
    (config := tmp_path / "two.py").write_text("".join(f"{key} = {value!r}\n" for key, value in settings.items()))
    env = os.environ | dict(PYTHON=sys.executable, PYTHONPATH=str(tmp_path), PORT=free_port())
    output = run(CHECKOUT / "tools/dist_train.sh", config, 2, "--work-dir", tmp_path, env=env)
    assert "batch 4" in output

    (first, filled), (second, _) = (torch.load(tmp_path / f"rank{rank}.pt") for rank in (0, 1))
    torch.testing.assert_close(first, second, rtol=0, atol=0)
    assert filled == [1] * 8  # each has decoded only four
    alone = "--json", tmp_path / "alone.json", "--cfg-options", "test_dataloader.dataset.indices=5"
    command("test", tmp_path / "last.pth", "--data", real_val, "--work-dir", tmp_path / "test", *alone)
    together = torch.load(tmp_path / "last.pth")["meta"]["best"]["score"]
    assert together > 1
    assert together == pytest.approx(json.loads(alone[1].read_text())["visdrone/AP"], abs=0.01)


def test_mims_launcher_trains_a_stock_detector(drawn, tmp_path):
    options = f"data_root={drawn}", "image_size=64", "train_cfg.max_epochs=1", "train_dataloader.batch_size=2"
    launcher = "--launcher", "pytorch", "--gpus", 2, "--port", free_port()
    config = find_config("yolov8n")
    run(BIN / "mim", "train", "mmyolo", config, *launcher, "--work-dir", tmp_path, "--cfg-options", *options)
    assert torch.load(tmp_path / "last.pth")["meta"]["iter"] == 3  # 10 images in batches of 2 x 2
