"""The files that `mmdrone predict` writes."""

import csv
import json
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np

from mmdrone.io.files import escape_cell, open_csv, refuse_to_replace
from mmdrone.io.results import VISDRONE_CLASSES, coco_entries, visdrone_text, yolo_text
from mmdrone.io.sources import is_video
from mmdrone.io.video import VideoWriter
from mmdrone.io.visualization import draw_boxes, draw_on_frame, save_image
from mmdrone.structures.detections import Detections
from mmdrone.structures.frame import Frame

SINGLE_FILES = dict(csv="detections.csv", coco="detections.json", yolo="classes.txt")
COLUMNS = "file", "frame", "class", "score", "x1", "y1", "x2", "y2"


def name_outputs(files: Sequence[Path]) -> dict[Path, tuple[Path, str]]:
    """Give each input its path below the folder that all share, and a name without a suffix that no other has."""
    absolute = [Path(os.path.abspath(file)) for file in files]
    root = os.path.commonpath([file.parent for file in absolute])
    relative = [file.relative_to(root) for file in absolute]
    # Case is ignored, as on the memory card that --out may be on.
    stems = Counter(str(file.with_suffix("")).lower() for file in relative)
    names, taken = {}, set(stems)
    for file, path in zip(files, relative):
        name = str(path.with_suffix(""))
        if stems[name.lower()] > 1:
            while name.lower() in taken:
                name += f"_{path.suffix[1:]}"
            taken.add(name.lower())
        names[file] = path, name
    return names


class PredictionWriter(ExitStack):
    """Writes the detections and pictures of frames as they come. It refuses at once to replace any file."""

    def __init__(
        self, folder: Path, files: Sequence[Path], classes: Sequence[str], format: str, pictures: bool
    ) -> None:
        super().__init__()
        self.folder, self.classes, self.format, self.pictures = folder, classes, format, pictures
        self.names = name_outputs(files)
        known = VISDRONE_CLASSES if format == "visdrone" and set(classes) <= set(VISDRONE_CLASSES) else classes
        self.ids = [known.index(name) + 1 for name in classes]
        self.video: VideoWriter | None = None
        refuse_to_replace(self._targets())

    def _targets(self) -> Iterator[Path]:
        if self.format in SINGLE_FILES:
            yield self.folder / SINGLE_FILES[self.format]
        for file, (_, name) in self.names.items():
            if self.pictures:
                yield self._picture_path(file)
            if self.format in ("visdrone", "yolo"):
                yield self.folder / "labels" / (name if is_video(file) else f"{name}.txt")

    def _picture_path(self, file: Path) -> Path:
        return self.folder / f"{self.names[file][1]}.{'mp4' if is_video(file) else 'jpg'}"

    def __enter__(self) -> "PredictionWriter":
        self.folder.mkdir(parents=True, exist_ok=True)
        self.callback(self._end_video)
        path = self.folder / SINGLE_FILES.get(self.format, "")
        if self.format == "csv":
            self.table = csv.writer(self.enter_context(open_csv(path)))
            self.table.writerow(COLUMNS)
        elif self.format == "coco":
            self.entries, self.separator = self.enter_context(path.open("w", encoding="ascii")), "\n"
            self.entries.write("[")
            self.callback(self.entries.write, "\n]\n")
        elif self.format == "yolo":
            path.write_text("".join(f"{name}\n" for name in self.classes), encoding="utf-8", errors="backslashreplace")
        return self

    def draw(self, frame: Frame, found: Detections) -> np.ndarray | None:
        """Save a photo's picture, or return a video frame's for `write`. It is thread-safe."""
        if self.pictures and frame.time:
            return draw_on_frame(frame.image, found.boxes, found.labels, self.classes)
        if self.pictures and frame.path:
            save_image(draw_boxes(frame.image, found.boxes, found.labels, self.classes), self._picture_path(frame.path))
        return None

    def write(self, frame: Frame, found: Detections, drawn: np.ndarray | None) -> None:
        assert frame.path is not None
        path, name = self.names[frame.path]
        number: Any = ""
        if frame.time:
            number, name = frame.time.number, f"{name}/{frame.time.number:06}"
            if drawn is not None:
                if number == 1 or not self.video:
                    self._end_video()
                    self.video = VideoWriter(self._picture_path(frame.path), drawn, frame.time)
                self.video.write(drawn, frame.time)
        if self.format == "csv":
            self.table.writerows(
                [
                    escape_cell(str(path)),
                    number,
                    escape_cell(self.classes[label]),
                    f"{score:.4f}",
                    *(f"{x:.1f}" for x in box),
                ]
                for box, score, label in zip(found.boxes.tolist(), found.scores.tolist(), found.labels.tolist())
            )
        elif self.format == "coco":
            for entry in coco_entries(found, self.ids, name):
                self.entries.write(self.separator + json.dumps(entry))
                self.separator = ",\n"
        else:
            (target := self.folder / "labels" / f"{name}.txt").parent.mkdir(parents=True, exist_ok=True)
            is_yolo = self.format == "yolo"
            target.write_text(yolo_text(found, frame.image.shape) if is_yolo else visdrone_text(found, self.ids))

    def _end_video(self) -> None:
        if self.video:
            self.video.close()
            self.video = None
