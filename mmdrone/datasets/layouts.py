"""Recognizing a data set's layout."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from mmdrone.datasets.coco import Coco
from mmdrone.datasets.cvat import Cvat
from mmdrone.datasets.dota import Dota
from mmdrone.datasets.hazydet import HazyDet
from mmdrone.datasets.labelme import LabelMe
from mmdrone.datasets.reader import DatasetReader, LayoutMismatch
from mmdrone.datasets.visdrone import VisDrone
from mmdrone.datasets.voc import PascalVoc
from mmdrone.datasets.widerperson import WiderPerson
from mmdrone.datasets.yolo import Yolo
from mmdrone.errors import UserError
from mmdrone.io.folders import list_folders
from mmdrone.structures.annotations import Split, match_classes

# The narrower layouts come first: HazyDet is COCO data too.
LAYOUTS: tuple[type[DatasetReader], ...] = (WiderPerson, VisDrone, HazyDet, Coco, Cvat, Dota, Yolo, PascalVoc, LabelMe)


def open_dataset(root: str | Path, preferred: type[DatasetReader] | None = None, **options: Any) -> DatasetReader:
    for layout in (preferred, *LAYOUTS) if preferred else LAYOUTS:
        try:
            return _unless_outweighed(layout(root, **options), options)
        except LayoutMismatch:
            continue
    inner = list_folders(Path(root))
    hint = f"; did you mean {inner[0]}?" if len(inner) == 1 else "."
    known = "".join(f"\n  {layout.layout}: {layout.expected}" for layout in LAYOUTS)
    raise UserError(f"{root} is not a data set in a known layout{hint} These are read:{known}")


def _unless_outweighed(reader: DatasetReader, options: dict) -> DatasetReader:
    """LabelImg leaves a classes.txt, the sign of YOLO data, beside labels in any format."""
    if isinstance(reader, Yolo) and reader.root.is_dir() and not reader.has_label_files():
        for layout in (PascalVoc, LabelMe):
            with suppress(LayoutMismatch):
                return layout(reader.root, **options)
    return reader


def load_split(
    root: str | Path, name: str = "val", classes: Sequence[str] = (), label_mapping: str | None = None
) -> Split:
    """Read a split for scoring, with those of a model's `classes` that it has. Any unusable image or row is refused."""
    reader = open_dataset(root, label_mapping=label_mapping)
    reader.expect_classes(classes)
    shared = [classes[row] for row in match_classes(reader.classes, classes)]
    if classes and not shared:
        raise UserError(
            "the model and the data share no class.\n"
            f"  in the model: {', '.join(classes)}\n  in the data: {', '.join(reader.classes)}"
        )
    split = reader.read(name).with_classes(shared or reader.classes).for_scoring()
    if unscored := [name for name in classes if name not in shared]:
        split.notes.append(f"the data lacks the model's classes {', '.join(unscored)}")
    return split
