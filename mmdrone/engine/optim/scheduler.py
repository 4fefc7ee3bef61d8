"""The recipes' learning rate, as an mmengine parameter scheduler, and resuming any schedule."""

import warnings
from collections.abc import Sequence
from typing import Any

from mmengine.optim import _ParamScheduler
from mmyolo.registry import PARAM_SCHEDULERS

from mmdrone.errors import UserError


@PARAM_SCHEDULERS.register_module()
class RecipeLR(_ParamScheduler):
    """A linear warm-up, of at most a third of the run, into a linear decay. It needs `convert_to_iter_based=True`.

    Args:
        end: The schedule's length in epochs. The runner gives it, and `epoch_length`.
        final_lr_factor: The rate falls towards this share of the optimizer's.
        constant_share: It first stays constant for this share of the run.
        decay_by_epoch: It falls once per epoch, and not with every batch. A time budget always goes by the batch.
        bias_warmup_lr: Where the biases' rate starts; all others start at 0.
        fine_tune_lr_factor: From trained weights, the rate is this share of the optimizer's, and biases start at 0 too.
    """

    last_step: int
    warmth: float  # how much of the warm-up is done, from 0 to 1

    def __init__(
        self,
        optimizer: Any,
        end: int,
        epoch_length: int,
        final_lr_factor: float = 0.01,
        warmup_epochs: float = 3,
        min_warmup_iters: int = 100,
        bias_warmup_lr: float = 0.1,
        constant_share: float = 0.0,
        decay_by_epoch: bool = True,
        fine_tune_lr_factor: float = 0.3,
    ) -> None:
        if not 0 <= constant_share < 1:
            raise UserError(f"constant_share must be at least 0 and under 1, not {constant_share}")
        self.epoch_length, self.decay_by_epoch = epoch_length, decay_by_epoch
        self.final_lr_factor, self.constant_share = final_lr_factor, constant_share
        self.warmup_iters = max(round(warmup_epochs * epoch_length), min_warmup_iters)
        self.bias_warmup_lr, self.fine_tune_lr_factor = bias_warmup_lr, fine_tune_lr_factor
        self.fine_tuning = False
        super().__init__(optimizer, "lr", end=end * epoch_length, by_epoch=False)

    @classmethod
    def build_iter_from_epoch(cls, **kwargs: Any) -> "RecipeLR":
        return cls(**kwargs)

    def step(self) -> None:
        self.seek(self.last_step + 1)

    def seek(self, step: int, progress: float | None = None) -> None:
        """Set the rates for the batch number `step`. A time budget has its own `progress`, from 0 to 1."""
        self.last_step = step
        if progress is None:
            length = min(self.warmup_iters, self.end // 3)
            self.warmth = step / length if step < length else 1.0
            progress = min((step - step % self.epoch_length if self.decay_by_epoch else step) / self.end, 1)
        else:  # `end` moves with the plan, and a later one must not bring the warm-up back
            self.warmth = min(max(step / max(self.warmup_iters, 1), 3 * progress), 1)
        factor = (1 - self.final_lr_factor) * min((1 - progress) / (1 - self.constant_share), 1) + self.final_lr_factor
        if self.fine_tuning:
            factor *= self.fine_tune_lr_factor
        for group, rate in zip(self.optimizer.param_groups, self.base_values):
            is_raised = group.get("name") == "biases" and not self.fine_tuning
            start = self.bias_warmup_lr * group.get("lr_mult", 1) if is_raised else 0.0
            group["lr"] = start + self.warmth * (rate * factor - start)
        self._last_value = [group["lr"] for group in self.optimizer.param_groups]

    def state_dict(self) -> dict:
        return dict(last_step=self.last_step)


def resume_optimizer(wrapper: Any, schedulers: Sequence[_ParamScheduler], checkpoint: dict) -> None:
    """Load the optimizer's state, and replay the schedulers, so that a changed rate or length takes effect."""
    if any(getattr(scheduler, "need_val_args", False) for scheduler in schedulers):  # scores cannot be replayed
        wrapper.load_state_dict(checkpoint["optimizer"])
        for scheduler, state in zip(schedulers, checkpoint.get("param_schedulers", ())):
            scheduler.load_state_dict(state)
        return
    epochs, steps = checkpoint["meta"]["epoch"], checkpoint["meta"]["iter"]
    # The end of an epoch comes after its last batch.
    moments = [(step + 1, False) for step in range(steps)] + [
        ((epoch + 1) * steps / epochs, True) for epoch in range(epochs)
    ]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # that the optimizer has not stepped
        for _, by_epoch in sorted(moments):
            for scheduler in schedulers:
                if scheduler.by_epoch == by_epoch:
                    scheduler.step()
    configured = [{key: value for key, value in group.items() if key != "params"} for group in wrapper.param_groups]
    wrapper.load_state_dict(checkpoint["optimizer"])
    for group, settings in zip(wrapper.param_groups, configured):
        group.update(settings)
