import os
import sys

import pytest
import torch

from mmdrone.engine.weights import read_checkpoint
from mmdrone.errors import UserError
from support import quick_runner, run

SHORT = {"optim_wrapper.precision": "fp32", "train_cfg.val_interval": 2}


def trained(runner):
    runner.train()
    return read_checkpoint(f"{runner.work_dir}/last.pth")["raw_state_dict"]


def test_the_step_equals_mmengines(synthetic, tmp_path):
    stock = trained(quick_runner(synthetic, tmp_path / "stock", SHORT | {"train_cfg.type": "EpochBasedTrainLoop"}))
    torch.testing.assert_close(trained(quick_runner(synthetic, tmp_path / "ours", SHORT)), stock, rtol=0, atol=0)


def test_a_block_that_waits_for_the_device_trains_without_a_graph(synthetic, tmp_path, graphs, capsys):
    runner = quick_runner(synthetic, tmp_path / "waiting", SHORT)
    runner.model.neck.register_forward_hook(
        lambda module, inputs, output: (module.training and output[0].sum().item(), output)[1]
    )
    waiting = trained(runner)
    assert "no CUDA graph, as aten._local_scalar_dense.default waits" in capsys.readouterr().out
    plain = trained(quick_runner(synthetic, tmp_path / "plain", SHORT | {"train_cfg.graphs": False}))
    torch.testing.assert_close(waiting, plain, rtol=0, atol=0)


def with_room_for(images, runner):
    def run_out(gradient):  # late, when other gradients have been computed
        if len(gradient) > images:
            raise torch.OutOfMemoryError

    def watch(module, inputs, output):
        if output.requires_grad:
            output.register_hook(run_out)

    runner.model.backbone.stem.register_forward_hook(watch)
    return runner


def test_a_batch_that_does_not_fit_gives_the_summed_gradients_of_its_halves(synthetic, tmp_path, capsys):
    options = SHORT | {"train_cfg.max_epochs": 1, "train_dataloader.dataset.indices": 4}
    reference = quick_runner(synthetic, tmp_path / "reference", options)
    model = reference.model
    model.init_weights()
    model.data_preprocessor.augment.start_epoch([0, 0, 0])
    batch = model.data_preprocessor(next(iter(reference.train_dataloader)), True)
    for rows in (slice(0, 2), slice(2, 4)):
        losses = model(batch["inputs"][rows], batch["data_samples"].of_images(rows), mode="loss")
        sum(losses.values()).backward()
    torch.nn.utils.clip_grad_norm_(model.parameters(), 10)

    with_room_for(2, quick_runner(synthetic, tmp_path / "run", options)).train()
    assert "a batch of 4 does not fit, so it is split into micro-batches of 2" in capsys.readouterr().out
    first_moment = read_checkpoint(tmp_path / "run/last.pth")["optimizer"]["state"][0]["exp_avg"]
    torch.testing.assert_close(first_moment, (1 - 0.937) * model.backbone.stem.conv.weight.grad)


def test_an_image_that_does_not_fit_is_refused(synthetic, tmp_path):
    with pytest.raises(UserError, match="even one image does not fit"):
        with_room_for(0, quick_runner(synthetic, tmp_path)).train()


def test_a_cpu_divides_the_batch_before_it_runs_out(synthetic, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("mmdrone.engine.step.total_memory", lambda: 2**20)
    quick_runner(synthetic, tmp_path, {"train_cfg.max_epochs": 1}).train()
    assert "micro-batches of 1" in capsys.readouterr().out


def test_training_goes_on_without_a_compiler(synthetic, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TORCHINDUCTOR_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr("torch._inductor.config.cpp.cxx", ("no-such-compiler",))
    quick_runner(synthetic, tmp_path, {"train_cfg": dict(max_epochs=1, compile=True)}).train()
    assert "training without torch.compile" in capsys.readouterr().out


INTERPRETED = """
import torch
from mmdrone.models.layers.norm_silu import check_kernels
torch.manual_seed(0)
check_kernels(torch.randn(2, 48, 9, 9))
check_kernels(torch.randn(3, 130, 5, 7) + 100)
check_kernels(torch.randn(1, 3, 40, 41).contiguous(memory_format=torch.channels_last))
check_kernels(torch.randn(2, 16, 24, 24).half(), tolerance=0.02)
print("equal")
"""


def test_the_triton_kernels_equal_torch_in_tritons_interpreter():
    pytest.importorskip("triton")
    assert "equal" in run(sys.executable, "-c", INTERPRETED, env=os.environ | dict(TRITON_INTERPRET="1"))


@pytest.mark.parametrize("capability", [75, 90])
def test_the_triton_kernels_compile_for_a_gpu(capability, tmp_path, monkeypatch):
    triton = pytest.importorskip("triton")
    from triton.backends.compiler import GPUTarget

    from mmdrone.models.layers import norm_kernels

    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    types = dict.fromkeys(["x", "output", "gradient"], "*fp16") | dict(momentum="fp32", eps="fp32")
    types |= dict.fromkeys(["rows", "channels", "row_stride"], "i32") | dict(ROWS="constexpr", COLUMNS="constexpr")
    for name in ("sum_values", "finish_moments", "activate", "sum_gradients", "input_gradient"):
        kernel = getattr(norm_kernels, name)
        signature = {argument: types.get(argument, "*fp32") for argument in kernel.arg_names}
        source = triton.compiler.ASTSource(kernel, signature, {key: 64 for key in signature if key.isupper()})
        assert triton.compile(source, GPUTarget("cuda", capability, 32)).asm["cubin"]
