"""The files that `mmdrone track` writes."""

import tempfile
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from mmdrone.errors import UserError
from mmdrone.io.files import partial_path, refuse_to_replace, write_csv
from mmdrone.io.results import VISDRONE_CLASSES, format_box
from mmdrone.io.video import VideoWriter
from mmdrone.io.visualization import color_of, draw_legend, outline, overlay_legend, write_names
from mmdrone.structures.detections import Detections
from mmdrone.structures.frame import Frame
from mmdrone.tracking.motion import project
from mmdrone.tracking.tracker import Tracker

COLUMNS = "frame", "time", "id", "class", "score", "x1", "y1", "x2", "y2", "interpolated"
TRAIL_FRAMES = 20
VALUES = 9  # in a row that waits: frame, time, track, score, box and whether it is interpolated


class TrackWriter(ExitStack):
    """Rows wait in a temporary file until the end, when each id has its class and flickers can be left out.

    That end may be an error or Ctrl-C: the files then hold all that was seen.
    """

    def __init__(self, folder: Path, source: Path, tracker: Tracker, format: str, pictures: bool) -> None:
        super().__init__()
        self.folder, self.tracker, self.format = folder, tracker, format
        self.table_path = folder / ("tracks.csv" if format == "csv" else f"{source.stem}.txt")
        self.video_path = folder / f"{source.stem}.mp4" if pictures else None
        if format == "mot" and (others := [name for name in tracker.classes if name not in VISDRONE_CLASSES]):
            raise UserError(f"--format mot takes VisDrone's classes, which {others[0]} is not; use csv")
        refuse_to_replace(filter(None, [self.table_path, self.video_path, folder / "counts.csv"]))
        self.video: Any = None
        self.trails: dict[int, deque] = {}
        self.started: float | None = None

    def __enter__(self) -> "TrackWriter":
        self.folder.mkdir(parents=True, exist_ok=True)
        self.rows = self.enter_context(tempfile.TemporaryFile(dir=self.folder))
        self.callback(self._finish)
        return self

    def write(self, frame: Frame, found: Detections) -> None:
        assert frame.time is not None
        self.started = frame.time.seconds if self.started is None else self.started
        moment = np.tile([frame.time.number, frame.time.seconds - self.started], (len(found), 1))
        columns = moment, found.data["track"], found.scores, found.boxes, found.data["interpolated"]
        self.rows.write(np.column_stack(columns).tobytes())
        if self.video_path:
            picture = self._draw(frame.image.copy(), found.take(found.data["id"] > 0))
            self.video = self.video or VideoWriter(partial_path(self.video_path), picture, frame.time)
            self.video.write(picture, frame.time)

    def _draw(self, picture: np.ndarray, found: Detections) -> np.ndarray:
        matrix, ids, thickness = self.tracker.matrix, found.data["id"].tolist(), max(1, picture.shape[1] // 900)
        # Trails lie on the ground, so a parked car has none.
        centers = (
            np.column_stack([(found.boxes[:, :2] + found.boxes[:, 2:]) / 2, np.ones(len(found))])
            @ np.linalg.inv(matrix).T
        )
        self.trails = {one: self.trails.get(one) or deque(maxlen=TRAIL_FRAMES) for one in ids}
        for one, center, box, label in zip(ids, centers, found.boxes, found.labels.tolist()):
            self.trails[one].append(center)
            trail = project(matrix, np.array(list(self.trails[one])[::-3]))
            if np.isfinite(trail).all() and np.hypot(*(trail[0] - trail[-1])) > (box[2:] - box[:2]).min() / 2:
                cv2.polylines(picture, [trail.astype(np.int32)], False, color_of(label)[::-1], thickness, cv2.LINE_AA)
        outline(picture, found.boxes, found.labels)
        write_names(picture, found.boxes, found.labels, list(map(str, ids)), room=0.5)
        for counter in self.tracker.counters:
            if np.isfinite(points := project(matrix, counter.points)).all() and abs(points).max() < 1e6:
                cv2.polylines(
                    picture, [points.astype(np.int32)], counter.is_zone, (255, 255, 255), 2 * thickness, cv2.LINE_AA
                )
                write_names(
                    picture,
                    np.hstack([points[:1], points[:1] + 1]),
                    np.zeros(1, int),
                    [counter.name],
                    [(255, 255, 255)],
                    0,
                )
        counts, events = self.tracker.identities.counts(), Counter[str]()
        for (name, direction, _), count in counts.items():
            events[f"{name} {direction}"] += count
        caption = "  ".join(
            f"{one.name} {way} {events[f'{one.name} {way}']}" for one in self.tracker.counters for way in one.directions
        )
        totals = {label: count for (name, _, label), count in counts.items() if name == "objects"}
        overlay_legend(
            picture, draw_legend(picture.shape[1], dict(sorted(totals.items())), self.tracker.classes, caption)
        )
        return picture

    def _finish(self) -> None:
        if self.video and self.video_path:
            self.video.close()
            partial_path(self.video_path).replace(self.video_path)
        counts = [[*key, count] for key, count in self.tracker.counts().items()]
        write_csv(self.folder / "counts.csv", [("counted", "direction", "class", "count"), *counts])
        classes = self.tracker.classes
        if self.format == "csv":
            rows = (
                [number, round(time, 3), one, classes[label], round(score, 4), *np.round(box, 1).tolist(), interpolated]
                for number, time, one, label, score, box, interpolated in self._final_rows()
            )
            return write_csv(self.table_path, chain([COLUMNS], rows))
        with partial_path(self.table_path).open("w") as file:
            for number, _, one, label, score, (left, top, right, bottom), _ in self._final_rows():
                box = format_box([left, top, right - left, bottom - top], ",")
                file.write(f"{number},{one},{box},{score:.4f},{VISDRONE_CLASSES.index(classes[label]) + 1},-1,-1\n")
        partial_path(self.table_path).replace(self.table_path)

    def _final_rows(self) -> Iterator[tuple]:
        final_ids, latest = self.tracker.final_ids(), dict[int, float]()
        self.rows.seek(0)
        while chunk := self.rows.read(8 * VALUES * 4096):
            for number, time, track, score, *box, interpolated in np.frombuffer(chunk).reshape(-1, VALUES).tolist():
                if (final := final_ids.get(int(track))) and latest.get(final[0]) != number:  # joined tracks may overlap
                    latest[final[0]] = number
                    yield int(number), time, *final, score, box, int(interpolated)
