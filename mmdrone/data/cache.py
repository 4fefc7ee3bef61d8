"""Resized images, kept in memory up to a bound."""

import ctypes
import mmap
import os
import threading
import uuid
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

import numpy as np

_RECENT_LOCK = threading.Lock()


class ImageCache:
    """Holds the first images that fit in `limit` bytes; the rest are loaded each time they are asked for.

    The memory is an anonymous shared mapping: it is taken only as it fills, forked loader workers share one copy,
    and a container's small /dev/shm does not limit it.

    Args:
        recent_limit: Also keep this many bytes of the rest, the most recently used, in this process alone.
    """

    def __init__(self, shapes: Sequence[tuple[int, int]], limit: int, recent_limit: int = 0) -> None:
        self.recent: OrderedDict[int, np.ndarray] = OrderedDict()
        self.recent_limit, self.recent_size = recent_limit, 0
        self.shapes = shapes
        self.limit = limit
        self.starts = np.cumsum([0] + [3 * height * width for height, width in shapes])
        self.capacity = int(np.searchsorted(self.starts, limit, side="right")) - 1
        self.size = int(self.starts[self.capacity])
        self._map(-1)

    def _map(self, descriptor: int) -> None:
        memory = np.frombuffer(mmap.mmap(descriptor, self.capacity + self.size + 1), dtype=np.uint8)
        self.filled, self.pixels = memory[: self.capacity], memory[self.capacity :]

    @contextmanager
    def offered(self) -> Iterator[tuple[str, str]]:
        """Create empty shared memory, and yield the path and name by which other processes can `adopt` it."""
        name = f"mmdrone-{uuid.uuid4()}"
        with open(ctypes.CDLL(None).memfd_create(name.encode(), 0), "rb+") as file:  # conda's Python lacks os's
            file.truncate(self.capacity + self.size + 1)
            yield f"/proc/{os.getpid()}/fd/{file.fileno()}", name

    def adopt(self, offers: Sequence[tuple[str, str]]) -> None:
        """Map the first offered memory that is on this machine."""
        for path, name in offers:
            with suppress(OSError):
                if name in os.readlink(path):
                    with open(path, "rb+") as file:
                        return self._map(file.fileno())

    def __reduce__(self) -> tuple:
        """A copy starts empty, so that pickling a data set does not move gigabytes."""
        return ImageCache, (self.shapes, self.limit, self.recent_limit)

    def holds(self, index: int) -> bool:
        return bool(self.filled[index]) if index < self.capacity else index in self.recent

    def keeps(self, index: int) -> bool:
        return index < self.capacity or self.recent_limit > 0

    def get(self, index: int, load: Callable[[], np.ndarray]) -> np.ndarray:
        """Return the (height, width, 3) image at `index`, from `load` if need be. It may be read-only."""
        if index >= self.capacity:
            return self._get_recent(index, load)
        image = self.pixels[self.starts[index] : self.starts[index + 1]].reshape(*self.shapes[index], 3)
        if not self.filled[index]:
            image[:] = load()
            self.filled[index] = True
        image.flags.writeable = False
        return image

    def _get_recent(self, index: int, load: Callable[[], np.ndarray]) -> np.ndarray:
        if (image := self.recent.get(index)) is None:
            image = np.ascontiguousarray(load())  # a view would keep its whole photo alive
        with _RECENT_LOCK:
            if self.recent.pop(index, None) is None:
                self.recent_size += image.nbytes
            self.recent[index] = image
            while self.recent_size > self.recent_limit:
                self.recent_size -= self.recent.popitem(last=False)[1].nbytes
        return image
