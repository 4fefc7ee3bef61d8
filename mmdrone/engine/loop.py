"""The training loop."""

from collections.abc import Callable
from functools import partial
from typing import Any

from mmengine.runner import EpochBasedTrainLoop
from mmyolo.registry import LOOPS
from torch import nn

from mmdrone.engine.optimiser import RecipeOptimWrapper, unwrap
from mmdrone.engine.step import TrainingStep, has_own_step
from mmdrone.errors import UserError
from mmdrone.machine import keep_freed_memory
from mmdrone.shipped import has_only_known_parts
from mmdrone.threads import ahead


@LOOPS.register_module()
class FastTrainLoop(EpochBasedTrainLoop):
    """Load the next batch during a step, and give our own detectors `TrainingStep`.

    Args:
        compile: Use torch.compile: True, False, or "auto" where the run is long enough to repay it.
        graphs: Replay the step from a CUDA graph: True, False, or "auto" unless the model has parts of your own.
    """

    def __init__(self, *args: Any, compile: bool | str = "auto", graphs: bool | str = "auto", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, value in dict(compile=compile, graphs=graphs).items():
            if value not in (True, False, "auto"):
                raise UserError(f"train_cfg.{name} must be True, False or auto, not {value!r}")
        self.compile, self.graphs = compile, graphs
        self.step: Callable[[Any], dict] | None = None

    def run(self) -> nn.Module:
        if unwrap(self.runner.model).data_preprocessor.device.type == "cpu":
            keep_freed_memory()
        try:
            return super().run()
        finally:
            self.step = None  # and with it the graph's memory

    def run_epoch(self) -> None:
        self.runner.call_hook("before_train_epoch")
        self.runner.model.train()
        for index, batch in enumerate(ahead(self.dataloader)):
            self.run_iter(index, batch)
        self.runner.call_hook("after_train_epoch")
        self._epoch += 1

    def run_iter(self, idx: int, data_batch: Any) -> None:
        self.step = self.step or self._choose_step(data_batch)
        self.runner.call_hook("before_train_iter", batch_idx=idx, data_batch=data_batch)
        outputs = self.step(data_batch)
        self.runner.call_hook("after_train_iter", batch_idx=idx, data_batch=data_batch, outputs=outputs)
        self._iter += 1

    def _choose_step(self, batch: Any) -> Callable[[Any], dict]:
        model, wrapper = self.runner.model, self.runner.optim_wrapper
        ours = has_own_step(model) and isinstance(wrapper, RecipeOptimWrapper) and "image" in batch
        # mmengine's own ways to compile and to save memory work through `train_step`.
        if not ours or self.runner.cfg.get("compile") or self.runner.cfg.get("activation_checkpointing"):
            return partial(model.train_step, optim_wrapper=wrapper)
        parts = [*model.modules(), model.bbox_head.assigner, model.data_preprocessor.augment]
        known = has_only_known_parts(parts)  # others may decide things in Python, which a graph would freeze
        size, graphs = len(batch["image"]), known if self.graphs == "auto" else bool(self.graphs)
        return TrainingStep(model, wrapper, size, size * self.max_iters, self.compile, graphs)
