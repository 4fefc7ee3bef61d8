"""Rank configs on scenes held out of the training images, so that the validation images play no part.

By default the runs are short ones that a CPU can afford, on crops. Every config sees the same crops, at the scale of
its own input size. Only the order of those results means anything. With --whole, the images are not cropped.
"""

import argparse
import json
import tempfile
import zlib
from pathlib import Path

import cv2
import numpy as np
from tabulate import tabulate

from mmdrone.datasets.images import read_image
from mmdrone.datasets.layouts import open_source
from mmdrone.datasets.records import to_xywh
from mmdrone.engine.config import load_config
from mmdrone.engine.launch import build_runner
from mmdrone.transforms.letterbox import SIZE_STEP

CROP_SHARE = 0.3  # of an image's long side


def write_scenes(data: str, root: Path, whole: bool) -> None:
    """Crop around seeded choices of objects: once from a training image, and several times from a held-out one."""
    random = np.random.default_rng(0)
    for record in open_source(data).read_whole("train").for_training().records:
        held_out = zlib.crc32(record.path.stem.partition("_")[0].encode()) % 4 == 0
        folder = root / ("val" if held_out else "train")
        for kind in ("images", "annotations"):
            (folder / kind).mkdir(parents=True, exist_ok=True)
        image, boxes = read_image(record.path), record.boxes
        side = max(record.shape) if whole else round(CROP_SHARE * max(record.shape))
        for number, box in enumerate(random.choice(boxes[~record.ignored], 3 if held_out and not whole else 1)):
            left, top = (box[:2] - side // 2).clip(0, np.subtract(record.shape[::-1], side).clip(0)).astype(int)
            clipped = to_xywh((boxes - (left, top, left, top)).clip(0, side))
            visible = clipped[:, 2:].prod(1) / to_xywh(boxes)[:, 2:].prod(1)
            labels = np.where(record.ignored | (visible < 0.5), -1, record.labels)
            name = f"{record.path.stem}_{number}"
            cv2.imwrite(str(folder / f"images/{name}.jpg"), image[top : top + side, left : left + side])
            rows = np.column_stack([clipped, labels >= 0, labels + 1])[visible > 0]
            np.savetxt(folder / f"annotations/{name}.txt", rows, "%.2f", ",")


def run(config: str, scenes: Path, work_dir: Path, args: argparse.Namespace, seed: int) -> list[float]:
    """Return the last epoch's box and class losses, AP50 and AP."""
    options = {
        "data_root": str(scenes),
        "randomness.seed": seed,
        "train_cfg": dict(max_epochs=args.epochs, val_interval=args.epochs),
    }
    cfg = load_config(config, options)
    if not args.whole:
        cfg.image_size = round(CROP_SHARE * cfg.image_size / SIZE_STEP) * SIZE_STEP
        cfg.merge_from_dict({"train_dataloader.batch_size": 16, "default_hooks.schedule.nominal_batch": 16})
    runner = build_runner(cfg, work_dir)
    runner.train()
    *logged, scores = map(json.loads, Path(runner.log_dir, "vis_data/scalars.json").read_text().splitlines())
    last = [row for row in logged if row["epoch"] == args.epochs]
    losses = [float(np.mean([row[name] for row in last])) for name in ("loss_bbox", "loss_cls")]
    return [*losses, scores["visdrone/AP50"], scores["visdrone/AP"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a VisDrone folder")
    parser.add_argument("configs", nargs="+")
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0])
    parser.add_argument("--whole", action="store_true", help="train on whole images, with each config's own batch")
    args = parser.parse_args()
    table = []
    with tempfile.TemporaryDirectory() as scratch:
        write_scenes(args.data, scenes := Path(scratch, "scenes"), args.whole)
        for number, config in enumerate(args.configs):
            results = [run(config, scenes, Path(scratch, f"{number}_{seed}"), args, seed) for seed in args.seeds]
            table.append([Path(config).stem, *np.mean(results, 0), " ".join(f"{row[2]:.1f}" for row in results)])
    print(tabulate(table, ["config", "box loss", "class loss", "AP50", "AP", "AP50 by seed"], floatfmt=".2f"))


if __name__ == "__main__":
    main()
