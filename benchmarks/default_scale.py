"""Score the default choice of tiles against tiling and not tiling, and count second boxes on one object.

The weights are a YOLO11n of 640 px. Their scale is unknown for frames of nine images, and for enlarged images it is
recorded as that of a 640 px export.
"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from tabulate import tabulate
from tiling import join

from mmdrone import Detector, load_split
from mmdrone.cli import main as mmdrone
from mmdrone.data.window_stats import object_sides
from mmdrone.engine.weights import read_checkpoint, write_weights
from mmdrone.evaluation.coco import score_coco
from mmdrone.evaluation.matches import match_detections
from mmdrone.io.images import read_view
from mmdrone.io.results import VISDRONE_CLASSES
from mmdrone.structures.annotations import ImageAnnotation
from mmdrone.structures.boxes import iou_or_iof

ENLARGED = 3840, 2160


def row(name: str, weights: Path | str, tile: int, images: list[np.ndarray], truths: list[ImageAnnotation]) -> list:
    """The COCO AP50 by default, untiled and tiled, and the default's share of second boxes."""
    found = [[own for _, own in Detector(weights, tile=one).predict(images)] for one in ("auto", 0, tile)]  # type: ignore[arg-type]
    scores = [score_coco(truths, own, VISDRONE_CLASSES, cap=5000).overall["AP50"] for own in found]
    second = total = 0
    for matches in map(match_detections, truths, found[0]):
        for box in matches.found.boxes[matches.partners < 0]:
            second += bool((iou_or_iof(matches.objects.boxes, box[None], np.array(False)) >= 0.5).any())
        total += len(matches.found)
    return [name, *scores, 100 * second / total]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a VisDrone folder")
    parser.add_argument("state_dict", help="of Ultralytics' YOLO11n, trained on VisDrone")
    args = parser.parse_args()
    everything = load_split(args.data).records
    records = [record for record in everything if record.shape == (765, 1360)]
    nines, truths = map(list, zip(*(join(records[start::12][:9]) for start in range(0, 12, 2))))
    some, zoom = records[::9], ENLARGED[0] / 1360
    enlarged = [cv2.resize(read_view(record), ENLARGED) for record in some]
    with tempfile.TemporaryDirectory() as scratch:
        mmdrone(["convert", "yolo11", args.state_dict, "--out", str(converted := Path(scratch, "a.safetensors"))])
        stored, known = read_checkpoint(converted), dict(shrink=1, object_size=np.median(object_sides(everything, 640)))
        write_weights(exported := Path(scratch, "b.safetensors"), stored["state_dict"], stored["meta"] | known)
        table = [
            row("converted, nine images in a frame", converted, 640, nines, truths),
            row(
                "640 px export, enlarged to 4K",
                exported,
                640,
                enlarged,
                [replace(one, boxes=one.boxes * zoom) for one in some],
            ),
            row("drone_yolo, nine images in a frame", "drone_yolo", 1360, nines, truths),
        ]
    print(tabulate(table, ["", "default", "untiled", "tiled", "% second boxes"], floatfmt=".1f"))


if __name__ == "__main__":
    main()
