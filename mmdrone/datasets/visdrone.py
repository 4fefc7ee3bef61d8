"""VisDrone2019-DET, as downloaded."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from mmdrone.datasets.reader import ORPHAN, UNSPLIT, DatasetReader, read_each
from mmdrone.errors import UserError
from mmdrone.io.folders import by_stem, child, list_files
from mmdrone.io.images import IMAGE_SUFFIXES, read_shape
from mmdrone.io.results import VISDRONE_CLASSES, VISDRONE_OTHERS
from mmdrone.io.text import read_rows
from mmdrone.structures.annotations import REGION, ImageAnnotation, InvalidSample, Problem, Row, Split

SPLIT_FOLDER = re.compile(r"(visdrone\d*-det-)?(train|val|test-dev|test-challenge)(id)?( .*|\(\d+\))?", re.IGNORECASE)


class VisDrone(DatasetReader):
    """The root holds the unpacked archives, or is itself one of them."""

    layout = "VisDrone"
    expected = "folders such as VisDrone2019-DET-train, each with images/ and annotations/"
    protocols = ("visdrone", "coco", "paper")
    result_format = "visdrone"

    def find_splits(self) -> dict[str, Path]:
        splits: dict[str, Path] = {}
        for folder in (self.root, *sorted(self.root.iterdir())) if self.root.is_dir() else ():
            named = SPLIT_FOLDER.fullmatch(folder.resolve().name if folder == self.root else folder.name)
            if named or folder == self.root:
                # Some tools unpack an archive into a second folder of the same name.
                folder = child(folder, folder.name, f"{named[1] or ''}{named[2]}" if named else folder.name) or folder
                images = by_stem(child(folder, "images"), IMAGE_SUFFIXES)
                annotations = by_stem(child(folder, "annotations"))
                is_download = named and named[1] and child(folder, "images") and not child(folder, "labels")
                if is_download or images.keys() & annotations.keys():
                    if (name := named[2].lower() if named else UNSPLIT) in splits and splits[name] != folder:
                        raise UserError(f"both {splits[name]} and {folder} could be the {name} split; move one away")
                    splits[name] = folder
        # The test-dev archive has no folder of its own, and so unpacks beside the others.
        if UNSPLIT in splits and len(splits) > 1:
            splits.setdefault("test-dev", splits.pop(UNSPLIT))
        return splits

    def find_classes(self) -> Sequence[str]:
        return VISDRONE_CLASSES

    def files_of(self, folder: Path) -> list[Path]:
        return [
            *list_files(child(folder, "images") or folder, IMAGE_SUFFIXES),
            *by_stem(child(folder, "annotations")).values(),
        ]

    def read_split(self, split: Split, folder: Path) -> None:
        images = list_files(child(folder, "images") or folder, IMAGE_SUFFIXES)
        annotations = by_stem(child(folder, "annotations"))
        split.labelled = bool(annotations)
        stems = Counter(image.stem for image in images)

        def read_view(image: Path) -> ImageAnnotation:
            if stems[image.stem] > 1:
                raise InvalidSample(image, "image that shares its name with another")
            if not annotations:
                return ImageAnnotation.from_rows(image, read_shape(image))
            if (path := annotations.get(image.stem)) is None:
                raise InvalidSample(image, "image without an annotation file")
            shape = read_shape(image)
            rows, problems = read_rows(path, _parse_annotation)
            # "Others" are background: the official score counts a detection on one as a false alarm.
            rows = [row for row in rows if row.label != VISDRONE_OTHERS - 1]
            return ImageAnnotation.from_rows(image, shape, rows, f"{path}:", problems=problems)

        read_each(split, images, read_view)
        orphans = (path for stem, path in annotations.items() if stem not in stems)
        split.left_out += [Problem(str(path), ORPHAN) for path in orphans]


def _parse_annotation(line: int, values: list[float]) -> Row:
    if not 6 <= len(values) <= 8:
        raise ValueError("not left,top,width,height,flag,category,truncation,occlusion")
    left, top, width, height, flag, category = values[:6]
    if category not in range(VISDRONE_OTHERS + 1):
        raise ValueError("category outside 0 to 11")
    if flag not in (0, 1):
        raise ValueError("flag other than 0 or 1")
    label = int(category) - 1
    return Row(line, (left, top, left + width, top + height), label, label == REGION or flag == 0)
