"""The files that `mmdrone predict` writes."""

import csv
import hashlib
import io
import json
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np

from mmdrone.errors import UserError
from mmdrone.io.camera_tags import gps_segment
from mmdrone.io.files import atomic_write, escape_cell, partial_path, refuse_to_replace
from mmdrone.io.journal import Journal
from mmdrone.io.results import VISDRONE_CLASSES, coco_entries, visdrone_text, yolo_text
from mmdrone.io.sources import is_video
from mmdrone.io.visualization import annotate, draw_on_frame, encode_jpeg
from mmdrone.structures.detections import Detections
from mmdrone.structures.frame import Frame

SINGLE_FILES = dict(csv="detections.csv", coco="detections.json", yolo="classes.txt", visdrone="classes.txt")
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
    """Writes the detections and pictures of frames as they come. It refuses at once to replace any file.

    Whenever it is killed, every file that bears its final name is sound, and a picture's rows are there.

    Args:
        settings: Those of the job, which `resume` needs to be the same.

    Attributes:
        waiting: The files that an earlier start has not finished.
    """

    def __init__(
        self,
        folder: Path,
        files: Sequence[Path],
        classes: Sequence[str],
        format: str,
        pictures: bool,
        settings: Mapping[str, Any] | None = None,
        resume: bool = False,
    ) -> None:
        super().__init__()
        self.folder, self.classes, self.format, self.pictures = folder, classes, format, pictures
        self.names = name_outputs(files)
        self.known = VISDRONE_CLASSES if format == "visdrone" and set(classes) <= set(VISDRONE_CLASSES) else classes
        self.ids = [self.known.index(name) + 1 for name in classes]
        self.video: Any = None
        self.current: Path | None = None
        inputs = hashlib.sha256(ascii([str(path) for path, _ in self.names.values()]).encode()).hexdigest()
        self.journal = Journal(folder, dict(settings or {}, format=format, pictures=pictures, sources=inputs), resume)
        self.waiting = [file for file in files if self.names[file][1] not in self.journal.done]
        if not self.journal.resumes:
            refuse_to_replace(self._targets(), ", or go on with --resume" if self.journal.path.exists() else "")

    def _targets(self) -> Iterator[Path]:
        yield self.folder / SINGLE_FILES[self.format]
        for file, (_, name) in self.names.items():
            if self.pictures:
                yield self._picture_path(file)
            if self.format in ("visdrone", "yolo"):
                yield self.folder / "labels" / (name if is_video(file) else f"{name}.txt")

    def _picture_path(self, file: Path) -> Path:
        return self.folder / f"{self.names[file][1]}.{'mp4' if is_video(file) else 'jpg'}"

    def __enter__(self) -> "PredictionWriter":
        path, self.ending = self.folder / SINGLE_FILES[self.format], b"\n]\n" if self.format == "coco" else b""
        # `self.size` is the table's length without its ending. Rows after the last finished input are dropped.
        self.size = max(self.journal.done.values(), default=0)
        if self.journal.done and (not path.is_file() or path.stat().st_size < self.size):
            raise UserError(f"{path} has been cut or removed since; choose another --out")
        self.enter_context(self.journal)
        if not self.journal.done:
            names = "".join(f"{name}\n" for name in self.known)
            start = (
                dict(csv="\ufeff" + ",".join(COLUMNS) + "\r\n", coco="[")
                .get(self.format, names)
                .encode(errors="backslashreplace")
            )
            atomic_write(path, start + self.ending, durable=False)
            self.size = len(start)
        self.table = self.enter_context(path.open("r+b", buffering=0))
        self._append("")
        self.table.truncate()
        self.push(self._end)
        return self

    def _append(self, text: str) -> None:
        """One write, which leaves the table whole."""
        content = text.encode(errors="backslashreplace")
        self.table.seek(self.size)
        if self.table.write(content + self.ending) < len(content + self.ending):
            raise OSError(f"cannot write {self.table.name}: the disk is full")
        self.size += len(content)

    def draw(self, frame: Frame, found: Detections) -> np.ndarray | bytes | None:
        """Return a video frame's picture, or a photo's as a JPEG file, for `write`. It is thread-safe."""
        if not self.pictures:
            return None
        if frame.time:
            return draw_on_frame(frame.image, found, self.classes)
        content = encode_jpeg(annotate(frame.image, found.boxes, found.labels, self.classes, scores=found.scores))
        return content[:2] + gps_segment(frame.path) + content[2:] if frame.path else content

    def write(self, frame: Frame, found: Detections, drawn: np.ndarray | bytes | None) -> None:
        assert frame.path is not None
        if frame.path != self.current:
            self._end()
        self.current, (path, name) = frame.path, self.names[frame.path]
        number = frame.time.number if frame.time else ""
        self._write_rows(found, frame.image.shape, path, f"{name}/{number:06}" if number else name, number)
        if isinstance(drawn, bytes):
            atomic_write(self._picture_path(frame.path), drawn, durable=False)
        elif frame.time and drawn is not None:
            from mmdrone.io.video import VideoWriter  # slow to import

            self.video = self.video or VideoWriter(partial_path(self._picture_path(frame.path)), drawn, frame.time)
            self.video.write(drawn, frame.time)
        if not frame.time:
            self._end()

    def _write_rows(self, found: Detections, shape: Sequence[int], path: Path, name: str, number: int | str) -> None:
        if self.format == "csv":
            text, file = io.StringIO(), escape_cell(str(path))
            csv.writer(text).writerows(
                [file, number, escape_cell(self.classes[label]), f"{score:.4f}", *(f"{x:.1f}" for x in box)]
                for box, score, label in zip(found.boxes.tolist(), found.scores.tolist(), found.labels.tolist())
            )
            self._append(text.getvalue())
        elif self.format == "coco":
            entries = (dict(entry, file_name=str(path)) for entry in coco_entries(found, self.ids, self.classes, name))
            self._append("".join(f",\n{json.dumps(entry)}" for entry in entries)[self.size == 1 :])
        else:
            content = yolo_text(found, shape) if self.format == "yolo" else visdrone_text(found, self.ids)
            atomic_write(self.folder / "labels" / f"{name}.txt", content.encode(), durable=False)

    def _end(self, error: type | None = None, *_: object) -> None:
        """Close the current input. After an `error`, a video can be played as far as it got, but is not finished."""
        if self.current and self.video:
            self.video, video = None, self.video
            video.close()
            partial_path(self._picture_path(self.current)).replace(self._picture_path(self.current))
        if self.current and not error:
            self.journal.finish(self.names[self.current][1], self.size)
        self.current = None
