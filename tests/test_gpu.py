"""What `make test-gpu` proves. On a CPU, a stand-in replays the graphs, and errors are injected."""

import copy
import gc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from mmcv import ops
from mmdet.models.losses.focal_loss import py_sigmoid_focal_loss
from mmengine.hooks import Hook
from scipy.fft import next_fast_len
from torch.nn.functional import one_hot
from torchvision.ops import box_iou

import mem_yolo
from mem_yolo import omni_kernel
from mmdrone import Detector
from mmdrone.deploy.model import load_model
from mmdrone.deploy.torch_backend import TorchBackend
from mmdrone.engine import cuda_graph
from mmdrone.engine.device import choose_device
from mmdrone.engine.weights import read_checkpoint
from mmdrone.errors import UserError
from replaying import CpuGraphCapture
from support import assert_same_boxes, model_of, quick_runner

DETECTORS = pytest.mark.parametrize("name", ["drone_yolo", "msg_yolo", "mem_yolo"])
SHORT = {"optim_wrapper.precision": "fp32", "train_cfg.val_interval": 2, "default_hooks.record": None}


@pytest.fixture
def with_graphs(device, request):
    if device == "cpu":
        request.getfixturevalue("graphs")
    return device


class Losses(Hook):
    def __init__(self):
        self.values = []

    def after_train_iter(self, runner, batch_idx, data_batch=None, outputs=None):
        self.values.append(float(outputs["loss"]))
        self.replays = bool(
            getattr(runner.train_loop.step, "graph_runner", None) and runner.train_loop.step.graph_runner.graphs
        )


def train(runner):
    runner.register_hook(losses := Losses())
    runner.train()
    return losses, read_checkpoint(f"{runner.work_dir}/last.pth")


def settings(name, device, **more):
    """From the shipped weights: an untrained network's assignments flip on any rounding."""
    return SHORT | {"device": device, "load_from": name, "model.data_preprocessor.augment.zoom": 0.1} | more


@DETECTORS
def test_a_replayed_run_equals_a_plain_one_and_resumes(synthetic, tmp_path, with_graphs, name, capsys):
    options, exact = settings(name, with_graphs), with_graphs == "cpu"
    plain, wanted = train(quick_runner(synthetic, tmp_path / "plain", options | {"train_cfg.graphs": False}, name))

    class Interrupt(Hook):
        def before_train_epoch(self, runner):
            if runner.epoch == 1:
                raise KeyboardInterrupt

    (runner := quick_runner(synthetic, tmp_path / "fast", options, name)).register_hook(Interrupt())
    runner.register_hook(first := Losses())
    with pytest.raises(UserError, match="Interrupted"):
        runner.train()
    second, found = train(quick_runner(synthetic, tmp_path / "fast", options | dict(resume=True, load_from=None), name))
    assert first.replays and second.replays and "training without" not in capsys.readouterr().out
    assert first.values + second.values == pytest.approx(plain.values, rel=0 if exact else 0.05)
    if exact:  # so the check of the first step has left no trace
        torch.testing.assert_close(found["raw_state_dict"], wanted["raw_state_dict"], rtol=0, atol=0)


@DETECTORS
def test_fp16_gives_fp32s_loss(synthetic, tmp_path, device, name, capsys):
    options = settings(name, device) | {
        "train_cfg.max_epochs": 1,
        "train_dataloader.dataset.indices": 2,
        "train_dataloader.batch_size": 2,
    }
    half, full = (
        train(quick_runner(synthetic, tmp_path / one, options | {"optim_wrapper.precision": one}, name))[0]
        for one in ("fp16", "fp32")
    )
    assert (
        half.values[0] == pytest.approx(full.values[0], rel=0.05) and "training in fp32" not in capsys.readouterr().out
    )


def with_room_for(images, model, error=torch.OutOfMemoryError, training=(True, False)):
    def run_out(module, inputs):
        if len(inputs[0]) > images and module.training in training and not inputs[0].is_meta:
            raise error

    model.backbone.register_forward_pre_hook(run_out)


