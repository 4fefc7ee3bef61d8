"""Muon (Jordan et al., 2024): momentum whose update is made orthogonal, so that every direction learns alike."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any

import torch
from mmyolo.registry import OPTIMIZERS
from torch import Tensor

from mmdrone.engine.cuda_graph import CUDAGraphRunner
from mmdrone.engine.precision import PRECISIONS, fastest_precision
from mmdrone.models.utils.targets import upload

QUINTIC = 3.4445, -4.7750, 2.0315
ITERATIONS = 5
# The size of AdamW's usual update, so that one rate serves both (Liu et al., 2025).
UPDATE_RMS = 0.2
MIN_SIDE = 16


def orthogonalize(matrices: Tensor) -> Tensor:
    """Move the singular values of a stack of matrices to about 1, by Newton-Schulz iteration."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalize(matrices.mT).mT
    a, b, c = QUINTIC
    x = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-12)
    x = x.to(_working_type(x.device))
    for _ in range(ITERATIONS):
        gram = x @ x.mT
        x = x.baddbmm(gram.baddbmm(gram, gram, beta=b, alpha=c), x, beta=a)
    return x.float()


@cache
def _working_type(device: torch.device) -> torch.dtype:
    """The fastest type in which the device's matrix products are right. Some cards' fp16 gives NaN."""
    dtype, ones = PRECISIONS[fastest_precision(device)], torch.ones(1, 64, 64, device=device)
    return dtype if device.type != "cuda" or (ones.to(dtype) @ ones.to(dtype) == 64).all() else torch.float32


def _is_matrix(parameter: Tensor) -> bool:
    """Depthwise kernels, the stem and the class logits' layer do not map features to features."""
    return parameter.dim() > 1 and parameter.shape[1] > 3 and min(len(parameter), parameter[0].numel()) >= MIN_SIDE


@OPTIMIZERS.register_module()
class MuonAdamW(torch.optim.AdamW):
    """Muon for the matrices of the groups that are named `weights` or have no name, and AdamW for all else.

    Unlike torch's Muon it takes convolutions, updates all of one shape together, and skips a step on the device.
    """

    def __init__(self, params: Iterable, momentum: float = 0.9, **kwargs: Any) -> None:
        groups = list(params)
        groups = groups if isinstance(groups[0], dict) else [dict(params=groups)]
        for group in [group for group in groups if group.get("name", "weights") == "weights"]:
            groups.append(dict(group, name="matrices", params=list(filter(_is_matrix, group["params"]))))
            group["params"] = [parameter for parameter in group["params"] if not _is_matrix(parameter)]
        super().__init__(groups, **kwargs)
        self.momentum = momentum
        self.graph_runner = CUDAGraphRunner(self._step_matrices)
        self.graph_runner.enabled = False  # until the training loop has a step that allows it

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        groups = self.param_groups
        self.param_groups = [group for group in groups if group.get("name") != "matrices"]
        try:
            super().step()
        finally:
            self.param_groups = groups
        if rows := [(group["lr"], group["weight_decay"]) for group in self._matrix_groups()]:
            device = self._matrix_groups()[0]["params"][0].device
            settings = upload(torch.tensor(rows, dtype=torch.float32), device)
            self.graph_runner(settings, getattr(self, "found_inf", settings.new_zeros(())))  # GradScaler sets that

    def _matrix_groups(self) -> list[dict]:
        return [group for group in self.param_groups if group.get("name") == "matrices" and group["params"]]

    def _step_matrices(self, settings: Tensor, found_inf: Tensor) -> list[Tensor]:
        """`settings` has the rate and the weight decay of each group."""
        for group, (rate, decay) in zip(self._matrix_groups(), settings):
            by_shape = defaultdict(list)
            for parameter in group["params"]:
                if parameter.grad is not None:
                    by_shape[parameter.shape].append(parameter)
            shared = rate * UPDATE_RMS, 1 - rate * decay, found_inf == 0
            for parameters in by_shape.values():
                self._step_alike(parameters, *shared)
        return []

    def _step_alike(self, parameters: list[Tensor], rate: Tensor, kept: Tensor, sound: Tensor) -> None:
        values = torch.stack(parameters)
        gradients = torch.stack([parameter.grad for parameter in parameters]).flatten(2)  # type: ignore[misc]
        # The first holds the state of all. AdamW wants a `step` in every state that it loads.
        if not (state := self.state[parameters[0]]):
            state.update(step=torch.zeros(()), momentum=torch.zeros_like(gradients))
        after = gradients.add(state["momentum"], alpha=self.momentum)
        update = orthogonalize(gradients.add(after, alpha=self.momentum)).reshape(values.shape)
        stepped = (values * kept).addcmul_(update, rate, value=-(max(gradients.shape[1:]) ** 0.5))
        state["momentum"].copy_(after.where(sound, state["momentum"]))
        torch._foreach_copy_(parameters, stepped.where(sound, values).unbind())
