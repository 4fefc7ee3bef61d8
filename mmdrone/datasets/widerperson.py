"""WiderPerson, as downloaded."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from mmdrone.datasets.reader import DatasetReader, read_each
from mmdrone.errors import UserError
from mmdrone.io.folders import by_stem, child, list_files
from mmdrone.io.images import IMAGE_SUFFIXES, read_shape
from mmdrone.io.text import read_lines, read_rows
from mmdrone.structures.annotations import REGION, ImageAnnotation, InvalidSample, Problem, Row, Split

SUBSETS = ("easy", "medium", "hard")
SUBSET_FILE = "widerperson_val_info.mat"
THREE: dict[str, tuple[int, ...]] = {"pedestrian": (1,), "rider": (2,), "partly-visible": (3,)}
# Each mapping's classes, with the labels that they take. All other labels become ignored regions.
MAPPINGS: dict[str, dict[str, tuple[int, ...]]] = {
    "person": {"person": (1, 2, 3)},
    "on-foot": {"person-on-foot": (1, 3)},
    "pedestrian": {"pedestrian": (1,)},
    "three": THREE,
    "five": {**THREE, "ignore-region": (4,), "crowd": (5,)},
}
PEDESTRIAN_CLASSES = frozenset(name for classes in MAPPINGS.values() for name in classes if 1 in classes[name])


class WiderPerson(DatasetReader):
    layout = "WiderPerson"
    expected = "Images/, Annotations/ with files such as 000040.jpg.txt, and train.txt or val.txt"
    result_format = "widerperson"
    label_mappings = MAPPINGS

    def find_splits(self) -> dict[str, Path]:
        self.folder = child(self.root, "WiderPerson") or self.root
        if not any(stem.lower().endswith(".jpg") for stem in by_stem(child(self.folder, "Annotations"))):
            return {}
        return {name: path for name in ("train", "val", "test") if (path := child(self.folder, f"{name}.txt"))}

    def expect_classes(self, classes: Sequence[str]) -> None:
        """Choose the label mapping that has these classes. No two mappings have the same."""
        if self.label_mapping is None:
            self.label_mapping = next((name for name in MAPPINGS if tuple(MAPPINGS[name]) == tuple(classes)), None)

    def find_classes(self) -> Sequence[str]:
        return list(MAPPINGS[self.label_mapping or "person"])

    def files_of(self, id_list: Path) -> list[Path]:
        ids = {_as_id(line) for _, line in read_lines(id_list)}
        images, annotations = (
            by_stem(child(self.folder, "Images"), IMAGE_SUFFIXES),
            by_stem(child(self.folder, "Annotations")),
        )
        return [id_list, *(path for stem, path in (*images.items(), *annotations.items()) if _as_id(stem) in ids)]

    def other_files(self) -> list[Path]:
        return list_files(kit, {".txt"}, recursive=True) if (kit := child(self.folder, "Evaluation")) else []

    def read_split(self, split: Split, id_list: Path) -> None:
        mapping = MAPPINGS[name := self.label_mapping or "person"]
        meaning = ", ".join(f"{'+'.join(map(str, labels))} as {title}" for title, labels in mapping.items())
        split.notes.append(f"label mapping {name} ({meaning})")
        class_of = {label: number for number, labels in enumerate(mapping.values()) for label in labels}

        ids = list(dict.fromkeys(_as_id(line) for _, line in read_lines(id_list)))
        images = by_stem(child(self.folder, "Images"), IMAGE_SUFFIXES)
        annotations = {_as_id(stem): path for stem, path in by_stem(child(self.folder, "Annotations")).items()}
        split.labelled = not annotations.keys().isdisjoint(ids)
        subset_file = child(child(self.folder, "Evaluation"), SUBSET_FILE)
        subsets = read_subsets(subset_file) if subset_file and split.name == "val" else None
        if subsets is not None:
            split.protocols = ("widerperson", *split.protocols)
        elif split.name == "val":
            split.notes.append(f"no official score without Evaluation/{SUBSET_FILE}")

        def parse(line: int, values: list[float]) -> Row:
            if len(values) != 5 or values[0] not in range(1, 6):
                raise ValueError("not label x1 y1 x2 y2, with a label from 1 to 5")
            return Row(line, values[1:], class_of.get(int(values[0]), REGION), values[0] not in class_of)

        def read_view(image_id: str) -> ImageAnnotation:
            image = images.get(image_id, self.folder / "Images" / f"{image_id}.jpg")
            shape = read_shape(image) if self.need_images else (0, 0)
            if not split.labelled:
                return ImageAnnotation.from_rows(image, shape)
            if (path := annotations.get(image_id)) is None:
                raise InvalidSample(image, "image without an annotation file")
            rows, problems = read_counted_rows(path, parse)
            record = ImageAnnotation.from_rows(image, shape, rows, f"{path}:", problems=problems)
            if subsets is None or problems:
                return record
            if image_id not in subsets or any((numbers > len(rows)).any() for numbers in subsets[image_id]):
                raise InvalidSample(path, f"annotation file that does not agree with {SUBSET_FILE}")
            members = [np.isin(np.arange(1, len(rows) + 1), numbers) for numbers in subsets[image_id]]
            return replace(record, subsets=np.column_stack(members))

        read_each(split, ids, read_view)


def read_counted_rows[T](path: Path, parse: Callable[[int, list[float]], T]) -> tuple[list[T], list[Problem]]:
    """Read a file whose first row is the number of rows that follow."""
    counts: list[float] = []

    def parse_or_count(line: int, values: list[float]) -> T | None:
        if counts or len(values) != 1:
            return parse(line, values)
        counts.extend(values)
        return None

    parsed, problems = read_rows(path, parse_or_count)
    rows = [row for row in parsed if row is not None]
    if counts != [len(rows) + len(problems)]:
        problems.append(Problem(f"{path}:1", "first row that is not the count of the rows"))
    return rows, problems


def read_subsets(path: Path) -> dict[str, list[np.ndarray]]:
    """For each image, the rows (numbered from 1) that count in each subset. The file is MATLAB 7.3, that is HDF5."""
    import h5py  # slow to import, and only this file needs it

    try:
        with h5py.File(path, "r") as file:

            def cells(name: str) -> list[np.ndarray]:
                entries = (file[reference] for reference in file[name][:].ravel())
                return [np.empty(0) if "MATLAB_empty" in entry.attrs else entry[:].ravel() for entry in entries]

            ids = ("".join(map(chr, codes)) for codes in cells("file_list"))
            return {image: rows for image, *rows in zip(ids, *(cells(f"{subset}_gt_list") for subset in SUBSETS))}
    except (KeyError, OSError, TypeError, ValueError) as error:
        raise UserError(f"{path} is not WiderPerson's subset file ({error})") from error


def _as_id(text: str) -> str:
    """Pad an id to six digits, as a spreadsheet drops the leading zeros."""
    text = text.strip('"')
    text = text[:-4] if text.lower().endswith(".jpg") else text
    return text.zfill(6) if text.isdecimal() else text
