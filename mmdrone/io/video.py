"""Reading and writing video, through PyAV."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
import numpy as np

from mmdrone.structures.annotations import InvalidSample
from mmdrone.structures.frame import FrameTime


def _open(path: Path) -> Any:
    # A playlist may bear any suffix, and must not make us fetch what it names.
    return av.open(f"file:{path}", options=dict(protocol_whitelist="file"), metadata_errors="ignore")


def count_frames(path: Path) -> int:
    """Return the frame count in the header, or 0 if there is none."""
    try:
        with _open(path) as container:
            return container.streams.video[0].frames
    except (av.FFmpegError, IndexError):
        return 0


def decode_video(path: Path) -> Iterator[tuple[av.VideoFrame, FrameTime]]:
    number = 0
    try:
        with _open(path) as container:
            stream = container.streams.video[0]
            stream.thread_type = "AUTO"
            rate, packets = stream.guessed_rate or stream.average_rate or Fraction(30), 0
            for packet in container.demux(stream):
                packets += packet.size > 0
                for frame in packet.decode():
                    number += 1
                    yield frame, FrameTime(number, frame.pts, frame.time_base, rate)
            # AVI counts dropped frames too, so only an index shows that a file was cut off.
            if not number or ("mp4" in container.format.name and packets < stream.frames):
                raise InvalidSample(path, "video that is cut off", f"after {number:,} of {stream.frames:,} frames")
    except (av.FFmpegError, IndexError) as error:
        raise InvalidSample(path, "unreadable video", f"after {number:,} frames" if number else "") from error


def to_bgr(frame: av.VideoFrame) -> np.ndarray:
    """Convert to (height, width, 3) uint8 BGR, rotated as a player shows it."""
    return np.ascontiguousarray(np.rot90(frame.to_ndarray(format="bgr24"), round(frame.rotation / 90)))


class VideoWriter:
    """H.264 in MP4, with the size, rate and timing of the frames that it is given."""

    def __init__(self, path: Path, first: np.ndarray, time: FrameTime) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.container = av.open(f"file:{path}", "w", format="mp4")
        self.stream = self.container.add_stream("libx264", time.rate, dict(preset="veryfast", crf="20"))
        self.stream.height, self.stream.width = height, width = first.shape[:2]
        self.stream.pix_fmt = "yuv444p" if height % 2 or width % 2 else "yuv420p"
        self.stream.codec_context.time_base = self.time_base = time.time_base or 1 / time.rate
        self.start, self.latest = time.pts or 0, -1

    def write(self, bgr: np.ndarray, time: FrameTime) -> None:
        frame = av.VideoFrame.from_ndarray(bgr, "bgr24")
        steady = round((time.number - 1) / time.rate / self.time_base)
        self.latest = max(self.latest + 1, steady if time.pts is None else time.pts - self.start)
        frame.pts, frame.time_base = self.latest, self.time_base
        self.container.mux(self.stream.encode(frame))

    def close(self) -> None:
        self.container.mux(self.stream.encode())
        self.container.close()
