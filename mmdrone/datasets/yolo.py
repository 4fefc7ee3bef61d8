"""YOLO data, as Ultralytics, Roboflow, CVAT and Label Studio lay it out."""

import filecmp
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from mmdrone.datasets.accounting import INDEX_NAMES
from mmdrone.datasets.reader import ORPHAN, DatasetReader, read_each
from mmdrone.datasets.yolo_index import find_index, locate
from mmdrone.io.folders import by_stem, child, list_files
from mmdrone.io.images import IMAGE_SUFFIXES, read_shape
from mmdrone.io.text import MAX_JSON_BYTES, normalize_name, read_lines, read_rows
from mmdrone.structures.annotations import ImageAnnotation, InvalidSample, Problem, Row, Split
from mmdrone.structures.boxes import box_around

# Boxes that overshoot the image are clipped; values beyond this are pixels, not fractions.
MAX_OVERSHOOT = 0.5


class Yolo(DatasetReader):
    """The root is a data.yaml or obj.data, the folder of one, or a folder with a classes.txt."""

    layout = "YOLO"
    expected = "a data.yaml, obj.data or classes.txt, and each image's .txt file under labels/ or beside it"

    def find_splits(self) -> dict[str, list[Path]]:
        if (index := find_index(self.root)) is None:
            return {}
        self.index, self.missing_splits = index, index.missing
        self.label_files, self.images = cache(_label_files), dict[tuple, list[Path]]()
        return index.splits

    def find_classes(self) -> Sequence[str]:
        return self.index.classes

    def read_split(self, split: Split, locations: list[Path]) -> None:
        if split.name != "train" and locations == self.splits.get("train"):
            split.notes.append("these are the training images, so scores on them flatter the model")
        images = self._images_of(locations)
        label_files = {image: self._label_file(image) for image in images}
        labelled = {image.name: image for image in images if label_files[image]}

        def read_view(image: Path) -> ImageAnnotation:
            height, width = shape = read_shape(image)
            if (path := label_files[image]) is None:
                if (twin := labelled.get(image.name)) and filecmp.cmp(twin, image, shallow=False):
                    raise InvalidSample(image, "unlabelled copy of a labelled image", str(twin))
                if labelled:
                    split.remarks.append(Problem(str(image), "image without a label file, taken as background"))
                return ImageAnnotation.from_rows(image, shape)
            rows, problems = read_rows(path, self._parse_label)
            record = ImageAnnotation.from_rows(image, shape, rows, f"{path}:", problems=problems)
            return replace(record, boxes=record.boxes.clip(0, 1) * np.tile([width, height], 2))

        split.labelled = bool(labelled)
        read_each(split, images, read_view)
        split.left_out += [Problem(str(path), ORPHAN) for path in self._orphans(images)]

    def files_of(self, locations: list[Path]) -> list[Path]:
        images = self._images_of(locations)
        return [*images, *filter(None, map(self._label_file, images)), *self._orphans(images), *locations]

    def has_label_files(self) -> bool:
        return any(
            self._label_file(image) for locations in self.splits.values() for image in self._images_of(locations)
        )

    def _images_of(self, locations: list[Path]) -> list[Path]:
        if (key := tuple(locations)) not in self.images:
            self.images[key] = list(dict.fromkeys(image for one in locations for image in self._list_images(one)))
        return self.images[key]

    def _label_file(self, image: Path) -> Path | None:
        return self.label_files(image.parent).get(normalize_name(image.stem))

    def _orphans(self, images: Sequence[Path]) -> Iterator[Path]:
        """The label files of the images' folders for which there is no image, in this split or another."""
        lists = {path for locations in self.splits.values() for path in locations}
        named = {normalize_name(image.stem) for image in images}  # a missing one is reported as such
        for folder in dict.fromkeys(image.parent for image in images):
            if unnamed := {stem: path for stem, path in self.label_files(folder).items() if stem not in named}:
                present = set(map(normalize_name, by_stem(folder, IMAGE_SUFFIXES)))
                yield from (
                    path
                    for stem, path in unnamed.items()
                    if stem not in present and path not in lists and not path.name.lower().startswith(INDEX_NAMES)
                )

    def _list_images(self, location: Path) -> Iterator[Path]:
        if location.is_dir():
            yield from list_files(location, IMAGE_SUFFIXES, recursive=True)
        elif location.suffix.lower() in IMAGE_SUFFIXES:
            yield location
        else:
            for _, entry in read_lines(location, MAX_JSON_BYTES):
                yield locate(entry, [location.parent, *self.index.bases]) or location.parent / entry

    def _parse_label(self, line: int, values: list[float]) -> Row:
        # A sixth value is a score or a track's id.
        is_box = len(values) in (5, 6) or (self.index.keypoints and len(values) > 5)
        if not is_box and (len(values) < 7 or len(values) % 2 == 0):
            raise ValueError("neither class cx cy w h, nor a class and a polygon")
        label, *shares = values[:5] if is_box else values
        if not (label.is_integer() and 0 <= label < len(self.classes)):
            raise ValueError(f"class outside 0 to {len(self.classes) - 1}")
        if min(shares) < -MAX_OVERSHOOT or max(shares) > 1 + MAX_OVERSHOOT:
            raise ValueError("values that are not fractions of the image's size")
        if is_box:
            x, y, width, height = shares
            return Row(line, (x - width / 2, y - height / 2, x + width / 2, y + height / 2), int(label))
        return Row(line, box_around(shares), int(label))


def _label_files(image_folder: Path) -> dict[str, Path]:
    """Find the label files by stem: where the path's last `images` reads `labels`, or beside the images."""
    absolute = image_folder if "images" in map(str.lower, image_folder.parts) else image_folder.absolute()
    images = next((folder for folder in (absolute, *absolute.parents) if folder.name.lower() == "images"), None)
    labels = child(images.parent, "labels") if images else None
    for name in absolute.relative_to(images).parts if images else ():
        labels = child(labels, name)
    return {normalize_name(stem): path for stem, path in (by_stem(image_folder) | by_stem(labels)).items()}
