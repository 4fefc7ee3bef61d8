"""The console output of training and testing."""

import time
from collections import Counter
from typing import Any

import torch
from mmengine.dist import is_main_process
from mmengine.hooks import Hook
from mmengine.runner import Runner
from mmyolo.registry import HOOKS
from tqdm import tqdm

from mmdrone.data.dataset import ReaderDataset, reader_datasets
from mmdrone.engine.dist import unwrap
from mmdrone.engine.hooks.schedule import RecipeScheduleHook, total_batch_size
from mmdrone.engine.loop import is_last_batch
from mmdrone.evaluation.summary import summarize_test
from mmdrone.models.utils.complexity import get_complexity
from mmdrone.structures.annotations import summarize
from mmdrone.utils.progress import progress_bar

# In the message hub: the latest epoch's number, mean losses and chief scores.
EPOCH_FIGURES = "epoch_figures"


def describe_data(dataset: Any) -> list[str]:
    if not isinstance(dataset, ReaderDataset):
        inner = [line for own in reader_datasets(dataset) for line in describe_data(own)]
        return [f"Data     {type(dataset).__name__} of {len(dataset):,} images", *inner]
    split, counts = dataset.split, dataset.split.class_counts()
    lines = [f"{split.name:8} {dataset.reader_type.layout} data in {dataset.data_root}: {split.describe()}"]
    if not dataset.test_mode:
        lines.append(" " * 9 + ", ".join(f"{name} {count:,}" for name, count in zip(split.classes, counts)))
        if cache := dataset.cache:
            lines.append(f"{'':9}{cache.capacity:,} images fit the cache ({cache.size / 2**30:.2f} GiB)")
        if dataset.window:
            tiles = f", from whole images and their tiles of {dataset.tile} px" if dataset.tile else ""
            lines.append(f"{'':9}windows of {dataset.window} px, four to an input{tiles}")
    lines += [f"{'':9}skipped {line}" for line in summarize(split.problems)]
    return lines + [f"{'':9}note: {line}" for line in summarize(split.remarks)]


