"""Find objects in photos and video, and write pictures and a table of them.

A SOURCE is an image, a video, a folder or a pattern such as 'flights/**/*.JPG'. Nothing is ever overwritten. If a file
cannot be read, the others are processed and the exit status is 1.
"""

import argparse
import sys
import time
from pathlib import Path
from typing import Any

from mmdrone.cli import arguments
from mmdrone.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_weights(parser)
    parser.add_argument("sources", nargs="+", metavar="SOURCE", type=Path)
    arguments.add_out_folder(parser)
    parser.add_argument("--format", choices=["csv", "coco", "visdrone", "yolo"], default="csv", help="(default: csv)")
    parser.add_argument("--no-pictures", action="store_true", help="write no annotated pictures or video")
    arguments.add_score(parser)
    arguments.add_size(parser)
    arguments.add_tile(parser, "also search in tiles of N pixels; 0 for never (default: where an image is too large)")
    text = "the most boxes in an image (default: 10,000)"
    parser.add_argument("--cap", type=arguments.positive, default=10_000, metavar="N", help=text)
    arguments.add_device(parser)


def run(args: argparse.Namespace) -> None:
    from mmdrone.inference.detector import Detector
    from mmdrone.io.sources import is_video
    from mmdrone.io.video import count_frames
    from mmdrone.io.writers import PredictionWriter
    from mmdrone.utils.progress import progress_bar
    from mmdrone.utils.threads import FRAME_THREADS, thread_map

    files = list_inputs(args.sources, args.out)
    tile: Any = "auto" if args.tile is None else args.tile
    detector = Detector(
        args.weights, args.score, args.size, tile, cap=args.cap, device=args.device, precision=args.precision
    )
    counts = [count_frames(file) if is_video(file) else 1 for file in files]
    failures, frames, boxes, capped, started = [], 0, 0, 0, time.perf_counter()

    def report(error: Exception) -> None:
        failures.append(error)
        bar.write(f"skipped {error}", sys.stderr)

    writer = PredictionWriter(args.out, files, detector.classes, args.format, not args.no_pictures)
    with writer, progress_bar(sum(counts) if all(counts) else None, "frame") as bar:
        results = detector.predict(files, report)
        with_pictures = thread_map(lambda result: (result, writer.draw(*result)), results, FRAME_THREADS)
        for (frame, found), drawn in with_pictures:
            writer.write(frame, found, drawn)
            frames, boxes, capped = frames + 1, boxes + len(found), capped + (len(found) == args.cap)
            bar.update()
    rate = f"{frames / (time.perf_counter() - started):.1f} frames per second on {detector.backend.name}"
    print(f"Found    {boxes:,} objects in {frames:,} frames, at {rate}\nWrote    {args.out}")
    if capped:
        print(f"Cap      {capped:,} frames reached the cap of {args.cap:,} boxes, and may hold more; raise --cap")
    if failures:
        raise UserError(f"{len(failures):,} of {len(files):,} files could not be read; the first is {failures[0]}")


def list_inputs(sources: list[Path], out: Path) -> list[Path]:
    """Each file once, without the earlier outputs that a source's folder may hold."""
    from mmdrone.io.sources import find_files

    files, out = {}, out.resolve()
    for source in sources:
        holds_out = not source.resolve().is_relative_to(out)
        for file in find_files(source.expanduser()):
            if not (holds_out and file.resolve().is_relative_to(out)):
                files[file.parent.resolve() / file.name] = file
    if not files:
        raise UserError(f"the sources hold no images or videos outside {out}")
    return list(files.values())
