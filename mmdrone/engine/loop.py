"""The training loop."""

import gc
import math
from collections.abc import Callable, Iterable
from typing import Any

import torch
from mmengine.dist import broadcast_object_list
from mmengine.runner import EpochBasedTrainLoop, Runner
from mmyolo.registry import LOOPS
from torch import nn

from mmdrone.data.window_loader import WindowLoader, window_workers
from mmdrone.engine.budget import TimeBudget
from mmdrone.engine.dist import unwrap
from mmdrone.engine.eval_loops import MicroBatchValLoop
from mmdrone.engine.plain_step import PlainStep
from mmdrone.engine.step import TrainingStep
from mmdrone.errors import UserError
from mmdrone.models.utils.fast_paths import unsupported_part
from mmdrone.utils.fast_paths import CUDA_GRAPH, TRAIN_STEP, supports
from mmdrone.utils.machine import keep_freed_memory
from mmdrone.utils.shipped import foreign_parts
from mmdrone.utils.threads import prefetch

PLAN_INTERVAL = 5  # batches
# Predicting on an image takes about this share of the time of training on it.
PREDICTION_SHARE = 0.5
# Under a time budget, "auto" compiles only in runs of this many minutes or more.
COMPILED_FROM_MINUTES = 30
UNPLANNED_EPOCHS = 1000  # until a time budget has seen the pace


def is_last_batch(runner: Runner, batch_idx: int) -> bool:
    """Whether an epoch ends with this batch. A time budget may end the last one early."""
    batches = len(runner.train_dataloader)
    return batch_idx + 1 == batches or runner.epoch * batches + batch_idx + 1 >= runner.max_iters


