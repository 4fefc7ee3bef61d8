"""Writing detections in the format that the data set's benchmark takes."""

import json
from collections.abc import Sequence
from pathlib import Path

from mmdrone.errors import UserError
from mmdrone.evaluation.widerperson import pedestrian_label
from mmdrone.io.results import coco_entries, format_box, visdrone_text
from mmdrone.structures.annotations import Split
from mmdrone.structures.detections import Detections


def check_result_folder(folder: Path) -> None:
    """Refuse a folder that holds files: results are named as annotations are, and would replace them."""
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise UserError(f"results go into a new or empty folder, which {folder} is not")


def write_results(folder: Path, split: Split, detections: Sequence[Detections]) -> str:
    """Write a split's detections in its benchmark's format, and return a line that says where."""
    check_result_folder(folder)
    folder.mkdir(parents=True, exist_ok=True)
    ids, entries = [split.category_ids.get(name) for name in split.classes], []
    for record, unsorted in zip(split.records, detections, strict=True):
        found, path = unsorted.sorted_by_score(), folder / f"{record.path.stem}.txt"
        if split.result_format == "visdrone":
            path.write_text(visdrone_text(found, ids))
        elif split.result_format == "widerperson":
            people = found.take(found.labels == pedestrian_label(split.classes))
            lines = (f"{format_box(box, ' ')} {score:.8g}\n" for box, score in zip(people.boxes, people.scores))
            path.write_text(f"{len(people.scores)}\n{''.join(lines)}")
        else:
            entries += coco_entries(
                found, ids, split.classes, record.path.stem if record.coco_id is None else record.coco_id
            )
    if split.result_format == "coco":
        (folder / "results.json").write_text(json.dumps(entries), encoding="ascii")
    return f"Results  {folder}, in {split.result_format} format"
