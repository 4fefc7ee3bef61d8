"""Writing detections in the format that the data set's benchmark takes."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mmdrone.datasets.records import Split, to_xywh
from mmdrone.datasets.visdrone import OTHERS
from mmdrone.errors import UserError
from mmdrone.evaluation.scores import Detections
from mmdrone.evaluation.widerperson import pedestrian_label

# VisDrone's toolkit stops on an empty file, and does not score this category.
VISDRONE_FILLER = f"0,0,1,1,0,{OTHERS},-1,-1\n"


def check_result_folder(folder: Path) -> None:
    """Result files are named as annotation files are, and would replace them."""
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise UserError(f"results go into a new or empty folder, which {folder} is not")


def write_results(folder: Path, split: Split, detections: Sequence[Detections]) -> str:
    """Return a line that says where they are."""
    check_result_folder(folder)
    folder.mkdir(parents=True, exist_ok=True)
    ids, entries = [split.category_ids.get(name) for name in split.classes], []
    for record, unsorted in zip(split.records, detections, strict=True):
        found, path = unsorted.best_first(), folder / f"{record.path.stem}.txt"
        if split.result_format == "visdrone":
            path.write_text(visdrone_text(found, ids))
        elif split.result_format == "widerperson":
            people = found.take(found.labels == pedestrian_label(split.classes))
            lines = (f"{_join(box, ' ')} {score:.8g}\n" for box, score in zip(people.boxes, people.scores))
            path.write_text(f"{len(people.scores)}\n{''.join(lines)}")
        else:
            entries += coco_entries(found, ids, record.path.stem if record.coco_id is None else record.coco_id)
    if split.result_format == "coco":
        (folder / "results.json").write_text(json.dumps(entries), encoding="ascii")
    return f"Results  {folder}, in {split.result_format} format"


def visdrone_text(found: Detections, ids: Sequence[int | str | None]) -> str:
    rows = (f"{_join(box, ',')},{score:.8g},{category},-1,-1\n" for box, score, category in _rows(found, ids))
    return "".join(rows) or VISDRONE_FILLER


def coco_entries(found: Detections, ids: Sequence[int | str | None], image: int | str) -> list[dict]:
    return [
        dict(image_id=image, category_id=category, bbox=[round(value, 3) for value in box], score=score)
        for box, score, category in _rows(found, ids)
    ]


def yolo_text(found: Detections, shape: Sequence[int]) -> str:
    shares = found.boxes / np.tile(shape[1::-1], 2)
    rows = np.column_stack([(shares[:, :2] + shares[:, 2:]) / 2, shares[:, 2:] - shares[:, :2], found.scores]).tolist()
    return "".join(f"{label} {' '.join(f'{value:.6f}' for value in row)}\n" for label, row in zip(found.labels, rows))


def _rows(found: Detections, ids: Sequence[int | str | None]) -> list[tuple]:
    """A class that a split's COCO file lacks has no id to be written under."""
    rows = zip(to_xywh(found.boxes).tolist(), found.scores.tolist(), (ids[label] for label in found.labels))
    return [row for row in rows if row[-1] is not None]


def _join(box: Sequence[float], separator: str) -> str:
    return separator.join(f"{value:.3f}" for value in box)
