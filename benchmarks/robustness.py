"""Weights at other altitudes and angles: AP50 by input size, buses that span half the frame, and cars from above.

The last two use `Detector`'s defaults. An object counts as found if a box of any class has an IoU over 0.5 with it.
"""

import argparse
import csv
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tabulate import tabulate

from mmdrone import Detector, evaluate, load_split
from mmdrone.io.images import read_view
from mmdrone.io.results import VISDRONE_CLASSES
from mmdrone.structures.annotations import ImageAnnotation
from mmdrone.structures.boxes import iou_or_iof
from mmdrone.structures.tiles import crop_image

BUSES = 20


def matched(objects: np.ndarray, boxes: np.ndarray) -> int:
    """How many of the `objects` have a box."""
    return sum(any(iou_or_iof(boxes, np.tile(one, (len(boxes), 1)), np.array(False)) > 0.5) for one in objects)


def buses_found(detector: Detector, records: Sequence[ImageAnnotation]) -> int:
    """Crop a square of twice its long side around each of the largest buses."""
    bus = VISDRONE_CLASSES.index("bus")
    buses = [(box, record) for record in records for box in record.boxes[(record.labels == bus) & ~record.ignored]]
    found = 0
    for box, record in sorted(buses, key=lambda pair: -(pair[0][2:] - pair[0][:2]).prod())[:BUSES]:
        side, size = round(2 * (box[2:] - box[:2]).max()), np.array(record.shape[::-1])
        left, top = ((box[:2] + box[2:] - side) / 2).clip(0, (size - side).clip(0)).astype(int).tolist()
        crop = crop_image(read_view(record), (left, top, left + side, top + side))
        found += matched(box[None], detector(crop).xyxy + (left, top) * 2)
    return found


def cars_found(detector: Detector, folder: Path) -> tuple[int, int, int]:
    """Return the cars found, all cars, and all other boxes, second boxes on a car included."""
    with (folder / "cars.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    found = boxes = 0
    for name in sorted({row["file"] for row in rows}):
        cars = np.array([[row[key] for key in ("x1", "y1", "x2", "y2")] for row in rows if row["file"] == name], float)
        detections = detector(folder / name)
        found, boxes = found + matched(cars, detections.xyxy), boxes + len(detections)
    return found, len(rows), boxes - found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a VisDrone folder")
    parser.add_argument("photos", type=Path, help="photos from above, with cars.csv of file, x1, y1, x2 and y2")
    parser.add_argument("weights", nargs="+", type=Path)
    parser.add_argument("--sizes", type=int, nargs="*", default=[512, 640, 768, 1024, 1280])
    args = parser.parse_args()
    table, split = [], load_split(args.data)
    for weights in args.weights:
        sized = (Detector(weights, size=size, precision="fp32") for size in args.sizes)
        scores = [evaluate(detector, split, ["visdrone"]).scores for detector in sized]
        detector = Detector(weights)
        found, cars, others = cars_found(detector, args.photos)
        by_size = [figures["visdrone/AP50"] for figures in scores]
        table.append([weights, *by_size, buses_found(detector, split.records), f"{found} of {cars}", others])
    headers = ["weights", *(f"AP50 at {size}" for size in args.sizes), f"of {BUSES} buses", "cars", "other boxes"]
    print(tabulate(table, headers, floatfmt=".1f"))


if __name__ == "__main__":
    main()
