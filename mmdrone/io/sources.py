"""Decoding paths, folders, patterns, arrays and videos into `Frame`s, in order and on threads."""

import glob
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from mmdrone.errors import UserError
from mmdrone.io.folders import list_files
from mmdrone.io.images import IMAGE_SUFFIXES, as_bgr, read_image
from mmdrone.io.video import decode_video, to_bgr
from mmdrone.structures.annotations import InvalidSample
from mmdrone.structures.frame import Frame, FrameTime
from mmdrone.utils.threads import FRAME_THREADS, prefetch, thread_map

VIDEO_SUFFIXES = frozenset({".avi", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".ts", ".webm", ".wmv"})
SUFFIXES = IMAGE_SUFFIXES | VIDEO_SUFFIXES

Item = Path | np.ndarray | Image.Image | Frame
OnUnreadable = Callable[[InvalidSample], object]


def is_video(source: object) -> bool:
    return isinstance(source, Path) and source.suffix.lower() in VIDEO_SUFFIXES


def expand(source: Any) -> Iterator[Item]:
    """List the images and videos of a path, folder, pattern, or an iterable of those or of images."""
    if isinstance(source, np.ndarray | Image.Image | Frame):
        yield source
    elif isinstance(source, str | os.PathLike):
        yield from find_files(Path(source).expanduser())
    elif isinstance(source, Iterable) and not isinstance(source, bytes) and not hasattr(source, "shape"):
        for item in source:
            yield from expand(item)
    else:
        raise UserError(f"a source is a path, a NumPy array, a PIL image or a list of those, not {type(source)}")


def find_files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    matches = [path] if path.is_dir() else map(Path, sorted(glob.glob(str(path), recursive=True)))
    nested = (list_files(match, SUFFIXES, recursive=True) if match.is_dir() else [match] for match in matches)
    if files := list(dict.fromkeys(file for found in nested for file in found if file.suffix.lower() in SUFFIXES)):
        return files
    raise UserError(f"{path} holds no images or videos" if path.exists() else f"no image or video matches {path}")


def decode(source: Item) -> Frame:
    if isinstance(source, Frame):
        return replace(source, image=as_bgr(source.image))
    if not isinstance(source, Path):
        return Frame(as_bgr(source))
    try:
        return Frame(read_image(source), source)
    except UserError as error:  # one image that is too large must not end a folder
        raise (
            error if isinstance(error, InvalidSample) else InvalidSample(source, str(error).removeprefix(f"{source} "))
        ) from None


def read_frames(sources: Iterable[Item], on_unreadable: OnUnreadable) -> Iterator[Frame]:
    """Decode on threads. A file that cannot be read goes to `on_unreadable`."""
    for outcome in thread_map(_run_job, prefetch(_jobs(sources)), FRAME_THREADS):
        if isinstance(outcome, InvalidSample):
            on_unreadable(outcome)
        else:
            yield outcome


def _jobs(sources: Iterable[Item]) -> Iterator[Callable[[], Frame | InvalidSample]]:
    for source in sources:
        if isinstance(source, Path) and is_video(source):
            try:
                for frame, time in decode_video(source):
                    yield partial(_convert, frame, source, time)
            except InvalidSample as error:
                yield partial(InvalidSample, *error.args)
        else:
            # A camera may fill the same array again before its turn comes.
            yield partial(decode, source.copy() if isinstance(source, np.ndarray) else source)


def _convert(frame: Any, path: Path, time: FrameTime) -> Frame:
    return Frame(to_bgr(frame), path, time)


def _run_job(job: Callable[[], Frame | InvalidSample]) -> Frame | InvalidSample:
    try:
        return job()
    except InvalidSample as error:
        return error
