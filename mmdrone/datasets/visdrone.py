"""VisDrone2019-DET, as downloaded."""

import re
from collections import Counter
from pathlib import Path

from mmdrone.datasets.images import IMAGE_SUFFIXES, list_files, read_shape
from mmdrone.datasets.records import REGION, Problem, Record, Row, Split, Unusable
from mmdrone.datasets.source import Source, child, read_each
from mmdrone.datasets.text import read_rows

CLASSES = (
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
OTHERS = 11
SPLIT_FOLDER = re.compile(r"(?:visdrone\d*-det-)?(train|val|test-dev|test-challenge)", re.IGNORECASE)


class VisDrone(Source):
    """The root holds the unpacked archives, or is itself one of them."""

    layout = "VisDrone"
    expected = "folders such as VisDrone2019-DET-train, each with images/ and annotations/"
    protocols = ("visdrone", "coco")
    classes = CLASSES

    def find_splits(self) -> dict[str, Path]:
        splits = {}
        if self.root.is_dir():
            for folder in (self.root, *sorted(self.root.iterdir())):
                if named := SPLIT_FOLDER.fullmatch(folder.name or folder.resolve().name):
                    # Some tools unpack an archive into a second folder of the same name.
                    folder = child(folder, folder.name) or folder
                    if child(folder, "images"):
                        splits[named[1].lower()] = folder
        return splits

    def read_split(self, split: Split) -> None:
        folder = self.splits[split.name]
        images = list_files(child(folder, "images") or folder, IMAGE_SUFFIXES)
        annotation_folder = child(folder, "annotations")
        annotations = {path.stem: path for path in list_files(annotation_folder, {".txt"})} if annotation_folder else {}
        split.labelled = bool(annotations)
        stems = Counter(image.stem for image in images)

        def read_record(image: Path) -> Record:
            if stems[image.stem] > 1:
                raise Unusable(image, "image that shares its name with another")
            if not annotations:
                return Record.from_rows(image, read_shape(image))
            if (path := annotations.get(image.stem)) is None:
                raise Unusable(image, "image without an annotation file")
            shape = read_shape(image)
            # "Others" are background: the official score counts a detection on one as a false alarm.
            rows = [row for row in read_rows(path, _parse_annotation, split.problems) if row.label != OTHERS - 1]
            return Record.from_rows(image, shape, rows, f"{path}:")

        read_each(split, images, read_record)
        orphans = (path for stem, path in annotations.items() if stem not in stems)
        split.problems += [Problem(str(path), "annotation file without an image") for path in orphans]


def _parse_annotation(line: int, values: list[float]) -> Row:
    if not 6 <= len(values) <= 8:
        raise ValueError("not left,top,width,height,flag,category,truncation,occlusion")
    left, top, width, height, flag, category = values[:6]
    if category not in range(OTHERS + 1):
        raise ValueError("category outside 0 to 11")
    if flag not in (0, 1):
        raise ValueError("flag other than 0 or 1")
    label = int(category) - 1
    return Row(line, (left, top, left + width, top + height), label, label == REGION or flag == 0)
