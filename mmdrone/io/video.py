"""Reading and writing video, through PyAV."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import av
import cv2
import numpy as np

from mmdrone.structures.annotations import InvalidSample
from mmdrone.structures.frame import FrameTime

# A video is whole if it ends within this share of its stated length, and this many frames.
END_TOLERANCE, END_FRAMES = 0.01, 3


class DecodedFrame(NamedTuple):
    """A frame in its codec's colors, and the width of its pixels over their height."""

    frame: av.VideoFrame
    aspect: av.AVRational | Fraction

    def to_bgr(self) -> np.ndarray:
        """Convert to (height, width, 3) uint8 BGR: stretched, turned and mirrored as a player shows it."""
        image = self.frame.to_ndarray(format="bgr24", width=round(self.frame.width * self.aspect))
        if matrix := self.frame.side_data.get("DISPLAYMATRIX"):
            # It maps a stored pixel (x, y) to (a x + c y, b x + d y).
            a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
            if abs(b) > abs(a):
                image, a, d = image.transpose(1, 0, 2), c, b
            image = image[:: -1 if d < 0 else 1, :: -1 if a < 0 else 1]
        return np.ascontiguousarray(image)


def _open(path: Path) -> Any:
    # A playlist may bear any suffix, and must not make us fetch what it names.
    return av.open(f"file:{path}", options=dict(protocol_whitelist="file"))


def count_video_frames(path: Path) -> int:
    """Return the frame count in the header, or 0 if there is none."""
    try:
        with _open(path) as container:
            return container.streams.video[0].frames
    except (av.FFmpegError, IndexError):
        return 0


def decode_video(path: Path) -> Iterator[tuple[DecodedFrame, FrameTime]]:
    number = 0
    try:
        with _open(path) as container:
            stream = container.streams.video[0]
            stream.cctx.thread_type = "AUTO"
            rate, end, cut = stream.guessed_rate or stream.average_rate or Fraction(30), Fraction(0), False
            aspect = stream.sample_aspect_ratio or Fraction(1)
            for packet in container.demux():  # sound too, which may outlast the pictures
                if (moment := packet.dts if packet.pts is None else packet.pts) is not None:
                    end = max(end, (moment + (packet.duration or 0)) * packet.time_base)
                if packet.stream is stream:
                    cut |= packet.is_corrupt
                    for frame in packet.decode():
                        number, cut = number + 1, cut or frame.is_corrupt
                        yield DecodedFrame(frame, aspect), FrameTime(number, frame.pts, frame.time_base, rate)
            if not number or cut or end < _stated_seconds(container) * (1 - END_TOLERANCE) - END_FRAMES / rate:
                raise InvalidSample(path, "video that is cut off or damaged", f"{number:,} frames were read")
    except (av.FFmpegError, IndexError) as error:
        raise InvalidSample(path, "unreadable video", f"after {number:,} frames" if number else "") from error


def _stated_seconds(container: Any) -> float:
    """The length in the header. For a cut AVI, FFmpeg shortens the duration, but not the count of frames."""
    stream = container.streams.video[0]
    if container.format.name == "avi":
        return stream.frames * stream.time_base
    return (container.duration or 0) / av.time_base


class VideoWriter:
    """H.264 in MP4, with the size, rate and timing of the frames that it is given."""

    def __init__(self, path: Path, first: np.ndarray, time: FrameTime) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.container = av.open(f"file:{path}", "w", format="mp4")
        self.stream = self.container.add_stream("libx264", time.rate, dict(preset="ultrafast", crf="22"))
        self.codec = self.stream.cctx
        self.codec.height, self.codec.width = height, width = first.shape[:2]
        self.codec.pix_fmt = "yuv444p" if height % 2 or width % 2 else "yuv420p"
        self.codec.time_base = self.time_base = time.time_base or 1 / time.rate
        self.start, self.latest = time.pts or 0, -1

    def write(self, bgr: np.ndarray, time: FrameTime) -> None:
        if bgr.shape[1::-1] != (size := (self.codec.width, self.codec.height)):  # a stream may come back in another
            bgr = cv2.resize(bgr, size)
        if self.codec.pix_fmt == "yuv420p":  # several times as fast as FFmpeg's conversion
            frame = av.VideoFrame.from_ndarray(cv2.cvtColor(bgr, cv2.COLOR_BGR2YUV_I420).view(np.uint8), "yuv420p")
        else:
            frame = av.VideoFrame.from_ndarray(bgr, "bgr24")
        steady = round((time.number - 1) / time.rate / self.time_base)
        self.latest = max(self.latest + 1, steady if time.pts is None else time.pts - self.start)
        frame.pts, frame.time_base = self.latest, self.time_base
        self.container.mux(self.stream.encode(frame))

    def close(self) -> None:
        self.container.mux(self.stream.encode())
        self.container.close()
