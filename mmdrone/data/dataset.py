"""The readers as mmengine data sets."""

import logging
from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

import numpy as np
from mmengine.dataset import BaseDataset, Compose
from mmengine.logging import print_log

from mmdrone.data.cache import ImageCache
from mmdrone.data.pipeline import cached_image_size, has_other_transforms, with_our_loader
from mmdrone.data.transforms import LoadImage, PackForTraining, box_keys
from mmdrone.data.window_stats import AUTO, check_window, class_weights, fit_tile, fit_window
from mmdrone.datasets.reader import DatasetReader
from mmdrone.errors import UserError
from mmdrone.io.images import read_image, read_view
from mmdrone.structures.annotations import InvalidSample, Split
from mmdrone.structures.letterbox import Letterbox
from mmdrone.structures.pixel_format import PixelFormat
from mmdrone.structures.tiles import crop_image, with_tiles
from mmdrone.utils.machine import local_processes, total_memory
from mmdrone.utils.threads import thread_map

# For window training on images beyond the cache, which are then decoded once for all of their windows in an epoch.
RECENT_BYTES = 2**31


class SharedSplit:
    """A split in `metainfo`, for the metric. mmengine copies that on every use, and compares it in a ConcatDataset."""

    def __init__(self, split: Split) -> None:
        self.split = split

    def __deepcopy__(self, memo: dict) -> "SharedSplit":
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SharedSplit) and self.split.protocols == other.split.protocols