@pytest.mark.parametrize("name", ["drone_yolo", "msg_yolo", "mem_yolo", "yolov8n"])
def test_a_small_gpu_ends_in_smaller_batches(synthetic, tmp_path, device, name, capsys):
    options = {"device": device, "train_cfg.max_epochs": 1, "default_hooks.record": None}
    if device == "cuda":
        options |= {"image_size": 1280, "train_dataloader.batch_size": 10, "optim_wrapper.type": "OptimWrapper"}
        torch.cuda.empty_cache()
        torch.cuda.set_per_process_memory_fraction(min(1.0, 6e9 / torch.cuda.get_device_properties(0).total_memory))
    try:
        runner = quick_runner(synthetic, tmp_path, options, name)
        if device == "cpu":
            with_room_for(
                2, runner.model, RuntimeError("CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate`")
            )
        losses, saved = train(runner)
    finally:
        if device == "cuda":
            torch.cuda.set_per_process_memory_fraction(1.0)
    assert saved["meta"]["epoch"] == 1 and np.isfinite(losses.values).all()
    output = capsys.readouterr().out
    assert device == "cuda" or ("of 2 in training" in output and "of 2 in validation" in output)


def test_a_validation_that_cannot_run_does_not_lose_the_epoch(synthetic, tmp_path):
    whole = train(quick_runner(synthetic, tmp_path / "whole", SHORT))[1]
    runner = quick_runner(synthetic, tmp_path / "cut", SHORT)
    with_room_for(0, runner.model, training=[False])
    with pytest.raises(UserError, match="even one image does not fit"):
        runner.train()
    saved = read_checkpoint(tmp_path / "cut/last.pth")
    for key in ("state_dict", "raw_state_dict"):
        torch.testing.assert_close(saved[key], whole[key], rtol=0, atol=0)


def share_found(boxes, among):
    return box_iou(torch.tensor(boxes), torch.tensor(among)).amax(1).gt(0.8).float().mean()


def torch_detector(weights, device, size=None, precision="auto"):
    return Detector(TorchBackend(*load_model(weights, size), choose_device(device), precision), score=0.05)


@DETECTORS
def test_detectors_on_two_threads_give_the_cpus_boxes(with_graphs, name, bgr, caplog):
    frames = [bgr, bgr[::-1], bgr[:, ::-1], np.roll(bgr, 99, 1)]
    plain = torch_detector(name, "cpu", 384, "fp32")
    plain.backend.uses_graphs = False
    wanted = list(map(plain, frames))
    detectors = [torch_detector(name, with_graphs, 384, "fp32" if with_graphs == "cpu" else "auto") for _ in range(2)]
    with ThreadPoolExecutor(2) as pool:
        for results in pool.map(lambda detector: list(map(detector, frames)), detectors):
            for found, own in zip(results, wanted):
                assert share_found(own[own.confidence > min(0.1, own.confidence.max() * 0.9)].xyxy, found.xyxy) >= 0.8
    assert all(detector.backend.checked_graphs for detector in detectors) and "Backend" not in caplog.text


@pytest.fixture
def wrong_graphs(graphs, monkeypatch):
    """Graphs whose replay does nothing, and so gives what the capture left."""
    capture = CpuGraphCapture.capture

    def stale(self, function, inputs):
        outputs = capture(self, function, inputs)[1]
        return lambda: [output.mul_(0.5) for output in outputs], outputs

    monkeypatch.setattr(CpuGraphCapture, "capture", stale)


def test_a_wrong_graph_is_dropped_in_training(synthetic, tmp_path, wrong_graphs, capsys):
    found = train(quick_runner(synthetic, tmp_path / "wrong", SHORT))[1]
    assert capsys.readouterr().out.count("training without the CUDA graph: its loss is 50% off") == 1
    wanted = train(quick_runner(synthetic, tmp_path / "plain", SHORT | {"train_cfg.graphs": False}))[1]
    torch.testing.assert_close(found["raw_state_dict"], wanted["raw_state_dict"], rtol=0, atol=0)


def test_a_compiled_network_with_a_wrong_gradient_is_dropped(synthetic, tmp_path, monkeypatch, capsys):
    def compile_wrongly(function):
        def wrong(*inputs):
            maps = function(*inputs)
            return maps and [[1.25 * level - 0.25 * level.detach() for level in kind] for kind in maps]

        return wrong

    monkeypatch.setattr("mmdrone.engine.step._compiled", compile_wrongly)
    quick_runner(synthetic, tmp_path, SHORT | {"train_cfg": dict(max_epochs=1, compile=True)}).train()
    assert "training without torch.compile: its gradient is 25% off" in capsys.readouterr().out


