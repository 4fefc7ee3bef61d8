"""The training step of detectors and pipelines that have no fast path."""

from typing import Any

import torch
from mmengine.dist import get_world_size
from torch import Tensor

from mmdrone.data.window_stats import WINDOWS_PER_SIDE
from mmdrone.engine.device import MicroBatcher
from mmdrone.engine.optim.wrapper import OptimWrapper


class PlainStep:
    """mmengine's `train_step`. With our optimizer wrapper, a batch that does not fit in memory is split."""

    def __init__(self, model: Any, wrapper: Any) -> None:
        self.model, self.wrapper = model, wrapper
        self.batcher = MicroBatcher("training", wrapper.zero_grad)  # a failed pass may have added some gradients

    def __call__(self, batch: Any) -> dict[str, Tensor]:
        columns: Any = batch.values() if isinstance(batch, dict) else [None]
        # Several processes must take the same number of passes.
        if not (
            isinstance(self.wrapper, OptimWrapper)
            and all(isinstance(one, list | tuple) for one in columns)
            and get_world_size() == 1
        ):
            return self.model.train_step(batch, optim_wrapper=self.wrapper)
        per_input = WINDOWS_PER_SIDE**2 if "window" in batch else 1
        step_now, count = self.wrapper.step_now, -(-len(next(iter(columns))) // per_input)

        def run(rows: slice) -> dict[str, Tensor]:
            self.wrapper.step_now = step_now and rows.stop == count
            part = {key: values[rows.start * per_input : rows.stop * per_input] for key, values in batch.items()}
            return self.model.train_step(part, optim_wrapper=self.wrapper)

        outputs = self.batcher(run, count)
        if len(outputs) == 1:
            return outputs[0]
        return {name: torch.stack([part[name] for part in outputs]).mean() for name in outputs[0]}
