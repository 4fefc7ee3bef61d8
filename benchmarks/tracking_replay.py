"""Score tracking on real motion, at several detection rates, by replaying UAVDT's labels as a noisy detector's boxes.

There are no pictures, so the camera's motion is unknown to the tracker. TrackEval and Ultralytics must be installed.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

import numpy as np
from tabulate import tabulate

from mmdrone import Detector
from mmdrone.inference.backends.base import Backend
from mmdrone.structures.boxes import to_corners
from mmdrone.structures.detections import Detections
from mmdrone.structures.frame import Frame, FrameTime
from mmdrone.structures.meta import Complexity, ModelMeta
from mmdrone.structures.nms import NMSConfig
from tracking import COLUMNS, figures_of, score, with_mmdrone

SHAPE = 540, 1024
MISSED, NOISE = 0.1, 0.04  # the share of boxes that are dropped, and the error of each side as a share of the size


class ReplayBackend(Backend):
    """Gives the boxes of the frame whose number fills the image's first two bands."""

    def __init__(self, boxes: Sequence[np.ndarray]) -> None:
        super().__init__(ModelMeta(("car",), max(SHAPE), 1.0, Complexity(0, 0, 0), {}), "replay")
        self.boxes = boxes

    def detect(self, images: Sequence[np.ndarray], nms: NMSConfig) -> list[Detections]:
        return [self.replay(256 * int(image[0, 0, 0]) + int(image[0, 0, 1])) for image in images]

    def replay(self, number: int) -> Detections:
        random, boxes = np.random.default_rng(number), self.boxes[number]
        boxes = boxes + random.normal(0, NOISE, boxes.shape) * np.tile(boxes[:, 2:] - boxes[:, :2], 2)
        found = Detections(boxes, random.uniform(0.3, 0.9, len(boxes)), np.zeros(len(boxes), np.int64))
        return found.take(random.random(len(boxes)) > MISSED).sorted_by_score()


def blank_frame(number: int) -> Frame:
    image = np.zeros((*SHAPE, 3), np.uint8)
    image[0, 0, :2] = divmod(number, 256)
    return Frame(image, time=FrameTime(number + 1, None, None, Fraction(30)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, help="a folder of UAVDT's *_gt_whole.txt files")
    parser.add_argument("--detect-fps", type=float, nargs="+", default=[30, 15, 10])
    parser.add_argument("--frames", type=int, default=300, help="of each sequence")
    args = parser.parse_args()
    totals = {rate: Counter[str]() for rate in args.detect_fps}
    for path in sorted(args.labels.glob("*_gt_whole.txt")):
        table = np.loadtxt(path, delimiter=",")
        by_frame = [table[table[:, 0] == number + 1] for number in range(min(int(table[:, 0].max()), args.frames))]
        boxes = [to_corners(rows[:, 2:6]) for rows in by_frame]
        truth = [((rows[:, 1].astype(int), own), np.empty((0, 4))) for rows, own in zip(by_frame, boxes)]
        for rate, total in totals.items():
            frames = map(blank_frame, range(len(boxes)))
            total.update(score(truth, with_mmdrone(Detector(ReplayBackend(boxes), tile=0), frames, rate)))
    print(
        tabulate(
            [[rate, *figures_of(total)] for rate, total in totals.items()], ["detect_fps", *COLUMNS], floatfmt=".2f"
        )
    )


if __name__ == "__main__":
    main()
