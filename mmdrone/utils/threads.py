"""Overlapping work on threads. Decoders and tensor operations release the interpreter's lock."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import repeat, takewhile
from typing import Any, TypeVar

from mmdrone.utils.machine import available_cores

MAX_THREADS = 16
FRAME_THREADS = 6  # for whole photos, of which each may take 150 MB
T = TypeVar("T")


def thread_map(function: Callable[[Any], T], items: Iterable, most: int = MAX_THREADS) -> Iterator[T]:
    """`map`, in order, and only a few items ahead of the reader, so that memory stays flat."""
    threads = min(available_cores(), most)
    pool = ThreadPoolExecutor(threads)
    pending: deque[Future[T]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > 2 * threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def prefetch(items: Iterable[T]) -> Iterator[T]:
    """Produce the next items on a thread while the reader works on this one."""
    source, end = iter(items), object()
    produced: Iterator[Any] = thread_map(lambda _: next(source, end), repeat(None), most=1)
    return takewhile(lambda item: item is not end, produced)
