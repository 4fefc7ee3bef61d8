"""`Tracker`, the entry point of tracking."""

import copy
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import supervision as sv
from trackers import BIoU, BoTSORTTracker

from mmdrone.errors import UserError
from mmdrone.inference.detector import Detector, raise_error
from mmdrone.inference.predictor import Predictor
from mmdrone.io.live import LiveSource
from mmdrone.io.sources import OnUnreadable
from mmdrone.structures.boxes import at_image_edge
from mmdrone.structures.detections import Detections
from mmdrone.structures.frame import Frame
from mmdrone.tracking.counters import GroundCounter
from mmdrone.tracking.identities import Identities
from mmdrone.tracking.interpolation import Tracked, group_frames, interpolate
from mmdrone.tracking.motion import CameraMotion
from mmdrone.utils.defaults import DEFAULT_DETECT_FPS
from mmdrone.utils.threads import prefetch

LOW_SCORE = 0.1  # boxes down to this keep a track going, but start none
# BoT-SORT multiplies an overlap by its score, and a small object's is low.
ASSOCIATION = dict(
    minimum_iou_threshold_first_assoc=0.08,
    minimum_iou_threshold_second_assoc=0.3,
    minimum_iou_threshold_unconfirmed_assoc=0.1,
    iou=BIoU(0.2),  # a new track has no speed yet, and a motorcycle moves by its own length between detections
)
LOST_FRAMES = 15
BATCH = 8  # frames to detect in; those between them take memory too


class Tracker:
    """Follows the objects of one video with BoT-SORT, and counts them.

    Args:
        detector: Its `score` is the least that starts a track.
        lines: Each is x1, y1, x2, y2 in the first frame.
        zones: Each is x1, y1, x2, y2, x3, y3 and so on.
        detect_fps: The detector runs about this often in a second of video. Frames between get interpolated boxes.

    Attributes:
        matrix: The homography from the first frame's pixels to those of the frame that was last yielded.
    """

    def __init__(
        self,
        detector: Detector,
        lines: Sequence[Sequence[float]] = (),
        zones: Sequence[Sequence[float]] = (),
        detect_fps: float = DEFAULT_DETECT_FPS,
    ) -> None:
        if not detect_fps > 0:
            raise UserError(f"detect_fps must be over 0, not {detect_fps}")
        self.detect_fps, self.matrix = detect_fps, np.eye(3)
        self.counters = [GroundCounter(f"line {number}", line, False) for number, line in enumerate(lines, start=1)]
        self.counters += [GroundCounter(f"zone {number}", zone, True) for number, zone in enumerate(zones, start=1)]
        nms, self.detector, self.classes = detector.predictor.nms, copy.copy(detector), detector.classes
        self.detector.predictor = Predictor(
            detector.backend, nms._replace(score_thr=min(nms.score_thr, LOW_SCORE)), detector.predictor.tile
        )
        thresholds = dict(track_activation_threshold=nms.score_thr, high_conf_det_threshold=nms.score_thr)
        self.tracker = BoTSORTTracker(LOST_FRAMES, **thresholds, **ASSOCIATION)  # type: ignore[arg-type]
        self.tracker.cmc = self.motion = CameraMotion()  # type: ignore[assignment]
        self.identities, self.frames = Identities(nms.score_thr), 0

    def __call__(
        self, source: Any, stride: int = 1, on_unreadable: OnUnreadable | None = None
    ) -> Iterator[tuple[Frame, Detections]]:
        """Yield each frame of a video, camera or stream with its tracked boxes.

        Their `data` holds `id`, which is 0 until an object counts, `track`, the key of `final_ids`, and `interpolated`.
        A box has its object's class by the vote so far.
        """
        frames = self.detector.read(source, on_unreadable or raise_error, stride)
        groups, is_live, before = group_frames(frames, self.detect_fps), bool(LiveSource.of(source)), None
        results = self._detect(groups, 1 if is_live else BATCH)
        if not is_live:  # the detector goes on meanwhile, which would make a live source lag
            results = prefetch(results, BATCH, lambda result: sum(frame.image.nbytes for frame in result[0]))
        for group, found in results:
            matrices = []
            for frame in group:
                self.motion.update(frame.image)
                matrices.append(self.motion.matrix)
            self.frames += len(group)
            after = self._associate(group[-1], found)
            for number, (frame, self.matrix) in enumerate(zip(group, matrices), start=1):
                if before and number < len(group):
                    yield frame, interpolate(before, after, number / len(group), self.matrix, frame.image.shape)
                else:
                    yield frame, after.found
            before = after

    def _detect(self, groups: Iterator[list[Frame]], max_batch: int) -> Iterator[tuple[list[Frame], Detections]]:
        """Each group with the detections of its last frame."""
        waiting: deque[list[Frame]] = deque()  # `tee` would keep dozens of them

        def last_of(group: list[Frame]) -> Frame:
            waiting.append(group)
            return group[-1]

        for _, found in self.detector.predictor(map(last_of, groups), max_batch):
            yield waiting.popleft(), self.detector.select(found)

    def _associate(self, frame: Frame, found: Detections) -> Tracked:
        now = frame.time.seconds if frame.time else self.frames / 30
        boxes = sv.Detections(found.boxes, confidence=found.scores, data=dict(row=np.arange(len(found))))
        tracked = self.tracker.update(boxes, frame.image)
        tracks = np.asarray(tracked.tracker_id)
        found, tracks = found.take(np.asarray(tracked.data.get("row", ()), dtype=int)[tracks >= 0]), tracks[tracks >= 0]
        owners = self.identities.update(found, tracks, self.motion.matrix, frame.image.shape, now)
        kept, objects = np.array([one is not None for one in owners], dtype=bool), [one for one in owners if one]
        ids, labels = (np.array([getattr(one, key) for one in objects], dtype=np.int64) for key in ("id", "label"))
        found = replace(
            found.take(kept),
            labels=labels,
            data=dict(id=ids, track=tracks[kept], interpolated=np.zeros(len(ids), bool)),
        )
        # The center of a box that the frame's edge cuts moves with the camera.
        whole = np.flatnonzero(~at_image_edge(found.boxes, frame.image.shape))
        for counter in self.counters:
            counter.count([objects[row] for row in whole], found.boxes[whole], self.motion.matrix)
        return Tracked(found, objects, self.motion.matrix)

    def counts(self) -> dict[tuple[str, str, str], int]:
        """The counts so far, by what is counted ("objects", "line 1", "zone 1"), the direction and the class."""
        counts = self.identities.counts()
        labels = sorted({label for *_, label in counts})
        kinds = [("objects", ""), *((one.name, direction) for one in self.counters for direction in one.directions)]
        return {(*kind, self.classes[label]): counts[(*kind, label)] for kind in kinds for label in labels}

    def final_ids(self) -> dict[int, tuple[int, int]]:
        """For each `track` of a counted object, that object's id and its class by the whole vote."""
        return self.identities.final_ids()
