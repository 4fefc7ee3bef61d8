"""Turning whatever a user names into decoded frames, in order, a few ahead of the detector."""

import glob
import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from mmdrone.datasets.folders import list_files
from mmdrone.datasets.images import IMAGE_SUFFIXES, as_bgr, read_image
from mmdrone.datasets.records import Unusable
from mmdrone.errors import UserError
from mmdrone.inference.video import Moment, read_frames, to_bgr
from mmdrone.threads import FRAME_THREADS, ahead, on_threads

VIDEO_SUFFIXES = frozenset({".avi", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".ts", ".webm", ".wmv"})
SUFFIXES = IMAGE_SUFFIXES | VIDEO_SUFFIXES

Single = Path | np.ndarray | Image.Image


class Frame(NamedTuple):
    """A BGR image, with the file that it came from and, for a video, its `moment`."""

    image: np.ndarray
    path: Path | None = None
    moment: Moment | None = None


def is_video(source: object) -> bool:
    return isinstance(source, Path) and source.suffix.lower() in VIDEO_SUFFIXES


def expand(source: Any) -> Iterator[Single]:
    """List the images and videos of a path, folder, pattern, or an iterable of those or of images."""
    if isinstance(source, np.ndarray | Image.Image):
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


def decode(source: Single) -> Frame:
    if not isinstance(source, Path):
        return Frame(as_bgr(source))
    try:
        return Frame(read_image(source), source)
    except UserError as error:  # one image that is too large must not end a folder
        raise (
            error if isinstance(error, Unusable) else Unusable(source, str(error).removeprefix(f"{source} "))
        ) from None


def read_all(sources: Iterable[Single], report: Callable[[Unusable], object]) -> Iterator[Frame]:
    """Decode on threads. A file that cannot be read goes to `report`."""
    for outcome in on_threads(_outcome, ahead(_jobs(sources)), FRAME_THREADS):
        if isinstance(outcome, Unusable):
            report(outcome)
        else:
            yield outcome


def _jobs(sources: Iterable[Single]) -> Iterator[Callable[[], Frame | Unusable]]:
    for source in sources:
        if isinstance(source, Path) and is_video(source):
            try:
                for frame, moment in read_frames(source):
                    yield partial(_convert, frame, source, moment)
            except Unusable as error:
                yield partial(Unusable, *error.args)
        else:
            # A camera may fill the same array again before its turn comes.
            yield partial(decode, source.copy() if isinstance(source, np.ndarray) else source)


def _convert(frame: Any, path: Path, moment: Moment) -> Frame:
    return Frame(to_bgr(frame), path, moment)


def _outcome(job: Callable[[], Frame | Unusable]) -> Frame | Unusable:
    try:
        return job()
    except Unusable as error:
        return error
