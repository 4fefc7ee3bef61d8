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
from mmyolo.models import YOLODetector
from torch import Tensor, nn

from mmdrone.engine.optimiser import PRECISIONS, RecipeOptimWrapper
from mmdrone.errors import UserError
from mmdrone.graphs import Replayed
from mmdrone.machine import cache_folder, local_processes, total_memory
from mmdrone.models import PyramidDetector, YOLO11Head
from mmdrone.models.assigner import Plan
from mmdrone.models.grid import Grid
from mmdrone.models.targets import Targets
from mmdrone.transforms.preprocessor import DronePreprocessor

# A run repays compiling a part from this many images on, counted at 640 px.
REPAID_AFTER = dict(cpu=dict(augment=10_000, network=10_000), cuda=dict(augment=50_000, network=500_000))
# Kept feature maps may take this share of a machine's memory. The rest is for the cache, gradients and malloc's gaps.
MAP_SHARE = 0.4
PROBE_SIZE = 128


def has_own_step(model: Any) -> bool:
    """Any other detector, subclasses included, keeps its own `train_step`."""
    parts = type(getattr(model, "bbox_head", None)), type(getattr(model, "data_preprocessor", None))
    ours = type(model) in (YOLODetector, PyramidDetector) and parts == (YOLO11Head, DronePreprocessor)
    return ours and model.data_preprocessor.augment is not None


class TrainingStep:
    """Does what `train_step` does. A batch that does not fit in memory goes through in pieces.

    Args:
        batch: One of the run's batches, which all give inputs of one shape.
        steps: How many batches this process takes in the whole run.
        compile: True, False, or "auto" for those parts that the run repays.
    """

    def __init__(
        self, model: Any, wrapper: RecipeOptimWrapper, batch: dict, steps: int, compile: bool | str, graphs: bool
    ) -> None:
        self.model, self.wrapper, self.device = model, wrapper, wrapper.device
        self.head, self.augment = model.bbox_head, model.data_preprocessor.augment
        self.batch, size = self.augment.input_shape(batch)
        self.grid = Grid(size, size, tuple(self.head.head_module.featmap_strides))
        self.piece = self.batch
        self.slots = 0
        self.replayed = Replayed(self._add_gradients)
        self.replayed.enabled = graphs
        for parameter in wrapper.parameters:
            parameter.grad = torch.zeros_like(parameter)

        self.plain: dict[str, Callable] = dict(augment=self.augment.paint_piece, network=self._network)
        work, repaid = steps * self.batch * (size / 640) ** 2, REPAID_AFTER.get(self.device.type, {})
        if "window" in batch:  # these are cut on the host, and on a CPU the network alone gains nothing
            repaid = dict(network=math.inf if self.device.type == "cpu" else repaid.get("network", math.inf))
        chosen = [name for name in repaid if (work >= repaid[name] if compile == "auto" else compile)]
        self.parts = self.plain | {name: _compiled(self.plain[name]) for name in chosen}
        if chosen:
            print_log(f"Compile  the first step compiles the {' and the '.join(chosen)}, and takes long", "current")
        # The kernel ends a process that takes too much, so a CPU cannot find out by trying.
        if self.device.type == "cpu":
            fitting = MAP_SHARE * total_memory() / local_processes() / (self._bytes_per_pixel() * size**2)
            while self.piece > max(fitting, 1):
                self.piece = -(-self.piece // 2)
            self._report_pieces()

    def __call__(self, batch: dict) -> dict[str, Tensor]:
        recipe, targets = self.augment.draw(batch, self.device)
        done, losses = 0, []
        while done < len(recipe[0]):
            rows = slice(done, min(done + self.piece, len(recipe[0])))
            if (found := self._try_piece(recipe, targets, rows)) is None:
                self.replayed.forget()
                torch.cuda.empty_cache()
                continue
            losses.append(found)
            done = rows.stop
        total = sum(losses[1:], losses[0])
        self.wrapper.finish_batch(total[0])
        return dict(zip(self.names, total))

    def _try_piece(self, recipe: Sequence[Tensor], targets: Targets, rows: slice) -> Tensor | None:
        """Return None, with no gradient added, if it has to be tried again in another way."""
        try:
            plan = self.head.assigner.plan(targets.of_images(rows), self.grid, self.device, self.slots)
            if self.replayed.replays_on(self.device):
                self.slots = len(plan.boxes)  # never fewer again, so that one graph serves
            return self.replayed(*plan, *(part[rows] for part in recipe))[0]
        except torch.OutOfMemoryError as error:
            if self.piece == 1:
                raise UserError("even one image does not fit in the GPU's memory; lower image_size") from error
            self.piece, self.slots = -(-self.piece // 2), 0
            self.replayed.enabled &= self.batch % self.piece == 0  # uneven pieces would need two graphs
            self._report_pieces()
        except torch._dynamo.exc.TorchDynamoException as error:  # most often, for want of a compiler
            if self.parts == self.plain:
                raise
            self.parts = self.plain
            print_log(f"training without torch.compile: {str(error).splitlines()[0]}", "current", logging.WARNING)
        return None

    def _network(self, images: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        return self.head(self.model.extract_feat(images))

    def _add_gradients(self, *tensors: Tensor) -> list[Tensor]:
        plan, recipe = Plan(*tensors[: len(Plan._fields)]), tensors[len(Plan._fields) :]
        images = self.augment.paint(recipe, self.parts["augment"])
        with self.wrapper.autocast():
            class_maps, box_maps = self.parts["network"](images)
            grid = self.head.grid(class_maps, images.shape[2:])
            loss, terms = self.model.parse_losses(self.head.loss_by_feat(class_maps, box_maps, grid, plan))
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

    def _report_pieces(self) -> None:
        if self.piece < self.batch:
            print_log(
                f"Memory   a batch of {self.batch} does not fit, so it goes through in pieces of {self.piece}. "
                "Their gradients are summed, which keeps the effective batch",
                "current",
            )


def _compiled(function: Callable) -> Callable:
    # torch's own choice is under /tmp, which a restart empties. It writes that choice here as it is imported.
    if "torchinductor_" in os.environ.get("TORCHINDUCTOR_CACHE_DIR", "torchinductor_"):
        os.environ["TORCHINDUCTOR_CACHE_DIR"] = str(cache_folder("compiled"))
    warnings.filterwarnings("ignore", module=r"torch\._(dynamo|inductor)")
    return torch.compile(function, dynamic=False)
