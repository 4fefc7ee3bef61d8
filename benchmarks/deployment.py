"""Time deployment beside Ultralytics: accuracy against milliseconds by input size, and the whole commands."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from pathlib import Path

import cv2
import numpy as np
from matplotlib.figure import Figure
from peer import openvino_peers, parser_for, write_both
from prediction_speed import write_video
from tabulate import tabulate

from mmdrone import Detector, evaluate, load_split
from mmdrone.inference.backends.openvino import core
from mmdrone.inference.timing import median_seconds
from mmdrone.io.images import read_view
from mmdrone.structures.annotations import Split
from mmdrone.structures.letterbox import Letterbox

OUR_SIZES, PEER_SIZES = (448, 480, 512, 544, 576, 640, 768, 1024), (512, 640, 864)
PEER_COMMAND = """import sys, torch, ultralytics
threads, model = torch.get_num_threads(), ultralytics.YOLO(sys.argv[1])
model.add_callback("on_predict_start", lambda _: torch.set_num_threads(threads))
for _ in model.predict(sys.argv[2], save=True, project=sys.argv[3], stream=True, verbose=False): pass"""


def by_size(split: Split, images: list[np.ndarray], weights: Path, peer_weights: Path) -> Iterator[list]:
    """Yield a name, a size, the AP50, and the milliseconds a frame by default and in fp32.

    The peer's AP50 is that of its converted weights, which equals its own.
    """
    rows, timed = [], []
    for name, own, sizes in (
        ("drone_yolo", "drone_yolo", OUR_SIZES),
        ("Ultralytics' 640 px YOLO11n, OpenVINO", weights, PEER_SIZES),
    ):
        for size in sizes:
            score = evaluate(Detector(own, size=size), split, ["visdrone"]).scores["visdrone/AP50"]
            if own == "drone_yolo":
                calls: list = [Detector(own, size=size, tile=0, precision=precision) for precision in ("auto", "fp32")]
            else:
                calls = list(openvino_peers(peer_weights, Letterbox(images[0].shape, size).input_shape, images[0]))
            rows.append([name, size, score])
            timed += [partial(lambda call, frames: call(next(frames)), call, cycle(images)) for call in calls]
    seconds = median_seconds(*timed, turn=0.3)  # all by turns, as the machine's speed drifts
    for row, pair in zip(rows, np.reshape(seconds, (-1, 2))):
        yield [*row, *(1000 * pair)]


def plot(rows: list[list], path: Path) -> None:
    figure = Figure((6.5, 3.8), layout="constrained")
    axes = figure.add_subplot(xlabel="Milliseconds a frame on two CPU cores", ylabel="Official AP50")
    for color, name in enumerate(dict.fromkeys(row[0] for row in rows)):
        _, sizes, scores, default, fp32 = zip(*(row for row in rows if row[0] == name))
        axes.plot(default, scores, "o-", color=f"C{color}", label=name)
        axes.plot(fp32, scores, ".:", color=f"C{color}", label="the same in fp32")
        for size, point in zip(sizes, zip(default, scores)):
            axes.annotate(f"{size} px", point, (-5, 3), textcoords="offset points", ha="right", size=8)
    axes.set_xlim(left=0)
    figure.legend(frameon=False, loc="outside upper center", ncols=2)
    figure.savefig(path, dpi=120)


def commands(images: list[np.ndarray], weights: Path, peer_weights: Path, folder: Path) -> Iterator[list]:
    """Yield a name, and the seconds of drone_yolo, of the peer's weights in mmdrone, and of the peer."""
    for name, count, size in (("one", 1, None), ("many", 200, None), ("large", 12, (5472, 3648))):
        (folder / name).mkdir()
        for number, image in zip(range(count), cycle(images)):
            cv2.imwrite(str(folder / name / f"{number}.jpg"), cv2.resize(image, size) if size else image)
    sources = {
        "one photo, at first use": "one",
        "one photo": "one",
        "200 JPEGs": "many",
        "12 photos of 20 megapixels": "large",
    }
    sources["a video of 300 frames"] = write_video(folder / "flight.mp4", images, 300).name
    env, mmdrone = os.environ | dict(XDG_CACHE_HOME=str(folder / "cache")), Path(sys.executable).with_name("mmdrone")

    def seconds(*words: object) -> float:
        started = time.perf_counter()
        subprocess.run(list(map(str, words)), env=env, check=True, capture_output=True)
        return time.perf_counter() - started

    for number, (name, source) in enumerate(sources.items()):
        ours = [
            seconds(mmdrone, "predict", own, folder / source, "--out", folder / f"out{number}{row}")
            for row, own in enumerate(["drone_yolo", weights])
        ]
        yield [name, *ours, seconds(sys.executable, "-c", PEER_COMMAND, peer_weights, folder / source, folder / "peer")]


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--plot", type=Path, help="time the input sizes, and write their plot here")
    args = parser.parse_args()
    split = load_split(args.data)
    images = [read_view(record) for record in split.records if record.shape == (765, 1360)][::3]
    with tempfile.TemporaryDirectory() as scratch:
        both = write_both(args.state_dict, Path(scratch))
        core()  # switches OpenVINO's telemetry off for the peer too
        if args.plot:
            plot(rows := list(by_size(split, images, *both)), args.plot)
            print(tabulate(rows, ["", "size", "AP50", "ms", "ms in fp32"], floatfmt=".1f"))
        else:
            print(
                tabulate(
                    commands(images, both[0], both[1], Path(scratch)),
                    ["seconds", "drone_yolo", "YOLO11n", "Ultralytics"],
                    floatfmt=".2f",
                )
            )


if __name__ == "__main__":
    main()
