"""Rank configs by short trainings that a CPU can afford, on crops of real training images.

Objects keep the size that they have at 640 px. Whole scenes are held out of the training images for scoring, so the
validation images play no part. Only the order of the results means anything.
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
from mmdrone.transforms.letterbox import fitted_shape, resize

CROP = 192


def write_crops(data: str, root: Path) -> None:
    """Crop around seeded choices of objects: once from a training image, and several times from a held-out one."""
    random = np.random.default_rng(0)
    for record in open_source(data).read_whole("train").for_training().records:
        held_out = zlib.crc32(record.path.stem.partition("_")[0].encode()) % 4 == 0
        folder = root / ("val" if held_out else "train")
        for kind in ("images", "annotations"):
            (folder / kind).mkdir(parents=True, exist_ok=True)
        shape = fitted_shape(record.shape, 640)
        image = resize(read_image(record.path), shape)
        boxes = record.boxes * np.tile(np.divide(shape, record.shape)[::-1], 2)
        for number, box in enumerate(random.choice(boxes[~record.ignored], 3 if held_out else 1)):
            left, top = (box[:2] - CROP // 2).clip(0, np.subtract(shape[::-1], CROP)).astype(int)
            clipped = to_xywh((boxes - (left, top, left, top)).clip(0, CROP))
            visible = clipped[:, 2:].prod(1) / to_xywh(boxes)[:, 2:].prod(1)
            labels = np.where(record.ignored | (visible < 0.5), -1, record.labels)
            name = f"{record.path.stem}_{number}"
            cv2.imwrite(str(folder / f"images/{name}.png"), image[top : top + CROP, left : left + CROP])
            rows = np.column_stack([clipped, labels >= 0, labels + 1])[visible > 0]
            np.savetxt(folder / f"annotations/{name}.txt", rows, "%.2f", ",")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a VisDrone folder")
    parser.add_argument("configs", nargs="+")
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    table = []
    with tempfile.TemporaryDirectory() as scratch:
        write_crops(args.data, Path(scratch, "crops"))
        options = {
            "data_root": f"{scratch}/crops",
            "image_size": CROP,
            "randomness.seed": args.seed,
            "train_cfg": dict(max_epochs=args.epochs, val_interval=args.epochs),
            "train_dataloader.batch_size": 16,
            "default_hooks.schedule.nominal_batch": 16,
        }
        for number, config in enumerate(args.configs):
            runner = build_runner(load_config(config, options), Path(scratch, str(number)))
            runner.train()
            *logged, scores = map(json.loads, Path(runner.log_dir, "vis_data/scalars.json").read_text().splitlines())
            last = [row for row in logged if row["epoch"] == args.epochs]
            losses = [np.mean([row[name] for row in last]) for name in ("loss_bbox", "loss_cls")]
            table.append([Path(config).stem, *losses, scores["visdrone/AP50"], scores["visdrone/AP"]])
    print(tabulate(table, ["config", "box loss", "class loss", "AP50", "AP"], floatfmt=".2f"))


if __name__ == "__main__":
    main()
