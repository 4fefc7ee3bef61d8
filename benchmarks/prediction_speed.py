"""Time prediction and testing beside Ultralytics, with the same YOLO11n weights, on the validation images."""

import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np
import torch
from peer import openvino_peers, parser_for, write_both
from reading import write_yolo
from tabulate import tabulate
from ultralytics import YOLO

from mmdrone import Detector
from mmdrone.cli import main as mmdrone
from mmdrone.datasets.layouts import open_dataset
from mmdrone.inference.backends.openvino import core
from mmdrone.inference.timing import FOLDER_IMAGES, MIXED_SIZES, median_seconds, write_folder
from mmdrone.io.images import read_view
from mmdrone.io.video import VideoWriter
from mmdrone.structures.frame import FrameTime

Pair = tuple[str, Callable[[], object], Callable[[], object], int]
ON_GPU = torch.cuda.is_available()
PEER_VAL = "import sys, ultralytics as u; u.YOLO(sys.argv[1]).val(data=sys.argv[2], plots=False, max_det=500)"


def write_video(path: Path, images: list[np.ndarray], frames: int = FOLDER_IMAGES) -> Path:
    moments = [FrameTime(number + 1, None, None, Fraction(30)) for number in range(frames)]
    writer = VideoWriter(path, images[0], moments[0])
    for moment in moments:  # a slow pan, which costs a decoder what a flight does
        writer.write(np.roll(images[0], 3 * moment.number, axis=1), moment)
    writer.close()
    return path


def pairs(data: str, state_dict: str, others: list[str], folder: Path) -> Iterator[Pair]:
    """Yield a name, our call, the peer's, and how many frames each call takes."""
    records = open_dataset(data).read_whole("val").records
    images = [read_view(record) for record in records if record.shape == (765, 1360)][::3]
    weights, peer_weights = write_both(state_dict, folder)
    ours, peer = Detector(weights), partial(YOLO(peer_weights).predict, verbose=False, half=ON_GPU)
    threads = torch.get_num_threads()
    peer(images[0])
    torch.set_num_threads(threads)  # left alone, it keeps one core free

    def one_frame(name: str, detector: Detector, predict: Callable) -> Pair:
        first, second = cycle(images), cycle(images)
        return name, lambda: detector(next(first)), lambda: predict(next(second))[0].boxes.data.cpu(), 1

    def whole(name: str, source: Path) -> Pair:
        results = partial(peer, source, stream=True)
        return (
            name,
            lambda: deque(ours.stream(source), 0),
            lambda: [r.boxes.data.cpu() for r in results()],
            FOLDER_IMAGES,
        )

    yield one_frame("one frame", ours, peer)
    yield one_frame("one frame in fp32", Detector(weights, precision="fp32"), peer)
    for other in others:
        yield one_frame(f"one frame, {Path(other).stem}", Detector(other, tile=0), peer)
    yield whole("folder", write_folder(folder / "same", images))
    yield whole("folder of mixed sizes", write_folder(folder / "mixed", images, MIXED_SIZES))
    yield whole("video", write_video(folder / "flight.mp4", images))
    if not ON_GPU:
        core()  # switches OpenVINO's telemetry off for the peer too
        mmdrone(["export", str(weights), "--format", "openvino", "--out", f"{folder}/int8", "--int8", "--data", data])
        as_it_is, in_fp32 = openvino_peers(peer_weights, (384, 640), images[0])
        yield one_frame("one frame, against its OpenVINO export", ours, as_it_is)
        yield one_frame("one frame in int8, against that export", Detector(folder / "int8"), as_it_is)
        yield one_frame("one frame in int8, against that export held to fp32", Detector(folder / "int8"), in_fp32)

    write_yolo(folder / "yolo", records, "val")
    run = partial(subprocess.check_call, cwd=folder, stdout=subprocess.DEVNULL)
    test = [sys.executable, "-m", "mmdrone", "test", weights, "--data", Path(data).resolve()]
    val = [sys.executable, "-c", PEER_VAL, peer_weights, folder / "yolo/data.yaml"]
    yield "the whole test command", partial(run, test), partial(run, val), 1


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("others", nargs="*", help="more of our weights, to time against the peer's YOLO11n")
    parser.add_argument("--only", default="", help="the rows whose names hold this")
    args = parser.parse_args()
    table = []
    with tempfile.TemporaryDirectory() as scratch:
        for name, ours, peer, frames in pairs(args.data, args.state_dict, args.others, Path(scratch)):
            if args.only in name:
                first, second = (1000 * seconds / frames for seconds in median_seconds(ours, peer))
                table.append([name, first, second, second / first])
    print(tabulate(table, ["ms", "mmdrone", "Ultralytics", "ratio"], floatfmt=".2f"))


if __name__ == "__main__":
    main()