class ReaderDataset(BaseDataset):
    """One split of a `DatasetReader`, as mmdet's standard samples. Each also carries its `record`.

    An unlabelled region is an ignored instance of class 0. `img_id` is the data's own where it has ids.

    Args:
        split: The split's name.
        classes: The classes to use, by name; by default all of the data's. `metainfo.classes` does the same.
        cache_gib: The most memory for resized images, and never over a quarter of the machine's. The cache serves
            pipelines that start with LoadImage and FitImage.
        bands: The numbers of the bands to use as red, green and blue, or of one as gray.
        label_mapping: How WiderPerson's labels become classes.
        skip_unusable: In `test_mode`, leave out and report the images that cannot be scored, and do not refuse.
        tile: Also give the tiles of this side that cover each larger image, as images of their own. "auto" does so
            with a `window`, where the training photos are large and their objects would shrink too far.
        window: Train on windows of this side; "auto" fits it to the objects, and 0 trains on whole images.
        kwargs: `pipeline`, `test_mode`, `indices`, `lazy_init` and `metainfo`, as in mmengine.
    """

    reader_type: ClassVar[type[DatasetReader]]
    data_list: list[dict]

    def __init__(
        self,
        data_root: str,
        split: str = "train",
        classes: Sequence[str] | None = None,
        cache_gib: float = 8,
        label_mapping: str | None = None,
        skip_unusable: bool = False,
        metainfo: dict | None = None,
        tile: int | str = 0,
        window: int | str = 0,
        bands: Sequence[int] | int | None = None,
        **kwargs: Any,
    ) -> None:
        self.split_name, self.pixels = split, PixelFormat.of(bands)
        self.cache_gib = cache_gib
        self.tile: Any = tile
        self.window: Any = window
        self.cache: ImageCache | None = None
        self.cached_size = 0
        self.views: dict[str, list[dict]] = {}
        self.unreadable: set[int] = set()
        self.label_mapping = label_mapping
        self.skip_unusable = skip_unusable
        metainfo = dict(metainfo or {})
        if classes:
            metainfo["classes"] = tuple(classes)
        super().__init__(data_root=str(data_root), metainfo=metainfo, serialize_data=False, **kwargs)

    def load_data_list(self) -> list[dict]:
        reader = self.reader_type(self.data_root, self.label_mapping)
        chosen = tuple(map(str, self._metainfo.get("classes", ())))
        reader.expect_classes(chosen)
        split = reader.read(self.split_name).with_classes(chosen or reader.classes).with_pixels(self.pixels)
        self._metainfo.update(classes=split.classes)
        scorable = split.for_validation if self.skip_unusable else split.for_scoring
        self.split: Split = scorable() if self.test_mode else split.for_training()
        if not self.test_mode and not self.split.class_counts().any():
            raise UserError(f"the {split.name} split of {self.data_root} has no labelled object to train on")
        if self.tile == AUTO:
            self.tile = self._fit_tile(reader) if self.window else 0
        self.split.records = with_tiles(self.split.records, self.tile)
        if self.test_mode:
            self._metainfo.update(split=SharedSplit(self.split))
        has_ids = not any(record.coco_id is None or record.part_of for record in self.split.records)
        return [
            dict(
                record=record,
                img_id=record.coco_id if has_ids else index,
                img_path=str(record.path),
                ori_shape=record.shape,
            )
            for index, record in enumerate(self.split.records)
        ]

    @property
    def pipeline(self) -> Compose:
        return self._pipeline

    @pipeline.setter
    def pipeline(self, pipeline: Compose) -> None:
        """Hooks and tools replace the pipeline of a data set that is in use."""
        pipeline.transforms = transforms = with_our_loader(pipeline.transforms, has_boxes=not self.test_mode)
        self._pipeline, self.image_size = pipeline, cached_image_size(transforms)
        self.has_other_transforms = has_other_transforms(transforms)

    def _fit_tile(self, reader: DatasetReader) -> int:
        """Choose the tile from the training split, also in validation, so that both have one scale."""
        if not self.image_size or (self.test_mode and "train" not in reader.splits and not reader.divided):
            return 0
        train = reader.read("train").with_classes(self.split.classes).for_training() if self.test_mode else self.split
        return fit_tile(train.records, self.image_size)

    def _set_up_windows(self) -> None:
        if not (self.image_size and isinstance(self.pipeline.transforms[-1], PackForTraining)):
            raise UserError(
                "window training needs a pipeline that starts by loading and FitImage, and ends with "
                "PackForTraining; set window=0"
            )
        check_window(self.window, self.image_size)
        if self.window == AUTO:
            self.window = fit_window(self.split.records, self.image_size)
        self.class_weights = class_weights(self.split.class_counts())
        for info in self.data_list:
            info.update(window=self.window, class_weights=self.class_weights)

    def full_init(self) -> None:
        if self._fully_initialized:
            return
        super().full_init()
        first = next(iter(self.pipeline.transforms), None)
        if self.test_mode or first is None:
            self.window = 0
        if self.tile and first is not None and not isinstance(first, LoadImage):
            raise UserError(f"tiles need a pipeline that starts with LoadImage, not {type(first).__name__}; set tile=0")
        if self.window:
            self._set_up_windows()
        if self.image_size:
            self._set_up_cache()
        if self.skip_unusable:  # now, and not when the first epoch is over
            decodes = thread_map(self._decodes, self.data_list)
            self.data_list = [info for info, good in zip(self.data_list, decodes) if good]
            if not self.data_list:
                self.split.for_scoring()
        self.split.records = [info["record"] for info in self.data_list]

    def _set_up_cache(self) -> None:
        self.cached_size = self.image_size
        shapes = [Letterbox(info["ori_shape"], self.image_size).resized_shape for info in self.data_list]
        recent = min(RECENT_BYTES, total_memory() // 8 // local_processes()) if self.window else 0
        self.cache = cache = ImageCache(shapes, int(min(self.cache_gib * 2**30, total_memory() / 4)), recent)
        for slot, (info, (height, width)) in enumerate(zip(self.data_list, shapes)):
            # The share of the recent images' room that this view takes; 0 if the cache holds it for good.
            share = 3 * height * width / recent if recent and slot >= cache.capacity else 0
            info.update(cache_slot=slot, resized_area=height * width, recent_share=share)
            self.views.setdefault(info["img_path"], []).append(info)

    def get_data_info(self, idx: int) -> dict:
        """Return a shallow copy. mmengine's deep copy would take longer than loading a cached image."""
        self.full_init()
        info: dict[str, Any] = dict(self.data_list[idx], sample_idx=idx % len(self.data_list))
        record = info["record"]
        columns = record.boxes, record.labels.clip(0), record.ignored
        rows = zip(*(column.tolist() for column in columns))
        instances = [dict(bbox=box, bbox_label=label, ignore_flag=int(ignored)) for box, label, ignored in rows]
        info.update(height=record.shape[0], width=record.shape[1], instances=instances)
        return info if self.test_mode else info | box_keys(*columns)

    def get_cat_ids(self, idx: int) -> list[int]:
        self.full_init()
        record = self.data_list[idx]["record"]
        return record.labels[~record.ignored].tolist()

    def prepare_data(self, idx: int) -> Any:
        sample = self.get_data_info(idx)
        # A tool's own kind of Compose expects to see the image being loaded.
        if self.cache is not None and self.image_size == self.cached_size and type(self.pipeline) is Compose:
            image = self._image(sample)
            sample.update(img=image.copy() if self.has_other_transforms else image, uncached_shape=sample["ori_shape"])
        if self.has_other_transforms and not self.test_mode:
            sample["dataset"] = PipelineDataset(self)
        return self.pipeline(sample)

    def _image(self, info: dict) -> np.ndarray:
        if (cache := self.cache) is None:
            return read_view(info["record"])
        return cache.get(info["cache_slot"], partial(self._load, cache, info))

    def _load(self, cache: ImageCache, info: dict) -> np.ndarray:
        """Decode a photo, cache all of its tiles, and return the view that `info` names."""
        shape, _ = info["record"].part_of or (info["ori_shape"], None)
        image = read_image(info["record"].path, shape, self.pixels)

        def view(of: dict) -> np.ndarray:
            _, window = of["record"].part_of or (shape, None)
            return Letterbox(of["ori_shape"], self.cached_size).resize(crop_image(image, window))

        for other in self.views[info["img_path"]]:
            if other["cache_slot"] != info["cache_slot"] and cache.keeps(other["cache_slot"]):
                cache.get(other["cache_slot"], partial(view, other))
        return view(info)

    def _decodes(self, info: dict) -> bool:
        try:
            self._image(info)
        except InvalidSample as error:
            self.split.left_out.append(error.problem)
            return False
        return True

    def __getitem__(self, idx: int) -> Any:
        """Return a sample. In training, the next image replaces one that fails to decode."""
        if not -len(self) <= idx < len(self):
            raise IndexError(f"sample {idx} of {len(self)}")
        for step in range(len(self)):
            index = (idx + step) % len(self)
            if index in self.unreadable:
                continue
            try:
                return super().__getitem__(index)
            except InvalidSample as error:
                if self.test_mode:
                    raise
                self.unreadable.add(index)
                print_log(f"skipped {error}", "current", logging.WARNING)
        raise UserError(f"no image of the {self.split_name} split of {self.data_root} can be decoded")

    def __getitems__(self, indices: Sequence[int]) -> list:
        """Decode a batch on threads. Unlike loader workers, they need no copy through shared memory."""
        if self.has_other_transforms and not self.test_mode:  # these draw from NumPy's one generator, in order
            return [self[index] for index in indices]
        # One sample of each photo that has to be decoded; the photo's others then come from the cache.
        waiting = {
            self.data_list[index]["img_path"]: place
            for place, index in enumerate(indices)
            if self.cache is None or not self.cache.holds(self.data_list[index]["cache_slot"])
        }
        places = list(waiting.values()) if self.window else range(len(indices) if waiting else 0)
        decoded = dict(zip(places, thread_map(lambda place: self[indices[place]], places)))
        return [decoded[place] if place in decoded else self[index] for place, index in enumerate(indices)]


class PipelineDataset:
    """The data set from which mmyolo's Mosaic and MixUp draw. Transforms that copy their input do not copy it."""

    def __init__(self, dataset: ReaderDataset) -> None:
        self.dataset, self.get_data_info = dataset, dataset.get_data_info

    def __len__(self) -> int:
        return len(self.dataset)

    def __deepcopy__(self, memo: dict) -> "PipelineDataset":
        return self


def reader_datasets(dataset: Any) -> list[ReaderDataset]:
    """Our data sets in `dataset`, which may be one of mmengine's wrappers."""
    if isinstance(dataset, ReaderDataset):
        return [dataset]
    inner = vars(dataset).get("datasets") or filter(lambda one: one is not None, [vars(dataset).get("dataset")])
    return [own for one in inner for own in reader_datasets(one)]
