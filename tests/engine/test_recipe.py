import math

import pytest
import torch
from mmengine.hooks import Hook
from mmengine.optim import build_optim_wrapper
from torch import nn
from torch.utils._python_dispatch import TorchDispatchMode

from mmdrone.engine.config import load_config
from support import model_of, quick_runner


def wrapper_of(model, **settings):
    wrapper = build_optim_wrapper(model, dict(load_config("yolo11").optim_wrapper, **settings))
    wrapper.initialize_count_status(model, 0, 100)
    return wrapper


def test_every_parameter_is_trained_once_and_only_weights_decay():
    model = nn.ModuleList([model_of("msg_yolo"), nn.GroupNorm(2, 4), nn.MultiheadAttention(4, 1)])
    names = {parameter: name for name, parameter in model.named_parameters()}
    groups = wrapper_of(model).optimizer.param_groups
    decays = [(names[parameter], group["weight_decay"]) for group in groups for parameter in group["params"]]
    assert sorted(decays) == sorted(
        (name, 0.0005 if parameter.dim() > 1 and "alpha" not in name else 0) for parameter, name in names.items()
    )


@pytest.mark.parametrize("precision", ["fp32", "bf16", "fp16"])
def test_gradients_are_summed_then_clipped(precision):
    model = nn.Linear(2, 1, bias=False)
    nn.init.zeros_(model.weight)
    sgd = dict(type="SGD", lr=1.0, fused=True)
    wrapper = wrapper_of(model, optimizer=sgd, precision=precision)
    for scale, wanted in ((1, [-3, -4]), (10, [-9, -12])):  # the second sum, of norm 50, is cut to 10
        for wrapper.step_now, gradient in ((False, [3.0, 0]), (True, [0, 4.0])):
            wrapper.update_params((model.weight * torch.tensor(gradient) * scale).sum())
        assert model.weight[0].tolist() == pytest.approx(wanted)


class Recorder(Hook):
    def __init__(self):
        self.rates, self.steps, self.mosaics, self.weights = [], [], [], []

    def after_train_iter(self, runner, batch_idx, data_batch=None, outputs=None):
        self.rates.append([float(group["lr"]) for group in runner.optim_wrapper.optimizer.param_groups])
        self.steps.append(runner.optim_wrapper.should_update())
        self.mosaics.append(runner.model.data_preprocessor.augment.mosaic_now)
        if self.steps[-1]:
            self.weights.append(runner.model.backbone.stem.conv.weight.detach().clone())


def test_schedule_and_average_follow_the_length_of_the_run(synthetic, tmp_path):
    options = {
        "train_cfg": dict(max_epochs=6, val_interval=6),
        "default_hooks.schedule": dict(nominal_batch=9),
        "default_hooks.ema.ramp": 5,
    }
    runner, recorder = quick_runner(synthetic, tmp_path, options), Recorder()
    runner.register_hook(recorder)
    average = runner.model.backbone.stem.conv.weight.detach().clone()
    runner.train()

    # 18 batches, of which 6 warm up.
    by_epoch = [0.01 * (0.99 * (1 - batch // 3 / 6) + 0.01) for batch in range(18)]
    weights, _, biases = zip(*recorder.rates)
    assert weights == pytest.approx([rate * min(batch / 6, 1) for batch, rate in enumerate(by_epoch)])
    assert biases == pytest.approx([0.1 + (rate - 0.1) * min(batch / 6, 1) for batch, rate in enumerate(by_epoch)])
    assert recorder.steps == [True] * 3 + [False, True, True] * 5
    assert recorder.mosaics == [True] * 12 + [False] * 6
    assert runner.optim_wrapper.optimizer.param_groups[0]["weight_decay"] == pytest.approx(0.0005 * 8 / 9)

    for step, weight in enumerate(recorder.weights, start=1):
        kept = 0.9999 * (1 - math.exp(-step / 5))
        average = kept * average + (1 - kept) * weight
    saved = torch.load(tmp_path / "last.pth", weights_only=True)
    torch.testing.assert_close(saved["state_dict"]["backbone.stem.conv.weight"], average)
    assert torch.equal(saved["raw_state_dict"]["backbone.stem.conv.weight"], recorder.weights[-1])


class Waits(TorchDispatchMode):
    """Collects the calls that would make the host wait for a GPU."""

    def __init__(self, device):
        super().__init__()
        self.device, self.calls = device, []

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        result = function(*args, **kwargs or {})
        source = args[0].device.type if args and isinstance(args[0], torch.Tensor) else None
        reads = {torch.Tag.data_dependent_output} & set(function.tags) and source == self.device
        moves = function is torch.ops.aten._to_copy.default and result.device.type != source
        if reads or (moves and not kwargs.get("non_blocking")):
            self.calls.append(function)
        return result


@pytest.mark.parametrize("config", ["msg_yolo", "mem_yolo", "drone_yolo"])
def test_augmentation_loss_and_backward_never_read_from_the_device(synthetic, tmp_path, config):
    """The meta device holds no values, so any shape or branch that depends on one fails."""
    runner = quick_runner(synthetic, tmp_path, config=config)
    model, batch = runner.model.to("meta"), next(iter(runner.train_dataloader))
    with Waits("meta") as waits:
        loss, _ = model.parse_losses(model(**model.data_preprocessor(batch, True), mode="loss"))
        loss.backward()
    assert waits.calls == []
    assert all(parameter.grad is not None for parameter in model.parameters())


@pytest.mark.parametrize("precision", ["fp32", "fp16"])
def test_the_optimiser_step_never_reads_from_the_device(precision):
    model = nn.Sequential(nn.Linear(2, 2), nn.BatchNorm1d(2))
    wrapper = wrapper_of(model, precision=precision)
    with Waits("cpu") as waits:
        wrapper.update_params(model(torch.randn(4, 2)).square().mean())
    assert waits.calls == []
