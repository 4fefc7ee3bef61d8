"""CVAT's own XML, in its form for images."""

import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mmdrone.datasets.image_finder import ImageFinder
from mmdrone.datasets.named_labels import Labels, NamedBox, read_xml, starts_with_any
from mmdrone.datasets.reader import UNSPLIT, DatasetReader, merge_classes, read_each
from mmdrone.errors import UserError
from mmdrone.io.folders import list_files, split_named_in
from mmdrone.io.text import as_numbers, normalize_name
from mmdrone.structures.annotations import Split
from mmdrone.structures.boxes import box_around, upright_box


class Cvat(DatasetReader):
    """Boxes, polygons, ellipses and masks give their upright boxes. An image's `subset` is its split."""

    layout = "CVAT XML"
    expected = "an annotations.xml in the format 'CVAT for images', with its images"

    def find_splits(self) -> dict[str, list[tuple[Path, Labels]]]:
        files = [self.root] if self.root.is_file() else list_files(self.root, {".xml"})
        self.files = [
            path for path in files if path.suffix.lower() == ".xml" and starts_with_any(path, b"<annotations")
        ]
        self.finder, self.names = ImageFinder(self.root.parent if self.root.is_file() else self.root), list[list[str]]()
        splits = defaultdict(list)
        for path in self.files:
            root = read_xml(path)
            if root.find("track") is not None:
                raise UserError(f"{path} holds tracks; export it from CVAT in the format 'CVAT for images'")
            self.names.append([normalize_name(name.text or "") for name in root.iterfind("meta//labels/label/name")])
            for image in root.iterfind("image"):
                stated, subset = Path(image.get("name", "").replace("\\", "/")), image.get("subset", "")
                shapes = enumerate((shape for shape in image if shape.tag != "tag"), start=1)
                try:
                    labels = Labels.collect(
                        f"{path}: {stated}, shape ", map(image.get, ("height", "width")), shapes, _parse_shape
                    )
                except ValueError as error:
                    raise UserError(f"{path}: the size of {stated} is a {error}") from error
                self.names.append([box.name for box in labels.boxes.values()])
                nested = next(
                    (
                        one
                        for one in (Path("images", subset, stated), Path("images", stated))
                        if (self.finder.folder / one).is_file()
                    ),
                    stated,
                )
                splits[split_named_in(subset) or split_named_in(path.stem) or UNSPLIT].append((nested, labels))
        return dict(splits)

    def find_classes(self) -> Sequence[str]:
        return merge_classes(self.names)

    def files_of(self, images: list[tuple[Path, Labels]]) -> list[Path]:
        return self.finder.files_of(stated for stated, _ in images)

    def other_files(self) -> list[Path]:
        return self.files

    def read_split(self, split: Split, images: list[tuple[Path, Labels]]) -> None:
        read_each(split, images, lambda image: image[1].on(self.finder.locate(image[0]), split.classes))


def _parse_shape(shape: Any) -> NamedBox:
    def numbers(*keys: str) -> list[float]:
        return as_numbers(map(shape.get, keys))

    (degrees,) = as_numbers([shape.get("rotation", 0)])
    if shape.tag == "box":
        box = upright_box(numbers("xtl", "ytl", "xbr", "ybr"), degrees)
    elif shape.tag == "polygon":
        box = box_around(as_numbers(shape.get("points").replace(";", ",").split(",")))
    elif shape.tag == "mask":
        left, top, width, height = numbers("left", "top", "width", "height")
        box = left, top, left + width, top + height
    elif shape.tag == "ellipse":
        x, y, across, down = numbers("cx", "cy", "rx", "ry")
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        across, down = math.hypot(across * cos, down * sin), math.hypot(across * sin, down * cos)
        box = x - across, y - down, x + across, y + down
    else:
        raise ValueError("shape without an area")
    return NamedBox(box, shape.get("label", ""))
