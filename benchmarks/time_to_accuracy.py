"""How soon drone_yolo, from scratch, reaches the AP50 of Ultralytics' 80-epoch YOLO11n. Ultralytics must be installed.

The peer's time is its start-up and 80 epochs at its steady rate, without validation. Each of our runs gets a share of
that time, and is timed as a whole command: imports, reading the data, validation and plots included.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from matplotlib.figure import Figure
from tabulate import tabulate
from training_speed import Case, time_peer

from mmdrone.datasets.layouts import open_dataset

PEER_EPOCHS = 80
# What those epochs score on the subset; `mmdrone test` gives the same for their converted weights.
PEER_AP50 = 21.9
IMPORT_SECONDS = 6  # before `--minutes` starts to count


def peer_minutes(args: argparse.Namespace) -> tuple[float, float]:
    """Return the minutes of the peer's whole run, and its images per second."""
    source = open_dataset(args.data)
    train, val = source.read_whole("train").for_training().records, source.read_whole("val").records
    some = train[:: max(1, len(train) // args.images)][: args.images]
    with tempfile.TemporaryDirectory() as scratch:
        figures = time_peer(Case(), Path(scratch), some, val[:2], args)
    return (figures["first_step"] + PEER_EPOCHS * len(train) / figures["rate"]) / 60, figures["rate"]


def train_ours(data: str, minutes: float, work_dir: Path) -> tuple[float, float]:
    """Return the minutes taken and the last epoch's AP50."""
    options = ["--data", data, "--weights", "none", "--minutes", minutes - IMPORT_SECONDS / 60, "--work-dir", work_dir]
    started = time.time()
    subprocess.check_call(
        [sys.executable, "-m", "mmdrone", "train", "drone_yolo", *map(str, options)], stdout=sys.stderr
    )
    return (time.time() - started) / 60, json.loads((work_dir / "history.json").read_text())[-1]["visdrone/AP50"]


def plot(runs: list[tuple[float, float]], peer: float, path: Path) -> None:
    figure = Figure((6, 3.4), layout="constrained")
    axes = figure.add_subplot(xscale="log", xlabel="Minutes of training", ylabel="Official AP50")
    axes.plot(*zip(*sorted(runs)), "o-", label="drone_yolo, one run for each point")
    axes.plot(peer, PEER_AP50, "s", label=f"Ultralytics' YOLO11n, {PEER_EPOCHS} epochs")
    axes.axhline(PEER_AP50, color="C1", linestyle=":")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.margins(0.1, 0.3)
    axes.legend(frameon=False)
    figure.savefig(path, dpi=120)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="the VisDrone subset")
    parser.add_argument("--out", type=Path, required=True, help="a new folder, for the runs and the plot")
    parser.add_argument("--shares", type=float, nargs="+", default=[40, 20], help="our runs get 1 / these of its time")
    parser.add_argument("--images", type=int, default=1441, help="take the peer's rate on this many")
    parser.add_argument("--batch", type=int, default=32, help="the peer's")
    parser.add_argument("--epochs", type=int, default=2, help="the peer's rate is that of this epoch")
    args = parser.parse_args()

    args.out.mkdir(parents=True)
    peer, rate = peer_minutes(args)
    print(f"Ultralytics: {rate:.1f} images/s, so {peer:.0f} minutes to AP50 {PEER_AP50}", flush=True)
    runs = [train_ours(args.data, peer / share, args.out / f"share_{share:g}") for share in args.shares]
    plot(runs, peer, args.out / "time_to_accuracy.png")
    rows = [[minutes, peer / minutes, score] for minutes, score in runs]
    print(tabulate(rows, ["minutes", "times sooner", "AP50"], floatfmt=".1f"))


if __name__ == "__main__":
    main()
