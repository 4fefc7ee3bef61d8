"""The readers as mmengine data sets."""

import logging
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ClassVar

import numpy as np
import torch
from mmengine.dataset import BaseDataset
from mmengine.logging import print_log
from mmyolo.registry import DATASETS

from mmdrone.datasets.cache import ImageCache
from mmdrone.datasets.images import read_image
from mmdrone.datasets.records import Record, Split, Unusable
from mmdrone.datasets.source import Source
from mmdrone.datasets.visdrone import VisDrone
from mmdrone.errors import UserError
from mmdrone.transforms.letterbox import fitted_shape, resize
from mmdrone.transforms.pipeline import FitImage, LoadImage


class RecordDataset(BaseDataset):
    """One split of a `Source`. Each sample carries its `record`.

    Args:
        split: The split's name.
        classes: The classes to use, by name; by default all of the data's. `metainfo.classes` does the same.
        cache_gib: The most memory for resized images, and never over a quarter of the machine's. The cache serves
            pipelines that start with LoadImage and FitImage.
        kwargs: `pipeline`, `test_mode`, `indices`, `lazy_init` and `metainfo`, as in mmengine.
    """

    source_type: ClassVar[type[Source]]

    def __init__(
        self,
        data_root: str,
        split: str = "train",
        classes: Sequence[str] | None = None,
        cache_gib: float = 8,
        metainfo: dict | None = None,
        **kwargs: Any,
    ) -> None:
        self.split_name = split
        self.cache_gib = cache_gib
        self.cache: ImageCache | None = None
        self.unreadable: set[int] = set()
        metainfo = dict(metainfo or {}, protocols=self.source_type.protocols)
        if classes:
            metainfo["classes"] = tuple(classes)
        super().__init__(data_root=str(data_root), metainfo=metainfo, serialize_data=False, **kwargs)

    def load_data_list(self) -> list[dict]:
        source = self.source_type(self.data_root)
        split = source.read(self.split_name)
        self._metainfo["classes"] = tuple(map(str, self._metainfo.get("classes") or source.classes))
        self._metainfo["labelled"] = split.labelled
        split = split.with_classes(self._metainfo["classes"])
        self.split: Split = split.for_scoring() if self.test_mode else split.for_training()
        if not self.test_mode and not self.split.class_counts().any():
            raise UserError(f"the {split.name} split of {self.data_root} has no labelled object to train on")
        return [
            dict(record=record, img_id=index, img_path=str(record.path), ori_shape=record.shape)
            for index, record in enumerate(self.split.records)
        ]

    def full_init(self) -> None:
        if self._fully_initialized:
            return
        super().full_init()
        self.split.records = [info["record"] for info in self.data_list]
        if [type(step) for step in self.pipeline.transforms[:2]] == [LoadImage, FitImage]:
            image_size = self.pipeline.transforms[1].image_size
            machine = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
            shapes = [fitted_shape(record.shape, image_size) for record in self.split.records]
            self.cache = ImageCache(shapes, int(min(self.cache_gib * 2**30, machine / 4)))
            for slot, info in enumerate(self.data_list):
                info["cache_slot"] = slot

    def prepare_data(self, idx: int) -> Any:
        sample = self.get_data_info(idx)
        if self.cache is not None:
            sample["img"] = self._cached_image(self.cache, sample["cache_slot"], sample["record"])
        return self.pipeline(sample)

    @staticmethod
    def _cached_image(cache: ImageCache, slot: int, record: Record) -> np.ndarray:
        return cache.get(slot, lambda: resize(read_image(record.path, record.shape), cache.shapes[slot]))

    def __getitem__(self, idx: int) -> Any:
        """In training, the next image stands in for one whose damage shows only in decoding."""
        for step in range(len(self)):
            index = (idx + step) % len(self)
            if index in self.unreadable:
                continue
            try:
                return super().__getitem__(index)
            except Unusable as error:
                if self.test_mode:
                    raise
                self.unreadable.add(index)
                print_log(f"skipped {error}", "current", logging.WARNING)
        raise UserError(f"no image of the {self.split_name} split of {self.data_root} can be decoded")

    def __getitems__(self, indices: Sequence[int]) -> list:
        """Decode a batch on threads. Unlike loader workers, they need no copy through shared memory."""
        if self.cache is not None and self.cache.filled[: len(self)].sum() == len(self):
            return [self[index] for index in indices]
        with ThreadPoolExecutor(torch.get_num_threads()) as threads:
            return list(threads.map(self.__getitem__, indices))


@DATASETS.register_module()
class VisDroneDataset(RecordDataset):
    source_type = VisDrone
    METAINFO: ClassVar = dict(classes=VisDrone.classes)
