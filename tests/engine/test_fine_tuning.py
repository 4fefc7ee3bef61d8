import json

import pytest
import torch

from mmdrone import Detector
from mmdrone.engine.fine_tuning import load_for_fine_tuning
from mmdrone.engine.weights import read_checkpoint
from mmdrone.errors import UserError
from support import command, model_of, quick_runner

LAST_LAYER = "bbox_head.head_module.cls_preds.1.1.weight"
QUICK = "--size", 64, "--epochs", 1, "--cfg-options", "default_hooks.record.plots=False"


@pytest.mark.parametrize("classes", [["Truck", "boat", "car"], [*"abcdefg", "truck", "boat", "car"]])
def test_classes_keep_their_outputs_by_name_and_new_ones_start_afresh(classes):
    model, shipped = model_of("drone_yolo", dict(classes=classes)), read_checkpoint("drone_yolo")
    fresh = model.state_dict()[LAST_LAYER].clone()
    load_for_fine_tuning(model, shipped, classes, "drone_yolo", partially=False)
    rows, known = model.state_dict()[LAST_LAYER], shipped["state_dict"][LAST_LAYER].float()
    assert torch.equal(rows[-3:], torch.stack([known[5], fresh[-2], known[3]]))


def test_drone_yolo_starts_from_the_shipped_weights_and_passes_their_terms_on(synthetic, tmp_path, capsys):
    command("train", "drone_yolo", "--data", synthetic, "--work-dir", tmp_path / "tuned", *QUICK)
    assert "non-commercial" in capsys.readouterr().out
    assert "CC BY-NC-SA" in read_checkpoint(tmp_path / "tuned/best.safetensors")["meta"]["terms"]
    assert [row["epoch"] for row in json.loads((tmp_path / "tuned/history.json").read_text())] == [0, 1]

    command("train", "drone_yolo", "--data", synthetic, "--work-dir", tmp_path / "new", "--weights", "none", *QUICK)
    assert "Terms" not in capsys.readouterr().out
    assert [row["epoch"] for row in json.loads((tmp_path / "new/history.json").read_text())] == [1]


def test_another_network_is_told_how_to_start_from_scratch(synthetic, tmp_path):
    with pytest.raises(UserError, match="load_from=none"):
        quick_runner(synthetic, tmp_path, dict(scale="s"), "drone_yolo").train()


@pytest.mark.parametrize(("rate", "stays"), [(0.007, False), (5, True)])
def test_a_fine_tune_on_three_classes_is_never_worse_than_its_start(few, tmp_path, rate, stays):
    vehicles = ["car", "van", "truck"]
    options = {"image_size": 640, "classes": vehicles, "train_dataloader.dataset.split": "val"}
    options |= {"train_cfg.max_epochs": 4, "optim_wrapper.optimizer.lr": rate}
    quick_runner(few, tmp_path, options, "drone_yolo").train()
    assert (read_checkpoint(tmp_path / "best.safetensors")["meta"]["epoch"] == 0) == stays

    before, after = (
        Detector(one, size=640, tile=0)(few / "images") for one in ("drone_yolo", tmp_path / "best.safetensors")
    )
    count = sum(name in vehicles for found in before for name in found.data["class_name"])
    assert count > 20
    assert sum(map(len, after)) > 0.8 * count
