"""Take the GPU figures of docs/figures.md, the most important first, and write each as soon as it is there.

Ultralytics must be installed, and SAHI for the tiling row. A benchmark that fails or overruns does not stop the others.
"""

import argparse
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import torch

HERE = Path(__file__).parent


def benchmarks(data: str, peer: str) -> list[tuple[float, list[str]]]:
    """Each command, with the most seconds that it may take."""
    training = ["training_speed.py", data, "--epochs", "2", "--cfg-options", "train_cfg.compile=False", "--cases"]
    return [
        (130, [*training, "yolo11n", "msg_yolo", "mem_yolo"]),
        (90, ["prediction_speed.py", data, peer, "drone_yolo", "msg_yolo", "mem_yolo"]),
        (40, ["tiling.py", data, peer]),
        (100, ["time_to_accuracy.py", data, "--out", f"work_dirs/tta_{time.time():.0f}", "--shares", "10"]),
        (50, ["fine_tuning.py", data, "--minutes", "0.5"]),
        (400, [*training, "size_1024", "scale_s", "batch_8", "uncached", "msg_yolo_crowd", "four_cores"]),
        (1200, ["training_speed.py", data, "--cases", "subset_run"]),
    ]


def run(words: list[str], seconds: float) -> str:
    """Return what the benchmark printed. Its own programs end with it."""
    command = [sys.executable, "-u", str(HERE / words[0]), *words[1:]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True) as process:
        try:
            return process.communicate(timeout=seconds)[0] + (
                f"failed with status {process.returncode}" if process.returncode else ""
            )
        except (subprocess.TimeoutExpired, KeyboardInterrupt) as error:
            os.killpg(process.pid, signal.SIGKILL)
            if isinstance(error, KeyboardInterrupt):
                raise
            return f"{process.communicate()[0]}stopped after {seconds:.0f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="the VisDrone subset")
    parser.add_argument("peer", help="the state dict of Ultralytics' YOLO11n, trained on it")
    parser.add_argument("--minutes", type=float, default=8, help="stop after this long (default: 8)")
    parser.add_argument("--out", type=Path, default=Path(os.environ.get("OUT", "work_dirs"), "gpu_figures.md"))
    args = parser.parse_args()
    if not (args.data and args.peer):
        parser.error("give DATA=the VisDrone subset and PEER=the peer's state dict")
    end = time.monotonic() + 60 * args.minutes
    args.out.parent.mkdir(parents=True, exist_ok=True)
    with args.out.open("a", buffering=1) as file:
        print(
            f"# {torch.cuda.get_device_name() if torch.cuda.is_available() else 'No GPU'}, torch {torch.__version__}",
            file=file,
        )
        for seconds, words in benchmarks(args.data, args.peer):
            left = end - time.monotonic()
            output = run(words, min(seconds, left)) if left > 10 else "not started, for lack of time"
            print(f"\n```\n$ python benchmarks/{' '.join(words)}\n{output.strip()}\n```", file=file)
    print(args.out.read_text())


if __name__ == "__main__":
    main()
