"""A run is never lost."""

import resource
import shlex
import shutil
import signal
import subprocess
import sys

import pytest
import torch
from mmengine.hooks import Hook
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from mmdrone.engine.weights import read_checkpoint
from mmdrone.errors import UserError
from support import BIN, command, quick_runner, run

# The process kills itself when a file is written for the n-th time, but is not yet in place.
KILLED = """
import itertools, os, sys
from mmdrone.cli import main
saves, name, fatal = itertools.count(1), sys.argv[1], int(sys.argv[2])
def fsync(file):
    if name in os.readlink(f"/proc/self/fd/{file}") and next(saves) == fatal:
        os.ftruncate(file, 999)
        os.kill(os.getpid(), 9)
os.fsync = fsync
main(sys.argv[3:])
"""


def train_words(synthetic, work_dir):
    return "train", "yolo11", "--data", synthetic, "--size", 64, "--batch", 4, "--epochs", 3, "--work-dir", work_dir


@pytest.fixture(scope="module")
def unbroken(synthetic, tmp_path_factory):
    command(*train_words(synthetic, work_dir := tmp_path_factory.mktemp("unbroken")))
    return work_dir


def assert_same_run(first, second):
    assert (first / "history.json").read_text().startswith((second / "history.json").read_text()[:-2])
    for name in ("last.pth", "best.safetensors"):
        one, other = (read_checkpoint(folder / name) for folder in (first, second))
        assert one["meta"] == other["meta"]
        torch.testing.assert_close(one["state_dict"], other["state_dict"], rtol=0, atol=0)


@pytest.mark.parametrize("save", [("best.safetensors", 1), ("last.pth", 2)])
def test_a_run_killed_in_a_save_ends_as_an_unbroken_one(synthetic, unbroken, tmp_path, save):
    run(sys.executable, "-c", KILLED, *save, *train_words(synthetic, tmp_path), status=-signal.SIGKILL)
    assert read_checkpoint(tmp_path / "last.pth")["meta"]["epoch"] == 1
    command("train", "yolo11", "--work-dir", tmp_path, "--resume")
    assert_same_run(tmp_path, unbroken)


def test_ctrl_c_prints_a_command_that_resumes(synthetic, unbroken, tmp_path):
    work_dir = tmp_path / "my run"
    words = list(map(str, [BIN / "mmdrone", *train_words(synthetic, work_dir)]))
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        next(line for line in process.stdout if line.startswith("Epoch 2/3"))
        process.send_signal(signal.SIGINT)
        output = process.stdout.read()
    assert process.returncode == 1 and "Traceback" not in output
    program, *words = shlex.split(output.splitlines()[-1])
    assert program == "mmdrone"
    command(*words)
    assert_same_run(work_dir, unbroken)


def test_a_full_disk_leaves_the_checkpoint_whole(unbroken, tmp_path):
    work_dir = shutil.copytree(unbroken, tmp_path / "run")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2**24, limits[1]))
    try:
        with pytest.raises(UserError, match=r"cannot write .*last\.pth"):
            command("train", "yolo11", "--work-dir", work_dir, "--resume", "--epochs", 4)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert_same_run(work_dir, unbroken)
    assert not list(work_dir.glob(".*.partial"))


def test_a_folder_is_taken_from_the_first_step(synthetic, tmp_path):
    class SecondRun(Hook):
        def before_train_epoch(self, runner):
            quick_runner(synthetic, tmp_path).train()

    first = quick_runner(synthetic, tmp_path)
    first.register_hook(SecondRun())
    with pytest.raises(UserError, match="another run is training"):
        first.train()


def test_a_checkpoint_whose_rates_are_tensors_resumes(unbroken, tmp_path):
    checkpoint = torch.load(unbroken / "last.pth")
    for group in checkpoint["optimizer"]["param_groups"]:
        group["lr"] = torch.tensor(group["lr"])
    torch.save(checkpoint, tmp_path / "last.pth")
    command("train", "yolo11", "--work-dir", tmp_path, "--resume", "--epochs", 4)
    assert read_checkpoint(tmp_path / "last.pth")["meta"]["epoch"] == 4


def test_tensorboard_gets_the_losses_and_scores(synthetic, tmp_path):
    backends = [dict(type="LocalVisBackend"), dict(type="TensorboardVisBackend")]
    runner = quick_runner(synthetic, tmp_path, {"visualizer.vis_backends": backends})
    runner.train()
    runner.visualizer.close()
    events = EventAccumulator(f"{runner.log_dir}/vis_data").Reload()
    assert [event.step for event in events.Scalars("loss_cls")] == [3, 6]
    best = read_checkpoint(tmp_path / "last.pth")["meta"]["best"]["score"]
    assert max(event.value for event in events.Scalars("visdrone/AP")) == pytest.approx(best)
