"""Saving a run: best.safetensors to use, last.pth to resume from."""

from pathlib import Path
from statistics import median
from typing import Any

import torch
from mmengine.dist import is_main_process
from mmengine.hooks import Hook
from mmengine.runner import Runner, find_latest_checkpoint
from mmengine.utils import apply_to
from mmyolo.registry import HOOKS

from mmdrone.data.dataset import reader_datasets
from mmdrone.data.window_stats import object_sides
from mmdrone.engine.config import lookup
from mmdrone.engine.dist import unwrap
from mmdrone.engine.loop import is_last_batch
from mmdrone.engine.model_cfg import serialize_model_cfg
from mmdrone.engine.optim.wrapper import OptimWrapper
from mmdrone.engine.weights import build_meta, write_checkpoint, write_weights
from mmdrone.errors import UserError

BEST = "best.safetensors"
LAST = "last.pth"
# What a checkpoint alone can tell --resume. A run's folder holds all of its settings.
LENGTH_KEYS = "train_cfg.max_epochs", "train_cfg.minutes"
REMEMBERED = "data_root", "image_size", "tile", "window", "label_mapping", "train_dataloader.batch_size", *LENGTH_KEYS


def resume_path(work_dir: str | Path, load_from: str | None) -> Path:
    """The named file, or else last.pth, or else the latest file of a stock CheckpointHook."""
    last = Path(work_dir, LAST)
    is_stock = not last.exists() and last.with_name("last_checkpoint").exists()
    return Path(load_from or (find_latest_checkpoint(str(work_dir)) if is_stock else last))


def describe_run(runner: Runner) -> dict[str, Any]:
    """The metadata of a run's weights: the model, and what prediction needs to know of the training data."""
    dataset, size = runner.train_dataloader.dataset, runner.cfg.get("image_size")
    meta = build_meta(runner.cfg.model, dataset.metainfo["classes"], size)
    if size and (records := [record for own in reader_datasets(dataset) for record in own.split.records]):
        meta["shrink"] = median(max(record.shape) for record in records) / size
        if len(sides := object_sides([record for record in records if record.part_of] or records, size)):
            meta["object_size"] = float(median(sides))
    for own in reader_datasets(dataset)[:1]:
        meta.update(own.pixels._asdict())
    if margin := runner.cfg.get("test_margin"):
        meta["test_margin"] = margin
    if terms := getattr(runner, "terms", None):
        meta["terms"] = terms
    return meta


def build_checkpoint(runner: Runner, meta: dict[str, Any]) -> dict[str, Any]:
    """All that resuming needs, as tensors on the host and plain values. `meta` holds at least `epoch` and `iter`."""
    settings = {key: serialize_model_cfg(lookup(runner.cfg, key)) for key in REMEMBERED}
    # Of mmengine's message hub, only what a stock CheckpointHook resumes from passes the safe loader.
    info = {key: value for key, value in runner.message_hub.runtime_info.items() if key.startswith("best_")}
    info = {key: value if isinstance(value, str) else float(value) for key, value in info.items()}
    checkpoint: dict[str, Any] = dict(
        meta=dict(meta, seed=runner.seed, settings=settings),
        state_dict=unwrap(runner.model).state_dict(),
        optimizer=runner.optim_wrapper.state_dict(),
        message_hub=dict(log_scalars={}, runtime_info=info, resumed_keys=dict.fromkeys(info, True)),
    )
    if getattr(runner, "fine_tuning", False):
        checkpoint["meta"]["fine_tuning"] = True
    if budget := getattr(runner.train_loop, "budget", None):
        checkpoint["meta"]["budget"] = budget.state_dict()
    if runner.param_schedulers:
        checkpoint["param_schedulers"] = [scheduler.state_dict() for scheduler in runner.param_schedulers]
    runner.call_hook("before_save_checkpoint", checkpoint=checkpoint)
    checkpoint = apply_to(checkpoint, torch.is_tensor, torch.Tensor.cpu)
    if not all(tensor.isfinite().all() for tensor in checkpoint["state_dict"].values()):
        raise UserError("the weights are no longer finite, and were not saved; try --resume with a lower rate")
    return checkpoint


