"""Detections as a data set that a labelling tool imports, with copies of the untouched images."""

import json
import shutil
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import yaml

from mmdrone.errors import UserError
from mmdrone.io.files import atomic_write
from mmdrone.io.results import yolo_text
from mmdrone.io.writers import name_outputs
from mmdrone.structures.boxes import to_xywh
from mmdrone.structures.detections import Detections
from mmdrone.structures.frame import Frame


class PrelabelWriter:
    """Lays the data out as CVAT's formats "Ultralytics YOLO Detection" and "COCO" do, as one split."""

    def __init__(self, folder: Path, files: Sequence[Path], classes: Sequence[str], format: str) -> None:
        self.folder, self.classes, self.format = folder, classes, format
        self.subset = "train" if format == "yolo" else "default"
        # Importers match by the name alone, and Label Studio keeps no folders.
        self.stems = {file: "__".join(Path(name).parts) for file, (_, name) in name_outputs(files).items()}
        stem, count = Counter(map(str.lower, self.stems.values())).most_common(1)[0]
        if count > 1:
            raise UserError(f"{count} images would be named {stem}; rename one")
        self.images: list[dict] = []
        self.annotations: list[dict] = []

    def write(self, frame: Frame, found: Detections) -> None:
        assert frame.path is not None
        stem = self.stems[frame.path]
        (target := self.folder / "images" / self.subset / f"{stem}{frame.path.suffix}").parent.mkdir(
            parents=True, exist_ok=True
        )
        shutil.copyfile(frame.path, target)
        height, width = frame.image.shape[:2]
        self.images.append(dict(id=len(self.images) + 1, file_name=target.name, height=height, width=width))
        found = found.take((found.boxes[:, 2:] - found.boxes[:, :2] >= 1).all(1))
        if self.format == "yolo":
            rows = (f"{row.rpartition(' ')[0]}\n" for row in yolo_text(found, (height, width)).splitlines())  # no score
            atomic_write(self.folder / "labels" / self.subset / f"{stem}.txt", "".join(rows).encode(), durable=False)
        for box, label in zip(to_xywh(found.boxes).round(2).tolist(), found.labels.tolist()):
            entry = dict(id=len(self.annotations) + 1, image_id=len(self.images), category_id=label + 1)
            self.annotations.append(dict(entry, bbox=box, area=round(box[2] * box[3], 2), iscrowd=0, segmentation=[]))

    def close(self) -> None:
        """Write the index last, so that an unfinished folder is no data set."""
        if self.format == "yolo":
            listed = "".join(f"images/train/{image['file_name']}\n" for image in self.images)
            atomic_write(self.folder / "train.txt", listed.encode(errors="surrogateescape"))
            index = dict(path=".", train="train.txt", names=dict(enumerate(self.classes)))
            atomic_write(self.folder / "data.yaml", yaml.safe_dump(index, allow_unicode=True, sort_keys=False).encode())
        else:
            categories = [
                dict(id=number, name=name, supercategory="") for number, name in enumerate(self.classes, start=1)
            ]
            info = dict(description="Model-labelled by mmdrone, to be corrected")
            content = dict(
                info=info, licenses=[], categories=categories, images=self.images, annotations=self.annotations
            )
            atomic_write(self.folder / "annotations/instances_default.json", json.dumps(content).encode())
