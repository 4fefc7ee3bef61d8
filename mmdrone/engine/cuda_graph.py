"""CUDA graphs. A small network on a GPU is bound by launching its kernels, which a graph does in one call."""

import gc
import os
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.utils._python_dispatch import TorchDispatchMode

from mmdrone.engine.device import is_out_of_memory
from mmdrone.errors import UserError

Function = Callable[..., Sequence[Tensor]]
WAITING_TAGS = {torch.Tag.data_dependent_output, torch.Tag.dynamic_output_shape}
# Before this release, a failed capture leaves the allocator in capture state (pytorch#180395).
RECOVERS_FROM = "2.12"


class HostWaitDetector(TorchDispatchMode):
    """Notes the first operation that makes the host wait for the device, and so would break a capture."""

    operation: str | None = None

    def __torch_dispatch__(self, function: Any, types: Any, args: tuple = (), kwargs: dict | None = None) -> Any:
        result = function(*args, **kwargs or {})
        by_number = function is torch.ops.aten.index.Tensor and all(
            one is None or one.dtype != torch.bool for one in args[1]
        )
        copies = function is torch.ops.aten._to_copy.default and result.device != args[0].device
        if copies or (WAITING_TAGS & set(function.tags) and not by_number):
            self.operation = self.operation or str(function)
        return result


class GraphCapture:
    """Captures CUDA graphs on a side stream. All of its graphs share one memory pool."""

    def __init__(self) -> None:
        self.stream = torch.cuda.Stream()
        self.pool = torch.cuda.graph_pool_handle()

    @staticmethod
    def serves(device: torch.device) -> bool:
        return device.type == "cuda" and os.environ.get("MMDRONE_CUDA_GRAPHS") != "0"

    @contextmanager
    def warming_up(self) -> Iterator[None]:
        """Run on the capture stream, so that libraries choose kernels and workspaces before a capture."""
        torch.cuda.synchronize()
        try:
            with torch.cuda.stream(self.stream):
                yield
        finally:
            torch.cuda.synchronize()

    def capture(self, function: Function, inputs: Sequence[Tensor]) -> tuple[Callable[[], None], Sequence[Tensor]]:
        """Record the kernels without running them. Return what replays them, and the tensors that it fills."""
        graph = torch.cuda.CUDAGraph()
        # The outer context restores the stream, which the inner one does not if the capture fails.
        with (
            _without_collection(),
            self.warming_up(),
            torch.cuda.graph(graph, self.pool, self.stream, capture_error_mode="thread_local"),
        ):
            outputs = function(*inputs)
        return graph.replay, outputs


@contextmanager
def _without_collection() -> Iterator[None]:
    """Destroying an old graph during a capture breaks it (pytorch#161037), so collect before and not meanwhile."""
    gc.collect()
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class CapturedGraph(NamedTuple):
    inputs: list[Tensor]
    replay: Callable[[], None]
    outputs: Sequence[Tensor]


class CUDAGraphRunner:
    """Call a function of device tensors, from a graph wherever the device has them.

    The function must not wait for the device, and any other tensor that it uses must keep its address.

    Args:
        limit: The most graphs, one for each set of shapes. One more drops them all.
        patience: A set of shapes runs this many times before it is captured.
    """

    def __init__(self, function: Function, limit: int = 1, patience: int = 1) -> None:
        self.function = function
        self.limit = limit
        self.patience = patience
        self.enabled = True
        self.forget()

    def forget(self) -> None:
        self.capture_context: GraphCapture | None = None
        self.graphs: dict[tuple, CapturedGraph] = {}
        self.runs: dict[tuple, int] = {}

    def replays_on(self, device: torch.device) -> bool:
        return self.enabled and GraphCapture.serves(device)

    def __call__(self, *inputs: Tensor) -> Sequence[Tensor]:
        if not self.replays_on(inputs[0].device):
            return self.function(*inputs)
        shapes = tuple(tensor.shape for tensor in inputs)
        if captured := self.graphs.get(shapes):
            for place, tensor in zip(captured.inputs, inputs):
                place.copy_(tensor)
            captured.replay()
            return [output.clone() for output in captured.outputs]
        self.runs[shapes] = self.runs.get(shapes, 0) + 1
        if self.runs[shapes] < self.patience:
            return self.function(*inputs)
        return self._run_and_capture(shapes, inputs)

    def _run_and_capture(self, shapes: tuple, inputs: Sequence[Tensor]) -> Sequence[Tensor]:
        if len(self.graphs) == self.limit:
            self.forget()
        self.capture_context = self.capture_context or GraphCapture()
        places = [tensor.clone() for tensor in inputs]
        with self.capture_context.warming_up():
            outputs = self.function(*places)
        try:
            self.graphs[shapes] = CapturedGraph(places, *self.capture_context.capture(self.function, places))
        except RuntimeError as error:
            if torch.__version__ < RECOVERS_FROM and inputs[0].is_cuda and not is_out_of_memory(error):
                raise UserError(
                    f"a CUDA graph could not be captured, and torch {torch.__version__} cannot go on after that; "
                    f"start again with the environment variable MMDRONE_CUDA_GRAPHS=0 ({error})"
                ) from error
            warnings.warn(f"running without CUDA graphs, and so more slowly: {error}", stacklevel=3)
            self.enabled = False
            self.forget()
        return outputs
