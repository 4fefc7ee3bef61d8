"""Score and time tracking beside Ultralytics' BoT-SORT, with the same weights. It and TrackEval must be installed.

The videos move a virtual camera over validation images, so their truth is exact. Boxes in ignored regions, and objects
of which under half is in view, count for neither side.
"""

import argparse
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import torch
from peer import parser_for, write_both
from tabulate import tabulate
from trackeval.metrics import CLEAR, Identity
from ultralytics import YOLO

from mmdrone import Detector, Tracker, load_split
from mmdrone.io.images import read_view
from mmdrone.io.video import VideoWriter
from mmdrone.structures.annotations import ImageAnnotation
from mmdrone.structures.boxes import iou_or_iof, to_corners, to_xywh
from mmdrone.structures.frame import FrameTime
from mmdrone.utils.defaults import DEFAULT_DETECT_FPS

SIZE, FRAMES = np.array([960, 540]), 150
COLUMNS = "counted", "true ones found", "ratio", "IDF1", "id switches"
Boxes = tuple[np.ndarray, np.ndarray]  # ids and boxes in one frame


def fly(record: ImageAnnotation, seed: int, path: Path) -> list[tuple[Boxes, np.ndarray]]:
    """Write a flight that pans away and back, turns, zooms and shakes. Return each frame's true and ignored boxes."""
    image, random, truth, writer = read_view(record), np.random.default_rng(seed), [], None
    size, side = np.array(record.shape[::-1]), random.choice([-1, 1])
    corners = record.boxes[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 4, 2)
    for number in range(FRAMES):
        phase = 2 * np.pi * number / FRAMES
        center = size * (0.5 + side * 0.18 * np.cos(phase), 0.55 + 0.06 * np.sin(phase)) + random.normal(0, 2, 2)
        matrix = cv2.getRotationMatrix2D(
            center.tolist(), 10 * np.sin(phase), SIZE[0] / size[0] * (1.7 + 0.25 * np.sin(2 * phase))
        )
        matrix[:, 2] += SIZE / 2 - center
        frame, moment = cv2.warpAffine(image, matrix, SIZE.tolist()), FrameTime(number + 1, None, None, Fraction(30))
        writer = writer or VideoWriter(path, frame, moment)
        writer.write(frame, moment)
        moved = corners @ matrix[:, :2].T + matrix[:, 2]
        boxes = np.hstack([moved.min(1), moved.max(1)])
        clipped = boxes.clip(0, np.tile(SIZE, 2))
        shown = to_xywh(clipped)[:, 2:].prod(1) / to_xywh(boxes)[:, 2:].prod(1).clip(1)
        counted = (shown >= 0.5) & ~record.ignored
        truth.append(((np.flatnonzero(counted), clipped[counted]), clipped[(shown > 0) & ~counted]))
    assert writer is not None
    writer.close()
    return truth


def overlaps(first: np.ndarray, second: np.ndarray, as_share: bool = False) -> np.ndarray:
    pairs = np.repeat(first, len(second), 0), np.tile(second, (len(first), 1))
    return iou_or_iof(*pairs, np.array(as_share)).reshape(len(first), len(second))


def score(truth: list[tuple[Boxes, np.ndarray]], tracked: list[Boxes]) -> Counter[str]:
    true_ids, own_ids, similarities = (list[np.ndarray]() for _ in range(3))
    for ((objects, true_boxes), ignored), (ids, boxes) in zip(truth, tracked):
        iou = overlaps(true_boxes, boxes)
        kept = (iou.max(0, initial=0) >= 0.5) | (overlaps(boxes, ignored, True).max(1, initial=0) < 0.5)
        true_ids, own_ids, similarities = [*true_ids, objects], [*own_ids, ids[kept]], [*similarities, iou[:, kept]]
    data: dict = dict(similarity_scores=similarities, num_timesteps=len(truth))
    for name, frames in dict(gt=true_ids, tracker=own_ids).items():
        known = np.unique(np.concatenate(frames))
        data |= {
            f"{name}_ids": [np.searchsorted(known, ids) for ids in frames],
            f"num_{name}_ids": len(known),
            f"num_{name}_dets": sum(map(len, frames)),
        }
    figures = CLEAR(dict(PRINT_CONFIG=False)).eval_sequence(data) | Identity(dict(PRINT_CONFIG=False)).eval_sequence(
        data
    )
    found = {one for objects, iou in zip(true_ids, similarities) for one in objects[iou.max(1, initial=0) >= 0.5]}
    return Counter(
        {key: figures[key] for key in ("IDTP", "IDFP", "IDFN", "IDSW")}
        | dict(counted=data["num_tracker_ids"], found=len(found))
    )


