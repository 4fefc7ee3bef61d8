"""YOLO data, as Ultralytics, Roboflow, CVAT and Label Studio lay it out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from mmdrone.datasets.reader import DatasetReader, read_each
from mmdrone.datasets.yolo_index import find_index, locate
from mmdrone.io.folders import by_stem, child, list_files
from mmdrone.io.images import IMAGE_SUFFIXES, read_shape
from mmdrone.io.text import MAX_JSON_BYTES, normalize_name, read_lines, read_rows
from mmdrone.structures.annotations import ImageAnnotation, Row, Split

# Boxes that overshoot the image are clipped; values beyond this are pixels, not fractions.
MAX_OVERSHOOT = 0.5


class Yolo(DatasetReader):
    """The root is a data.yaml or obj.data, the folder of one, or a folder with a classes.txt."""

    layout = "YOLO"
    expected = "a data.yaml, obj.data or classes.txt, and each image's .txt file under labels/ or beside it"

    def find_splits(self) -> dict[str, list[Path]]:
        if (index := find_index(self.root)) is None:
            return {}
        self.index = index
        return index.splits

    def find_classes(self) -> Sequence[str]:
        return self.index.classes

    def read_split(self, split: Split, locations: list[Path]) -> None:
        if split.name != "train" and locations == self.splits.get("train"):
            split.notes.append("these are the training images, so scores on them flatter the model")
        label_files = cache(_label_files)

        def label_file(image: Path) -> Path | None:
            return label_files(image.parent).get(normalize_name(image.stem))

        def read_view(image: Path) -> ImageAnnotation:
            height, width = shape = read_shape(image)
            if (path := label_file(image)) is None:
                return ImageAnnotation.from_rows(image, shape)
            rows, problems = read_rows(path, self._parse_label)
            record = ImageAnnotation.from_rows(image, shape, rows, f"{path}:", problems=problems)
            return replace(record, boxes=record.boxes.clip(0, 1) * np.tile([width, height], 2))

        images = list(dict.fromkeys(image for location in locations for image in self._list_images(location)))
        split.labelled = any(map(label_file, images))
        read_each(split, images, read_view)

    def _list_images(self, location: Path) -> Iterator[Path]:
        if location.is_dir():
            yield from list_files(location, IMAGE_SUFFIXES, recursive=True)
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
        xs, ys = shares[::2], shares[1::2]
        return Row(line, (min(xs), min(ys), max(xs), max(ys)), int(label))


def _label_files(image_folder: Path) -> dict[str, Path]:
    """Find the label files by stem: where the path's last `images` reads `labels`, or beside the images."""
    absolute = image_folder if "images" in map(str.lower, image_folder.parts) else image_folder.absolute()
    images = next((folder for folder in (absolute, *absolute.parents) if folder.name.lower() == "images"), None)
    labels = child(images.parent, "labels") if images else None
    for name in absolute.relative_to(images).parts if images else ():
        labels = child(labels, name)
    return {normalize_name(stem): path for stem, path in (by_stem(image_folder) | by_stem(labels)).items()}
