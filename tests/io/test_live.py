"""Live sources, against an RTSP server of our own on loopback."""

import base64
import re
import signal
import socketserver
import struct
import subprocess
import threading
import time
from contextlib import suppress
from fractions import Fraction
from itertools import count, islice, takewhile

import av
import numpy as np
import pytest

from mmdrone.errors import UserError
from mmdrone.io.live import LiveSource
from mmdrone.io.video import count_video_frames
from support import BIN, command, table

PASSWORD = "s3cret"
SDP = "v=0\r\no=- 0 0 IN IP4 127.0.0.1\r\ns=x\r\nt=0 0\r\n"
SDP += "m=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\na=control:0\r\n"


class Rtsp(socketserver.StreamRequestHandler):
    """H.264 at 50 frames a second, interleaved in the connection, which breaks after `server.length` frames."""

    def handle(self):
        with suppress(OSError):
            while request := b"".join(
                iter(lambda: self.rfile.readline().replace(b"\r\n", b"\n").lstrip(b"\n"), b"")
            ).decode():
                method, head = request.split()[0], f"CSeq: {re.search(r'CSeq: (.*)', request)[1]}\r\n"
                if base64.b64encode(f"pilot:{PASSWORD}".encode()).decode() not in request:
                    self.wfile.write(
                        f'RTSP/1.0 401 Unauthorized\r\n{head}WWW-Authenticate: Basic realm="x"\r\n\r\n'.encode()
                    )
                    continue
                rest = dict(
                    DESCRIBE=f"Content-Type: application/sdp\r\nContent-Length: {len(SDP)}\r\n\r\n{SDP}",
                    SETUP="Session: 1\r\nTransport: RTP/AVP/TCP;unicast;interleaved=0-1\r\n\r\n",
                )
                self.wfile.write(f"RTSP/1.0 200 OK\r\n{head}{rest.get(method, chr(13) + chr(10))}".encode())
                if method == "PLAY":
                    return self.play()

    def play(self):
        self.server.connections += 1
        encoder, numbers = av.CodecContext.create("libx264", "w"), count()
        (encoder.height, encoder.width), encoder.pix_fmt, encoder.time_base = (
            self.server.image.shape[:2],
            "yuv420p",
            Fraction(1, 50),
        )
        encoder.options = dict(preset="ultrafast", tune="zerolatency", g="10", crf="15")
        for number in range(self.server.length):
            (frame := av.VideoFrame.from_ndarray(self.server.image, "bgr24")).pts = number
            units = [unit for packet in encoder.encode(frame) for unit in re.split(b"\0?\0\0\1", bytes(packet)) if unit]
            for unit in units:
                packet = (
                    struct.pack(">BBHII", 0x80, 96 | 0x80 * (unit is units[-1]), next(numbers), 1800 * number, 1) + unit
                )
                self.wfile.write(struct.pack(">cBH", b"$", 0, len(packet)) + packet)
            time.sleep(0.02)


@pytest.fixture
def server(bgr):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Rtsp) as own:
        own.daemon_threads, own.block_on_close = True, False
        own.image, own.length, own.connections = np.ascontiguousarray(bgr), 50, 0
        own.url = f"rtsp://pilot:{PASSWORD}@127.0.0.1:{own.server_address[1]}/live"
        threading.Thread(target=own.serve_forever, daemon=True).start()
        yield own
        own.shutdown()


def test_a_slow_reader_gets_the_latest_frames_also_after_a_break(server, caplog):
    numbers = []
    for frame in islice(LiveSource.of(server.url).frames(), 200):
        numbers.append(frame.time.number)
        assert np.abs(frame.image - server.image.astype(int)).mean() < 8
        if numbers[-1] > server.length:
            break
        time.sleep(0.2)
    assert server.connections > 1 and max(np.diff(numbers)) > 2
    assert "connecting again" in caplog.text and PASSWORD not in caplog.text


def test_a_wrong_password_is_not_shown(server, small_weights, tmp_path):
    with pytest.raises(UserError, match=r"cannot read from 127_0_0_1_\d+: .*401") as caught:
        command("predict", small_weights, server.url.replace(PASSWORD, "wr0ng"), "--out", tmp_path)
    assert "wr0ng" not in str(caught.value)


@pytest.mark.parametrize(("name", "result"), [("track", "tracks.csv"), ("predict", "detections.csv")])
def test_ctrl_c_leaves_sound_files_without_the_password(server, small_weights, detector, tmp_path, name, result):
    pipes = dict(stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    with subprocess.Popen([BIN / "mmdrone", name, small_weights, server.url, "--out", tmp_path], **pipes) as process:
        output = "".join(
            takewhile(lambda line: "connecting again" not in line or server.connections < 2, process.stdout)
        )
        process.send_signal(signal.SIGINT)
        output += process.stdout.read()
    assert process.returncode == 0 and PASSWORD not in output, output
    assert (
        count_video_frames(next(tmp_path.glob("*.mp4"))) >= len({row["frame"] for row in table(tmp_path / result)}) > 4
    )
    assert not any(PASSWORD.encode() in path.read_bytes() + bytes(path) for path in tmp_path.iterdir())
