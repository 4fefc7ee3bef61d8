"""Time whole training runs through tools/train.py, data included, beside Ultralytics, which must be installed.

A run is set up for its full length and stopped after a few epochs, of which the last gives the steady rate. Only
`subset_run` goes to its end, with validation. Peak memory is the GPU's, or else the process's.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np
from reading import write_visdrone, write_yolo
from tabulate import tabulate

from mmdrone.datasets.layouts import open_dataset
from mmdrone.engine.config import load_config
from mmdrone.structures.annotations import ImageAnnotation, Row
from mmdrone.utils.machine import available_cores

HERE = Path(__file__).parent
TOOLS = HERE.parent / "tools"
# Ultralytics has no MSG-YOLO. Its trainer ran that network at this share of YOLO11n's rate, on an H100.
MSG_SHARE = 0.86


@dataclass(frozen=True)
class Case:
    config: str = "yolo11"
    scale: str = "n"
    batch: int | None = None
    size: int = 640
    cached: bool = True
    cores: int | None = None
    crowd: bool = False
    whole: bool = False
    peer_share: float = field(default=1.0, compare=False)


CASES = dict(
    yolo11n=Case(),
    msg_yolo=Case("msg_yolo", peer_share=MSG_SHARE),
    msg_yolo_crowd=Case("msg_yolo", crowd=True, peer_share=MSG_SHARE),
    mem_yolo=Case("mem_yolo"),
    four_cores=Case(cores=4),
    batch_8=Case(batch=8),
    size_1024=Case(size=1024),
    scale_s=Case(scale="s"),
    uncached=Case(cached=False),
    subset_run=Case(whole=True),
    msg_yolo_subset_run=Case("msg_yolo", whole=True, peer_share=MSG_SHARE),
)


def with_crowd(record: ImageAnnotation) -> ImageAnnotation:
    corners = np.random.default_rng(0).uniform(0, np.subtract(record.shape[::-1], 24), (2000, 2))
    rows = [Row(line, (x, y, x + 12, y + 24), 0) for line, (x, y) in enumerate(corners)]
    return ImageAnnotation.from_rows(record.path, record.shape, rows)


def timed(words: list, clock: Path, case: Case, images: int) -> dict[str, float]:
    """Run a program that writes a `Clock`'s notes."""
    env = os.environ | dict(PYTHONPATH=os.pathsep.join([str(HERE), *sys.path[1:]]))
    pin = partial(os.sched_setaffinity, 0, sorted(os.sched_getaffinity(0))[: case.cores])
    started = time.time()
    subprocess.check_call([sys.executable, *map(str, words)], env=env, preexec_fn=pin, stdout=sys.stderr)
    wall, notes = time.time() - started, json.loads(clock.read_text())
    first_step = notes["first_step"] - started
    return dict(rate=images / notes["seconds"][-1], first_step=first_step, peak=notes["peak"] / 2**30, wall=wall)


def time_ours(
    case: Case, folder: Path, train: list[ImageAnnotation], val: list[ImageAnnotation], args: argparse.Namespace
) -> dict:
    write_visdrone(folder, [with_crowd(train[0]), *train[1:]] if case.crowd else train)
    write_visdrone(folder, val, "val")
    cfg, clock = load_config(case.config), folder / "clock.json"
    cfg.custom_imports.imports.append("training_clock")
    cfg.custom_hooks = [dict(type="ClockHook", path=str(clock), epochs=80 if case.whole else args.epochs)]
    cfg.dump(config := folder / "run.py")
    options = [f"data_root={folder}", f"image_size={case.size}", f"scale={case.scale}", *args.cfg_options]
    options += [f"train_dataloader.batch_size={case.batch or args.batch}"]
    if not case.cached:
        options.append("train_dataloader.dataset.cache_gib=0")
    if case.whole:
        options.append("train_cfg.max_epochs=80")
    shared = ["--work-dir", folder / "run", "--cfg-options", *options]
    figures = timed([TOOLS / "train.py", config, *shared], clock, case, len(train))
    if case.whole:
        test = [sys.executable, TOOLS / "test.py", case.config, folder / "run/last.pth", "--json", clock, *shared]
        subprocess.check_call(list(map(str, test)), stdout=sys.stderr)
        figures["AP50"] = json.loads(clock.read_text())["visdrone/AP50"]
    return figures


def time_peer(
    case: Case, folder: Path, train: list[ImageAnnotation], val: list[ImageAnnotation], args: argparse.Namespace
) -> dict:
    write_yolo(folder, train)
    write_yolo(folder, val, "val")
    settings = dict(
        data=f"{folder}/data.yaml",
        project=str(folder),
        epochs=80,
        batch=case.batch or args.batch,
        imgsz=case.size,
        optimizer="AdamW",
        cache=case.cached and "ram",
        workers=case.cores or available_cores(),
        val=case.whole,
        plots=False,
        deterministic=False,
    )
    clock, epochs = folder / "clock.json", 80 if case.whole else args.epochs
    words = [HERE / "training_clock.py", f"yolo11{case.scale}.yaml", clock, epochs, json.dumps(settings)]
    return timed(words, clock, case, len(train))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a VisDrone folder")
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--images", type=int, help="train on this many (default: all)")
    parser.add_argument("--batch", type=int, default=32)
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--cfg-options", nargs="+", default=[], help="for our runs")
    args = parser.parse_args()
    source = open_dataset(args.data)
    train, val = source.read_whole("train").for_training().records, source.read_whole("val").records
    train = train[:: max(1, len(train) // (args.images or len(train)))][: args.images]

    table, peers = [], {}
    for name in args.cases:
        case = CASES[name]
        like = replace(case, config="yolo11", crowd=False)
        data = train, val if case.whole else val[:2]
        with tempfile.TemporaryDirectory() as scratch:
            ours = time_ours(case, Path(scratch, "ours"), *data, args)
            if like not in peers:
                peers[like] = time_peer(like, Path(scratch, "peer"), *data, args)
        peer = peers[like] | dict(rate=peers[like]["rate"] * case.peer_share)
        cells = [f"{ours[key]:.1f} / {peer[key]:.1f}" for key in ("rate", "first_step", "peak", "wall")]
        table.append([name, f"{ours['rate'] / peer['rate']:.2f}", *cells, ours.get("AP50")])
        print(*table[-1], sep="  ", flush=True)  # in case the rest is cut short
    headers = "mmdrone / Ultralytics", "ratio", "images/s", "s to first step", "peak GiB", "wall s", "AP50"
    print(tabulate(table, headers, floatfmt=".2f"))


if __name__ == "__main__":
    main()
