"""The content of one COCO annotation file."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from mmdrone.errors import UserError
from mmdrone.io.text import as_numbers, normalize_name, read_json
from mmdrone.structures.annotations import ImageAnnotation, Problem, Row
from mmdrone.structures.boxes import upright_box


@dataclass
class CocoFile:
    """Records hold the path and size that the file states, (0, 0) for none; labels index `category_ids`' names."""

    records: list[ImageAnnotation]
    category_ids: dict[str, int | str]
    strays: list[Problem]
    labelled: bool


def as_id(value: Any) -> int | str:
    """Normalize an id, so that 7, 7.0 and "7" are equal."""
    text = str(value).strip()
    return int(digits) if (digits := text.removesuffix(".0")).removeprefix("-").isdecimal() else text


def read_coco_file(path: Path) -> CocoFile:
    """Parse a COCO file. The result is cached while the file is unchanged, as a run reads it several times."""
    status = path.stat()
    return _read(path, path.resolve(), status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=6)
def _read(path: Path, *_version: object) -> CocoFile:
    content = read_json(path)
    try:
        return _parse(path, content["images"], content["categories"], content.get("annotations") or [])
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise UserError(f"{path} is not a COCO annotation file: {cause}") from error


def _parse(path: Path, images: list, categories: list, annotations: list) -> CocoFile:
    for kind, entries in (("image", images), ("category", categories)):
        for repeated, count in Counter(as_id(entry["id"]) for entry in entries).most_common(1):
            if count > 1:
                raise ValueError(f"{count} entries have the {kind} id {repeated}")
    used = {as_id(annotation.get("category_id")) for annotation in annotations}
    names = _category_names(categories, used)
    category_ids: dict[str, int | str] = {}
    for category, name in names.items():
        category_ids.setdefault(name, category)
    numbers = {name: number for number, name in enumerate(category_ids)}

    origin = f"{path}: annotation "
    rows, areas, problems = defaultdict(list), defaultdict(list), defaultdict(list)
    for place, annotation in enumerate(annotations, start=1):
        image = as_id(annotation.get("image_id"))
        try:
            if (category := as_id(annotation.get("category_id"))) not in names:
                raise ValueError("unknown category_id")
            if not isinstance(box := annotation.get("bbox"), list) or len(box) != 4:
                raise ValueError("bbox that is not [left, top, width, height]")
            left, top, width, height = as_numbers(box)
            area = annotation.get("area")
            area = width * height if area in (None, "") else as_numbers([area])[0]
            attributes = annotation.get("attributes")  # CVAT's
            (degrees,) = as_numbers([attributes.get("rotation") or 0]) if isinstance(attributes, dict) else (0,)
            crowd = str(annotation.get("iscrowd")).lower() in ("1", "1.0", "true")
        except ValueError as error:
            problems[image].append(Problem(f"{origin}{place}", str(error), f"id {annotation.get('id')!r}"))
            continue
        rows[image].append(
            Row(place, upright_box((left, top, left + width, top + height), degrees), numbers[names[category]], crowd)
        )
        areas[image].append(area)

    records = []
    for entry in images:
        image = as_id(entry["id"])
        height, width = map(int, as_numbers(entry.get(side) or 0 for side in ("height", "width")))
        stated = Path(str(entry.get("file_name", image)).replace("\\", "/"))
        extras = dict(coco_id=image, areas=np.array(areas[image]), problems=problems.pop(image, ()))
        records.append(ImageAnnotation.from_rows(stated, (height, width), rows.pop(image, ()), origin, **extras))
    strays = [Problem(f"{origin}{row.line}", "unknown image_id") for group in rows.values() for row in group]
    return CocoFile(
        records, category_ids, strays + [p for group in problems.values() for p in group], bool(annotations)
    )


def _category_names(categories: list[dict], used: set) -> dict[int | str, str]:
    """Names by ascending id, without the dummy parent that Roboflow adds."""
    names = {
        as_id(category["id"]): normalize_name(str(category["name"])) or str(category["id"]) for category in categories
    }
    children = Counter(str(category.get("supercategory")) for category in categories)
    for category in categories:
        key, name = as_id(category["id"]), str(category["name"])
        if key not in used and children[name] > (category.get("supercategory") == name):
            del names[key]
    return {key: names[key] for key in sorted(names, key=lambda key: (isinstance(key, str), key))}
