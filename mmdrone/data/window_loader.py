"""Cutting windows in worker processes. A GPU trains on them ten times as fast as one core cuts them."""

import gc
import mmap
from collections.abc import Iterator
from typing import Any, NamedTuple

import cv2
import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset

from mmdrone.data.augment.batch_augment import BatchAugment
from mmdrone.data.dataset import reader_datasets
from mmdrone.data.window_stats import WINDOWS_PER_SIDE
from mmdrone.errors import UserError
from mmdrone.utils.machine import available_cores

MAX_WORKERS = 16
PREFETCH_FACTOR = 2


class WindowTask(NamedTuple):
    """One batch for a worker: its place in the shared buffer, its images, and all that its random choices follow."""

    slot: int
    indices: list[int]
    seed: list[int]
    mosaic: bool


def window_workers(loader: DataLoader, device: torch.device) -> int:
    """The loader's `num_workers` or, for a GPU, the spare cores; 0 where the training process must cut the windows."""
    datasets = reader_datasets(loader.dataset)
    if not datasets or not hasattr(loader.batch_sampler, "samples_per_input"):
        return 0
    # Each worker would decode an uncached photo for itself, and only pixels and boxes come back from it.
    cached = all(own.window and own.cache and own.cache.capacity == len(own.cache.shapes) for own in datasets)
    if not cached or any(own.has_other_transforms or own.pipeline.transforms[-1].meta_keys for own in datasets):
        return 0
    return loader.num_workers or (0 if device.type == "cpu" else min(available_cores() - 1, MAX_WORKERS))


def _init_worker(_number: int) -> None:
    cv2.setNumThreads(0)
    gc.freeze()  # collecting the parent's garbage could call CUDA, which a forked process must not


class WindowLoader(Dataset):
    """Gives a loader's batches with their windows cut, exactly as `augment` would cut them in this process.

    The pixels come through an anonymous shared mapping, which a container's small /dev/shm does not limit.
    """

    def __init__(self, loader: Any, augment: BatchAugment, workers: int, device: torch.device) -> None:
        self.loader, self.augment, self.pinned = loader, augment, device.type == "cuda"
        side = WINDOWS_PER_SIDE * reader_datasets(loader.dataset)[0].window
        # One slot more than there are batches under way, for the one that is being read.
        shape = PREFETCH_FACTOR * workers + 1, loader.batch_sampler.batch_size, side, side, 3
        self.slots = np.frombuffer(mmap.mmap(-1, int(np.prod(shape))), np.uint8).reshape(shape)
        self.workers = DataLoader(
            self,
            batch_size=None,
            sampler=WindowTasks(loader, augment, len(self.slots)),
            num_workers=workers,
            collate_fn=lambda result: result,
            worker_init_fn=_init_worker,
            multiprocessing_context="fork",
            generator=torch.Generator(),  # or starting them would draw from the run's
            prefetch_factor=PREFETCH_FACTOR,
            persistent_workers=True,
        )

    def __getitem__(self, task: WindowTask) -> tuple[int, dict] | UserError:
        try:
            batch = self.loader.collate_fn([self.loader.dataset[index] for index in task.indices])
        except UserError as error:  # torch would put the worker's traceback into the message
            return UserError(str(error))
        return task.slot, self.augment.cut_windows(batch, self.slots[task.slot], task.seed, task.mosaic)

    def batches(self) -> Iterator[dict]:
        """An epoch. The workers start here, and not on the thread that reads them."""
        return map(self._receive, self.workers)

    def _receive(self, result: tuple[int, dict] | UserError) -> dict:
        if isinstance(result, UserError):
            raise result
        pixels = torch.empty(self.slots.shape[1:], dtype=torch.uint8, pin_memory=self.pinned)
        np.copyto(pixels.numpy(), self.slots[result[0]])
        return dict(result[1], image=pixels)

    def close(self) -> None:
        """End the workers, which torch does when their iterator goes."""
        self.workers._iterator = None


class WindowTasks:
    """An epoch's tasks, each made only when a worker has room for it."""

    def __init__(self, loader: Any, augment: BatchAugment, slots: int) -> None:
        self.loader, self.augment, self.slots = loader, augment, slots

    def __iter__(self) -> Iterator[WindowTask]:
        for number, indices in enumerate(self.loader.batch_sampler):
            yield WindowTask(number % self.slots, indices, [*self.augment.seed, number], self.augment.mosaic_now)
