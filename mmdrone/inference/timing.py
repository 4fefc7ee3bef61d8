"""Timing a `Detector` end to end."""

import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import cv2
import numpy as np

from mmdrone.inference.detector import Detector

TURNS = 3
FOLDER_IMAGES = 64
MIXED_SIZES = (1360, 765), (1920, 1080), (2000, 1500), (960, 540), (1080, 1920)
FOUR_K = 3840, 2160


def median_seconds(*calls: Callable[[], object], turn: float = 0.7) -> list[float]:
    """The median time of each call, after warming up. They take turns of `turn` seconds, to meet the same machine."""
    for call in calls:
        call()
    times: list[list[float]] = [[] for _ in calls]
    for call, own in list(zip(calls, times)) * TURNS:
        end = time.perf_counter() + turn
        while (started := time.perf_counter()) < end:
            call()
            own.append(time.perf_counter() - started)
    return list(map(statistics.median, times))


def write_folder(folder: Path, images: Sequence[np.ndarray], sizes: Sequence[tuple[int, int]] = ()) -> Path:
    """JPEG files of the images in turn, at each of the `sizes` in turn or else as they are."""
    folder.mkdir()
    for number, image in enumerate(islice(cycle(images), FOLDER_IMAGES)):
        cv2.imwrite(str(folder / f"{number:03}.jpg"), cv2.resize(image, sizes[number % len(sizes)]) if sizes else image)
    return folder


def time_detector(detector: Detector, images: Sequence[np.ndarray], tile: int) -> dict[str, float]:
    """Milliseconds for each frame. The detector's own `tile` must be 0."""
    frames, large = cycle(images), cv2.resize(images[0], FOUR_K)
    figures = dict(frame_ms=median_seconds(lambda: detector(next(frames)))[0])
    with tempfile.TemporaryDirectory() as scratch:
        for name, sizes in dict(folder_ms=(), mixed_folder_ms=MIXED_SIZES).items():
            folder = write_folder(Path(scratch, name), images, sizes)
            figures[name] = median_seconds(partial(detector, folder))[0] / FOLDER_IMAGES
    detector.predictor.tile = tile
    figures["tiled_4k_ms"] = median_seconds(lambda: detector(large))[0]
    return {name: 1000 * seconds for name, seconds in figures.items()}
