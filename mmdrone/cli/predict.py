"""Find objects in photos and video, and write pictures and a table of them.

A SOURCE is an image, a video, a folder or a pattern such as 'flights/**/*.JPG'. It may also be one camera's number or
one stream's URL, which Ctrl-C ends. Nothing is ever overwritten. If a file cannot be read, the others are processed and
the exit status is 1.
"""

import argparse
import time
from contextlib import suppress
from pathlib import Path

from mmdrone.cli import arguments, detection
from mmdrone.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_weights(parser)
    parser.add_argument("sources", nargs="+", metavar="SOURCE")
    arguments.add_out_folder(parser)
    parser.add_argument("--format", choices=["csv", "coco", "visdrone", "yolo"], default="csv", help="(default: csv)")
    detection.add_video_options(parser)
    parser.add_argument(
        "--resume", action="store_true", help="go on with the files that an earlier start has not finished"
    )
    detection.add_options(parser)


def run(args: argparse.Namespace) -> None:
    from mmdrone.io.live import LiveSource
    from mmdrone.io.sources import count_frames
    from mmdrone.io.writers import PredictionWriter
    from mmdrone.utils.progress import progress_bar
    from mmdrone.utils.threads import FRAME_THREADS, thread_map

    live = next(filter(None, map(LiveSource.of, args.sources)), None)
    if live and (len(args.sources) > 1 or args.resume):
        raise UserError(f"{live} is live, and goes without other sources and without --resume")
    files = (
        [live.path]
        if live
        else detection.list_inputs([Path(detection.without_password(one)) for one in args.sources], args.out)
    )
    detector, settings = (
        detection.open_detector(args),
        dict(detection.settings_of(args), weights=args.weights, stride=args.stride),
    )
    failures, frames, boxes, capped, started = detection.Failures(), 0, 0, 0, time.perf_counter()
    writer = PredictionWriter(
        args.out, files, detector.classes, args.format, not args.no_pictures, settings, args.resume
    )
    if done := len(files) - len(writer.waiting):
        print(f"Resumed  after {done:,} of {len(files):,} files")
    counts = [0] if live else [-(-count_frames(file) // args.stride) for file in writer.waiting]

    def draw(result: tuple) -> tuple:
        return *result, writer.draw(*result)

    with (
        writer,
        progress_bar(sum(counts) if all(counts) else None, "frame") as bar,
        suppress(*[KeyboardInterrupt] if live else []),
    ):
        results = detector.predict(live or writer.waiting, failures.report, args.stride)
        drawn = (
            map(draw, results)
            if live
            else thread_map(draw, results, FRAME_THREADS, lambda pair: 2 * pair[0].image.nbytes)
        )
        for frame, found, picture in drawn:
            with detection.uninterrupted():
                writer.write(frame, found, picture)
            frames, boxes, capped = frames + 1, boxes + len(found), capped + (len(found) == args.cap)
            del frame, picture  # hundreds of megabytes, for a large photo
            bar.update()
    rate = f"{frames / (time.perf_counter() - started):.1f} frames per second on {detector.backend.name}"
    print(f"Found    {boxes:,} objects in {frames:,} frames, at {rate}\nWrote    {args.out}")
    if capped:
        print(f"Cap      {capped:,} frames reached the cap of {args.cap:,} boxes, and may hold more; raise --cap")
    failures.check(len(files))
