"""Recognising a data set's layout."""

from pathlib import Path
from typing import Any

from mmdrone.datasets.coco import Coco
from mmdrone.datasets.folders import list_folders
from mmdrone.datasets.hazydet import HazyDet
from mmdrone.datasets.source import OtherLayout, Source
from mmdrone.datasets.visdrone import VisDrone
from mmdrone.datasets.widerperson import WiderPerson
from mmdrone.datasets.yolo import Yolo
from mmdrone.errors import UserError

# The narrower layouts come first: HazyDet is COCO data too.
LAYOUTS: tuple[type[Source], ...] = (WiderPerson, VisDrone, HazyDet, Coco, Yolo)


def open_source(root: str | Path, preferred: type[Source] | None = None, **options: Any) -> Source:
    for layout in (preferred, *LAYOUTS) if preferred else LAYOUTS:
        try:
            return layout(root, **options)
        except OtherLayout:
            continue
    inner = list_folders(Path(root))
    hint = f"; did you mean {inner[0]}?" if len(inner) == 1 else "."
    known = "".join(f"\n  {layout.layout}: {layout.expected}" for layout in LAYOUTS)
    raise UserError(f"{root} is not a data set in a known layout{hint} These are read:{known}")
