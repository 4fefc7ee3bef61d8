"""Batch samplers that keep the shapes of batches predictable."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, groupby, islice
from operator import itemgetter
from typing import Any

import numpy as np
from mmyolo.registry import DATA_SAMPLERS
from torch.utils.data import BatchSampler, Sampler

from mmdrone.data.dataset import reader_datasets
from mmdrone.data.window_stats import AUTO, WINDOWS_PER_SIDE, image_weights
from mmdrone.errors import UserError
from mmdrone.structures.letterbox import Letterbox

# Small batches learn more from each image, and large ones keep a GPU busy.
AUTO_GPU = "auto_gpu"
MIN_AUTO_SIZE, MAX_AUTO_SIZES = 4, {AUTO: 4, AUTO_GPU: 32}
MIN_AUTO_BATCHES = 64  # in an epoch


@DATA_SAMPLERS.register_module()
class FullBatchSampler(BatchSampler):
    """Top up the last batch from the start of the epoch, so that every image is seen and every step has one size.

    If the data set has a `window`, a batch names an image for each of the four windows of its `batch_size` inputs,
    and an epoch's windows hold as many pixels as the images do.

    Args:
        batch_size: "auto" is 4. On a GPU our runner makes it "auto_gpu", which grows with the data up to 32.
    """

    def __init__(self, sampler: Any, batch_size: Any) -> None:
        dataset, self.inputs = getattr(sampler, "dataset", None), len(sampler)
        windows = {own.window for own in reader_datasets(dataset)} if dataset is not None else set()
        if len(windows) > 1:
            raise UserError(f"the data sets have windows of {sorted(windows)} px; give them one, with window=N")
        if window := max(windows, default=0):
            keys = "record", "class_weights", "img_path", "resized_area", "recent_share"
            infos = map(sampler.dataset.get_data_info, range(len(sampler.dataset)))
            records, weights, self.paths, areas, self.recent_shares = zip(*map(itemgetter(*keys), infos))
            self.weights = image_weights(records, weights[0])
            self.inputs = max(1, round(len(sampler) * np.mean(areas) / (WINDOWS_PER_SIDE * window) ** 2))
        self.samples_per_input = WINDOWS_PER_SIDE**2 if window else 1
        if most := MAX_AUTO_SIZES.get(batch_size):
            batch_size = MIN_AUTO_SIZE
            while 2 * batch_size <= min(most, self.inputs / MIN_AUTO_BATCHES):
                batch_size *= 2
        super().__init__(sampler, min(batch_size, self.inputs), drop_last=False)

    def __len__(self) -> int:
        return -(-self.inputs // self.batch_size)

    def __iter__(self) -> Iterator[list[int]]:
        count, indices = self.batch_size * self.samples_per_input, list(self.sampler)
        if self.samples_per_input > 1:
            indices = self._repeat_for_windows(indices, count * len(self))
        endless = cycle(indices)
        for _ in range(len(self)):
            yield list(islice(endless, count))

    def _repeat_for_windows(self, indices: list[int], total: int) -> list[int]:
        """Repeat each image by its weight, and shuffle. The sampler's order is the seed, so a resumed run repeats."""
        random, shares = np.random.default_rng(indices), self.weights[indices]
        # One random offset rounds every count, so that each is within 1 of its due.
        marks = (np.arange(total) + random.random()) / total * shares.sum()
        counts = np.bincount(np.searchsorted(shares.cumsum()[:-1], marks, side="right"), minlength=len(indices))
        by_photo: dict[str, list[int]] = defaultdict(list)
        for index, count in zip(indices, counts):
            by_photo[self.paths[index]] += [index] * count
        room: dict[str, float] = defaultdict(float)
        for path, share in zip(self.paths, self.recent_shares):
            room[path] += share

        # Photos beyond the cache come in groups that fit among its recent images, so that each is decoded only once.
        groups: list[list[int]] = [[]]
        taken = 0.0
        for path, repeats in by_photo.items():
            if (taken := taken + room[path]) > 0.5:  # the loader reads ahead, into the next group
                groups, taken = [*groups, []], room[path]
            groups[-1] += repeats
        return [index for group in groups for index in random.permutation(group).tolist()]


@DATA_SAMPLERS.register_module()
class SameShapeBatchSampler(BatchSampler):
    """End a batch wherever the input shape changes, so that an image's padding and score do not depend on batching.

    The order is kept, which mmengine relies on to drop the repeats that even out several processes.
    """

    def __init__(self, sampler: Sampler, batch_size: int, image_size: int, test_margin: int = 0) -> None:
        batch_size = batch_size or 1  # mmdet's analyze_results takes the setting away
        super().__init__(sampler, batch_size, drop_last=False)
        dataset = sampler.dataset  # type: ignore[attr-defined]

        def input_shape(index: int) -> tuple[int, int]:
            info = dataset.get_data_info(index)
            return Letterbox((info["height"], info["width"]), image_size, test_margin).input_shape

        runs = (list(run) for _, run in groupby(sampler, key=input_shape))
        self.batches = [batch for run in runs for batch in BatchSampler(run, batch_size, drop_last=False)]

    def __iter__(self) -> Iterator[list[int]]:
        return iter(self.batches)

    def __len__(self) -> int:
        return len(self.batches)
