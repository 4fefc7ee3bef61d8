"""The moving average of the weights, which validation and saved files use."""

import math
from typing import Any

import torch
from mmengine.dist import all_reduce_params
from mmengine.hooks import Hook
from mmengine.runner import Runner
from mmyolo.registry import HOOKS
from torch import Tensor
from torch.optim.swa_utils import get_ema_multi_avg_fn

from mmdrone.engine.dist import unwrap


@HOOKS.register_module()
class FusedEMAHook(Hook):
    """After optimizer step n, keep `decay x (1 - exp(-n / ramp))` of the average, in one fused update.

    In a checkpoint, `state_dict` is the average and `raw_state_dict` is the model that is being trained.
    """

    def __init__(self, decay: float = 0.9999, ramp: float = 2000) -> None:
        self.decay = decay
        self.ramp = ramp
        self.steps, self.swapped = 0, False
        self.resumed: dict | None = None
        self.live: dict[str, Tensor] = {}
        self.average: dict[str, Tensor] = {}

    def after_load_checkpoint(self, runner: Runner, checkpoint: dict) -> None:
        if runner._resume and "raw_state_dict" in checkpoint:
            self.resumed = checkpoint

    def before_train(self, runner: Runner) -> None:
        model = unwrap(runner.model)
        self.live = {name: tensor for name, tensor in model.state_dict().items() if tensor.is_floating_point()}
        self.average = {name: tensor.clone() for name, tensor in self.live.items()}
        if self.resumed:
            model.load_state_dict(self.resumed["raw_state_dict"])
            self.steps, self.resumed = self.resumed["meta"]["ema_steps"], None

    def after_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        if runner.optim_wrapper.should_update():
            self.steps += 1
            kept = self.decay * (1 - math.exp(-self.steps / self.ramp))
            get_ema_multi_avg_fn(kept)(list(self.average.values()), list(self.live.values()), None)

    def after_train_epoch(self, runner: Runner) -> None:
        """Average the BatchNorm statistics across processes, so that all score and save one model."""
        both = (*self.live.items(), *self.average.items())
        all_reduce_params([tensor for name, tensor in both if ".running_" in name], op="mean")

    def before_val_epoch(self, runner: Runner) -> None:
        self._swap()

    def after_val_epoch(self, runner: Runner, metrics: dict | None = None) -> None:
        self._swap()

    def after_val_error(self, runner: Runner) -> None:
        if self.swapped:
            self._swap()

    def after_train(self, runner: Runner) -> None:
        """Leave the model with the averaged weights, which are the ones to use."""
        self._swap()
        self.live, self.average = {}, {}

    def before_save_checkpoint(self, runner: Runner, checkpoint: dict) -> None:
        checkpoint["raw_state_dict"] = checkpoint["state_dict"]
        checkpoint["state_dict"] = {**checkpoint["state_dict"], **self.average}
        checkpoint["meta"]["ema_steps"] = self.steps

    def _swap(self) -> None:
        """Exchange values, not tensors, so that the optimizer's addresses stay valid."""
        if self.live:
            self.swapped = not self.swapped
            live, average = list(self.live.values()), list(self.average.values())
            held = torch._foreach_mul(live, 1)
            torch._foreach_copy_(live, average)
            torch._foreach_copy_(average, held)