def figures_of(total: Counter[str]) -> list[float]:
    idf1 = 200 * total["IDTP"] / (2 * total["IDTP"] + total["IDFP"] + total["IDFN"])
    return [total["counted"], total["found"], total["counted"] / total["found"], idf1, total["IDSW"]]


def with_mmdrone(detector: Detector, video: object, detect_fps: float = DEFAULT_DETECT_FPS) -> list[Boxes]:
    tracker = Tracker(detector, detect_fps=detect_fps)
    frames = [found for _, found in tracker(video)]
    final, tracked = tracker.final_ids(), []
    for found in frames:
        ids, rows = np.unique([final.get(track, (0,))[0] for track in found.data["track"].tolist()], return_index=True)
        tracked.append((ids[ids > 0].astype(int), found.boxes[rows[ids > 0]]))
    return tracked


def with_peer(model: YOLO, video: Path) -> list[Boxes]:
    results = (result.boxes.cpu() for result in model.track(video, tracker="botsort.yaml", stream=True, verbose=False))
    return [
        (one.id.int().numpy(), one.xyxy.double().numpy()) if one.is_track else (np.empty(0, int), np.empty((0, 4)))
        for one in results
    ]


def real_videos(detector: Detector, folder: Path) -> Iterator[list]:
    """The share of the frames in which `detector` finds the labelled vehicle that one id covers."""
    for video in sorted(folder.glob("*.mp4")):
        truth = to_corners(np.loadtxt(video.with_name(f"{video.stem}_gt.txt"), delimiter=","))
        detected = [
            overlaps(box[None], found.boxes).max(initial=0) >= 0.5
            for box, (_, found) in zip(truth, detector.predict(video))
        ]
        ids = [
            own[overlaps(box[None], boxes)[0] >= 0.5].tolist()
            for box, (own, boxes) in zip(truth, with_mmdrone(detector, video))
        ]
        covered = Counter(one for own, seen in zip(ids, detected) if seen for one in own)
        yield [video.name, len(truth), sum(detected), 100 * max(covered.values(), default=0) / max(sum(detected), 1)]


def main() -> None:
    parser: argparse.ArgumentParser = parser_for(__doc__)
    parser.add_argument(
        "--images", type=int, nargs="+", default=[30, 55, 80, 105, 130], help="the validation images' numbers"
    )
    parser.add_argument("--real", type=Path, help="also follow the labelled vehicles of this folder, with drone_yolo")
    parser.add_argument("--alone", action="store_true", help="without the peer")
    args = parser.parse_args()
    records, threads = load_split(args.data).records, torch.get_num_threads()
    with tempfile.TemporaryDirectory() as scratch:
        ours, theirs = write_both(args.state_dict, Path(scratch))
        runs: dict = dict(mmdrone=partial(with_mmdrone, Detector(ours)))
        runs["mmdrone, detecting in every frame"] = partial(runs["mmdrone"], detect_fps=np.inf)
        if not args.alone:
            runs["Ultralytics"] = partial(with_peer, YOLO(theirs))
        totals = {name: Counter[str]() for name in runs}
        for number in args.images:
            truth = fly(records[number], number, video := Path(scratch, f"{number}.mp4"))
            for name, run in runs.items():
                started, tracked = time.perf_counter(), run(video)
                if number != args.images[0]:  # the first warms up
                    totals[name].update(milliseconds=round(1000 * (time.perf_counter() - started)), frames=FRAMES)
                totals[name].update(score(truth, tracked))
                torch.set_num_threads(threads)  # left alone, the peer keeps one core free
    rows = [
        [name, *figures_of(own), 1000 * own["frames"] / max(own["milliseconds"], 1)] for name, own in totals.items()
    ]
    print(tabulate(rows, ["", *COLUMNS, "frames/s"], floatfmt=".2f"))
    if args.real:
        print(
            tabulate(
                real_videos(Detector("drone_yolo"), args.real),
                ["", "frames", "detected", "% under one id"],
                floatfmt=".1f",
            )
        )


if __name__ == "__main__":
    main()
