"""Decoding paths, folders, patterns, arrays and videos into `Frame`s, in order and on threads."""

import glob
import math
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from mmdrone.errors import UserError
from mmdrone.io.folders import list_files
from mmdrone.io.images import IMAGE_SUFFIXES, UNREAD_SUFFIXES, as_bgr, pick_bands, read_image, read_shape
from mmdrone.structures.annotations import InvalidSample
from mmdrone.structures.frame import Frame, FrameTime
from mmdrone.structures.pixel_format import DEFAULT_PIXELS, PixelFormat
from mmdrone.utils.threads import FRAME_THREADS, prefetch, thread_map

VIDEO_SUFFIXES = frozenset(".3gp .avi .flv .m2ts .m4v .mkv .mov .mp4 .mpeg .mpg .mts .mxf .ogv .ts .webm .wmv".split())  # noqa: SIM905
SUFFIXES = IMAGE_SUFFIXES | VIDEO_SUFFIXES

Item = Path | np.ndarray | Image.Image | Frame
OnUnreadable = Callable[[InvalidSample], object]


class Job(NamedTuple):
    """The decoding of one frame, and about how many bytes it will take."""

    run: Callable[[], Frame | InvalidSample]
    size: int = 0


def is_video(source: object) -> bool:
    return isinstance(source, Path) and source.suffix.lower() in VIDEO_SUFFIXES


def is_unread(path: Path) -> bool:
    return path.suffix.lower() in UNREAD_SUFFIXES


def count_frames(path: Path) -> int:
    """1 for an image. For a video, the count in its header, or 0 if there is none."""
    if not is_video(path):
        return 1
    from mmdrone.io.video import count_video_frames  # slow to import

    return count_video_frames(path)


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
    """Also lists pictures in formats that are not read, so that they can be reported."""
    if path.is_file():
        return [path]
    suffixes = SUFFIXES | UNREAD_SUFFIXES
    matches = [path] if path.is_dir() else map(Path, sorted(glob.glob(str(path), recursive=True)))
    nested = (list_files(match, suffixes, recursive=True) if match.is_dir() else [match] for match in matches)
    if files := list(dict.fromkeys(file for found in nested for file in found if file.suffix.lower() in suffixes)):
        return files
    raise UserError(f"{path} holds no images or videos" if path.exists() else f"no image or video matches {path}")


def decode(source: Item, pixels: PixelFormat = DEFAULT_PIXELS) -> Frame:
    if isinstance(source, Frame):  # it has its three bands already
        return replace(source, image=as_bgr(source.image))
    if not isinstance(source, Path):
        return Frame(as_bgr(source, pixels))
    if is_unread(source):
        raise InvalidSample(source, "format that is not read", "convert it to JPEG or TIFF")
    try:
        return Frame(read_image(source, pixels=pixels), source)
    except InvalidSample:
        raise
    except UserError as error:  # one image that is too large must not end a folder
        raise InvalidSample(source, str(error).removeprefix(f"{source} ")) from None


def read_frames(
    sources: Iterable[Item], on_unreadable: OnUnreadable, pixels: PixelFormat = DEFAULT_PIXELS, stride: int = 1
) -> Iterator[Frame]:
    """Decode on threads. A file that cannot be read goes to `on_unreadable`."""
    for outcome in thread_map(_run_job, prefetch(_jobs(sources, pixels, stride)), FRAME_THREADS, lambda job: job.size):
        if isinstance(outcome, InvalidSample):
            on_unreadable(outcome)
        else:
            yield outcome


def _jobs(sources: Iterable[Item], pixels: PixelFormat, stride: int) -> Iterator[Job]:
    for source in sources:
        if isinstance(source, Path) and is_video(source):
            from mmdrone.io.video import decode_video  # slow to import

            try:
                for decoded, time in islice(decode_video(source), None, None, stride):
                    yield Job(
                        partial(_convert, decoded, source, time, pixels), 3 * decoded.frame.width * decoded.frame.height
                    )
            except InvalidSample as error:
                yield Job(partial(InvalidSample, *error.args))
        elif isinstance(source, Path):
            yield Job(partial(decode, source, pixels), _decoded_size(source))
        else:  # a camera may fill the same array again before its turn comes
            yield Job(partial(decode, source.copy() if isinstance(source, np.ndarray) else source, pixels))


def _decoded_size(path: Path) -> int:
    with suppress(UserError):  # the job reports it
        return 3 * math.prod(read_shape(path))
    return 0


def _convert(decoded: Any, path: Path, time: FrameTime, pixels: PixelFormat) -> Frame:
    return Frame(pick_bands(decoded.to_bgr(), pixels), path, time)


def _run_job(job: Job) -> Frame | InvalidSample:
    try:
        return job.run()
    except InvalidSample as error:
        return error
