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

from mmdrone import Detector
from mmdrone.datasets.images import read_record
from mmdrone.datasets.layouts import open_source
from mmdrone.datasets.records import Record, to_xywh
from mmdrone.datasets.tiles import Window, cut_image, cut_record
from mmdrone.datasets.visdrone import CLASSES
from mmdrone.engine.config import load_config
from mmdrone.engine.launch import build_runner
from mmdrone.evaluation.matching import iou_or_share
from mmdrone.transforms.letterbox import SIZE_STEP

CROP_SHARE = 0.3  # of an image's long side
BUSES = 20


def is_held_out(record: Record) -> bool:
    """A VisDrone name starts with the number of its flight."""
    return zlib.crc32(record.path.stem.partition("_")[0].encode()) % 4 == 0


def write_scenes(records: list[Record], root: Path, whole: bool) -> None:
    """Crop around seeded choices of objects: once from a training image, and several times from a held-out one."""
    random = np.random.default_rng(0)
    for record in records:
        folder = root / ("val" if is_held_out(record) else "train")
        for kind in ("images", "annotations"):
            (folder / kind).mkdir(parents=True, exist_ok=True)
        image, count = read_record(record), 3 if is_held_out(record) and not whole else 1
        side = max(record.shape) if whole else round(CROP_SHARE * max(record.shape))
        for number, box in enumerate(random.choice(record.boxes[~record.ignored], count)):
            window = window_at(box[:2] - side // 2, side, record)
            part, name = cut_record(record, window), f"{record.path.stem}_{number}"
            cv2.imwrite(str(folder / f"images/{name}.jpg"), cut_image(image, window))
            rows = np.column_stack([to_xywh(part.boxes), ~part.ignored, (part.labels + 1) * ~part.ignored])
            np.savetxt(folder / f"annotations/{name}.txt", rows, "%.2f", ",")


def window_at(corner: np.ndarray, side: int, record: Record) -> Window:
    height, width = record.shape
    left, top = corner.clip(0, np.subtract((width, height), side).clip(0)).astype(int).tolist()
    return left, top, min(left + side, width), min(top + side, height)


def buses_found(weights: Path, records: list[Record]) -> int:
    """Crop so that each of the largest held-out buses spans half of the frame, and count those that get a box."""
    buses = [
        (box, one) for one in filter(is_held_out, records) for box in one.boxes[one.labels == CLASSES.index("bus")]
    ]
    detector, found = Detector(weights, score=0.1, tile=0), 0
    for box, record in sorted(buses, key=lambda bus: -(bus[0][2:] - bus[0][:2]).prod())[:BUSES]:
        side = round(2 * (box[2:] - box[:2]).max())
        window = window_at((box[:2] + box[2:] - side) / 2, side, record)
        boxes = detector(cut_image(read_record(record), window)).xyxy + window[:2] * 2
        found += any(iou_or_share(boxes, np.tile(box, (len(boxes), 1)), np.array(False)) > 0.5)
    return found


def run(config: str, scenes: Path, work_dir: Path, args: argparse.Namespace, seed: int) -> list[float]:
    """Return the last epoch's box loss, AP50 and AP."""
    options = {
        "data_root": str(scenes),
        "randomness.seed": seed,
        "train_cfg": dict(max_epochs=args.epochs, val_interval=args.epochs),
    }
    cfg = load_config(config, options)
    if not args.whole:
        cfg.image_size = round(CROP_SHARE * cfg.image_size / SIZE_STEP) * SIZE_STEP
        cfg.merge_from_dict({"train_dataloader.batch_size": 16, "default_hooks.schedule.nominal_batch": 16})
    build_runner(cfg, work_dir).train()
    last = json.loads((work_dir / "history.json").read_text())[-1]
    return [last[name] for name in ("loss_bbox", "visdrone/AP50", "visdrone/AP")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a VisDrone folder")
    parser.add_argument("configs", nargs="+")
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0])
    parser.add_argument("--whole", action="store_true", help="train on whole images, with each config's own batch")
    args = parser.parse_args()
    table, records = [], open_source(args.data).read_whole("train").for_training().records
    with tempfile.TemporaryDirectory() as scratch:
        write_scenes(records, scenes := Path(scratch, "scenes"), args.whole)
        for number, config in enumerate(args.configs):
            results = []
            for seed in args.seeds:
                figures = run(config, scenes, work_dir := Path(scratch, f"{number}_{seed}"), args, seed)
                results.append([*figures, buses_found(work_dir / "best.safetensors", records)])
            table.append([Path(config).stem, *np.mean(results, 0), " ".join(f"{row[1]:.1f}" for row in results)])
    print(
        tabulate(table, ["config", "box loss", "AP50", "AP", f"of {BUSES} large buses", "AP50 by seed"], floatfmt=".2f")
    )


if __name__ == "__main__":
    main()
