"""Reading any detector's result files, in VisDrone, WiderPerson, COCO or YOLO format. Nothing is guessed."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mmdrone.datasets.coco_file import as_id
from mmdrone.datasets.widerperson import read_counted_rows
from mmdrone.datasets.yolo import MAX_OVERSHOOT
from mmdrone.errors import UserError
from mmdrone.evaluation.matches import match_detections
from mmdrone.evaluation.widerperson import pedestrian_label
from mmdrone.io.folders import by_stem, child, list_files
from mmdrone.io.results import VISDRONE_FILLER, VISDRONE_OTHERS
from mmdrone.io.text import as_numbers, parse_numbers, read_json, read_names, read_rows
from mmdrone.structures.annotations import ImageAnnotation, Problem, Split, match_classes, summarize
from mmdrone.structures.boxes import to_corners
from mmdrone.structures.detections import Detections

ROW_LAYOUTS = dict(
    visdrone=((6, 7, 8), "left,top,width,height,score,category,-1,-1"),
    widerperson=((5,), "x1 y1 x2 y2 score"),
    yolo=((6, 7), "class cx cy w h score"),
)
CHECKED_IMAGES, CHECKED_BOXES = 40, 50


class Results(NamedTuple):
    """One `Detections` for each record of the split, and an account of how they were read."""

    detections: list[Detections]
    account: str


def read_results(path: Path, split: Split, result_format: str | None = None, first_id: int | None = None) -> Results:
    """Read result files. Classes go by name where the results have names, and else by number, from `first_id`."""
    if not path.exists():
        raise UserError(f"the results {path} do not exist")
    files = by_stem(child(path, "labels")) or by_stem(path)
    files.pop("classes", None)
    names_file = child(path, "classes.txt") or (
        child(path.absolute().parent, "classes.txt") if path.name == "labels" else None
    )
    names = read_names(names_file) if names_file else None
    if path.is_dir() and not files and len(json_files := by_stem(path, {".json"})) == 1:
        (path,) = json_files.values()
    if path.is_file() and result_format in (None, "coco"):
        return _read_coco(path, split, first_id)
    if result_format == "coco" or not files:
        raise UserError(f"{path} is neither a COCO results file nor a folder with a .txt file for each image")

    stems = [record.path.stem for record in split.records]
    if len(set(stems)) < len(stems):
        raise UserError(
            f"several images are named {Counter(stems).most_common(1)[0][0]}, so result files cannot be told apart"
        )
    if files.keys().isdisjoint(stems) and (labels := child(path, "labels")):  # `predict` keeps the images' subfolders
        files = {file.stem: file for file in list_files(labels, {".txt"}, recursive=True)}
    if files.keys().isdisjoint(stems):
        raise UserError(f"no file in {path} is named after an image of the {split.name} split, such as {stems[0]}.txt")
    result_format = result_format or _detect_format([files[stem] for stem in stems if stem in files])
    missing = [stem for stem in stems if stem not in files]
    if missing and result_format == "visdrone":
        raise UserError(f"{path} lacks {len(missing):,} result files, such as {missing[0]}.txt; an empty file is fine")
    if first_id is not None and names and not match_classes(split.classes, names):
        names = None
    # Beside names, numbers are as their format has them.
    first = dict(yolo=0).get(result_format, 1) if first_id is None or names else first_id
    count = len(names or split.classes)
    detections = [
        _read_text(files.get(record.path.stem), result_format, record, split, first, count) for record in split.records
    ]
    notes = [f"{result_format} format"]
    if names:
        detections = _by_name(detections, names, split, notes)
    elif first_id is None and result_format != "widerperson":
        _check_numbering(detections, split, path)
    if missing:
        notes.append(f"{len(missing):,} images without a file count as having none")
    if extra := len(files.keys() - stems):
        notes.append(f"{extra:,} files of other images are not scored")
    return Results(detections, "; ".join(notes))


def _detect_format(files: Sequence[Path]) -> str:
    for path in files:
        rows, _ = read_rows(path, lambda _, values: values)
        if rows and len(rows[0]) == 1:
            return "widerperson"
        if rows and len(rows[0]) < 6:
            raise UserError(f"{path} has rows without a score; with Ultralytics, predict with save_conf=True")
        if rows:
            fractions = all(
                len(row) < 8 and row[0].is_integer() and max(row[1:6], default=0) <= 1 + MAX_OVERSHOOT for row in rows
            )
            return "yolo" if fractions else "visdrone"
    return "visdrone"


def _read_text(
    path: Path | None, result_format: str, record: ImageAnnotation, split: Split, first: int, count: int
) -> Detections:
    lengths, layout = ROW_LAYOUTS[result_format]
    # VisDrone's toolkit lets categories 0 and 11 through, unscored.
    is_official = split.result_format == result_format == "visdrone" and count == len(split.classes)
    column, known = (
        0 if result_format == "yolo" else 5,
        range(VISDRONE_OTHERS + 1) if is_official else range(first, first + count),
    )
    known_categories, filler = frozenset(known), parse_numbers(VISDRONE_FILLER)

    def parse(_: int, values: list[float]) -> list[float]:
        if len(values) not in lengths:
            raise ValueError(f"not {layout}")
        if result_format != "widerperson" and values[column] not in known_categories and values != filler:
            raise ValueError(f"class outside {known[0]} to {known[-1]}")
        if result_format == "yolo" and max(values[1:5]) > 1 + MAX_OVERSHOOT:
            raise ValueError("values that are not fractions of the image's size")
        return values[:6]

    read = read_counted_rows if result_format == "widerperson" else read_rows
    parsed, problems = read(path, parse) if path and path.stat().st_size else ([], [])
    _refuse(problems)
    rows = np.array(parsed).reshape(-1, lengths[0])
    if result_format == "visdrone":  # its caps follow the file's order, so that is kept
        rows = rows if is_official else rows[(rows != filler[:6]).any(1)]
        return Detections(to_corners(rows), rows[:, 4], rows[:, 5].astype(np.int64) - first)
    if result_format == "widerperson":
        return Detections(
            rows[:, :4], rows[:, 4], np.full(len(rows), pedestrian_label(split.classes))
        ).sorted_by_score()
    if not all(record.shape):
        raise UserError(f"YOLO results are fractions of an image's size, but that of {record.path} is unknown")
    centers, halves = rows[:, 1:3], rows[:, 3:5] / 2
    boxes = np.hstack([centers - halves, centers + halves]) * np.tile(record.shape[::-1], 2)
    return Detections(boxes, rows[:, 5], rows[:, 0].astype(np.int64) - first).sorted_by_score()


def _read_coco(path: Path, split: Split, first_id: int | None) -> Results:
    entries = read_json(path)
    if not isinstance(entries, list):
        raise UserError(f"{path} is not a list of detections, each with image_id, category_id, bbox and score")
    rows, image_ids, categories = [], [], []
    has_names = first_id is None and bool(entries) and isinstance(entries[0], dict) and "category_name" in entries[0]
    for number, entry in enumerate(entries, start=1):
        try:
            left, top, width, height = entry["bbox"]
            rows.append(as_numbers((left, top, width, height, entry["score"])))
            image_ids.append(entry["image_id"])
            categories.append(entry["category_name" if has_names else "category_id"])
            hash((image_ids[-1], categories[-1]))
        except (KeyError, TypeError, ValueError) as error:
            cause = f"{error} is missing" if isinstance(error, KeyError) else error
            raise UserError(f"{path}: detection {number} is not a COCO result ({cause})") from error

    # Ultralytics names images by their stems, and says so by adding a file_name.
    by_name = bool(entries) and "file_name" in entries[0]
    matched_by, image_of = _match_images(set(image_ids), split.records, by_name, path)
    names = list(dict.fromkeys(categories))
    label_of = (
        {name: row for row, name in enumerate(names)}
        if has_names
        else _match_categories(set(names), split, first_id, path)
    )
    table = np.array(rows).reshape(-1, 5)
    everything = Detections(to_corners(table), table[:, 4], np.array([label_of[c] for c in categories], dtype=np.int64))
    images = np.array([image_of[image] for image in image_ids], dtype=np.int64)
    groups = np.split(
        np.argsort(images, kind="stable"), np.bincount(images, minlength=len(split.records)).cumsum()[:-1]
    )
    notes = ["coco format", f"images matched by {matched_by}"]
    if empty := sum(not len(group) for group in groups):
        notes.append(f"{empty:,} of the {len(groups):,} images have no detections")
    detections = [everything.take(group).sorted_by_score() for group in groups]
    if has_names:
        detections = _by_name(detections, list(map(str, names)), split, notes)
    elif first_id is None:
        _check_numbering(detections, split, path)
    return Results(detections, "; ".join(notes))


def _by_name(detections: list[Detections], names: Sequence[str], split: Split, notes: list[str]) -> list[Detections]:
    """Renumber the detections as the labels are. Those of other classes are left out, and `notes` says so."""
    if not (shared := match_classes(split.classes, names)):
        raise UserError(
            "the results and the labels share no class; to match them by number, give --first-id.\n"
            f"  in the results: {', '.join(names)}\n  in the labels: {', '.join(split.classes)}"
        )
    notes.append("classes matched by name")
    if others := [name for row, name in enumerate(names) if row not in shared]:
        notes.append(f"the labels lack {', '.join(others)}")
    return [found.renumbered(shared) for found in detections]


def _check_numbering(detections: Sequence[Detections], split: Split, origin: Path) -> None:
    """Ask if the boxes that lie on objects are mostly of the class next to the object's."""
    offsets: Counter[int] = Counter()
    step = max(1, len(detections) // CHECKED_IMAGES)
    for record, found in zip(split.records[::step], detections[::step]):
        matches = match_detections(record, found.sorted_by_score().take(slice(CHECKED_BOXES)))
        offsets.update((matches.found.labels - matches.seen_as)[matches.partners >= 0].tolist())
    if max(offsets[1], offsets[-1]) > max(2 * offsets[0], offsets.total() / 2):
        raise UserError(f"{origin} seems to number its classes one off from the labels; give --first-id 0 or 1")


def _match_images(ids: set, records: Sequence[ImageAnnotation], by_name: bool, origin: Path) -> tuple[str, dict]:
    keys: dict[str, list] = {
        "id": [record.coco_id for record in records],
        "name": [as_id(record.path.stem) for record in records],
    }
    stem_of = {image: as_id(str(image).rpartition("/")[2]) for image in ids}  # `predict` keeps the images' subfolders
    unknown = []
    for kind in ("name", "id") if by_name else ("id", "name"):
        places = {key: place for place, key in enumerate(keys[kind])}
        if len(places) == len(records):
            unknown.append([image for image in ids if stem_of[image] not in places])
            if not unknown[-1]:
                return kind, {image: places[stem_of[image]] for image in ids}
    if not unknown:
        raise UserError(f"several images have the same name, so the image ids of {origin} cannot be told apart")
    fewest = min(unknown, key=len)
    raise UserError(f"{origin}: the image_id {min(map(str, fewest))} is not in this split")


def _match_categories(ids: set, split: Split, first_id: int | None, origin: Path) -> dict:
    used, count = set(map(as_id, ids)), len(split.classes)
    if first_id is None and split.records[0].coco_id is not None:
        labels = {category: split.classes.index(name) for name, category in split.category_ids.items()}
    else:
        if first_id is None and used and used.isdisjoint({0, count}):
            raise UserError(f"{origin} may number its classes from 0 or from 1; say which with --first-id")
        first = int(0 not in used) if first_id is None else first_id
        labels = {first + label: label for label in range(count)}
    if unknown := sorted(map(str, used - labels.keys())):
        raise UserError(f"{origin}: the category_id {unknown[0]} is not one of the labels'; see --first-id")
    return {category: labels[as_id(category)] for category in ids}


def _refuse(problems: Sequence[Problem]) -> None:
    if problems:
        raise UserError("cannot read the results:\n  " + "\n  ".join(summarize(problems)))
