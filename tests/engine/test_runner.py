import re
import shutil

import pytest
import torch
from mmengine.hooks import Hook
from mmengine.runner import Runner

from mmdrone.engine.config import resolve_config
from mmdrone.engine.weights import get_classes, read_checkpoint
from mmdrone.errors import UserError
from support import command, quick_config, quick_runner, write_visdrone


class Interrupt(Hook):
    def __init__(self, iteration):
        self.iteration = iteration

    def before_train_iter(self, runner, batch_idx, data_batch=None):
        if runner.iter == self.iteration:
            raise KeyboardInterrupt


@pytest.mark.parametrize(("config", "batch"), [("yolo11", 4), ("drone_yolo", 3)])  # the second fine-tunes, on windows
def test_a_resumed_run_ends_exactly_as_an_unbroken_one(synthetic, tmp_path, config, batch):
    options = {
        "train_cfg.max_epochs": 6,
        "train_dataloader.batch_size": batch,
        "default_hooks.schedule.nominal_batch": 8,
    }
    quick_runner(synthetic, tmp_path / "straight", options, config).train()
    broken = quick_runner(synthetic, tmp_path / "broken", options, config)
    broken.register_hook(Interrupt(10))
    with pytest.raises(SystemExit, match="--resume"):
        broken.train()
    moved = shutil.move(tmp_path / "broken", tmp_path / "moved")
    assert read_checkpoint(moved / "last.pth")["meta"]["epoch"] == 3
    quick_runner(synthetic, moved, options | dict(resume=True), config).train()

    for name, keys in (("last.pth", ["state_dict", "raw_state_dict"]), ("best.safetensors", ["state_dict"])):
        straight, resumed = (read_checkpoint(folder / name) for folder in (tmp_path / "straight", moved))
        assert straight["meta"] == resumed["meta"]
        for key in keys:
            torch.testing.assert_close(resumed[key], straight[key], rtol=0, atol=0)


def poison(runner, iterations):
    def spoil(module, inputs, output):
        return output * float("nan") if module.training and runner.iter in iterations else output

    runner.model.backbone.stem.register_forward_hook(spoil)
    return runner


def test_one_bad_step_is_skipped(synthetic, tmp_path, capsys):
    poison(quick_runner(synthetic, tmp_path), {2}).train()
    saved = read_checkpoint(tmp_path / "last.pth")
    assert saved["meta"]["epoch"] == 2
    assert all(tensor.isfinite().all() for tensor in saved["raw_state_dict"].values())
    assert "1 non-finite skipped" in capsys.readouterr().out


def test_repeated_bad_steps_stop_the_run_and_spare_the_checkpoint(synthetic, tmp_path):
    with pytest.raises(UserError, match="not finite for several steps"):
        poison(quick_runner(synthetic, tmp_path, {"train_cfg.max_epochs": 9}), range(5, 99)).train()
    saved = read_checkpoint(tmp_path / "last.pth")
    assert saved["meta"]["epoch"] == 2
    assert all(tensor.isfinite().all() for tensor in saved["state_dict"].values())


def test_the_best_epoch_follows_the_official_ap_until_patience_ends(synthetic, tmp_path):
    runner = quick_runner(synthetic, tmp_path, {"train_cfg.max_epochs": 9, "default_hooks.checkpoint.patience": 2})
    scores = iter([1.0, 2.00002, 2.00001, 1.5])
    runner.val_evaluator.metrics[0].compute_metrics = lambda _: {
        "visdrone/AP50": runner.epoch,
        "visdrone/AP": next(scores),
    }
    runner.train()
    assert [read_checkpoint(tmp_path / name)["meta"]["epoch"] for name in ("best.safetensors", "last.pth")] == [2, 4]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (dict(data_root="no/such/folder"), "no/such/folder does not exist"),
        (dict(num_classes=3), "model has 3 classes but the data has 10"),
        (dict(num_classes=12, classes=["car", "van", "bus"]), "model has 12 classes but the data has 3"),
        ({"val_dataloader.dataset.classes": ["car", "van", "bus"]}, "model has 10 classes but the data has 3"),
        (dict(classes=["cat"]), r"asked for: cat\n.*pedestrian"),
        (dict(load_from="absent.safetensors"), "absent.safetensors does not exist"),
        (dict(resume=True), "nothing to resume"),
        (dict(scale="q"), "scale must be one of"),
        ({"model.backbone.colour": 1}, "colour"),
        ({"train_dataloader.dataset.colour": 1}, "colour"),
        ({"optim_wrapper.accumulative_counts": 4}, "accumulative_counts has no effect"),
        ({"train_dataloader.batch_size": 0}, "batch_size"),
    ],
)
def test_mistakes_stop_the_run_before_the_first_step(synthetic, tmp_path, options, message):
    with pytest.raises(UserError, match=message):
        runner = quick_runner(synthetic, tmp_path, options)
        runner.register_hook(Interrupt(0))
        runner.train()


