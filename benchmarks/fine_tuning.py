"""Fine-tune the shipped drone_yolo on 60 images of classes that it has no outputs for, and score other flights.

The images are VisDrone's validation images, which the weights were not trained on. Their objects are regrouped:
vehicles by the brightness of their pixels, and the others by kind.
"""

import argparse
import json
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from reading import write_yolo

from mmdrone.cli import main as mmdrone
from mmdrone.datasets.layouts import open_dataset
from mmdrone.io.images import read_view
from mmdrone.io.results import VISDRONE_CLASSES
from mmdrone.structures.annotations import ImageAnnotation

IMAGES = 60
NEW_CLASSES = "light vehicle", "dark vehicle", "person", "cycle"
GROUPS = dict(pedestrian=2, people=2, bicycle=3, motor=3, tricycle=3) | {"awning-tricycle": 3}
DARK = 110  # the mean pixel of a vehicle's box


def regrouped(record: ImageAnnotation) -> ImageAnnotation:
    record, image = record.take(~record.ignored), read_view(record)
    dark = [image[top:bottom, left:right].mean() < DARK for left, top, right, bottom in record.boxes.astype(int)]
    return replace(
        record, labels=np.array([GROUPS.get(VISDRONE_CLASSES[old], int(own)) for old, own in zip(record.labels, dark)])
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a VisDrone folder")
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--weights", default="drone_yolo", help="none trains from scratch")
    args = parser.parse_args()
    records = [regrouped(record) for record in open_dataset(args.data).read("val").for_training().records]
    flights = [record.path.stem.partition("_")[0] for record in records]  # in order, as the names are
    others = [record for record, flight in zip(records, flights) if flight not in flights[:IMAGES]]
    with tempfile.TemporaryDirectory() as scratch:
        write_yolo(root := Path(scratch, "data"), records[:IMAGES])
        write_yolo(root, others, "val")
        (root / "data.yaml").write_text(f"train: train/images\nval: val/images\nnames: {list(NEW_CLASSES)}\n")
        started, work_dir = time.time(), Path(scratch, "run")
        options = ["--data", root, "--weights", args.weights, "--minutes", args.minutes, "--work-dir", work_dir]
        # Scoring more images than it trains on, after every epoch, would take much of the time.
        mmdrone(["train", "drone_yolo", *map(str, options), "--cfg-options", "train_cfg.val_interval=10"])
        minutes, last = (time.time() - started) / 60, json.loads((work_dir / "history.json").read_text())[-1]
    print(
        f"{minutes:.1f} minutes, {len(others)} test images: COCO AP50 {last['coco/AP50']:.1f}, AP {last['coco/AP']:.1f}"
    )


if __name__ == "__main__":
    main()
