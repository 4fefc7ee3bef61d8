"""A data set's statistics and problems, for `mmdrone data`."""

import math
import random
from collections.abc import Sequence
from typing import Any

import numpy as np
from PIL import Image
from tabulate import tabulate

from mmdrone.datasets.reader import DatasetReader
from mmdrone.errors import UserError
from mmdrone.io.images import read_view
from mmdrone.io.visualization import draw_labels, make_grid
from mmdrone.structures.annotations import ImageAnnotation, InvalidSample, Problem, Split
from mmdrone.structures.letterbox import SIZE_STEP
from mmdrone.structures.pixel_format import DEFAULT_PIXELS, PixelFormat
from mmdrone.utils.progress import progress_bar
from mmdrone.utils.threads import FRAME_THREADS, thread_map

PERCENTILES = (10, 25, 50, 75, 90)
TINY = 8
# A rule of thumb: three objects in four should be at least this many pixels across.
COMFORTABLE = 10
USUAL_SIZE, LARGEST_SIZE = 640, 1536
SHEET_COLUMNS, SHEET_ROWS, CELL = 2, 3, 960


def read_splits(reader: DatasetReader, pixels: PixelFormat = DEFAULT_PIXELS) -> tuple[list[Split], list[str]]:
    """Return each split as training would clean it, and the reason for each that cannot be read at all."""
    splits, failures = [], list(reader.missing_splits.values())
    for name in reader.splits:
        try:
            splits.append(reader.read_whole(name).with_pixels(pixels).for_training())
        except UserError as error:
            failures.append(str(error))
    if not splits:
        raise UserError("\n".join(failures))
    with progress_bar(sum(len(split.records) for split in splits), "image") as bar:
        for split in splits:
            for problem in thread_map(
                _decoding_problem, split.records, FRAME_THREADS, lambda one: 3 * math.prod(one.shape)
            ):
                split.left_out += [problem] if problem else []
                bar.update()
    return splits, failures


def _decoding_problem(record: ImageAnnotation) -> Problem | None:
    try:
        read_view(record)
    except InvalidSample as error:
        return error.problem
    return None


def object_sizes(records: Sequence[ImageAnnotation], image_size: int) -> dict[str, Any]:
    """Summarize the objects' sizes at `image_size`, as the root of their area in pixels, and recommend a size."""
    sides = (np.diff(record.boxes[~record.ignored].reshape(-1, 2, 2), axis=1) / max(record.shape) for record in records)
    shares = np.sqrt(np.concatenate(list(sides)).prod((1, 2)))
    if not len(shares):
        return dict(image_size=image_size)
    native = np.median([max(record.shape) for record in records])
    wanted = max(COMFORTABLE / np.percentile(shares, 25), USUAL_SIZE)
    return dict(
        image_size=image_size,
        size_percentiles=dict(zip(PERCENTILES, np.percentile(shares * image_size, PERCENTILES).tolist())),
        percent_tiny=100 * float((shares * image_size < TINY).mean()),
        recommended_size=max(2, math.ceil(min(wanted, native, LARGEST_SIZE) / SIZE_STEP)) * SIZE_STEP,
    )


def summarize_data(
    reader: DatasetReader, splits: Sequence[Split], failures: Sequence[str], image_size: int
) -> dict[str, Any]:
    measured = [split for split in splits if split.name == "train"] or splits
    return dict(
        layout=reader.layout,
        classes=reader.classes,
        splits={
            split.name: dict(
                images=len(split.records),
                empty_images=sum(bool(record.ignored.all()) for record in split.records),
                objects=int(split.class_counts().sum()),
                ignored=sum(int(record.ignored.sum()) for record in split.records),
                by_class=dict(zip(split.classes, split.class_counts().tolist())),
                notes=split.notes if split.labelled else [*split.notes, "no labels"],
            )
            for split in splits
        },
        holds_out_val=reader.divided is not None,
        **object_sizes([record for split in measured for record in split.records], image_size),
        problems=[
            *failures,
            *(str(problem) for split in splits for problem in (*split.problems, *split.remarks)),
            *map(str, reader.remarks),
        ],
    )


def format_summary(summary: dict[str, Any]) -> str:
    splits = summary["splits"]
    totals = dict(images="images", empty_images="images without objects", ignored="ignored regions", objects="objects")
    rows = [[title, *(f"{split[key]:,}" for split in splits.values())] for key, title in totals.items()]
    rows += [
        [f"- {name}", *(f"{split['by_class'][name]:,}" for split in splits.values())] for name in summary["classes"]
    ]
    alignment = ["left"] + ["right"] * len(splits)
    lines = [tabulate(rows, [f"{summary['layout']} data", *splits], disable_numparse=True, colalign=alignment), ""]
    lines += [f"{name}: {note}" for name, split in splits.items() for note in split["notes"]]
    if summary["holds_out_val"]:
        lines.append("There is no val split, so training holds out a part of the images.")
    if "recommended_size" in summary:
        sizes = ", ".join(f"{share}% under {size:.0f}" for share, size in summary["size_percentiles"].items())
        lines.append(f"Object sizes in pixels, at input size {summary['image_size']}: {sizes}.")
        lines.append(
            f"{summary['percent_tiny']:.0f}% are under {TINY} px. Recommended: --size {summary['recommended_size']}"
        )
    return "\n".join([*lines, "", f"Problems: {len(summary['problems']):,}", *summary["problems"]])


def draw_samples(splits: Sequence[Split]) -> Image.Image:
    """Draw a seeded choice of labelled images, each with its file's name."""
    classes = splits[0].classes
    records = [record for split in splits for record in split.records]
    records = [record for record in records if len(record.boxes)] or records
    cells = []
    for record in random.Random(0).sample(records, min(len(records), SHEET_COLUMNS * SHEET_ROWS)):
        try:
            image = read_view(record)
        except InvalidSample:
            image = np.zeros((*record.shape, 3), dtype=np.uint8)
        cells.append(draw_labels(image, record.boxes, record.labels, record.ignored, classes, record.path.name, CELL))
    return make_grid(cells, SHEET_COLUMNS)
