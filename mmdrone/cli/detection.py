"""The options and the list of inputs that the commands which run a `Detector` share."""

import argparse
import re
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from mmdrone.cli import arguments
from mmdrone.errors import UserError
from mmdrone.utils.defaults import DEFAULT_CAP, DEFAULT_IOU

OPTIONS = "score", "size", "tile", "iou", "cap", "classes", "bands", "precision"


def add_options(parser: argparse.ArgumentParser) -> None:
    arguments.add_score(parser)
    text = "of two boxes of a class that overlap more, the worse is dropped (default: %(default)s)"
    parser.add_argument("--iou", type=float, default=DEFAULT_IOU, metavar="X", help=text)
    text = "only these classes, such as car,van"
    parser.add_argument(
        "--classes", type=lambda names: [name.strip() for name in names.split(",")], metavar="NAMES", help=text
    )
    arguments.add_size(parser)
    arguments.add_tile(parser, "also search in tiles of N pixels; 0 for never (default: where objects are too small)")
    arguments.add_bands(parser)
    text = "the most boxes in an image (default: 10,000)"
    parser.add_argument("--cap", type=arguments.positive, default=DEFAULT_CAP, metavar="N", help=text)
    arguments.add_device(parser)
    arguments.add_backend(parser)
    arguments.add_precision(parser, "auto")


def add_video_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--no-pictures", action="store_true", help="write no annotated pictures or video")
    parser.add_argument(
        "--stride", type=arguments.positive, default=1, metavar="N", help="take every Nth frame of a video"
    )


def without_password(source: str) -> str:
    return re.sub(r"://.*@", "://", source).partition("?")[0] if "://" in source else source


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Put Ctrl-C off until a frame has been written whole."""
    caught: list[int] = []
    if (
        threading.current_thread() is not threading.main_thread()
        or signal.getsignal(signal.SIGINT) is not signal.default_int_handler
    ):
        yield
        return
    signal.signal(signal.SIGINT, lambda number, _: caught.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if caught:
        raise KeyboardInterrupt


def settings_of(args: argparse.Namespace) -> dict[str, Any]:
    """`Detector`'s arguments, less those that only choose the hardware."""
    return {name: getattr(args, name) for name in OPTIONS} | dict(tile="auto" if args.tile is None else args.tile)


def open_detector(args: argparse.Namespace) -> Any:
    from mmdrone.inference.detector import Detector

    return Detector(args.weights, device=args.device, backend=args.backend, **settings_of(args))


def list_inputs(sources: list[Path], out: Path) -> list[Path]:
    """Each file once, without the earlier outputs that a source's folder may hold.

    A raw photo beside its JPEG is named here and left out. Alone, it stays, and counts as unreadable.
    """
    from mmdrone.io.sources import find_files, is_unread

    files, out, real_folder = {}, out.resolve(), cache(Path.resolve)
    for source in sources:
        holds_out = not source.resolve().is_relative_to(out)
        for file in find_files(source.expanduser()):
            if not (holds_out and real_folder(file.parent).is_relative_to(out)):
                files[real_folder(file.parent) / file.name] = file
    if not files:
        raise UserError(f"the sources hold no images or videos outside {out}")
    read = {file.with_suffix("") for file in files.values() if not is_unread(file)}
    if twins := {file: None for file in files.values() if is_unread(file) and file.with_suffix("") in read}:
        print(
            f"skipped {len(twins):,} files beside an image of the same name, such as {next(iter(twins))}",
            file=sys.stderr,
        )
    return [file for file in files.values() if file not in twins]


class Failures(list):
    """Reports each file that cannot be read, and at the end fails the command."""

    def report(self, error: Exception) -> None:
        from tqdm import tqdm

        self.append(error)
        tqdm.write(f"skipped {error}", sys.stderr)

    def check(self, files: int) -> None:
        if self:
            raise UserError(f"{len(self):,} of {files:,} files could not be read; the first is {self[0]}")
