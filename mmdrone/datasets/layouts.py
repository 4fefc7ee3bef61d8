"""Recognizing a data set's layout."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mmdrone.datasets.coco import Coco
from mmdrone.datasets.hazydet import HazyDet
from mmdrone.datasets.reader import DatasetReader, LayoutMismatch
from mmdrone.datasets.visdrone import VisDrone
from mmdrone.datasets.widerperson import WiderPerson
from mmdrone.datasets.yolo import Yolo
from mmdrone.errors import UserError
from mmdrone.io.folders import list_folders
from mmdrone.structures.annotations import Split

# The narrower layouts come first: HazyDet is COCO data too.
LAYOUTS: tuple[type[DatasetReader], ...] = (WiderPerson, VisDrone, HazyDet, Coco, Yolo)


def open_dataset(root: str | Path, preferred: type[DatasetReader] | None = None, **options: Any) -> DatasetReader:
    for layout in (preferred, *LAYOUTS) if preferred else LAYOUTS:
        try:
            return layout(root, **options)
        except LayoutMismatch:
            continue
    inner = list_folders(Path(root))
    hint = f"; did you mean {inner[0]}?" if len(inner) == 1 else "."
    known = "".join(f"\n  {layout.layout}: {layout.expected}" for layout in LAYOUTS)
    raise UserError(f"{root} is not a data set in a known layout{hint} These are read:{known}")


def load_split(
    root: str | Path, name: str = "val", classes: Sequence[str] = (), label_mapping: str | None = None
) -> Split:
    """Read a split for scoring, with a model's `classes` in their order. Any unusable image or row is refused."""
    reader = open_dataset(root, label_mapping=label_mapping)
    reader.expect_classes(classes)
    return reader.read(name).with_classes(classes or reader.classes).for_scoring()
