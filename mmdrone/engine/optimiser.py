"""The optimiser step: mixed precision, summed accumulation and clipping, without waiting for the device."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import torch
from mmengine.dist import all_reduce_params
from mmengine.model import is_model_wrapper
from mmengine.optim import OptimWrapper
from mmyolo.registry import OPTIM_WRAPPER_CONSTRUCTORS, OPTIMIZERS
from torch import Tensor, nn

from mmdrone.errors import UserError

PRECISIONS = dict(fp32=torch.float32, bf16=torch.bfloat16, fp16=torch.float16)
NORMS = (nn.modules.batchnorm._NormBase, nn.GroupNorm, nn.LayerNorm, nn.RMSNorm)
MAX_BAD_LOSSES = 3
# Loss scaling starts high, and overflows on purpose until it has halved enough.
MAX_SKIPPED_STEPS = 30


def unwrap(model: Any) -> Any:
    return model.module if is_model_wrapper(model) else model


def fastest_precision(device: torch.device) -> str:
    """Without hardware support, low precision is many times slower than float32."""
    if device.type == "cuda":
        # GTX 16 cards have the capability but no tensor cores.
        tensor_cores = torch.cuda.get_device_capability(device) >= (7, 0)
        return "fp16" if tensor_cores and "GTX" not in torch.cuda.get_device_name(device) else "fp32"
    return "bf16" if device.type == "cpu" and torch.cpu._is_avx512_bf16_supported() else "fp32"


class Streak:
    """Counts non-finite values in a row, on the device."""

    def __init__(self, device: torch.device) -> None:
        self.current, self.longest, self.total = torch.zeros(3, dtype=torch.long, device=device)

    def note(self, value: Tensor) -> None:
        bad = ~value.isfinite()
        self.current.add_(1).mul_(bad)
        self.longest.clamp_(min=self.current)
        self.total.add_(bad)


class RecipeOptimWrapper(OptimWrapper):
    """Sums gradients until `step_now`. A step with a non-finite gradient changes no weight and no statistic."""

    def __init__(self, optimizer: torch.optim.Optimizer, precision: str, clip_grad: dict | None = None) -> None:
        super().__init__(optimizer, clip_grad=clip_grad)
        self.parameters = [parameter for group in optimizer.param_groups for parameter in group["params"]]
        self.device = self.parameters[0].device
        self.precision = fastest_precision(self.device) if precision == "auto" else precision
        if self.precision not in PRECISIONS:
            raise UserError(f"optim_wrapper.precision must be auto, {', '.join(PRECISIONS)}, not {precision!r}")
        # Only fp16 needs scaling, but the scaler is also what skips a bad step without asking the host.
        scaling = {} if self.precision == "fp16" else dict(init_scale=1.0, growth_interval=2**30)
        self.scaler = torch.amp.GradScaler(self.device.type, **scaling)  # type: ignore[arg-type]
        self.bad_losses, self.skipped_steps = Streak(self.device), Streak(self.device)
        self.statistics: list[Tensor] = []
        self.step_now = True
        self.averages_gradients = False

    def initialize_count_status(self, model: nn.Module, init_counts: int, max_counts: int) -> None:
        super().initialize_count_status(model, init_counts, max_counts)
        self.statistics = [buffer for name, buffer in model.named_buffers() if ".running_" in name]
        self.sound_statistics = torch.cat([torch.empty(0, device=self.device), *self.statistics])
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
        self.bad_losses.note(loss.detach())
        # mmengine's distributed wrapper calls this inside `optim_context`.
        with torch.autocast(self.device.type, enabled=False):
            super().backward(self.scaler.scale(loss), **kwargs)

    def add_gradients(self, loss: Tensor) -> None:
        """`backward` for `TrainingStep`: the sums keep their addresses, and gain nothing if this fails."""
        gradients = torch.autograd.grad(self.scaler.scale(loss), self.parameters, materialize_grads=True)
        torch._foreach_add_([parameter.grad for parameter in self.parameters], gradients)

    def finish_batch(self, loss: Tensor) -> None:
        self.bad_losses.note(loss)
        if self.step_now:
            self.step()
            self.zero_grad(set_to_none=False)

    def step(self, **kwargs: Any) -> None:
        gradients = [parameter.grad for parameter in self.parameters if parameter.grad is not None]
        if self.averages_gradients:  # across processes, where no DistributedDataParallel has
            all_reduce_params(gradients, op="mean")
        self.scaler.unscale_(self.optimizer)
        norm = nn.utils.get_total_norm(gradients, foreach=True)
        self.skipped_steps.note(norm)
        if self.clip_grad_kwargs:
            nn.utils.clip_grads_with_norm_(self.parameters, self.clip_grad_kwargs["max_norm"], norm, foreach=True)
        self.scaler.step(self.optimizer, **kwargs)
        self.scaler.update()
        if self.statistics:
            latest = torch.cat(self.statistics)
            self.sound_statistics.copy_(latest.where(latest.isfinite(), self.sound_statistics))
            torch._foreach_copy_(self.statistics, self.sound_statistics.split([len(s) for s in self.statistics]))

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


@OPTIM_WRAPPER_CONSTRUCTORS.register_module()
class RecipeOptimConstructor:
    """Put every trainable parameter in one of three named groups: `weights`, which decay, `scales` and `biases`.

    Besides `optimizer` and `clip_grad`, the wrapper's config takes:
        precision: auto, fp32, bf16 or fp16. `type="OptimWrapper"` also means fp32.
        decay_scales: Decay learned scales such as ARB's alpha. A norm's scale never decays.
    """

    def __init__(self, optim_wrapper_cfg: dict, paramwise_cfg: dict | None = None) -> None:
        self.cfg = dict(optim_wrapper_cfg)
        known = {"type", "optimizer", "clip_grad", "precision", "decay_scales"}
        unknown = sorted(self.cfg.keys() - known) + ["paramwise_cfg"] * bool(paramwise_cfg)
        unknown += [f"clip_grad.{key}" for key in self.cfg.get("clip_grad") or () if key != "max_norm"]
        if unknown:
            raise UserError(
                f"optim_wrapper.{unknown[0]} has no effect here; its settings are {', '.join(sorted(known))}"
            )

    def __call__(self, model: nn.Module) -> RecipeOptimWrapper:
        model = unwrap(model)
        groups: dict[str, list[Tensor]] = dict(weights=[], scales=[], biases=[])
        for name, parameter in model.named_parameters():
            owner, _, own_name = name.rpartition(".")
            decays = own_name.endswith("weight") or self.cfg.get("decay_scales", False)
            kind = "weights" if decays and not isinstance(model.get_submodule(owner), NORMS) else "scales"
            if parameter.requires_grad:
                groups["biases" if own_name.endswith("bias") else kind].append(parameter)
        decay = self.cfg["optimizer"].get("weight_decay", 0.0)
        params = [dict(name=name, params=groups[name], weight_decay=decay * (name == "weights")) for name in groups]
        optimizer = OPTIMIZERS.build(self.cfg["optimizer"], default_args=dict(params=params))
        precision = "fp32" if self.cfg.get("type") == "OptimWrapper" else self.cfg.get("precision", "auto")
        return RecipeOptimWrapper(optimizer, precision, self.cfg.get("clip_grad"))
