"""The parts of the recipe that follow the length of the run and the real batch size."""

from dataclasses import dataclass
from typing import Any

from mmengine.hooks import Hook, ParamSchedulerHook
from mmengine.runner import Runner
from mmyolo.registry import HOOKS

from mmdrone.engine.dist import unwrap
from mmdrone.engine.loop import is_last_batch
from mmdrone.engine.optim.scheduler import RecipeLR
from mmdrone.engine.optim.wrapper import OptimWrapper
from mmdrone.errors import UserError


def total_batch_size(runner: Runner) -> int:
    return runner.train_dataloader.batch_sampler.batch_size * runner.world_size


@HOOKS.register_module()
@dataclass(eq=False)
class RecipeScheduleHook(Hook):
    """Set accumulation and mosaic from the batch's number, and keep `RecipeLR` in step with a time budget.

    Args:
        nominal_batch: Gradients are summed over about this many images, and the weight decay is meant for it.
            mmengine's own optimizer wrappers go by their `accumulative_counts`.
        close_mosaic_epochs: This many last epochs have no mosaic, but at most a third of the run.
    """

    priority = "HIGH"
    nominal_batch: int = 64
    close_mosaic_epochs: int = 10

    def accumulation(self, runner: Runner) -> int:
        if not isinstance(runner.optim_wrapper, OptimWrapper):
            return runner.optim_wrapper._accumulative_counts
        return max(round(self.nominal_batch / total_batch_size(runner)), 1)

    def before_run(self, runner: Runner) -> None:
        # Read before a resumed state replaces them, so that the config's values hold.
        ours = isinstance(runner.optim_wrapper, OptimWrapper)
        self.decays = [group["weight_decay"] for group in runner.optim_wrapper.optimizer.param_groups] if ours else []

    def before_train(self, runner: Runner) -> None:
        self.scheduler = _recipe_scheduler(runner)
        self.augment = getattr(unwrap(runner.model).data_preprocessor, "augment", None)
        summed_images = total_batch_size(runner) * self.accumulation(runner)
        for group, decay in zip(runner.optim_wrapper.optimizer.param_groups, self.decays):
            group["weight_decay"] = decay * summed_images / self.nominal_batch

    def before_train_epoch(self, runner: Runner) -> None:
        self.pending = 0
        if self.augment:
            self.augment.start_epoch([runner.seed, runner.epoch, runner.rank])
        self._seek(runner, 0)  # a loader's workers start on the first batch before its hooks run

    def _seek(self, runner: Runner, batch_idx: int) -> None:
        batches, progress = len(runner.train_dataloader), None
        done = runner.epoch * batches + batch_idx
        if budget := getattr(runner.train_loop, "budget", None):
            progress = budget.progress(done / batches)
            closed = progress > 1 - min(self.close_mosaic_epochs * batches / runner.max_iters, 1 / 3)
        else:
            closed = runner.epoch >= runner.max_epochs - min(self.close_mosaic_epochs, runner.max_epochs // 3)
        if self.augment:
            self.augment.mosaic_now = self.augment.mosaic and not closed
        if self.scheduler:
            self.scheduler.fine_tuning = getattr(runner, "fine_tuning", False)
            if budget:
                self.scheduler.end = runner.max_iters
            self.scheduler.seek(done, progress)

    def before_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None) -> None:
        self._seek(runner, batch_idx)
        # An epoch ends on a step, so that a checkpoint leaves no gradient behind.
        self.pending += 1
        summed = round(1 + (self.scheduler.warmth if self.scheduler else 1) * (self.accumulation(runner) - 1))
        step_now = self.pending >= summed or is_last_batch(runner, batch_idx)
        runner.optim_wrapper.step_now = step_now
        if step_now:
            self.pending = 0


def _recipe_scheduler(runner: Runner) -> RecipeLR | None:
    """The run's `RecipeLR`, if it has one. Refuse schedules of which a part would have no effect."""
    schedulers = runner.param_schedulers or []
    recipe = next((one for one in schedulers if isinstance(one, RecipeLR)), None)
    if getattr(runner.train_loop, "budget", None) and any(one is not recipe for one in schedulers):
        raise UserError("only RecipeLR can follow train_cfg.minutes; with another param_scheduler, give max_epochs")
    if recipe and sum(one.param_name == "lr" for one in schedulers) > 1:
        raise UserError("RecipeLR sets the whole rate, so another scheduler of it has no effect; use one or the other")
    hooks = [hook for hook in runner.hooks if isinstance(hook, ParamSchedulerHook)]
    if recipe and any("before_train_iter" in hook.get_triggered_stages() for hook in hooks):
        raise UserError(f"{type(hooks[0]).__name__} sets the rate, and so does RecipeLR; set param_scheduler=None")
    return recipe
