"""Score and time tiling beside SAHI, which must be installed, on frames cut from nine validation images each."""

import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from peer import parser_for, write_both
from sahi import AutoDetectionModel
from sahi.predict import get_sliced_prediction
from tabulate import tabulate

from mmdrone import Detector
from mmdrone.datasets.layouts import open_dataset
from mmdrone.evaluation.coco import score_coco
from mmdrone.io.images import read_view
from mmdrone.io.results import VISDRONE_CLASSES
from mmdrone.structures.annotations import ImageAnnotation
from mmdrone.structures.detections import Detections
from mmdrone.structures.tiles import crop_annotation, crop_image

HEIGHT, WIDTH, ACROSS = 765, 1360, 3
Find = Callable[[np.ndarray], Detections]


def join(records: list[ImageAnnotation]) -> tuple[np.ndarray, ImageAnnotation]:
    rows = [np.hstack(list(map(read_view, records[row * ACROSS :][:ACROSS]))) for row in range(ACROSS)]
    corners = [(number % ACROSS * WIDTH, number // ACROSS * HEIGHT) * 2 for number in range(len(records))]
    boxes = np.concatenate([record.boxes + corner for record, corner in zip(records, corners)])
    columns = {
        name: np.concatenate([getattr(record, name) for record in records]) for name in ("labels", "ignored", "lines")
    }
    return np.vstack(rows), replace(records[0], shape=(ACROSS * HEIGHT, ACROSS * WIDTH), boxes=boxes, **columns)  # type: ignore[arg-type]


def with_mmdrone(weights: Path, score: float, tile: int) -> Find:
    detector = Detector(weights, score, tile=tile)

    def find(image: np.ndarray) -> Detections:
        found = detector(image)
        return Detections(found.xyxy.astype(float), found.confidence.astype(float), found.class_id)

    return find


def with_sahi(weights: Path, score: float, tile: int) -> Find:
    device, threads = "cuda:0" if torch.cuda.is_available() else "cpu", torch.get_num_threads()
    model = AutoDetectionModel.from_pretrained("ultralytics", str(weights), confidence_threshold=score, device=device)

    def find(image: np.ndarray) -> Detections:
        torch.set_num_threads(threads)  # left alone, Ultralytics keeps one core free
        result = get_sliced_prediction(np.ascontiguousarray(image[..., ::-1]), model, tile, tile, 0.2, 0.2, verbose=0)
        rows = [[*one.bbox.to_xyxy(), one.score.value, one.category.id] for one in result.object_prediction_list]
        table = np.array(rows, dtype=float).reshape(-1, 6)
        return Detections(table[:, :4], table[:, 4], table[:, 5].astype(int))

    return find


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--score", type=float, default=0.25)
    parser.add_argument("--tiles", type=int, nargs="+", default=[640, 1360])
    parser.add_argument(
        "--frame", type=int, nargs=2, default=[3840, 2160], help="its width and height, at most 4080 2295"
    )
    args = parser.parse_args()
    records = [
        record for record in open_dataset(args.data).read_whole("val").records if record.shape == (HEIGHT, WIDTH)
    ]
    count = len(records) // ACROSS**2
    images, truths = zip(*(join(records[start::count][: ACROSS**2]) for start in range(count)))
    window = 0, 0, args.frame[0], args.frame[1]
    images = tuple(np.ascontiguousarray(crop_image(image, window)) for image in images)
    truths, table = tuple(crop_annotation(truth, window) for truth in truths), []
    with tempfile.TemporaryDirectory() as scratch:
        ours, theirs = write_both(args.state_dict, Path(scratch))
        makers = dict(mmdrone=partial(with_mmdrone, ours), SAHI=partial(with_sahi, theirs))
        rows = [("mmdrone", 0), ("mmdrone", "auto"), *((name, tile) for tile in args.tiles for name in makers)]
        makers["drone_yolo"] = partial(with_mmdrone, Path("drone_yolo"))
        for name, tile in [*rows, ("drone_yolo", "auto")]:
            find, found, seconds = makers[name](args.score, tile), [], []
            for image in images:
                started = time.perf_counter()
                found.append(find(image))
                seconds.append(time.perf_counter() - started)
            score = score_coco(truths, found, VISDRONE_CLASSES, cap=5000).overall
            table.append([name, tile or "none", np.median(seconds), score["AP50"], score["AP"]])
    print(f"{count} frames\n" + tabulate(table, ["", "tile", "s a frame", "COCO AP50", "AP"], floatfmt=".2f"))


if __name__ == "__main__":
    main()