@HOOKS.register_module()
class SaveRunHook(Hook):
    """Save after each epoch and its validation, and stop a run that has diverged or no longer improves.

    Args:
        best_key: The score that chooses the best epoch; by default the first AP, which is the data set's own.
        patience: Stop after this many epochs without a better score.
        check_interval: How many batches pass between looks at the optimizer's health.
    """

    priority = "VERY_LOW"

    def __init__(self, best_key: str | None = None, patience: int = 100, check_interval: int = 20) -> None:
        self.best_key = best_key
        self.patience = patience
        self.check_interval = check_interval
        self.best: dict[str, Any] = {}
        self.training, self.saved_epoch = False, 0
        self.unsaved_best: dict | None = None

    def after_load_checkpoint(self, runner: Runner, checkpoint: dict) -> None:
        # Resumed into another folder, a run has to earn a best file of its own.
        if runner._resume and resume_path(runner.work_dir, runner._load_from).parent.samefile(runner.work_dir):
            meta = checkpoint["meta"]
            self.best = meta.get("best", {})
            # The run may have been killed between its two files.
            if "optimizer" in checkpoint and self.best.get("epoch", meta["epoch"]) == meta["epoch"]:
                self.unsaved_best = checkpoint

    def before_train(self, runner: Runner) -> None:
        self.meta = describe_run(runner)
        self.training = True
        if self.unsaved_best and is_main_process():
            self._write_best(runner, self.unsaved_best)
        self.unsaved_best = None

    def after_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        due = (batch_idx + 1) % self.check_interval == 0 or is_last_batch(runner, batch_idx)
        if due and isinstance(runner.optim_wrapper, OptimWrapper):
            runner.optim_wrapper.check_health()

    def after_train_epoch(self, runner: Runner) -> None:
        loop, epoch = runner.train_loop, runner.epoch + 1
        scheduled = epoch >= loop.val_begin and (epoch % loop.val_interval == 0 or epoch == loop.max_epochs)
        if runner.val_loop is None or not scheduled:
            # Until an epoch has been scored, the latest is the best there is.
            self._save(runner, epoch, runner.iter, is_best=not self.best)

    def after_val_epoch(self, runner: Runner, metrics: dict | None = None) -> None:
        if not self.training:
            return
        metrics = metrics or {}
        key = self.best_key or next((key for key in metrics if key.endswith(("/AP", "_mAP"))), "AP")
        if key not in metrics:
            self._save(runner, runner.epoch, runner.iter, is_best=False)
            raise UserError(f"validation gives no {key} to choose the best epoch by, only {', '.join(metrics)}")
        score = float(metrics[key])
        # A tie goes to the later epoch, as early epochs often all score 0.
        is_best = self.best.get("key") != key or score >= self.best["score"]
        if is_best:
            self.best = dict(key=key, score=score, epoch=runner.epoch)
        elif runner.epoch - self.best["epoch"] >= self.patience:
            runner.logger.info(f"Stopping: {key} has not improved for {self.patience} epochs")
            runner.train_loop.stop_training = True
        self._save(runner, runner.epoch, runner.iter, is_best)

    def after_val_error(self, runner: Runner) -> None:
        if self.saved_epoch != runner.epoch > 0:
            self._save(runner, runner.epoch, runner.iter, is_best=not self.best)

    def after_train(self, runner: Runner) -> None:
        self.training = False
        chosen = " (epoch {epoch}, {key} {score:.2f})".format(**self.best) if self.best else ""
        runner.logger.info(f"Best weights: {Path(runner.work_dir, BEST)}{chosen}")

    def _save(self, runner: Runner, epoch: int, iteration: int, is_best: bool) -> None:
        self.saved_epoch = epoch
        if not is_main_process():
            return
        checkpoint = build_checkpoint(runner, dict(self.meta, epoch=epoch, iter=iteration, best=self.best))
        write_checkpoint(Path(runner.work_dir, LAST), checkpoint)
        if is_best:
            self._write_best(runner, checkpoint)

    def _write_best(self, runner: Runner, checkpoint: dict) -> None:
        meta = dict(self.meta, epoch=checkpoint["meta"]["epoch"])
        write_weights(Path(runner.work_dir, BEST), checkpoint["state_dict"], meta)