def spoil_fp16(model):
    for module in model.bbox_head.head_module.cls_preds:
        module.register_forward_hook(
            lambda module, inputs, output: output * torch.nan if output.dtype == torch.float16 else output
        )


def test_a_card_whose_fp16_gives_nan_trains_and_predicts_in_fp32(
    synthetic, tmp_path, small_weights, bgr, detector, capsys, caplog
):
    runner = quick_runner(synthetic, tmp_path, SHORT | {"optim_wrapper.precision": "fp16", "train_cfg.max_epochs": 1})
    spoil_fp16(runner.model)
    assert np.isfinite(train(runner)[0].values).all() and "training in fp32, as fp16" in capsys.readouterr().out
    model, meta = load_model(small_weights)
    spoil_fp16(model)
    assert_same_boxes(Detector(TorchBackend(model, meta, torch.device("cpu"), "fp16"))(bgr), detector(bgr))
    assert "fp32, as fp16 gives other boxes" in caplog.text


def test_prediction_drops_a_wrong_graph_and_splits_a_batch(small_weights, bgr, detector, wrong_graphs, caplog):
    model, meta = load_model(small_weights)
    with_room_for(2, model)
    for found in Detector(TorchBackend(model, meta, torch.device("cpu"), "fp32"))([bgr] * 8)[4:]:
        assert_same_boxes(found, detector(bgr))
    assert caplog.text.count("no CUDA graph: its boxes differ") == 1


def test_mfees_gradient_is_the_same_in_both_layouts(device):
    block, gradients = mem_yolo.EdgeEnhancer(16).eval(), []
    x, weights = torch.randn(2, 2, 16, 9, 11)
    for place, layout in (("cpu", torch.contiguous_format), (device, torch.channels_last)):
        own = x.to(place, memory_format=layout, copy=True).requires_grad_()
        (block.to(place)(own) * weights.to(place)).sum().backward()
        gradients.append(own.grad.cpu())
    torch.testing.assert_close(*gradients, atol=2e-3, rtol=2e-3)


def test_the_focal_loss_that_only_cuda_reaches_equals_mmdets(device):
    logits, labels = torch.randn(9, 3, device=device, requires_grad=True), torch.arange(9, device=device) % 4
    losses = (
        ops.sigmoid_focal_loss(logits, labels, 2.0, 0.25, None, "none"),
        py_sigmoid_focal_loss(logits, one_hot(labels)[:, :3], reduction="none"),
    )
    torch.testing.assert_close(*losses)
    torch.testing.assert_close(*(torch.autograd.grad(loss.square().sum(), logits) for loss in losses))


def test_a_gpu_that_torch_was_not_built_for_gets_the_wheel_that_fits(monkeypatch):
    def no_kernel(*args, **kwargs):
        raise RuntimeError("CUDA error: no kernel image is available for execution on the device\nmore")

    monkeypatch.setattr(torch, "ones", no_kernel)
    with pytest.raises(UserError, match=r"(?s)whl/cu126.*--device cpu"):
        choose_device("cuda")


def test_a_copy_of_the_model_leaves_the_pool_behind():
    augment = (model := model_of("yolo11", dict(image_size=64))).data_preprocessor.augment
    augment(
        dict(image=[np.zeros((64, 64, 3), np.uint8)], boxes=[np.zeros((0, 4))], labels=[np.zeros(0, int)]),
        torch.device("cpu"),
    )
    assert augment.pool is not None and copy.deepcopy(model).data_preprocessor.augment.pool is None


def test_the_collector_is_held_off_during_a_capture():
    with cuda_graph._without_collection():
        assert not gc.isenabled()
    assert gc.isenabled()


def test_fast_lengths_are_scipys_and_mem_yolos_neck_compiles_as_one_graph():
    assert [omni_kernel.next_fast_len(n) for n in range(1, 400)] == [next_fast_len(n, real=True) for n in range(1, 400)]
    block = mem_yolo.OmniKernel(8).train()
    assert torch.compile(block, backend="eager", fullgraph=True)(torch.randn(2, 8, 13, 13)).shape == (2, 8, 13, 13)
