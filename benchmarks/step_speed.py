"""Time a training step of each config, on one real batch, in turns so that all meet the same machine."""

import argparse
import statistics
import tempfile
import time

import torch

from mmdrone.engine.config import load_config
from mmdrone.engine.launch import build_runner


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a data set")
    parser.add_argument("configs", nargs="*", default=["msg_yolo", "mem_yolo"])
    parser.add_argument("--batch", type=int, default=8)
    parser.add_argument("--size", type=int, default=640)
    parser.add_argument("--precision", default="auto")
    parser.add_argument("--steps", type=int, default=7)
    args = parser.parse_args()
    options = {
        "data_root": args.data,
        "image_size": args.size,
        "train_dataloader.batch_size": args.batch,
        "optim_wrapper.precision": args.precision,
    }
    with tempfile.TemporaryDirectory() as scratch:
        runners = {name: build_runner(load_config(name, options), scratch) for name in args.configs}
        wrappers = {name: runner.build_optim_wrapper(runner.optim_wrapper) for name, runner in runners.items()}
        batch = next(iter(runners[args.configs[0]].train_dataloader))
        seconds: dict[str, list[float]] = {name: [] for name in runners}
        for _ in range(2 + args.steps):
            for name, runner in runners.items():
                started = time.perf_counter()
                runner.model.train_step(batch, wrappers[name])
                if torch.cuda.is_available():
                    torch.cuda.synchronize()
                seconds[name].append(time.perf_counter() - started)
    medians = {name: statistics.median(times[2:]) for name, times in seconds.items()}
    for name, median in medians.items():
        print(f"{name}: {1000 * median:.0f} ms a step, {median / medians[args.configs[0]]:.2f} times the first")


if __name__ == "__main__":
    main()
