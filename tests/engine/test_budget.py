"""Time budgets, on a clock that the test drives."""

import pytest
import torch
from mmengine.hooks import Hook

from mmdrone.engine.budget import TimeBudget
from mmdrone.engine.weights import read_checkpoint
from mmdrone.errors import UserError
from support import command, quick_runner

OPTIONS = {"load_from": None, "train_cfg.minutes": 5, "train_dataloader.batch_size": 1}  # 8 batches an epoch


class Clock(Hook):
    """A validation takes 4 s, and a batch `pace(iteration)`."""

    def __init__(self, monkeypatch, pace=lambda _: 8, interrupt=None):
        self.now, self.pace, self.interrupt, self.rates = 0, pace, interrupt, []
        monkeypatch.setattr(TimeBudget, "clock", staticmethod(lambda: self.now))

    def after_train_iter(self, runner, **_):
        if runner.iter == self.interrupt:
            raise KeyboardInterrupt
        self.now += self.pace(runner.iter)
        self.rates.append(runner.optim_wrapper.optimizer.param_groups[0]["lr"])

    def before_val_epoch(self, runner):
        self.now += 4

    def train(self, data, work_dir, **options):
        runner = quick_runner(data, work_dir, OPTIONS | options, "drone_yolo")
        runner.register_hook(self)
        runner.train()
        return read_checkpoint(work_dir / "last.pth")


@pytest.mark.parametrize("pace", [lambda _: 8, lambda step: 3 if step < 30 else 9, lambda step: 9 if step < 9 else 4])
def test_the_whole_schedule_fits_the_time_whatever_the_pace(synthetic, tmp_path, monkeypatch, pace):
    clock = Clock(monkeypatch, pace)
    last = clock.train(synthetic, tmp_path)
    assert 0.88 * 300 <= clock.now <= 300
    assert last["meta"]["iter"] == len(clock.rates) and "best" in last["meta"]
    falling = clock.rates[clock.rates.index(max(clock.rates)) :]  # after the warm-up
    assert len(falling) > len(clock.rates) / 3
    assert falling == sorted(falling, reverse=True) and falling[-1] < 0.15 * falling[0]


def test_a_resumed_run_takes_the_time_that_is_left_and_ends_as_an_unbroken_one(synthetic, tmp_path, monkeypatch):
    straight = Clock(monkeypatch).train(synthetic, tmp_path / "straight")
    with pytest.raises(SystemExit, match="--resume"):
        Clock(monkeypatch, interrupt=19).train(synthetic, tmp_path / "broken")
    clock = Clock(monkeypatch)
    resumed = clock.train(synthetic, tmp_path / "broken", resume=True)
    assert len(clock.rates) == straight["meta"]["iter"] - 16
    torch.testing.assert_close(resumed["raw_state_dict"], straight["raw_state_dict"], rtol=0, atol=0)

    for minutes, seconds in ((5, 0), (8, 180)):  # a finished run goes on only if it is given more
        clock = Clock(monkeypatch)
        clock.train(synthetic, tmp_path / "broken", resume=True, **{"train_cfg.minutes": minutes})
        assert clock.now == pytest.approx(seconds, rel=0.12)


def test_the_command_remembers_the_budget_until_it_is_given_epochs(synthetic, tmp_path, capsys):
    shared = "train", "yolo11", "--work-dir", tmp_path, "--cfg-options", "default_hooks.record.plots=False"
    command(*shared, "--data", synthetic, "--size", 64, "--batch", 2, "--minutes", 0.01)
    command(*shared, "--resume")
    assert capsys.readouterr().out.count("Run      0.01 minutes") == 2
    command(*shared, "--resume", "--epochs", 3)
    assert read_checkpoint(tmp_path / "last.pth")["meta"]["epoch"] == 3


@pytest.mark.parametrize(
    ("options", "message"),
    [({"train_cfg.minutes": 0}, "above 0"), ({"train_cfg.minutes": 5, "train_cfg.max_epochs": 3}, "one of them")],
)
def test_a_wrong_budget_is_refused(synthetic, tmp_path, options, message):
    with pytest.raises(UserError, match=message):
        quick_runner(synthetic, tmp_path, options).train()


def test_a_pause_costs_only_its_own_time(synthetic, tmp_path, monkeypatch):
    clock = Clock(monkeypatch, lambda step: 100 if step == 44 else 2)
    clock.train(synthetic, tmp_path)
    assert 0.88 * 300 <= clock.now <= 300