@LOOPS.register_module()
class FastTrainLoop(EpochBasedTrainLoop):
    """Load the next batch during a step, and give our own detectors `TrainingStep`.

    A run that starts from trained weights scores them first, as epoch 0.

    Args:
        compile: Use torch.compile: True, False, or "auto" where the run is long enough to repay it.
        graphs: Replay the step from a CUDA graph: True, False, or "auto" unless the model has parts of your own.
        minutes: Train for this long, validation included, in place of `max_epochs`.
    """

    def __init__(
        self,
        *args: Any,
        compile: bool | str = "auto",
        graphs: bool | str = "auto",
        minutes: float | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        for name, value in dict(compile=compile, graphs=graphs).items():
            if value not in (True, False, "auto"):
                raise UserError(f"train_cfg.{name} must be True, False or auto, not {value!r}")
        if self.max_epochs < 1:
            raise UserError(f"train_cfg.max_epochs must be at least 1, not {self.max_epochs}")
        self.compile, self.graphs = compile, graphs
        self.step: Callable[[Any], dict] | None = None
        self.window_loader: WindowLoader | None = None
        self.budget: TimeBudget | None = None
        if minutes is not None:
            started = getattr(self.runner, "started", TimeBudget.clock())
            val_images = len(self.runner.val_dataloader.dataset) if self.runner.val_loop else 0
            val_share = PREDICTION_SHARE * val_images / len(self.dataloader.dataset)
            self.budget = TimeBudget(minutes, started, len(self.dataloader), val_share, self.val_interval)
            self._max_epochs, self._max_iters = UNPLANNED_EPOCHS, UNPLANNED_EPOCHS * len(self.dataloader)
            self.compile = False if compile == "auto" and minutes < COMPILED_FROM_MINUTES else compile

    def run(self) -> nn.Module:
        runner = self.runner
        if next(runner.model.parameters()).is_cpu:
            keep_freed_memory()
        self._follow_budget()
        try:
            runner.call_hook("before_train")
            if getattr(runner, "fine_tuning", False) and self._epoch == 0 and runner.val_loop is not None:
                self._validate()
            while self._epoch < self._max_epochs and not self.stop_training:
                self.run_epoch()
                self._decide_current_val_interval()
                due = self._epoch % self.val_interval == 0 or self._epoch == self._max_epochs
                if runner.val_loop is not None and self._epoch >= self.val_begin and due:
                    self._validate()
            self._release_memory()
            runner.call_hook("after_train")
            return runner.model
        finally:
            self._release_memory()
            if self.window_loader:
                self.window_loader.close()

    def _release_memory(self) -> None:
        """Let go of the step's graph and of the pool of images, before the model is copied and scored."""
        self.step = None
        if augment := getattr(unwrap(self.runner.model).data_preprocessor, "augment", None):
            augment.pool = None
        if torch.cuda.is_initialized():
            gc.collect()
            torch.cuda.empty_cache()

    def _batches(self) -> Iterable:
        """The epoch's batches. A hook may have switched the pipeline since the last one."""
        model = unwrap(self.runner.model)
        device = next(model.parameters()).device
        workers = window_workers(self.dataloader, device)
        if not workers or self._plain_step_cause(["image"]):
            return self.dataloader
        if self.window_loader is None:
            self.window_loader = WindowLoader(self.dataloader, model.data_preprocessor.augment, workers, device)
        return self.window_loader.batches()

    def run_epoch(self) -> None:
        self.runner.call_hook("before_train_epoch")
        self.runner.model.train()
        started = TimeBudget.clock()
        for index, batch in enumerate(prefetch(self._batches())):
            warm = self.step is not None  # the first step also sets up, and may compile
            if self.budget and self.budget.timed_batches and index % PLAN_INTERVAL == 0:
                self.budget.plan(self._epoch + index / len(self.dataloader))
                self._follow_budget()
            self.run_iter(index, batch)
            started, seconds = (now := TimeBudget.clock()), now - started
            if self.budget and warm:
                self.budget.add_batch(seconds)
            if is_last_batch(self.runner, index):
                break
        self.runner.call_hook("after_train_epoch")
        self._epoch += 1

    def run_iter(self, idx: int, data_batch: Any) -> None:
        if self.step is None or (
            isinstance(self.step, TrainingStep) and "image" not in data_batch
        ):  # a hook may switch the pipeline
            self.step = self._choose_step(data_batch)
            # Only `TrainingStep` keeps the gradients at the addresses that an optimizer's graph holds.
            if graph_runner := getattr(getattr(self.runner.optim_wrapper, "optimizer", None), "graph_runner", None):
                graph_runner.forget()
                graph_runner.enabled = isinstance(self.step, TrainingStep) and self.step.graph_runner.enabled
        self.runner.call_hook("before_train_iter", batch_idx=idx, data_batch=data_batch)
        outputs = self.step(data_batch)
        self.runner.call_hook("after_train_iter", batch_idx=idx, data_batch=data_batch, outputs=outputs)
        self._iter += 1

    def _validate(self) -> None:
        started = TimeBudget.clock()
        if isinstance(self.runner.val_loop, MicroBatchValLoop):  # the next epoch makes both again
            self.runner.val_loop.batcher.release = self._release_memory
        try:
            self.runner.val_loop.run()
        except Exception:
            self.runner.call_hook("after_val_error")  # the finished epoch is saved all the same
            raise
        if self.budget:
            self.budget.val_seconds = TimeBudget.clock() - started

    def _follow_budget(self) -> None:
        """Set the run's length from the first process's plan, so that all processes take the same steps."""
        if self.budget and self.budget.end:
            broadcast_object_list(plan := [self.budget.end, self.budget.anchor])
            self.budget.end, self.budget.anchor = plan  # type: ignore[assignment]
            self._max_iters = round(self.budget.end * len(self.dataloader))  # type: ignore[operator]
            self._max_epochs = math.ceil(self._max_iters / len(self.dataloader))

    def _choose_step(self, batch: Any) -> Callable[[Any], dict]:
        model, wrapper = self.runner.model, self.runner.optim_wrapper
        if cause := self._plain_step_cause(batch):
            self.runner.logger.info(f"Step     mmengine's train_step, because of {cause}")
            return PlainStep(model, wrapper)
        graphs = bool(self.graphs)
        # Code that we do not know may branch in Python, which a graph would freeze.
        parts = [*foreign_parts([*model.modules(), model.data_preprocessor.augment]), model.bbox_head.assigner]
        if self.graphs == "auto" and (unknown := [part for part in parts if not supports(part, CUDA_GRAPH)]):
            graphs = False
            if wrapper.device.type == "cuda":
                self.runner.logger.info(f"Step     no CUDA graph, as {type(unknown[0]).__name__} does not declare it")
        return TrainingStep(model, wrapper, batch, self.max_iters, self.compile, graphs)

    def _plain_step_cause(self, batch: Any) -> str | None:
        """The part or setting that rules out `TrainingStep`, if there is one."""
        model, wrapper = self.runner.model, self.runner.optim_wrapper
        if part := unsupported_part(unwrap(model), TRAIN_STEP) or unsupported_part(model, TRAIN_STEP):
            return part
        if not supports(wrapper, TRAIN_STEP):
            return type(wrapper).__name__
        if "image" not in batch or model.data_preprocessor.augment is None:
            return "a pipeline without PackForTraining, which also leaves out data_preprocessor.augment"
        return next(filter(self.runner.cfg.get, ["compile", "activation_checkpointing"]), None)  # both wrap train_step
