"""One image's detections as VisDrone, COCO or YOLO results."""

from collections.abc import Sequence

import numpy as np

from mmdrone.structures.boxes import to_xywh
from mmdrone.structures.detections import Detections

VISDRONE_CLASSES = (
    "pedestrian",
    "people",
    "bicycle",
    "car",
    "van",
    "truck",
    "tricycle",
    "awning-tricycle",
    "bus",
    "motor",
)
VISDRONE_OTHERS = 11

# VisDrone's toolkit stops on an empty file, and does not score this category.
VISDRONE_FILLER = f"0,0,1,1,0,{VISDRONE_OTHERS},-1,-1\n"


def visdrone_text(found: Detections, ids: Sequence[int | str | None]) -> str:
    rows = (f"{format_box(box, ',')},{score:.8g},{category},-1,-1\n" for box, score, category in _rows(found, ids))
    return "".join(rows) or VISDRONE_FILLER


def coco_entries(
    found: Detections, ids: Sequence[int | str | None], classes: Sequence[str], image: int | str
) -> list[dict]:
    """COCO's four keys, and the class's name, which other tools pass over."""
    names = dict(zip(ids, classes))
    return [
        dict(
            image_id=image,
            category_id=category,
            category_name=names[category],
            bbox=[round(value, 3) for value in box],
            score=score,
        )
        for box, score, category in _rows(found, ids)
    ]


def yolo_text(found: Detections, shape: Sequence[int]) -> str:
    shares = found.boxes / np.tile(shape[1::-1], 2)
    rows = np.column_stack([(shares[:, :2] + shares[:, 2:]) / 2, shares[:, 2:] - shares[:, :2], found.scores]).tolist()
    return "".join(f"{label} {' '.join(f'{value:.6f}' for value in row)}\n" for label, row in zip(found.labels, rows))


def _rows(found: Detections, ids: Sequence[int | str | None]) -> list[tuple]:
    """List each box as x, y, width and height with its score and id. A class without an id is left out."""
    rows = zip(to_xywh(found.boxes).tolist(), found.scores.tolist(), (ids[label] for label in found.labels))
    return [row for row in rows if row[-1] is not None]


def format_box(box: Sequence[float], separator: str) -> str:
    return separator.join(f"{value:.3f}" for value in box)
