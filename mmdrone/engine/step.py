"""One batch of our own detectors, from augmentation to gradients, in a form that can be compiled and replayed."""

import copy
import logging
import math
import os
import warnings
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any

import torch
from mmengine.logging import print_log
from torch import Tensor, nn

from mmdrone.data.augment.batch_augment import is_windowed
from mmdrone.engine.cuda_graph import CUDAGraphRunner, HostWaitDetector
from mmdrone.engine.device import MicroBatcher, is_out_of_memory
from mmdrone.engine.optim.wrapper import OptimWrapper
from mmdrone.engine.precision import PRECISIONS
from mmdrone.engine.step_check import MAX_ROUNDING_LOSS_ERROR, Outcome, find_mismatch, measure
from mmdrone.errors import UserError
from mmdrone.models.assigners.task_aligned import PaddedTargets
from mmdrone.models.layers.conv import Conv
from mmdrone.models.utils.grid import Grid
from mmdrone.models.utils.targets import Targets
from mmdrone.utils.machine import cache_folder, local_processes, total_memory

# A run repays compiling a part from this many images on, counted at 640 px.
COMPILE_THRESHOLDS: dict[str, dict[str, float]] = dict(
    cpu=dict(augment=10_000, network=10_000), cuda=dict(augment=50_000, network=500_000)
)
# Kept feature maps may take this share of a machine's memory. The rest is for the cache, gradients and malloc's gaps.
ACTIVATION_MEMORY_SHARE = 0.4
PROBE_SIZE, PROBE_ROWS = 128, 2


