"""Choosing a device, and running out of its memory."""

import gc
import sys
import threading
from collections.abc import Callable, Sequence

import torch

from mmdrone.errors import UserError

# cuBLAS, cuDNN and cuFFT allocate for themselves, and fail with a plain RuntimeError.
OUT_OF_MEMORY = "out of memory", "_ALLOC_FAILED", "ALLOCATION_FAILED", "CUFFT_INTERNAL_ERROR"
OLD_GPU_WHEELS = "pip install --force-reinstall torch torchvision --index-url https://download.pytorch.org/whl/cu126"
# Held while a back end uses a GPU: waiting for the device is illegal while another thread captures a graph.
CUDA_LOCK = threading.RLock()


def choose_device(name: str | None) -> torch.device:
    """The named device, or else the GPU if there is one. It has run a kernel, which a wrong build of torch cannot."""
    name = name or ("cuda" if torch.cuda.is_available() else "cpu")
    try:
        probe = torch.ones(2, device=name)
        (probe + probe).sum().item()
    except (AssertionError, ImportError, RuntimeError) as error:
        cause = str(error).strip().splitlines()[0]
        if "no kernel image" in cause or "driver" in cause.lower():
            cause += f". Before the RTX 20 series, or with an old driver, install:\n  {OLD_GPU_WHEELS}"
        raise UserError(f"cannot use the device {name}: {cause}\nTo use the CPU, give --device cpu") from error
    return probe.device


def is_out_of_memory(error: BaseException) -> bool:
    known = isinstance(error, RuntimeError) and any(sign in str(error) for sign in OUT_OF_MEMORY)
    return known or isinstance(error, torch.OutOfMemoryError)


class MicroBatcher:
    """Runs a batch in parts, and halves their size for good whenever memory runs out.

    Args:
        phase: Such as "validation", for messages.
        release: Frees what memory it can before the next try.
    """

    def __init__(self, phase: str, release: Callable[[], object] = lambda: None) -> None:
        self.phase, self.release, self.size = phase, release, sys.maxsize

    def __call__[T](self, run: Callable[[slice], T], count: int) -> list[T]:
        """Return what `run` gives for consecutive slices of `count` rows."""
        results, done = [], 0
        while done < count:
            rows = slice(done, min(done + self.size, count))
            try:
                results.append(run(rows))
                done = rows.stop
                continue
            except RuntimeError as error:
                if not is_out_of_memory(error):
                    raise
                if rows.stop - done == 1:
                    raise UserError(
                        f"even one image does not fit in the GPU's memory in {self.phase}; lower image_size"
                    ) from error
            # Only here has the error let go of the tensors that its frames held.
            self.size = -(-(rows.stop - done) // 2)
            self.release()
            gc.collect()
            torch.cuda.empty_cache()
            self.log_split(count)
        return results

    def map[T](self, run: Callable[[Sequence], list[T]], items: Sequence) -> list[T]:
        """For a `run` that gives one result for each item."""
        return [result for part in self(lambda rows: run(items[rows]), len(items)) for result in part]

    def log_split(self, count: int) -> None:
        text = f"a batch of {count} does not fit, so it is split into micro-batches of {self.size} in {self.phase}"
        from mmengine.logging import print_log  # slow to import, and prediction on a CPU does without

        print_log(f"Memory   {text}", "current")


def take_rows(batch: dict, rows: slice) -> dict:
    """A part of a batch of mmdet's `inputs` and `data_samples`. With test-time augmentation, each view has a list."""
    if isinstance(batch["data_samples"][0], list | tuple):
        return {key: [view[rows] for view in views] for key, views in batch.items()}
    return {key: values[rows] for key, values in batch.items()}
