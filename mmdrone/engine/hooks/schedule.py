"""The papers' schedule, derived from the length of the run and the real batch size."""

from dataclasses import dataclass
from typing import Any

from mmengine.hooks import Hook
from mmengine.optim import OptimWrapper
from mmengine.runner import Runner
from mmyolo.registry import HOOKS

from mmdrone.engine.dist import unwrap
from mmdrone.engine.loop import is_last_batch
from mmdrone.errors import UserError


def total_batch_size(runner: Runner) -> int:
    return runner.train_dataloader.batch_sampler.batch_size * runner.world_size


@HOOKS.register_module()
@dataclass(eq=False)
class RecipeScheduleHook(Hook):
    """Set the learning rate, accumulation and mosaic from the epoch and the batch's number, so nothing needs saving.

    Warm-up and the closing epochs without mosaic each take at most a third of the run.

    Args:
        final_lr_factor: The rate falls linearly towards this share of the optimizer's.
        constant_share: It first stays constant for this share of the run.
        by_epoch: It falls once per epoch, and not with every batch. A time budget always goes by the batch.
        bias_warmup_lr: Where the biases' rate starts; all others start at 0.
        nominal_batch: Gradients are summed over about this many images, and the weight decay is meant for it.
        fine_tune_lr_factor: From trained weights, the rate is this share of the optimizer's, and biases start at 0 too.
    """

    priority = "HIGH"
    final_lr_factor: float = 0.01
    warmup_epochs: float = 3
    min_warmup_iters: int = 100
    bias_warmup_lr: float = 0.1
    nominal_batch: int = 64
    close_mosaic_epochs: int = 10
    constant_share: float = 0.0
    by_epoch: bool = True
    fine_tune_lr_factor: float = 0.3

    def __post_init__(self) -> None:
        if not 0 <= self.constant_share < 1:
            raise UserError(f"constant_share must be at least 0 and under 1, not {self.constant_share}")

    def accumulation(self, runner: Runner) -> int:
        return max(round(self.nominal_batch / total_batch_size(runner)), 1)

    def before_run(self, runner: Runner) -> None:
        # Read before a resumed state replaces them, so that the config's values hold.
        if isinstance(runner.optim_wrapper, OptimWrapper):
            groups = runner.optim_wrapper.optimizer.param_groups
            self.configured = [(float(group["lr"]), group["weight_decay"]) for group in groups]

    def before_train(self, runner: Runner) -> None:
        if runner.max_epochs < 1:
            raise UserError(f"train_cfg.max_epochs must be at least 1, not {runner.max_epochs}")
        self.warmup_iters = max(round(self.warmup_epochs * len(runner.train_dataloader)), self.min_warmup_iters)
        self.augment = getattr(unwrap(runner.model).data_preprocessor, "augment", None)
        summed_images = total_batch_size(runner) * self.accumulation(runner)
        for group, (_, decay) in zip(runner.optim_wrapper.optimizer.param_groups, self.configured):
            group["weight_decay"] = decay * summed_images / self.nominal_batch

    def before_train_epoch(self, runner: Runner) -> None:
        self.pending = 0
        if self.augment:
            self.augment.start_epoch([runner.seed, runner.epoch, runner.rank])

    def before_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None) -> None:
        batches = len(runner.train_dataloader)
        done = runner.epoch * batches + batch_idx
        if budget := getattr(runner.train_loop, "budget", None):
            progress = budget.progress(done / batches)
            closed = progress > 1 - min(self.close_mosaic_epochs * batches / runner.max_iters, 1 / 3)
        else:
            progress = runner.epoch / runner.max_epochs if self.by_epoch else done / runner.max_iters
            closed = runner.epoch >= runner.max_epochs - min(self.close_mosaic_epochs, runner.max_epochs // 3)
        if self.augment:
            self.augment.mosaic_now = self.augment.mosaic and not closed

        warmup_iters = min(self.warmup_iters, runner.max_iters // 3)
        warmth = done / warmup_iters if done < warmup_iters else 1.0
        factor = (1 - self.final_lr_factor) * min((1 - progress) / (1 - self.constant_share), 1) + self.final_lr_factor
        if fine_tuning := getattr(runner, "fine_tuning", False):
            factor *= self.fine_tune_lr_factor
        for group, (rate, _) in zip(runner.optim_wrapper.optimizer.param_groups, self.configured):
            start = self.bias_warmup_lr if group.get("name") == "biases" and not fine_tuning else 0.0
            group["lr"] = start + warmth * (rate * factor - start)

        # An epoch ends on a step, so that a checkpoint leaves no gradient behind.
        self.pending += 1
        summed = round(1 + warmth * (self.accumulation(runner) - 1))
        step_now = self.pending >= summed or is_last_batch(runner, batch_idx)
        runner.optim_wrapper.step_now = step_now
        if step_now:
            self.pending = 0
