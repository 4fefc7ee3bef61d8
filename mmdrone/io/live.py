"""Cameras and network streams. They give their latest frame, and never fall behind."""

import logging
import re
import threading
import time
from collections.abc import Callable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from mmdrone.errors import UserError
from mmdrone.io.images import pick_bands
from mmdrone.structures.frame import Frame, FrameTime
from mmdrone.structures.pixel_format import DEFAULT_PIXELS, PixelFormat

STREAM_URL = re.compile(r"(rtsps?|rtmps?|srt|udp|tcp|https?)://", re.IGNORECASE)
CAMERA = re.compile(r"(/dev/video)?(\d{1,2})")
SILENT_SECONDS = 5  # after which a connection counts as broken
GIVE_UP_SECONDS = 60
TIME_BASE = Fraction(1, 1000)
logger = logging.getLogger("mmdrone")


class LiveSource:
    """A camera or a stream. Only `_address` holds the URL, and with it any password or token.

    Attributes:
        path: A file name that stands for it in messages and outputs.
    """

    def __init__(self, address: str | int) -> None:
        self._address = address
        if isinstance(address, int):
            name = f"camera_{address}"
        else:  # a path may hold a stream key, and a password may hold any sign
            name = re.split(r"[/?#]", address.partition("://")[2].rpartition("@")[2])[0]
        self.path = Path(re.sub(r"[^\w-]", "_", name) + ".mp4")

    @classmethod
    def of(cls, source: object) -> "LiveSource | None":
        if isinstance(source, LiveSource):
            return source
        if isinstance(source, str) and STREAM_URL.match(source):
            return cls(source)
        camera = isinstance(source, str | int) and CAMERA.fullmatch(str(source))
        return cls(int(camera[2])) if camera and (camera[1] or not Path(str(source)).exists()) else None

    def __repr__(self) -> str:
        return self.path.stem

    def frames(self, stride: int = 1, pixels: PixelFormat = DEFAULT_PIXELS) -> Iterator[Frame]:
        """Yield the latest frame whenever one is asked for. Frames are numbered and timed as they arrive."""
        latest: list[tuple[Callable[[], np.ndarray], FrameTime] | UserError] = []
        arrived, stop = threading.Condition(), threading.Event()

        def offer(item: tuple | UserError) -> None:
            with arrived:
                latest[:] = [item]
                arrived.notify()

        thread = threading.Thread(target=self._receive, args=(offer, stop, stride), daemon=True)
        thread.start()
        try:
            while True:
                with arrived:
                    arrived.wait_for(lambda: latest)
                    item = latest.pop()
                if isinstance(item, UserError):
                    raise item
                yield Frame(pick_bands(item[0](), pixels), self.path, item[1])
        finally:
            stop.set()
            thread.join(1)

    def _receive(self, offer: Callable, stop: threading.Event, stride: int) -> None:
        number, started, heard = 0, 0.0, 0.0
        while not stop.is_set():
            cause, before = "it has ended", number
            try:
                for convert, rate in self._connect():
                    heard, number = time.monotonic(), number + 1
                    started = started or heard
                    if stop.is_set():
                        return
                    if (number - 1) % stride == 0:
                        offer((convert, FrameTime(number, round((heard - started) / TIME_BASE), TIME_BASE, rate)))
            except Exception as error:  # its own text would show the URL
                cause = getattr(error, "strerror", None) or type(error).__name__
            if not number or time.monotonic() - heard > GIVE_UP_SECONDS:
                return offer(UserError(f"cannot read from {self}: {cause}"))
            if number > before:
                logger.warning(f"Lost     {self} ({cause}); connecting again")
            stop.wait(0.5)

    def _connect(self) -> Iterator[tuple[Callable[[], np.ndarray], Any]]:
        """Yield what gives each frame's pixels, which only the frames that are used need, and the frame rate."""
        if isinstance(self._address, int):
            camera = cv2.VideoCapture(self._address)
            try:
                while (image := camera.read()[1]) is not None:
                    yield image.view, Fraction(round(camera.get(cv2.CAP_PROP_FPS)) or 30)
                raise OSError(0, "the camera gives no picture")
            finally:
                camera.release()
        import av  # slow to import

        from mmdrone.io.video import DecodedFrame

        options = dict(rtsp_transport="tcp", analyzeduration="500000")
        with av.open(self._address, options=options, timeout=SILENT_SECONDS) as container:
            stream = container.streams.video[0]
            rate = stream.guessed_rate if stream.guessed_rate and stream.guessed_rate <= 240 else Fraction(30)
            for frame in container.decode(stream):
                yield DecodedFrame(frame, stream.sample_aspect_ratio or Fraction(1)).to_bgr, rate
