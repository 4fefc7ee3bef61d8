"""One batch of our own detectors, from augmentation to gradients, in a form that can be compiled and replayed."""

import copy
import logging
import math
import os
import warnings
from collections.abc import Callable, Sequence
from typing import Any

import torch
from mmengine.logging import print_log
from torch import Tensor, nn

from mmdrone.engine.cuda_graph import CUDAGraphRunner
from mmdrone.engine.optim.wrapper import OptimWrapper
from mmdrone.engine.precision import PRECISIONS
from mmdrone.errors import UserError
from mmdrone.models.assigners.task_aligned import PaddedTargets
from mmdrone.models.utils.grid import Grid
from mmdrone.models.utils.targets import Targets
from mmdrone.utils.machine import cache_folder, local_processes, total_memory

# A run repays compiling a part from this many images on, counted at 640 px.
COMPILE_THRESHOLDS: dict[str, dict[str, float]] = dict(
    cpu=dict(augment=10_000, network=10_000), cuda=dict(augment=50_000, network=500_000)
)
# Kept feature maps may take this share of a machine's memory. The rest is for the cache, gradients and malloc's gaps.
ACTIVATION_MEMORY_SHARE = 0.4
PROBE_SIZE = 128


class TrainingStep:
    """Does what `train_step` does. A batch that does not fit in memory is split into micro-batches.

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
        self.micro_batch = self.batch
        self.slots = 0
        self.graph_runner = CUDAGraphRunner(self._add_gradients)
        self.graph_runner.enabled = graphs
        for parameter in wrapper.parameters:
            parameter.grad = torch.zeros_like(parameter)

        self.plain: dict[str, Callable] = dict(augment=self.augment.apply_chunk, network=self._network)
        work, repaid = steps * self.batch * (size / 640) ** 2, COMPILE_THRESHOLDS.get(self.device.type, {})
        if "window" in batch:  # these are cut on the host, and on a CPU the network alone gains nothing
            repaid = dict(network=math.inf if self.device.type == "cpu" else repaid.get("network", math.inf))
        chosen = [name for name in repaid if (work >= repaid[name] if compile == "auto" else compile)]
        self.parts = self.plain | {name: _compiled(self.plain[name]) for name in chosen}
        if chosen:
            print_log(f"Compile  the first step compiles the {' and the '.join(chosen)}, and takes long", "current")
        # The kernel ends a process that takes too much, so a CPU cannot find out by trying.
        if self.device.type == "cpu":
            fitting = ACTIVATION_MEMORY_SHARE * total_memory() / local_processes() / (self._bytes_per_pixel() * size**2)
            while self.micro_batch > max(fitting, 1):
                self.micro_batch = -(-self.micro_batch // 2)
            self._log_micro_batch()

    def __call__(self, batch: dict) -> dict[str, Tensor]:
        params, targets = self.augment.sample_params(batch, self.device)
        done, losses = 0, []
        while done < len(params[0]):
            rows = slice(done, min(done + self.micro_batch, len(params[0])))
            if (found := self._try_micro_batch(params, targets, rows)) is None:
                self.graph_runner.forget()
                torch.cuda.empty_cache()
                continue
            losses.append(found)
            done = rows.stop
        total = sum(losses[1:], losses[0])
        self.wrapper.finish_batch(total[0])
        return dict(zip(self.names, total))

    def _try_micro_batch(self, params: Sequence[Tensor], targets: Targets, rows: slice) -> Tensor | None:
        """Add the gradients of `rows` and return the losses; or, if it must be tried again, None."""
        try:
            padded_targets = self.head.assigner.pad_targets(targets.of_images(rows), self.grid, self.device, self.slots)
            if self.graph_runner.replays_on(self.device):
                self.slots = len(padded_targets.boxes)  # never fewer again, so that one graph serves
            return self.graph_runner(*padded_targets, *(part[rows] for part in params))[0]
        except torch.OutOfMemoryError as error:
            if self.micro_batch == 1:
                raise UserError("even one image does not fit in the GPU's memory; lower image_size") from error
            self.micro_batch, self.slots = -(-self.micro_batch // 2), 0
            self.graph_runner.enabled &= self.batch % self.micro_batch == 0  # uneven ones would need two graphs
            self._log_micro_batch()
        except torch._dynamo.exc.TorchDynamoException as error:  # most often, for want of a compiler
            if self.parts == self.plain:
                raise
            self.parts = self.plain
            print_log(f"training without torch.compile: {str(error).splitlines()[0]}", "current", logging.WARNING)
        return None

    def _network(self, images: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        return self.head(self.model.extract_feat(images))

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

    def _log_micro_batch(self) -> None:
        if self.micro_batch < self.batch:
            split = f"it is split into micro-batches of {self.micro_batch}, whose gradients are summed"
            print_log(f"Memory   a batch of {self.batch} does not fit, so {split}", "current")


def _compiled(function: Callable) -> Callable:
    # torch's own choice is under /tmp, which a restart empties. It writes that choice here as it is imported.
    if "torchinductor_" in os.environ.get("TORCHINDUCTOR_CACHE_DIR", "torchinductor_"):
        os.environ["TORCHINDUCTOR_CACHE_DIR"] = str(cache_folder("compiled"))
    warnings.filterwarnings("ignore", module=r"torch\._(dynamo|inductor)")
    return torch.compile(function, dynamic=False)
