"""Time reading and cleaning a training split of VisDrone's size, and of ten times that, in three layouts."""

import argparse
import json
import tempfile
import time
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from tabulate import tabulate

from mmdrone.datasets.layouts import open_dataset
from mmdrone.structures.annotations import ImageAnnotation
from mmdrone.structures.boxes import to_xywh

VISDRONE_IMAGES = 6471


def link_images(folder: Path, records: Sequence[ImageAnnotation]) -> None:
    folder.mkdir(parents=True)
    for number, record in enumerate(records):
        (folder / f"{number}.jpg").symlink_to(record.path.resolve())


def write_visdrone(root: Path, records: Sequence[ImageAnnotation], split: str = "train") -> None:
    link_images(root / split / "images", records)
    (root / split / "annotations").mkdir()
    for number, record in enumerate(records):
        rows = np.column_stack([to_xywh(record.boxes), ~record.ignored, record.labels + 1])
        np.savetxt(root / split / f"annotations/{number}.txt", rows, "%d,%d,%d,%d,%d,%d,0,0")


def write_yolo(root: Path, records: Sequence[ImageAnnotation], split: str = "train") -> None:
    link_images(root / split / "images", records)
    (root / split / "labels").mkdir()
    (root / "data.yaml").write_text(f"path: {root}\ntrain: train/images\nval: val/images\nnc: 10\n")
    for number, record in enumerate(records):
        corners = record.boxes / np.tile(record.shape[::-1], 2)
        rows = np.column_stack([record.labels, (corners[:, :2] + corners[:, 2:]) / 2, to_xywh(corners)[:, 2:]])
        np.savetxt(root / split / f"labels/{number}.txt", rows[~record.ignored], "%.6g")


def write_coco(root: Path, records: Sequence[ImageAnnotation]) -> None:
    link_images(root / "train", records)
    content = dict(
        images=[dict(id=number, file_name=f"{number}.jpg") for number in range(len(records))],
        categories=[dict(id=label, name=str(label)) for label in range(10)],
        annotations=[
            dict(image_id=number, category_id=label, bbox=box)
            for number, record in enumerate(records)
            for label, box in zip(record.labels.tolist(), to_xywh(record.boxes).tolist())
            if label >= 0
        ],
    )
    (root / "train.json").write_text(json.dumps(content))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a VisDrone folder, whose training images are repeated as needed")
    records = open_dataset(parser.parse_args().data).read_whole("train").records
    table = []
    for write in (write_visdrone, write_yolo, write_coco):
        seconds = []
        for count in (VISDRONE_IMAGES, 10 * VISDRONE_IMAGES):
            with tempfile.TemporaryDirectory() as scratch:
                write(Path(scratch), list(islice(cycle(records), count)))
                started = time.perf_counter()
                source = open_dataset(scratch)
                source.read_whole("train").for_training()
                seconds.append(time.perf_counter() - started)
        table.append([source.layout, *seconds])
    print(tabulate(table, ["seconds", f"{VISDRONE_IMAGES:,} images", f"{10 * VISDRONE_IMAGES:,}"], floatfmt=".1f"))


if __name__ == "__main__":
    main()
