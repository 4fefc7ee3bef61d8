"""Overlapping work on threads. Decoders and tensor operations release the interpreter's lock."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from mmdrone.utils.machine import available_cores

MAX_THREADS = 16
FRAME_THREADS = 6
MAX_AHEAD_BYTES = 400 * 2**20


def thread_map[T](
    function: Callable[[Any], T], items: Iterable, most: int = MAX_THREADS, size: Callable[[Any], int] = lambda _: 0
) -> Iterator[T]:
    """`map`, in order, and only a few items ahead of the reader. Their `size`s, in bytes, bound that further."""
    threads = min(available_cores(), most)
    pool = ThreadPoolExecutor(threads)
    pending: deque[tuple[Future[T], int]] = deque()
    try:
        for item in items:
            pending.append((pool.submit(function, item), size(item)))
            del item
            while len(pending) > 2 * threads or sum(own for _, own in pending) > MAX_AHEAD_BYTES:
                yield pending.popleft()[0].result()
        while pending:
            yield pending.popleft()[0].result()
    finally:
        pool.shutdown(cancel_futures=True)


def prefetch[T](items: Iterable[T], ahead: int = 2, size: Callable[[T], int] = lambda _: 0) -> Iterator[T]:
    """Produce the next items on a thread while the reader works on this one. Their `size` in bytes bounds that."""
    source, end = iter(items), object()
    pool = ThreadPoolExecutor(1)
    pending: deque[Future[Any]] = deque([pool.submit(next, source, end)])
    try:
        while (item := pending.popleft().result()) is not end:
            while len(pending) < max(1, min(ahead, MAX_AHEAD_BYTES // max(size(item), 1))):
                pending.append(pool.submit(next, source, end))
            yield item
    finally:
        pool.shutdown(cancel_futures=True)