class TrainingStep:
    """Does what `train_step` does. A batch that does not fit in memory is split into micro-batches.

    On the first batch, each fast path that is in use is compared with the plain one, and dropped if it differs.

    Args:
        batch: One of the run's batches, which all give inputs of one shape.
        steps: How many batches this process takes in the whole run.
        compile: True, False, or "auto" for those parts that the run repays.
    """

    def __init__(
        self, model: Any, wrapper: OptimWrapper, batch: dict, steps: int, compile: bool | str, graphs: bool
    ) -> None:
        self.model, self.wrapper, self.device = model, wrapper, wrapper.device
        self.head, self.augment = model.bbox_head, model.data_preprocessor.augment
        self.batch, size = self.augment.input_shape(batch)
        self.grid = Grid(size, size, tuple(self.head.head_module.featmap_strides))
        self.batcher = MicroBatcher("training", self._after_out_of_memory)
        self.checked = False
        self.slots = 0
        self.graph_runner = CUDAGraphRunner(self._add_gradients)
        self.graph_runner.enabled = graphs
        for parameter in wrapper.parameters:
            parameter.grad = torch.zeros_like(parameter)

        self.plain: dict[str, Callable] = dict(augment=self.augment.apply_chunk, network=self._network)
        work, repaid = steps * self.batch * (size / 640) ** 2, COMPILE_THRESHOLDS.get(self.device.type, {})
        if is_windowed(batch):  # these are cut on the host, and on a CPU the network alone gains nothing
            repaid = dict(network=math.inf if self.device.type == "cpu" else repaid.get("network", math.inf))
        chosen = [name for name in repaid if (work >= repaid[name] if compile == "auto" else compile)]
        self.parts = self.plain | {name: _compiled(self.plain[name]) for name in chosen}
        if chosen:
            print_log(f"Compile  the first step compiles the {' and the '.join(chosen)}, and takes long", "current")
        # The kernel ends a process that takes too much, so a CPU cannot find out by trying.
        if self.device.type == "cpu":
            fitting = ACTIVATION_MEMORY_SHARE * total_memory() / local_processes() / (self._bytes_per_pixel() * size**2)
            while min(self.batcher.size, self.batch) > max(fitting, 1):
                self.batcher.size = -(-min(self.batcher.size, self.batch) // 2)
            if self.batcher.size < self.batch:
                self.batcher.log_split(self.batch)

    def __call__(self, batch: dict) -> dict[str, Tensor]:
        params, targets = self.augment.sample_params(batch, self.device)
        losses = self.batcher(partial(self._run_micro_batch, params, targets), len(params[0]))
        total = sum(losses[1:], losses[0])
        self.wrapper.finish_batch(total[0])
        return dict(zip(self.names, total))

    def _after_out_of_memory(self) -> None:
        self.slots = 0
        self.graph_runner.forget()
        self.graph_runner.enabled &= self.batch % self.batcher.size == 0  # uneven ones would need two graphs

    def _run_micro_batch(self, params: Sequence[Tensor], targets: Targets, rows: slice) -> Tensor:
        """Add the gradients of `rows`, and return the losses."""
        inputs = self._inputs(params, targets, rows)
        if not self.checked:
            self._check(inputs, self._inputs(params, targets, slice(0, min(PROBE_ROWS, rows.stop))))
            self.checked = True
        if self.graph_runner.replays_on(self.device):
            self.slots = len(inputs[0])  # never fewer again, so that one graph serves
        try:
            return self.graph_runner(*inputs)[0]
        except torch._dynamo.exc.TorchDynamoException as error:  # a new shape is compiled anew
            self._go_plain(str(error))
        return self.graph_runner(*inputs)[0]

    def _inputs(self, params: Sequence[Tensor], targets: Targets, rows: slice) -> list[Tensor]:
        padded_targets = self.head.assigner.pad_targets(targets.of_images(rows), self.grid, self.device, self.slots)
        return [*padded_targets, *(part[rows] for part in params)]

    def _fast_paths(self) -> list[str]:
        kernels = self.device.type == "cuda" and self.parts["network"] == self._network and any(self._convs())
        in_use = {
            "the CUDA graph": self.graph_runner.replays_on(self.device),
            "torch.compile": self.parts != self.plain,
        }
        return [name for name, used in (in_use | {"the Triton kernel": kernels}).items() if used]

    def _convs(self) -> list[Conv]:
        return [module for module in self.model.modules() if isinstance(module, Conv) and module.uses_kernel]

    def _check(self, inputs: Sequence[Tensor], few: Sequence[Tensor]) -> None:
        """Compare 16 bits with float32 on a `few` images, and then the fast paths with the plain one on `inputs`."""
        noise, precision = (0.0, 0.0), self.wrapper.precision
        if precision == "fp16" or (precision != "fp32" and self._fast_paths()):
            noise = self._measure_plain(few, precision).errors(self._measure_plain(few, "fp32"))
            if noise[0] > MAX_ROUNDING_LOSS_ERROR:
                self.wrapper.precision, noise = "fp32", (0.0, 0.0)
                print_log(f"training in fp32, as {precision} gives another loss here", "current", logging.WARNING)
        if not self._fast_paths():
            return
        plain = self._measure_plain(inputs, self.wrapper.precision)
        if self.graph_runner.replays_on(self.device):
            self._measure_plain(few, self.wrapper.precision, waits := HostWaitDetector())
            if waits.operation:
                self.graph_runner.enabled = False
                print_log(f"Step     no CUDA graph, as {waits.operation} waits for the device", "current")
        try:
            for _ in range(1 + self.graph_runner.replays_on(self.device)):  # the first call only captures
                fast = measure(self.model, self.wrapper, partial(self.graph_runner, *inputs))
            fault = find_mismatch(fast, plain, noise)
        except Exception as error:  # a compiler or a kernel may fail in any way
            if is_out_of_memory(error) or isinstance(error, UserError):
                raise
            fault = str(error) or type(error).__name__
        if fault:
            self._go_plain(fault)

    def _measure_plain(
        self, inputs: Sequence[Tensor], precision: str, mode: AbstractContextManager | None = None
    ) -> Outcome:
        def add_gradients() -> list[Tensor]:
            with mode or nullcontext():
                return self._add_gradients(*inputs)

        convs, usual = self._convs(), (self.parts, self.wrapper.precision)
        self.parts, self.wrapper.precision = self.plain, precision
        try:
            for conv in convs:
                conv.uses_kernel = False
            return measure(self.model, self.wrapper, add_gradients)
        finally:
            self.parts, self.wrapper.precision = usual
            for conv in convs:
                conv.uses_kernel = True

    def _go_plain(self, cause: str) -> None:
        text = f"training without {' and '.join(self._fast_paths())}: {cause.strip().splitlines()[0]}"
        print_log(text, "current", logging.WARNING)
        self.parts, self.graph_runner.enabled = self.plain, False
        self.graph_runner.forget()
        for conv in self._convs():
            conv.uses_kernel = False

    def _network(self, images: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        return self.head(self.model.extract_feat(self.model.data_preprocessor.standardize(images)))

    def _add_gradients(self, *tensors: Tensor) -> list[Tensor]:
        padded_targets = PaddedTargets(*tensors[: len(PaddedTargets._fields)])
        images = self.augment.apply(tensors[len(padded_targets) :], self.parts["augment"])
        with self.wrapper.autocast():
            class_maps, box_maps = self.parts["network"](images)
            grid = self.head.grid(class_maps, images.shape[2:])
            loss, terms = self.model.parse_losses(self.head.loss_by_feat(class_maps, box_maps, grid, padded_targets))
        self.names = list(terms)
        values = torch.stack(list(terms.values())).detach()
        self.wrapper.add_gradients(loss)
        return [values]

    def _bytes_per_pixel(self) -> float:
        """Measure what the backward pass keeps, on a small input."""
        probe = copy.deepcopy(nn.Sequential(self.model.backbone, self.model.neck or nn.Identity(), self.head)).train()
        kept: dict[int, Tensor] = {}

        def keep(tensor: Tensor) -> None:
            if tensor.grad_fn:
                kept[tensor.untyped_storage().data_ptr()] = tensor

        with torch.autograd.graph.saved_tensors_hooks(keep, torch.as_tensor):
            probe(torch.zeros(2, 3, PROBE_SIZE, PROBE_SIZE))
        in_float32 = sum(tensor.untyped_storage().nbytes() for tensor in kept.values()) / (2 * PROBE_SIZE**2)
        return in_float32 * PRECISIONS[self.wrapper.precision].itemsize / 4


def _compiled(function: Callable) -> Callable:
    # torch's own choice is under /tmp, which a restart empties. It writes that choice here as it is imported.
    if "torchinductor_" in os.environ.get("TORCHINDUCTOR_CACHE_DIR", "torchinductor_"):
        os.environ["TORCHINDUCTOR_CACHE_DIR"] = str(cache_folder("compiled"))
    warnings.filterwarnings("ignore", module=r"torch\._(dynamo|inductor)")
    return torch.compile(function, dynamic=False)