@HOOKS.register_module()
class TrainingConsoleHook(Hook):
    """Report losses and scores to the console and to the visualizer's back ends.

    Losses are summed on the device and read every `interval` batches. If the head multiplies them by the batch
    size (`batch_factor`), they are shown without that.
    """

    priority = "BELOW_NORMAL"

    def __init__(self, interval: int = 20, batch_factor: bool = True) -> None:
        self.batch_factor = batch_factor
        self.interval = interval
        self.bar: tqdm | None = None
        self.epoch_line = ""

    def before_train(self, runner: Runner) -> None:
        model, batch = unwrap(runner.model), total_batch_size(runner)
        schedules = [hook for hook in runner.hooks if isinstance(hook, RecipeScheduleHook)]
        effective = batch * (schedules[0].accumulation(runner) if schedules else 1)
        lines = [f"Model    {get_complexity(model, runner.cfg.get('image_size', 640))}"]
        lines += describe_data(runner.train_dataloader.dataset)
        if runner.val_loop:
            lines += describe_data(runner.val_dataloader.dataset)
        budget = getattr(runner.train_loop, "budget", None)
        length = f"{budget.seconds / 60:g} minutes" if budget else f"{runner.max_epochs} epochs"
        lines.append(
            f"Run      {length}, batch {batch} (effective {effective}), "
            f"{getattr(runner.optim_wrapper, 'precision', 'fp32')} on {model.data_preprocessor.device}, "
            f"into {runner.work_dir}"
        )
        runner.logger.info("\n".join(dict.fromkeys(lines)))  # both splits have the data set's own remarks
        batches = len(runner.train_dataloader)
        self.bar = progress_bar(
            runner.max_iters, "batch", min(runner.epoch * batches, runner.max_iters), is_main_process()
        )

    def before_train_epoch(self, runner: Runner) -> None:
        self._print_epoch(runner)
        self.unread: list[torch.Tensor] = []
        self.epoch_losses: list[torch.Tensor] = []
        self.started = self.read_at = time.perf_counter()

    def after_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        assert self.bar is not None
        self.names = [name for name in outputs if name != "loss"]
        self.unread.append(torch.stack([outputs[name].detach().float() for name in self.names]))
        if len(self.unread) == self.interval or is_last_batch(runner, batch_idx):
            factor = total_batch_size(runner) if self.batch_factor else 1
            self.epoch_losses.append(torch.stack(self.unread).cpu() / factor)
            now, losses = time.perf_counter(), self._mean(self.epoch_losses[-1])
            # The keys that mmdet's analyze_logs reads.
            scalars = dict(loss=sum(losses.values()), lr=float(runner.optim_wrapper.get_lr()["lr"][0]))
            scalars.update(time=(now - self.read_at) / len(self.unread), epoch=runner.epoch + 1, iter=runner.iter + 1)
            runner.visualizer.add_scalars(losses | scalars, step=runner.iter + 1)
            self.unread, self.read_at = [], now
            self.bar.set_postfix_str(_format_losses(losses), refresh=False)
        self.bar.set_description(f"Epoch {runner.epoch + 1}/{runner.max_epochs}", refresh=False)
        self.bar.total = runner.max_iters  # a time budget moves it
        self.bar.update()

    def after_train_epoch(self, runner: Runner) -> None:
        losses = torch.cat(self.epoch_losses)
        speed = len(losses) * total_batch_size(runner) / (time.perf_counter() - self.started)
        self.epoch_line = f"Epoch {runner.epoch + 1:{len(str(runner.max_epochs))}}/{runner.max_epochs}"
        self.epoch_line += f"  {_format_losses(self._mean(losses))}  {speed:.1f} images/s"
        runner.message_hub.update_info(EPOCH_FIGURES, dict(self._mean(losses), epoch=runner.epoch + 1))
        if skipped := int((~losses.isfinite().all(1)).sum()):
            self.epoch_line += f"  {skipped} non-finite skipped"

    def after_val_epoch(self, runner: Runner, metrics: dict | None = None) -> None:
        metrics = metrics or {}
        runner.visualizer.add_scalars(metrics, step=runner.iter)
        if self.bar is not None and runner.epoch == 0:
            self.epoch_line = "Epoch 0  the starting weights"
            runner.message_hub.update_info(EPOCH_FIGURES, dict(epoch=0))
        shown = [key for key in metrics if key.endswith(("/AP", "/AP50"))] or list(metrics)[:2]
        self.epoch_line += "".join(f"  {key} {metrics[key]:.2f}" for key in shown)
        runner.message_hub.get_info(EPOCH_FIGURES, {}).update({key: float(metrics[key]) for key in shown})
        self._print_epoch(runner)

    def after_train(self, runner: Runner) -> None:
        self._print_epoch(runner)
        if self.bar is not None:
            self.bar.close()

    def _mean(self, losses: torch.Tensor) -> dict[str, float]:
        return dict(zip(self.names, losses[losses.isfinite().all(1)].mean(0).tolist()))

    def _print_epoch(self, runner: Runner) -> None:
        if self.epoch_line:
            runner.logger.info(self.epoch_line.strip())
            self.epoch_line = ""


def _format_losses(losses: dict[str, float]) -> str:
    return "  ".join(f"{name.removeprefix('loss_')} {value:.3f}" for name, value in losses.items())


@HOOKS.register_module()
class TestingConsoleHook(Hook):
    """Add the model's cost, the input shapes and the speed from file to boxes to a test's results."""

    def before_test_epoch(self, runner: Runner) -> None:
        dataset = runner.test_dataloader.dataset
        runner.logger.info("\n".join(describe_data(dataset)))
        self.shapes: Counter[tuple[int, int]] = Counter()
        self.counts: list[int] = []
        self.bar = progress_bar(len(runner.test_dataloader.sampler), "image", shown=is_main_process())
        self.started = time.perf_counter()

    def after_test_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        self.shapes.update(tuple(sample.batch_input_shape) for sample in outputs)
        self.counts += [len(sample.pred_instances) for sample in outputs]
        self.bar.update(len(outputs))
        if self.end_of_epoch(runner.test_dataloader, batch_idx):
            self.seconds = time.perf_counter() - self.started
            self.bar.close()

    def after_test_epoch(self, runner: Runner, metrics: dict | None = None) -> None:
        model = unwrap(runner.model)
        complexity, device = get_complexity(model, runner.cfg.get("image_size", 640)), model.data_preprocessor.device
        nms = getattr(getattr(model, "bbox_head", None), "nms_cfg", None)
        seconds = self.seconds / runner.world_size  # each process has seen only its share
        text, figures = summarize_test(complexity, self.shapes, seconds, device, nms and nms.max_per_img, self.counts)
        runner.logger.info(text)
        if metrics is not None:
            metrics.update(figures)
