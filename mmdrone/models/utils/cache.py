"""Tensors that depend only on the input's size."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any

import torch
from torch import Tensor


def cache_by_shape(make: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """Cache a function of sizes for good, as a CUDA graph may hold its result's address. Not while tracing."""
    kept = cache(torch.inference_mode(False)(make))  # an inference tensor could not be used in training

    @wraps(make)
    def get(*sizes: Any) -> Tensor:
        return make(*sizes) if torch.jit.is_tracing() or torch.compiler.is_compiling() else kept(*sizes)

    return get
