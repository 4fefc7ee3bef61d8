"""Two processes on the CPU, with gloo."""

import json
import os
import socket
import sys

import pytest
import torch

from mmdrone.utils.shipped import find_config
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


def test_processes_agree_share_a_cache_and_score_as_one(synthetic, small_weights, tmp_path):
    (tmp_path / "witness.py").write_text(WITNESS)
    settings = dict(
        _base_=str(find_config("yolo11")),
        custom_imports=dict(imports=["mmdrone.register", "witness"]),
        custom_hooks=[dict(type="Witness")],
        data_root=str(synthetic),
        image_size=192,
        load_from=str(small_weights),
        model=dict(bbox_head=dict(head_module=dict(box_width=16))),
        scale=dict(_delete_=True, depth=0.5, width=0.125, max_channels=192),
        optim_wrapper=dict(optimizer=dict(lr=1e-4)),
        train_cfg=dict(max_epochs=1),
        train_dataloader=dict(batch_size=2, dataset=dict(indices=8)),
    )
    (config := tmp_path / "two.py").write_text("".join(f"{key} = {value!r}\n" for key, value in settings.items()))
    env = os.environ | dict(PYTHON=sys.executable, PYTHONPATH=str(tmp_path), PORT=free_port())
    output = run(CHECKOUT / "tools/dist_train.sh", config, 2, "--work-dir", tmp_path, env=env)
    assert "batch 4" in output

    (first, filled), (second, _) = (torch.load(tmp_path / f"rank{rank}.pt") for rank in (0, 1))
    torch.testing.assert_close(first, second, rtol=0, atol=0)
    assert filled == [1] * 8  # each has decoded only four
    command(
        "test",
        tmp_path / "best.safetensors",
        "--data",
        synthetic,
        "--work-dir",
        tmp_path,
        "--json",
        tmp_path / "s.json",
    )
    together = torch.load(tmp_path / "last.pth")["meta"]["best"]["score"]
    assert together > 40
    assert together == pytest.approx(json.loads((tmp_path / "s.json").read_text())["visdrone/AP"], abs=0.01)


def test_mims_launcher_trains_a_stock_detector(synthetic, tmp_path):
    options = f"data_root={synthetic}", "image_size=64", "train_cfg.max_epochs=1", "train_dataloader.batch_size=2"
    launcher = "--launcher", "pytorch", "--gpus", 2, "--port", free_port()
    config = find_config("yolov8n")
    run(BIN / "mim", "train", "mmyolo", config, *launcher, "--work-dir", tmp_path, "--cfg-options", *options)
    assert torch.load(tmp_path / "last.pth")["meta"]["iter"] == 3  # 10 images in batches of 2 x 2
