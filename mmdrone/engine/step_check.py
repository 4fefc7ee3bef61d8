"""Comparing a training step's fast paths with the plain path, on a real batch, before a run relies on them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import torch
from torch import Tensor, nn

from mmdrone.engine.optim.wrapper import OptimWrapper

# A fast path may differ from the plain one by the floor, and by this many times what rounding to 16 bits costs.
NOISE_FACTOR, LOSS_FLOOR, GRADIENT_FLOOR = 3, 0.01, 0.05
MAX_GRADIENT_ERROR = 0.9  # an absent gradient has an error of 1
MAX_ROUNDING_LOSS_ERROR = 0.2


class Outcome(NamedTuple):
    """A step's loss terms, and all of its gradients as one vector."""

    losses: Tensor
    gradients: Tensor

    def errors(self, truth: "Outcome") -> tuple[float, float]:
        """The relative errors of both. What is not finite in `truth` cannot be compared, and counts as equal."""
        pairs = ((own.double(), true.double()) for own, true in zip(self, truth))
        loss, gradient = (
            float(((own - true).norm() / true.norm().clamp(min=1e-12)).nan_to_num(torch.inf))
            if true.isfinite().all()
            else 0.0
            for own, true in pairs
        )
        return loss, gradient


def measure(model: nn.Module, wrapper: OptimWrapper, add_gradients: Callable[[], Sequence[Tensor]]) -> Outcome:
    """Run a step's forward and backward pass, and leave no trace of it. The gradients must be zero before."""
    with _restored(model, wrapper):
        losses = add_gradients()[0]
        return Outcome(losses.clone(), torch.cat([parameter.grad.flatten() for parameter in wrapper.parameters]))


@contextmanager
def _restored(model: nn.Module, wrapper: OptimWrapper) -> Iterator[None]:
    """Also take the loss scale out, which starts so high that it overflows."""
    buffers = [(buffer, buffer.clone()) for buffer in model.buffers()]
    wrapper.scaler.scale(torch.zeros((), device=wrapper.device))  # the scale is made on first use
    scale = wrapper.scaler.get_scale()
    wrapper.scaler.update(1.0)
    try:
        with torch.random.fork_rng([wrapper.device] if wrapper.device.type == "cuda" else []):
            yield
    finally:
        wrapper.scaler.update(scale)
        wrapper.zero_grad(set_to_none=False)
        for buffer, before in buffers:
            buffer.copy_(before)


def find_mismatch(fast: Outcome, plain: Outcome, noise: tuple[float, float]) -> str | None:
    """Describe how `fast` is wrong, if it is. `noise` is the plain path's own error in its precision."""
    loss, gradient = fast.errors(plain)
    if loss > LOSS_FLOOR + NOISE_FACTOR * noise[0]:
        return f"its loss is {loss:.0%} off"
    if gradient > min(GRADIENT_FLOOR + NOISE_FACTOR * noise[1], MAX_GRADIENT_ERROR):
        return f"its gradient is {gradient:.0%} off"
    return None
