"""CUDA graphs. A small network on a GPU is bound by launching its kernels, which a graph does in one call."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import torch
from torch import Tensor

Function = Callable[..., Sequence[Tensor]]


class GraphCapture:
    """Captures CUDA graphs on a side stream. All of its graphs share one memory pool."""

    def __init__(self) -> None:
        self.stream = torch.cuda.Stream()
        self.pool = torch.cuda.graph_pool_handle()

    @staticmethod
    def serves(device: torch.device) -> bool:
        return device.type == "cuda"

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
        with self.warming_up(), torch.cuda.graph(graph, self.pool, self.stream, capture_error_mode="thread_local"):
            outputs = function(*inputs)
        return graph.replay, outputs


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
        except RuntimeError as error:  # a user's own block may wait for the device
            warnings.warn(f"running without CUDA graphs, and so more slowly: {error}", stacklevel=3)
            self.enabled = False
            self.forget()
        return outputs
