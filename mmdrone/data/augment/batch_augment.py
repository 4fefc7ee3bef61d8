"""Augmentation of a whole batch at once: of whole images, as in the papers, or of windows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
import torch
from mmyolo.registry import TASK_UTILS
from torch import Tensor

from mmdrone.data.augment.color import jitter_hsv
from mmdrone.data.augment.mosaic import MosaicLayout, place_boxes, render
from mmdrone.data.augment.window_crop import Sample, WindowBoxes, WindowCrop
from mmdrone.data.preprocessor import normalize
from mmdrone.data.window_stats import WINDOWS_PER_SIDE
from mmdrone.errors import UserError
from mmdrone.models.utils.targets import IGNORE, Targets, upload
from mmdrone.structures.letterbox import PAD_VALUE

CPU_PIXELS = 640 * 640


def is_windowed(batch: dict) -> bool:
    """Whether a batch has images to cut windows from, or inputs that a `WindowLoader` has cut."""
    return "window" in batch or "whole_boxes" in batch


class ImagePool:
    """The latest images, on the device, with their labels on the host. Mosaic draws its other tiles from here."""

    def __init__(self, slots: int, size: int, device: torch.device) -> None:
        self.area = size * size
        self.pixels = torch.empty(1 + slots * self.area, dtype=torch.int32, device=device)
        self.pixels[:1].view(torch.uint8).fill_(PAD_VALUE)
        self.sizes = np.zeros((slots, 2), dtype=np.int64)
        self.annotations: dict[int, tuple[np.ndarray, np.ndarray]] = {}
        self.cursor = 0

    def clear(self) -> None:
        self.annotations.clear()
        self.cursor = 0

    def add(
        self, images: Sequence[np.ndarray], boxes: Sequence[np.ndarray], labels: Sequence[np.ndarray]
    ) -> np.ndarray:
        """Put a batch of BGR images in place of the oldest ones, and return their slots."""
        first = self.cursor if self.cursor + len(images) <= len(self.sizes) else 0
        self.cursor = first + len(images)
        longest = max(image.shape[0] * image.shape[1] for image in images)
        if longest > self.area:
            raise UserError("the training pipeline's image_size is larger than BatchAugment's")
        staged = torch.empty(len(images), longest, 3, dtype=torch.uint8, pin_memory=self.pixels.is_cuda)
        for slot, (row, image, *annotation) in enumerate(zip(staged.numpy(), images, boxes, labels), start=first):
            row[: image.size // 3] = image.reshape(-1, 3)
            self.sizes[slot] = image.shape[1::-1]
            self.annotations[slot] = annotation[0], annotation[1]
        by_slot = self.pixels[1:].view(torch.uint8).view(len(self.sizes), self.area, 4)
        by_slot[first : self.cursor, :longest, :3] = staged.to(self.pixels.device, non_blocking=True)
        return np.arange(first, self.cursor)


@TASK_UTILS.register_module()
@dataclass
class BatchAugment:
    """Mosaic, zoom, shift, flip and color jitter.

    Pixels are computed on the training device. Boxes are computed on the host, which needs their number and area
    to size the step without asking the device. If the data set has a `window`, each input is a mosaic of four windows
    from `WindowCrop`, and not of four whole images.

    Args:
        zoom: The zoom is uniform in 1 +- this.
        shift: The largest shift of the image, or of the point where windows meet, as a share of the input's side.
        flip: The chance of a horizontal flip.
        hue: The largest hue shift, in turns.
        saturation: Its factor is uniform in 1 +- this, and likewise for `value`.
        min_side: An object with a side of at most this many pixels becomes an ignored region. So does one with at
            most `min_visible` of its area in view, or with an aspect ratio of `max_aspect` or more.
        pool_batches: Mosaic's other tiles come from this many of the epoch's latest batches.
        windows: Further arguments of `WindowCrop`.
    """

    image_size: int
    mosaic: bool = True
    zoom: float = 0.5
    shift: float = 0.1
    flip: float = 0.5
    hue: float = 0.015
    saturation: float = 0.7
    value: float = 0.4
    min_side: float = 2
    min_visible: float = 0.1
    max_aspect: float = 100
    pool_batches: int = 8
    windows: dict = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not 0 <= self.zoom < 1:
            raise UserError(f"augment.zoom must be at least 0 and under 1, not {self.zoom}")
        shared = {name: getattr(self, name) for name in ("zoom", "shift", "flip", "hue", "saturation", "value")}
        self.window_crop = WindowCrop(**shared, **self.windows)
        self.pool: ImagePool | None = None
        self.start_epoch([torch.initial_seed()])

    def __getstate__(self) -> dict:
        """A copy of the model has no use for the pool, which may take gigabytes."""
        return dict(vars(self), pool=None)

    def _make_pool(self, count: int, device: torch.device) -> ImagePool:
        """Hold fewer batches where the pool would take over a quarter of a GPU's memory, or does not fit."""
        batches = self.pool_batches
        if device.type == "cuda":
            room = torch.cuda.get_device_properties(device).total_memory // 4
            batches = min(batches, max(1, room // (4 * count * self.image_size**2)))
        while True:
            try:
                return ImagePool(count * batches, self.image_size, device)
            except torch.OutOfMemoryError:
                if (batches := batches // 2) == 0:
                    raise UserError("one batch of images does not fit in the GPU's memory; lower --batch") from None

    def start_epoch(self, seed: Sequence[int]) -> None:
        """Make what follows depend on `seed` and the batches alone, so that a resumed run repeats an unbroken one."""
        self.seed, self.random, self.batches_cut = list(seed), np.random.default_rng(seed), 0
        self.mosaic_now = self.mosaic
        if self.pool:
            self.pool.clear()

    def __call__(self, batch: dict, device: torch.device) -> tuple[Tensor, Targets]:
        """Turn what `PackForTraining` gives into channels-last RGB images from 0 to 1, and their targets."""
        params, targets = self.sample_params(batch, device)
        return self.apply(params, self.apply_chunk), targets

    def input_shape(self, batch: dict) -> tuple[int, int]:
        """The number and the side of the inputs that a batch gives."""
        if "window" in batch:
            return -(-len(batch["image"]) // WINDOWS_PER_SIDE**2), WINDOWS_PER_SIDE * batch["window"][0]
        return len(batch["image"]), batch["image"].shape[1] if "whole_boxes" in batch else self.image_size

    def sample_params(self, batch: dict, device: torch.device) -> tuple[list[Tensor], Targets]:
        """Make the random choices. Return them as device tensors with a row for each image, and the targets."""
        if is_windowed(batch):
            return self._sample_windows(batch, device)
        count = len(batch["image"])
        if self.pool is None or len(self.pool.sizes) < count:
            self.pool = self._make_pool(count, device)
        slots, layout = self._sample_layout(self.pool, self.pool.add(batch["image"], batch["boxes"], batch["labels"]))
        changes = self.random.uniform(-1, 1, (count, 3)) * (self.hue, self.saturation, self.value) + (0, 1, 1)
        params = [upload(part, device) for part in (*layout, torch.from_numpy(changes).float())]
        return params, self._place_targets(self.pool, slots, layout)

    def apply(self, params: Sequence[Tensor], apply_chunk: Callable[..., None]) -> Tensor:
        """Compute the pixels for rows of `sample_params`'s choices, with `apply_chunk` or its compiled form."""
        if self.pool is None:  # windows arrive as pixels
            return normalize(*params)
        count, device = len(params[0]), params[0].device
        images = torch.empty(count, self.image_size, self.image_size, 3, device=device).permute(0, 3, 1, 2)
        # A CPU is fastest on as many pixels as fit its cache; a GPU, on all at once.
        step = max(1, CPU_PIXELS // self.pool.area) if device.type == "cpu" else count
        for out, *layout, changes in zip(*(part.split(step) for part in (images, *params))):
            apply_chunk(out, self.pool.pixels, MosaicLayout(*layout), changes)
        return images

    @staticmethod
    def apply_chunk(out: Tensor, pixels: Tensor, layout: MosaicLayout, changes: Tensor) -> None:
        bgr = render(pixels, layout, out.shape[-1])
        out.copy_(jitter_hsv(bgr.flip(1).div_(255), changes))

    def cut_windows(self, batch: dict, pixels: np.ndarray, seed: Sequence[int], mosaic: bool) -> dict[str, list]:
        """Fill `pixels` with a batch's inputs. Return each one's `boxes`, their `whole_boxes` and their `labels`."""
        samples = list(map(Sample, batch["image"], batch["boxes"], batch["labels"], batch["box_weights"]))
        # The repeat fills the last mosaic of a batch that is no multiple of four.
        found = self.window_crop(samples * WINDOWS_PER_SIDE**2, pixels, mosaic, np.random.default_rng(seed))
        return dict(zip(WindowBoxes._fields, map(list, zip(*found))))

    def _sample_windows(self, batch: dict, device: torch.device) -> tuple[list[Tensor], Targets]:
        count, size = self.input_shape(batch)
        if "window" in batch:  # a `WindowLoader` has not cut them already
            pixels = torch.empty(count, size, size, 3, dtype=torch.uint8, pin_memory=device.type == "cuda")
            seed, self.batches_cut = [*self.seed, self.batches_cut], self.batches_cut + 1
            batch = dict(self.cut_windows(batch, pixels.numpy(), seed, self.mosaic_now), image=pixels)
        whole, boxes, labels = (torch.from_numpy(np.concatenate(batch[key])) for key in WindowBoxes._fields)
        images = torch.from_numpy(np.arange(count).repeat(list(map(len, batch["labels"]))))
        return [upload(batch["image"], device)], self._learnable(whole.float(), boxes.float(), labels, images, size)

    def _sample_layout(self, pool: ImagePool, own: np.ndarray) -> tuple[np.ndarray, MosaicLayout]:
        """Return the (batch, 4) pool slots of the tiles, -1 where there is none, and their layout."""
        count, size = len(own), self.image_size
        if self.mosaic_now:
            slots = np.column_stack([own, self.random.integers(len(pool.annotations), size=(count, 3))])
            meeting = self.random.integers(size // 2, 3 * size // 2, size=(count, 2), endpoint=True)
        else:
            slots = np.column_stack([np.full((count, 3), -1), own])
            meeting = size - (pool.sizes[own] + 1) // 2
        zoom = self.random.uniform(1 - self.zoom, 1 + self.zoom, count)
        direction = np.where(self.random.random(count) < self.flip, -1, 1)
        center = self.random.uniform(0.5 - self.shift, 0.5 + self.shift, (count, 2)) * size
        return slots, MosaicLayout(
            starts=torch.from_numpy(1 + slots * pool.area).view(count, 2, 2),
            sizes=torch.from_numpy(pool.sizes[slots] * (slots >= 0)[..., None]).view(count, 2, 2, 2),
            meeting=torch.from_numpy(meeting),
            zoom=torch.from_numpy(np.column_stack([zoom * direction, zoom])).float(),
            center=torch.from_numpy(center).float(),
        )

    def _place_targets(self, pool: ImagePool, slots: np.ndarray, layout: MosaicLayout) -> Targets:
        present = np.flatnonzero(slots >= 0)
        tile_boxes, tile_labels = zip(*(pool.annotations[slot] for slot in slots.flat[present]))
        tiles = torch.from_numpy(present.repeat([len(labels) for labels in tile_labels]))
        source_boxes = torch.from_numpy(np.concatenate(tile_boxes)).float()
        zoomed, boxes = place_boxes(source_boxes, tiles, layout, self.image_size)
        labels = torch.from_numpy(np.concatenate(tile_labels))
        return self._learnable(zoomed, boxes, labels, tiles // 4, self.image_size)

    def _learnable(self, whole: Tensor, boxes: Tensor, labels: Tensor, images: Tensor, size: int) -> Targets:
        """Drop the `boxes` that clipping has emptied, and ignore those that show too little of the `whole` box."""
        sides = boxes[:, 2:] - boxes[:, :2]
        short, long = sides.aminmax(dim=1)
        in_view = short * long > self.min_visible * (whole[:, 2:] - whole[:, :2]).prod(1)
        learnable = (short > self.min_side) & (long < self.max_aspect * short) & in_view
        visible = short > 0
        return Targets(boxes[visible], labels.where(learnable, IGNORE)[visible], images[visible], (size, size))
