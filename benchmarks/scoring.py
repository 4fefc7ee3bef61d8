"""Time each scorer, and `mmdrone score`, beside pycocotools, on real detections and on ten times as many."""

import argparse
import contextlib
import io
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from tabulate import tabulate

from mmdrone.datasets.layouts import open_dataset
from mmdrone.evaluation.protocols import score_split
from mmdrone.evaluation.result_reader import read_results
from mmdrone.structures.annotations import Split
from mmdrone.structures.boxes import to_xywh
from mmdrone.structures.detections import Detections


def best_seconds(work: Callable[[], object], repeats: int = 5) -> float:
    return min(timeit.repeat(work, number=1, repeat=repeats))


def with_pycocotools(split: Split, detections: Sequence[Detections]) -> None:
    objects = [
        (image, label, box)
        for image, record in enumerate(split.records)
        for label, box in zip(record.labels.tolist(), to_xywh(record.boxes).tolist())
        if label >= 0
    ]
    rows = [
        np.column_stack([np.full(len(found.scores), image), to_xywh(found.boxes), found.scores, found.labels])
        for image, found in enumerate(detections)
    ]
    with contextlib.redirect_stdout(io.StringIO()):
        truth = COCO()
        truth.dataset = dict(
            images=[dict(id=image) for image in range(len(detections))],
            categories=[dict(id=label) for label in range(len(split.classes))],
            annotations=[
                dict(id=number, image_id=image, category_id=label, bbox=box, area=box[2] * box[3], iscrowd=0)
                for number, (image, label, box) in enumerate(objects, start=1)
            ],
        )
        truth.createIndex()
        evaluation = COCOeval(truth, truth.loadRes(np.vstack(rows)), "bbox")
        evaluation.evaluate()
        evaluation.accumulate()


def measure(data: Path, results: Path) -> dict[str, float]:
    split = open_dataset(data).read("val")
    detections = read_results(results, split).detections
    seconds = {name: best_seconds(partial(score_split, split, detections, name)) for name in split.protocols}
    # WiderPerson's scorer gets the same boxes as one class, with subsets by height.
    tall = [replace(r, subsets=r.boxes[:, 3:] - r.boxes[:, 1:2] >= (100, 50, 20)) for r in split.records]
    people = [replace(found, labels=0 * found.labels) for found in detections]
    one_class = replace(split, records=tall, classes=("person",))
    seconds["widerperson"] = best_seconds(partial(score_split, one_class, people, "widerperson"))
    command = [Path(sys.executable).with_name("mmdrone"), "score", data, results]
    seconds["mmdrone score, all three protocols"] = best_seconds(partial(subprocess.check_output, command))
    seconds["pycocotools"] = best_seconds(partial(with_pycocotools, split, detections), repeats=1)
    return dict(detections=sum(len(found.scores) for found in detections), **seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a VisDrone folder")
    parser.add_argument("results", type=Path, help="VisDrone result files for its val split")
    args = parser.parse_args()
    val = open_dataset(args.data).splits["val"]
    with tempfile.TemporaryDirectory() as scratch:
        larger = Path(scratch, val.name)
        for source, name in (
            (val / "images", "images"),
            (val / "annotations", "annotations"),
            (args.results, "results"),
        ):
            (larger / name).mkdir(parents=True)
            for path in source.iterdir():
                for copy in range(10):
                    (larger / name / f"{copy}{path.name}").symlink_to(path.resolve())
        once, tenfold = measure(args.data, args.results), measure(larger, larger / "results")
    print(tabulate([(name, once[name], tenfold[name]) for name in once], ["seconds", "x 1", "x 10"], floatfmt=".2f"))


if __name__ == "__main__":
    main()
