"""Batch samplers that keep the shapes of batches predictable."""

from collections.abc import Iterator
from itertools import cycle, groupby, islice

from mmyolo.registry import DATA_SAMPLERS
from torch.utils.data import BatchSampler, Sampler

from mmdrone.transforms.letterbox import fitted_shape, padded_shape


@DATA_SAMPLERS.register_module()
class FullBatchSampler(BatchSampler):
    """Top up the last batch from the start of the epoch, so that every image is seen and every step has one size."""

    def __init__(self, sampler: Sampler, batch_size: int) -> None:
        super().__init__(sampler, min(batch_size, len(sampler)), drop_last=False)  # type: ignore[arg-type]

    def __iter__(self) -> Iterator[list[int]]:
        indices = cycle(self.sampler)
        for _ in range(len(self)):
            yield list(islice(indices, self.batch_size))


@DATA_SAMPLERS.register_module()
class SameShapeBatchSampler(BatchSampler):
    """End a batch wherever the input shape changes, so that an image's padding and score do not depend on batching.

    The order is kept, which mmengine relies on to drop the repeats that even out several processes.
    """

    def __init__(self, sampler: Sampler, batch_size: int, image_size: int, test_margin: int = 0) -> None:
        super().__init__(sampler, batch_size, drop_last=False)
        dataset = sampler.dataset  # type: ignore[attr-defined]

        def input_shape(index: int) -> tuple[int, int]:
            return padded_shape(fitted_shape(dataset.get_data_info(index)["ori_shape"], image_size), test_margin)

        runs = (list(run) for _, run in groupby(sampler, key=input_shape))
        self.batches = [batch for run in runs for batch in BatchSampler(run, batch_size, drop_last=False)]

    def __iter__(self) -> Iterator[list[int]]:
        return iter(self.batches)

    def __len__(self) -> int:
        return len(self.batches)
