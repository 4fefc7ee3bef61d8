"""Resized images, kept in memory up to a bound."""

import ctypes
import mmap
import os
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

import numpy as np


class ImageCache:
    """Holds the first images that fit in `limit` bytes; the rest are loaded each time they are asked for.

    The memory is an anonymous shared mapping: it is taken only as it fills, forked loader workers share one copy,
    and a container's small /dev/shm does not limit it.
    """

    def __init__(self, shapes: Sequence[tuple[int, int]], limit: int) -> None:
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
        """Yield the path and the name of empty memory that other processes can `adopt`. It ends with its users."""
        name = f"mmdrone-{uuid.uuid4()}"
        with open(ctypes.CDLL(None).memfd_create(name.encode(), 0), "rb+") as file:  # conda's Python lacks os's
            file.truncate(self.capacity + self.size + 1)
            yield f"/proc/{os.getpid()}/fd/{file.fileno()}", name

    def adopt(self, offers: Sequence[tuple[str, str]]) -> None:
        """Take the first offer that comes from this machine, which its name shows."""
        for path, name in offers:
            with suppress(OSError):
                if name in os.readlink(path):
                    with open(path, "rb+") as file:
                        return self._map(file.fileno())

    def __reduce__(self) -> tuple:
        """A copy starts empty, so that pickling a data set does not move gigabytes."""
        return ImageCache, (self.shapes, self.limit)

    def get(self, index: int, load: Callable[[], np.ndarray]) -> np.ndarray:
        """The result may be a read-only view of the cache."""
        if index >= self.capacity:
            return load()
        image = self.pixels[self.starts[index] : self.starts[index + 1]].reshape(*self.shapes[index], 3)
        if not self.filled[index]:
            image[:] = load()
            self.filled[index] = True
        image.flags.writeable = False
        return image
