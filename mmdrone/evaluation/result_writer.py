"""Writing detections in the format that the data set's benchmark takes."""

import json
from collections.abc import Sequence
from pathlib import Path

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


def write_results(folder: Path, split: Split, detections: Sequence[Detections]) -> None:
    check_result_folder(folder)
    folder.mkdir(parents=True, exist_ok=True)
    entries = []
    for record, unsorted in zip(split.records, detections, strict=True):
        found = unsorted.best_first()
        # A class that this split's COCO file lacks has no id to be written under.
        named = zip(
            to_xywh(found.boxes).tolist(), found.scores.tolist(), (split.classes[label] for label in found.labels)
        )
        rows = [(box, score, split.category_ids[name]) for box, score, name in named if name in split.category_ids]
        path = folder / f"{record.path.stem}.txt"
        if split.result_format == "visdrone":
            text = "".join(f"{_join(box, ',')},{score:.8g},{category},-1,-1\n" for box, score, category in rows)
            path.write_text(text or VISDRONE_FILLER)
        elif split.result_format == "widerperson":
            people = found.take(found.labels == pedestrian_label(split.classes))
            lines = (f"{_join(box, ' ')} {score:.8g}\n" for box, score in zip(people.boxes, people.scores))
            path.write_text(f"{len(people.scores)}\n{''.join(lines)}")
        else:
            image = record.path.stem if record.coco_id is None else record.coco_id
            entries += [
                dict(image_id=image, category_id=category, bbox=[round(value, 3) for value in box], score=score)
                for box, score, category in rows
            ]
    if split.result_format == "coco":
        (folder / "results.json").write_text(json.dumps(entries), encoding="ascii")


def _join(box: Sequence[float], separator: str) -> str:
    return separator.join(f"{value:.3f}" for value in box)
