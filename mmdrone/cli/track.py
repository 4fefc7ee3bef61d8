"""Follow and count the objects in a video, from a camera that may move.

The SOURCE is a video file, a camera's number, or a URL such as rtsp://host/stream. Ctrl-C ends a live one.
"""

import argparse
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from mmdrone.cli import arguments, detection
from mmdrone.errors import UserError
from mmdrone.utils.defaults import DEFAULT_DETECT_FPS


def numbers(text: str) -> list[float]:
    return list(map(float, text.split(",")))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_weights(parser)
    parser.add_argument("source", metavar="SOURCE")
    arguments.add_out_folder(parser)
    drawn: dict = dict(type=numbers, action="append", default=[])
    parser.add_argument(
        "--line", **drawn, metavar="X1,Y1,X2,Y2", help="count crossings of this line in the first frame"
    )
    parser.add_argument("--zone", **drawn, metavar="X1,Y1,X2,Y2,X3,Y3,...", help="count entries to this polygon")
    parser.add_argument("--format", choices=["csv", "mot"], default="csv", help="mot is VisDrone-MOT's (default: csv)")
    text = "detect this often in a second of video, and interpolate between; inf for every frame (default: %(default)s)"
    parser.add_argument("--detect-fps", type=float, default=DEFAULT_DETECT_FPS, metavar="X", help=text)
    detection.add_video_options(parser)
    detection.add_options(parser)


def run(args: argparse.Namespace) -> None:
    from mmdrone.io.live import LiveSource
    from mmdrone.io.sources import count_frames, is_video
    from mmdrone.tracking.tracker import Tracker
    from mmdrone.tracking.writer import TrackWriter
    from mmdrone.utils.progress import progress_bar

    live = LiveSource.of(args.source)
    if not live and not (is_video(path := Path(args.source).expanduser()) and path.is_file()):
        raise UserError(
            f"{detection.without_password(args.source)} is not a video file, a camera's number or a stream's URL"
        )
    path = live.path if live else path
    tracker, failures = (
        Tracker(detection.open_detector(args), args.line, args.zone, args.detect_fps),
        detection.Failures(),
    )
    total, started = None if live else -(-count_frames(path) // args.stride) or None, time.perf_counter()
    writer = TrackWriter(args.out, path, tracker, args.format, not args.no_pictures)
    with writer, progress_bar(total, "frame") as bar, suppress(*[KeyboardInterrupt] if live else []):
        for frame, found in tracker(live or path, args.stride, failures.report):
            with detection.uninterrupted():
                writer.write(frame, found)
            bar.update()
    totals = Counter[str]()
    for (kind, direction, name), count in tracker.counts().items():
        totals[f"{kind} {direction}" if direction else name] += count
    rate = f"{tracker.frames / (time.perf_counter() - started):.1f} frames per second"
    print(f"Counted  {', '.join(f'{name} {count:,}' for name, count in totals.items()) or 'nothing'}")
    print(f"Tracked  {tracker.frames:,} frames, at {rate} on {tracker.detector.backend.name}\nWrote    {args.out}")
    if losses := tracker.motion.losses:
        print(f"Note     in {losses:,} frames the ground could not be followed, so lines and zones may have slipped")
    failures.check(1)
