import multiprocessing

import pytest
import torch

from mmdrone.data.window_loader import window_workers
from mmdrone.engine.weights import read_checkpoint
from support import quick_runner

GPU = torch.device("cuda")


@pytest.mark.parametrize("name", ["drone_yolo", "yolo11"])
def test_workers_give_the_run_that_one_process_gives(synthetic, tmp_path, name):
    """YOLO11's recipe also ends its mosaic, in the third epoch."""
    options = {"window": 32, "image_size": 128, "train_cfg.max_epochs": 3, "train_cfg.val_interval": 3, "device": "cpu"}
    states, others = [], set(multiprocessing.active_children())
    for workers in (0, 2):
        runner = quick_runner(
            synthetic, tmp_path / str(workers), options | {"train_dataloader.num_workers": workers}, name
        )
        runner.train()
        assert bool(runner.train_loop.window_loader) == bool(workers)
        states.append(read_checkpoint(f"{runner.work_dir}/last.pth")["raw_state_dict"])
    torch.testing.assert_close(*states, rtol=0, atol=0)
    assert set(multiprocessing.active_children()) <= others


def test_a_gpu_gets_the_spare_cores_where_the_cache_holds_every_image(synthetic, tmp_path, monkeypatch):
    monkeypatch.setattr("mmdrone.data.window_loader.available_cores", lambda: 6)

    def loader(options):
        return quick_runner(synthetic, tmp_path, options, "drone_yolo").train_dataloader

    assert (window_workers(loader({}), GPU), window_workers(loader({}), torch.device("cpu"))) == (5, 0)
    assert window_workers(loader({"train_dataloader.dataset.cache_gib": 0}), GPU) == 0
    assert window_workers(loader({"window": 0}), GPU) == 0
