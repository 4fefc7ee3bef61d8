"""A CUDA graph's behaviour on a CPU: the same operations on the same memory, with every host value frozen."""

from contextlib import nullcontext

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

WAITING = {torch.Tag.data_dependent_output, torch.Tag.dynamic_output_shape}


def tensors_in(*values):
    return [leaf for leaf in tree_leaves(values) if torch.is_tensor(leaf)]


class Tape(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.calls, self.overwritten = [], []

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        by_number = function is torch.ops.aten.index.Tensor and all(i.dtype != torch.bool for i in tensors_in(args[1]))
        if (WAITING & set(function.tags) and not by_number) or function is torch.ops.aten.lift_fresh.default:
            raise RuntimeError(f"{function} involves the host, which is not permitted during a capture")
        if function._schema.is_mutable or "batch_norm" in function.__name__:
            self.overwritten += [(tensor, tensor.clone()) for tensor in tensors_in(args)]
        result = function(*args, **kwargs or {})
        if not function.is_view:
            self.calls.append((function, args, kwargs or {}, [tensor.data for tensor in tensors_in(result)]))
        return result

    @torch.no_grad()
    def replay(self):
        CpuGraphCapture.replays += 1
        for function, args, kwargs, places in self.calls:
            for place, value in zip(places, tensors_in(function(*args, **kwargs))):
                if place.data_ptr() != value.data_ptr():
                    place.copy_(value)


class CpuGraphCapture:
    """Stands in for `mmdrone.engine.cuda_graph.GraphCapture`."""

    replays = 0
    warming_up = nullcontext

    @staticmethod
    def serves(device):
        return True

    def capture(self, function, inputs):
        tape = Tape()
        try:
            with tape:
                outputs = function(*inputs)
        finally:
            for tensor, before in reversed(tape.overwritten):  # a capture computes nothing
                if not torch.equal(tensor, before):
                    tensor.data.copy_(before)
        return tape.replay, outputs
