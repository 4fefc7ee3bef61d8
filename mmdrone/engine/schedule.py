"""The papers' schedule, derived from the length of the run and the real batch size."""

from typing import Any

from mmengine.hooks import Hook
from mmengine.optim import OptimWrapper
from mmengine.runner import Runner
from mmyolo.registry import HOOKS

from mmdrone.engine.optimiser import unwrap
from mmdrone.errors import UserError


def total_batch_size(runner: Runner) -> int:
    return runner.train_dataloader.batch_sampler.batch_size * runner.world_size


@HOOKS.register_module()
class RecipeScheduleHook(Hook):
    """Set the learning rate, accumulation and mosaic from the epoch and the batch's number, so nothing needs saving.

    Warm-up and the closing epochs without mosaic each take at most a third of the run.

    Args:
        final_lr_factor: The rate falls linearly, once per epoch, towards this share of the optimiser's.
        bias_warmup_lr: Where the biases' rate starts; all others start at 0.
        nominal_batch: Gradients are summed over about this many images, and the weight decay is meant for it.
    """

    priority = "HIGH"

    def __init__(
        self,
        final_lr_factor: float = 0.01,
        warmup_epochs: float = 3,
        min_warmup_iters: int = 100,
        bias_warmup_lr: float = 0.1,
        nominal_batch: int = 64,
        close_mosaic_epochs: int = 10,
    ) -> None:
        self.final_lr_factor = final_lr_factor
        self.warmup_epochs = warmup_epochs
        self.min_warmup_iters = min_warmup_iters
        self.bias_warmup_lr = bias_warmup_lr
        self.nominal_batch = nominal_batch
        self.close_mosaic_epochs = close_mosaic_epochs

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
        wanted = max(round(self.warmup_epochs * len(runner.train_dataloader)), self.min_warmup_iters)
        self.warmup_iters = min(wanted, runner.max_iters // 3)
        summed_images = total_batch_size(runner) * self.accumulation(runner)
        for group, (_, decay) in zip(runner.optim_wrapper.optimizer.param_groups, self.configured):
            group["weight_decay"] = decay * summed_images / self.nominal_batch

    def before_train_epoch(self, runner: Runner) -> None:
        self.pending = 0
        if augment := getattr(unwrap(runner.model).data_preprocessor, "augment", None):
            closing = min(self.close_mosaic_epochs, runner.max_epochs // 3)
            augment.start_epoch([runner.seed, runner.epoch, runner.rank], runner.epoch < runner.max_epochs - closing)

    def before_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None) -> None:
        batches = len(runner.train_dataloader)
        done = runner.epoch * batches + batch_idx
        warmth = done / self.warmup_iters if done < self.warmup_iters else 1.0
        factor = (1 - self.final_lr_factor) * (1 - runner.epoch / runner.max_epochs) + self.final_lr_factor
        for group, (rate, _) in zip(runner.optim_wrapper.optimizer.param_groups, self.configured):
            start = self.bias_warmup_lr if group.get("name") == "biases" else 0.0
            group["lr"] = start + warmth * (rate * factor - start)

        # An epoch ends on a step, so that a checkpoint leaves no gradient behind.
        self.pending += 1
        step_now = self.pending >= round(1 + warmth * (self.accumulation(runner) - 1)) or batch_idx + 1 == batches
        runner.optim_wrapper.step_now = step_now
        if step_now:
            self.pending = 0