def test_a_new_run_never_replaces_another(synthetic, finished_run):
    before = {path: path.read_bytes() for path in finished_run.glob("*.*")}
    with pytest.raises(UserError, match="holds another run"):
        quick_runner(synthetic, finished_run, {"train_cfg.max_epochs": 1}, "msg_yolo").train()
    assert {path: path.read_bytes() for path in finished_run.glob("*.*")} == before


def test_the_command_resumes_with_the_runs_own_settings(synthetic, finished_run, tmp_path, capsys):
    work_dir = shutil.copytree(finished_run, tmp_path / "run")
    with pytest.raises(UserError, match="image_size=64"):
        quick_runner(synthetic, work_dir, dict(resume=True, image_size=96), "msg_yolo").train()
    command("train", "msg_yolo", "--resume", "--work-dir", work_dir, "--epochs", 3)
    output = capsys.readouterr().out
    assert all(text in output for text in ("64 x 64", "3 epochs, batch 4", "Epoch 3/3"))


def test_weights_alone_cannot_be_resumed(synthetic, finished_run, tmp_path):
    options = dict(resume=True, load_from=str(finished_run / "best.safetensors"))
    with pytest.raises(UserError, match="holds weights only"):
        quick_runner(synthetic, tmp_path, options, "msg_yolo").train()


def test_fine_tuning_on_other_classes_reports_the_reuse(synthetic, finished_run, tmp_path, capsys):
    options = dict(load_from=str(finished_run / "best.safetensors"), classes=["bus", "car"])
    quick_runner(synthetic, tmp_path, options, "msg_yolo").train()
    assert re.search("reused 600 of 600 tensors from .*, with the outputs for bus, car", capsys.readouterr().out)
    assert get_classes(read_checkpoint(tmp_path / "best.safetensors")) == ("bus", "car")


def test_another_networks_weights_are_refused_unless_asked_for(synthetic, finished_run, tmp_path, capsys):
    options = dict(load_from=str(finished_run / "best.safetensors"))
    with pytest.raises(UserError, match=r"does not fit this model.*load_partially"):
        quick_runner(synthetic, tmp_path, options).train()
    with pytest.raises(UserError, match="does not fit this model"):
        quick_runner(synthetic, tmp_path, options).test()
    quick_runner(synthetic, tmp_path, options | dict(load_partially=True)).train()
    assert "of 498 tensors" in capsys.readouterr().out


def test_weights_are_not_scored_under_other_class_names(synthetic, finished_run, tmp_path):
    names = get_classes(read_checkpoint(finished_run / "last.pth"))[::-1]
    options = dict(load_from=str(finished_run / "last.pth"), classes=names)
    with pytest.raises(UserError, match="trained on other classes"):
        quick_runner(synthetic, tmp_path, options, "msg_yolo").test()


@pytest.mark.parametrize(("setting", "cap"), [("auto", 600), (300, 300)])
def test_the_cap_rises_to_the_fullest_image_unless_set(tmp_path, capsys, setting, cap):
    write_visdrone(tmp_path, {"crowd": "".join(f"{n % 30},{n // 30},5,5,1,1,0,0\n" for n in range(600))})
    options = {"model.test_cfg": dict(max_per_img=setting, score_thr=0, nms=dict(iou_threshold=1.0)), "image_size": 128}
    quick_runner(tmp_path, tmp_path / "run", options).test()
    assert f"{cap} boxes per image, reached in 1" in capsys.readouterr().out


def test_the_shipped_config_trains_and_resumes_under_a_plain_runner(synthetic, tmp_path):
    for epochs, options in ((1, {}), (2, dict(resume=True, load_from=str(tmp_path / "last.pth")))):
        options |= {"work_dir": str(tmp_path), "train_cfg.max_epochs": epochs, "experiment_name": f"plain{epochs}"}
        runner = Runner.from_cfg(resolve_config(quick_config(synthetic, options, "msg_yolo")))
        runner.train()
    saved = read_checkpoint(tmp_path / "last.pth")["meta"]
    assert (saved["epoch"], saved["iter"]) == (2, 6)
