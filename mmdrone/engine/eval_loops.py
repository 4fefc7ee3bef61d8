"""Validation and test loops that survive a batch which does not fit in memory."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import torch
from mmengine.runner import TestLoop, ValLoop
from mmyolo.registry import LOOPS

from mmdrone.engine.device import MicroBatcher, take_rows


class _MicroBatching:
    """Also turns cuDNN's autotuning off, which would search anew for every shape of image."""

    phase: str

    @cached_property
    def batcher(self) -> MicroBatcher:
        return MicroBatcher(self.phase)

    def run(self) -> dict:
        tuned, torch.backends.cudnn.benchmark = torch.backends.cudnn.benchmark, False
        try:
            return super().run()  # type: ignore[misc]
        finally:
            torch.backends.cudnn.benchmark = tuned

    def run_iter(self, idx: int, data_batch: Any) -> None:
        run_iter: Callable = super().run_iter  # type: ignore[misc]
        first = data_batch["data_samples"][0]
        count = len(first if isinstance(first, list | tuple) else data_batch["data_samples"])
        self.batcher(lambda rows: run_iter(idx, take_rows(data_batch, rows)), count)


@LOOPS.register_module()
class MicroBatchValLoop(_MicroBatching, ValLoop):
    phase = "validation"


@LOOPS.register_module()
class MicroBatchTestLoop(_MicroBatching, TestLoop):
    phase = "testing"
