"""Tensors that depend only on the input's size."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any

import torch
from torch import Tensor


def kept_by_size(make: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """Make each once, and keep it for good, as a CUDA graph may hold its address. An export makes it in its graph."""
    kept = cache(torch.inference_mode(False)(make))  # an inference tensor could not be used in training

    @wraps(make)
    def get(*sizes: Any) -> Tensor:
        return make(*sizes) if torch.jit.is_tracing() or torch.compiler.is_compiling() else kept(*sizes)

    return get
