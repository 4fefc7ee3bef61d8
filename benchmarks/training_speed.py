"""Time YOLO11n's training, data included, beside Ultralytics, which must be installed. The last epoch counts."""

import argparse
import tempfile
import time
from pathlib import Path

import torch
from mmengine.hooks import Hook
from mmengine.runner import Runner
from reading import write_yolo
from ultralytics import YOLO

from mmdrone.datasets.layouts import open_source
from mmdrone.engine.config import load_config
from mmdrone.engine.launch import build_runner

EPOCHS = 2


class EpochClock(Hook):
    """Runs after the console has read the epoch's last losses, and before anything is saved."""

    def before_train_epoch(self, runner: Runner) -> None:
        self.started = time.perf_counter()

    def after_train_epoch(self, runner: Runner) -> None:
        self.seconds = time.perf_counter() - self.started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a VisDrone folder")
    parser.add_argument("--images", type=int, default=160)
    parser.add_argument("--batch", type=int, default=8)
    parser.add_argument("--size", type=int, default=640)
    parser.add_argument("--precision", default="auto", help="ours; Ultralytics chooses its own")
    args = parser.parse_args()
    records = open_source(args.data).read_whole("train").for_training().records
    records = records[:: max(1, len(records) // args.images)][: args.images]

    ours, peer = EpochClock(), EpochClock()
    with tempfile.TemporaryDirectory() as scratch:
        write_yolo(Path(scratch, "data"), records)
        write_yolo(Path(scratch, "data"), records[:2], "val")
        options = {
            "data_root": f"{scratch}/data",
            "image_size": args.size,
            "train_cfg.max_epochs": EPOCHS,
            "train_dataloader.batch_size": args.batch,
            "optim_wrapper.precision": args.precision,
        }
        runner = build_runner(load_config("yolo11", options), Path(scratch, "ours"))
        runner.register_hook(ours)
        runner.train()

        model, threads = YOLO("yolo11n.yaml"), torch.get_num_threads()
        # Left alone, it keeps one core free.
        model.add_callback("on_train_epoch_start", lambda _: torch.set_num_threads(threads))
        model.add_callback("on_train_epoch_start", peer.before_train_epoch)
        model.add_callback("on_train_epoch_end", peer.after_train_epoch)
        recipe = dict(epochs=EPOCHS, batch=args.batch, imgsz=args.size, optimizer="AdamW", close_mosaic=0)
        model.train(data=f"{scratch}/data/data.yaml", project=scratch, cache="ram", val=False, plots=False, **recipe)
    print(f"images/s: mmdrone {len(records) / ours.seconds:.1f}, Ultralytics {len(records) / peer.seconds:.1f}")


if __name__ == "__main__":
    main()
