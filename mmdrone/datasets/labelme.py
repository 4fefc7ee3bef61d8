"""The JSON files of LabelMe and of X-AnyLabeling."""

import math
from pathlib import Path

from mmdrone.datasets.named_labels import FilePerImageReader, Labels, NamedBox, starts_with_any
from mmdrone.io.text import as_numbers, read_json
from mmdrone.structures.boxes import box_around


class LabelMe(FilePerImageReader):
    """Rectangles, polygons and circles give their upright boxes."""

    layout = "LabelMe"
    expected = "a .json file with `shapes` for each image"
    suffix = ".json"

    def recognizes(self, path: Path) -> bool:
        return starts_with_any(path, b'"shapes"', b'"imagePath"')

    def parse(self, path: Path) -> Labels:
        content = read_json(path)
        shape = content.get("imageHeight"), content.get("imageWidth")
        return Labels.collect(f"{path}: shape ", shape, enumerate(content["shapes"], start=1), _parse_shape)


def _parse_shape(shape: dict) -> NamedBox:
    points, kind = as_numbers(value for point in shape["points"] for value in point), shape.get("shape_type")
    if kind in ("point", "points", "line", "linestrip"):
        raise ValueError("shape without an area")
    if kind == "circle":
        x, y, radius = *points[:2], math.dist(points[:2], points[2:4])
        points = [x - radius, y - radius, x + radius, y + radius]
    return NamedBox(
        box_around(points), "" if shape["label"] is None else str(shape["label"]), shape.get("difficult") is True
    )
