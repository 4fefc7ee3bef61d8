"""Batch samplers that keep the shapes of batches predictable."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, groupby, islice
from typing import Any

import numpy as np
from mmyolo.registry import DATA_SAMPLERS
from torch.utils.data import BatchSampler, Sampler

from mmdrone.data.window_stats import WINDOWS_PER_SIDE, image_weights
from mmdrone.structures.letterbox import Letterbox


@DATA_SAMPLERS.register_module()
class FullBatchSampler(BatchSampler):
    """Top up the last batch from the start of the epoch, so that every image is seen and every step has one size.

    If the data set has a `window`, a batch names an image for each of the four windows of its `batch_size` inputs,
    and an epoch's windows hold as many pixels as the images do.
    """

    def __init__(self, sampler: Any, batch_size: int) -> None:
        self.dataset, self.inputs = getattr(sampler, "dataset", None), len(sampler)
        if window := getattr(self.dataset, "window", 0):
            mean_area = np.prod(sampler.dataset.cache.shapes, axis=1).mean()
            self.inputs = max(1, round(len(sampler) * mean_area / (WINDOWS_PER_SIDE * window) ** 2))
        self.samples_per_input = WINDOWS_PER_SIDE**2 if window else 1
        super().__init__(sampler, min(batch_size, self.inputs), drop_last=False)

    def __len__(self) -> int:
        return -(-self.inputs // self.batch_size)

    def __iter__(self) -> Iterator[list[int]]:
        count, indices = self.batch_size * self.samples_per_input, list(self.sampler)
        if self.samples_per_input > 1:
            indices = _repeat_for_windows(self.dataset, indices, count * len(self))
        endless = cycle(indices)
        for _ in range(len(self)):
            yield list(islice(endless, count))


def _repeat_for_windows(dataset: Any, indices: list[int], total: int) -> list[int]:
    """Repeat each image by its weight, and shuffle. The sampler's order is the seed, so a resumed run repeats it."""
    random = np.random.default_rng(indices)
    shares = image_weights(dataset.split.records, dataset.class_weights)[indices]
    # One random offset rounds every count, so that each is within 1 of its due.
    marks = (np.arange(total) + random.random()) / total * shares.sum()
    counts = np.bincount(np.searchsorted(shares.cumsum()[:-1], marks, side="right"), minlength=len(indices))
    by_photo: dict[str, list[int]] = defaultdict(list)
    for index, count in zip(indices, counts):
        by_photo[dataset.data_list[index]["img_path"]] += [index] * count

    # Photos beyond the cache come in groups that fit among its recent images, so that each is decoded only once.
    cache, groups, taken = dataset.cache, [[]], 0  # type: ignore[var-annotated]
    for path, repeats in by_photo.items():
        slots = [view["cache_slot"] for view in dataset.views[path]]
        size = sum(cache.starts[slot + 1] - cache.starts[slot] for slot in slots if slot >= cache.capacity)
        if (taken := taken + size) > cache.recent_limit / 2:  # the loader reads ahead, into the next group
            groups, taken = [*groups, []], size
        groups[-1] += repeats
    return [index for group in groups for index in random.permutation(group).tolist()]


@DATA_SAMPLERS.register_module()
class SameShapeBatchSampler(BatchSampler):
    """End a batch wherever the input shape changes, so that an image's padding and score do not depend on batching.

    The order is kept, which mmengine relies on to drop the repeats that even out several processes.
    """

    def __init__(self, sampler: Sampler, batch_size: int, image_size: int, test_margin: int = 0) -> None:
        super().__init__(sampler, batch_size, drop_last=False)
        dataset = sampler.dataset  # type: ignore[attr-defined]

        def input_shape(index: int) -> tuple[int, int]:
            return Letterbox(dataset.get_data_info(index)["ori_shape"], image_size, test_margin).input_shape

        runs = (list(run) for _, run in groupby(sampler, key=input_shape))
        self.batches = [batch for run in runs for batch in BatchSampler(run, batch_size, drop_last=False)]

    def __iter__(self) -> Iterator[list[int]]:
        return iter(self.batches)

    def __len__(self) -> int:
        return len(self.batches)
