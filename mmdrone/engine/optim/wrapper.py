"""The optimizer step: mixed precision, summed accumulation and clipping, without waiting for the device."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, ClassVar

import torch
from mmengine import optim, registry
from mmengine.dist import all_reduce_params
from mmengine.model import is_model_wrapper
from torch import Tensor, nn

from mmdrone.engine.precision import PRECISIONS, fastest_precision
from mmdrone.errors import UserError, refuse_unknown_keys
from mmdrone.utils.fast_paths import TRAIN_STEP

# The two classes bear the names of mmengine's, in a scope of their own, as mim's --amp accepts no others.
OPTIM_WRAPPERS = registry.Registry("optim_wrapper", parent=registry.OPTIM_WRAPPERS, scope="mmdrone")
MAX_BAD_LOSSES = 3
# Loss scaling starts high, and overflows on purpose until it has halved enough.
MAX_SKIPPED_STEPS = 30


class NonFiniteCounter:
    """Counts non-finite values in a row, on the device."""

    def __init__(self, device: torch.device) -> None:
        self.current, self.longest, self.total = torch.zeros(3, dtype=torch.long, device=device)

    def update(self, value: Tensor) -> None:
        bad = ~value.isfinite()
        self.current.add_(1).mul_(bad)
        self.longest.clamp_(min=self.current)
        self.total.add_(bad)


@OPTIM_WRAPPERS.register_module()
class OptimWrapper(optim.OptimWrapper):
    """Sums gradients until `step_now`, in float32. A step with a non-finite gradient changes no weight or statistic."""

    fast_paths: ClassVar = {TRAIN_STEP: ["update_params", "backward", "optim_context"]}
    precision = "fp32"

    def __init__(self, optimizer: torch.optim.Optimizer, clip_grad: dict | None = None) -> None:
        refuse_unknown_keys("optim_wrapper.clip_grad", clip_grad or (), ["max_norm", "norm_type"])
        super().__init__(optimizer, clip_grad=clip_grad)
        self.parameters = [parameter for group in optimizer.param_groups for parameter in group["params"]]
        self.device = self.parameters[0].device
        # Only fp16 needs scaling, but the scaler is also what skips a bad step without asking the host.
        scaling = {} if self.precision == "fp16" else dict(init_scale=1.0, growth_interval=2**30)
        self.scaler = torch.amp.GradScaler(self.device.type, **scaling)  # type: ignore[arg-type]
        self.bad_losses, self.skipped_steps = NonFiniteCounter(self.device), NonFiniteCounter(self.device)
        self.statistics: list[Tensor] = []
        self.norm_type = float((clip_grad or {}).get("norm_type", 2))
        self.step_now = True
        self.averages_gradients = False

    def initialize_count_status(self, model: nn.Module, init_counts: int, max_counts: int) -> None:
        super().initialize_count_status(model, init_counts, max_counts)
        self.statistics = [buffer for name, buffer in model.named_buffers() if ".running_" in name]
        self.finite_statistics = torch.cat([torch.empty(0, device=self.device), *self.statistics])
        self.averages_gradients = not is_model_wrapper(model)

    def autocast(self) -> AbstractContextManager:
        mixed = self.precision != "fp32"
        dtype = PRECISIONS[self.precision] if mixed else None
        return torch.autocast(self.device.type, dtype, enabled=mixed, cache_enabled=False)

    @contextmanager
    def optim_context(self, model: nn.Module) -> Iterator[None]:
        with super().optim_context(model), self.autocast():
            yield

    def should_update(self) -> bool:
        return self.step_now

    should_sync = should_update

    def backward(self, loss: Tensor, **kwargs: Any) -> None:
        self.bad_losses.update(loss.detach())
        # mmengine's distributed wrapper calls this inside `optim_context`.
        with torch.autocast(self.device.type, enabled=False):
            super().backward(self.scaler.scale(loss), **kwargs)

    def add_gradients(self, loss: Tensor) -> None:
        """`backward` for `TrainingStep`: the sums keep their addresses, and gain nothing if this fails."""
        gradients = torch.autograd.grad(self.scaler.scale(loss), self.parameters, materialize_grads=True)
        torch._foreach_add_([parameter.grad for parameter in self.parameters], gradients)

    def finish_batch(self, loss: Tensor) -> None:
        self.bad_losses.update(loss)
        if self.step_now:
            self.step()
            self.zero_grad(set_to_none=False)

    def step(self, **kwargs: Any) -> None:
        gradients = [parameter.grad for parameter in self.parameters if parameter.grad is not None]
        if self.averages_gradients:  # across processes, where no DistributedDataParallel has
            all_reduce_params(gradients, op="mean")
        self.scaler.unscale_(self.optimizer)
        norm = nn.utils.get_total_norm(gradients, self.norm_type, foreach=True)
        self.skipped_steps.update(norm)
        if self.clip_grad_kwargs:
            nn.utils.clip_grads_with_norm_(self.parameters, self.clip_grad_kwargs["max_norm"], norm, foreach=True)
        self.scaler.step(self.optimizer, **kwargs)
        self.scaler.update()
        if self.statistics:
            latest = torch.cat(self.statistics)
            self.finite_statistics.copy_(latest.where(latest.isfinite(), self.finite_statistics))
            torch._foreach_copy_(self.statistics, self.finite_statistics.split([len(s) for s in self.statistics]))

    def check_health(self) -> None:
        """Stop a run that keeps failing. This waits for the device, so call it only now and then."""
        if self.bad_losses.longest >= MAX_BAD_LOSSES or self.skipped_steps.longest >= MAX_SKIPPED_STEPS:
            advice = "" if self.precision == "fp32" else ", or optim_wrapper.precision=fp32"
            raise UserError(
                "the loss or its gradient was not finite for several steps in a row, so training stopped. "
                f"The saved weights are sound. Try --resume with a lower optim_wrapper.optimizer.lr{advice}"
            )

    def state_dict(self) -> dict:
        return super().state_dict() | dict(scalers={self.precision: self.scaler.state_dict()})

    def load_state_dict(self, state_dict: dict) -> None:
        if scaler := state_dict.pop("scalers", {}).get(self.precision):
            self.scaler.load_state_dict(scaler)
        super().load_state_dict(state_dict)


@OPTIM_WRAPPERS.register_module()
class AmpOptimWrapper(OptimWrapper):
    """The same in mixed precision. Unlike mmengine's, it also runs on a CPU.

    Args:
        precision: fp32, bf16, fp16, or "auto" for the fastest on the device.
        loss_scale: Only "dynamic", which mim's --amp sets.
    """

    def __init__(
        self,
        optimizer: torch.optim.Optimizer,
        precision: str = "auto",
        loss_scale: str = "dynamic",
        clip_grad: dict | None = None,
    ) -> None:
        if precision != "auto" and precision not in PRECISIONS:
            raise UserError(f"optim_wrapper.precision must be auto, {', '.join(PRECISIONS)}, not {precision!r}")
        if loss_scale != "dynamic":
            raise UserError(f"optim_wrapper.loss_scale must be dynamic, not {loss_scale!r}")
        device = next(parameter for group in optimizer.param_groups for parameter in group["params"]).device
        self.precision = fastest_precision(device) if precision == "auto" else precision
        super().__init__(optimizer, clip_grad)
