"""`Tracker`, the entry point of tracking."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import supervision as sv
from trackers import BoTSORTTracker

from mmdrone.inference.detector import Detector, raise_error
from mmdrone.inference.predictor import MAX_BATCH, Predictor
from mmdrone.io.live import LiveSource
from mmdrone.io.sources import OnUnreadable
from mmdrone.structures.boxes import at_image_edge
from mmdrone.structures.detections import Detections
from mmdrone.structures.frame import Frame
from mmdrone.tracking.counters import GroundCounter
from mmdrone.tracking.identities import Identities
from mmdrone.tracking.motion import CameraMotion
from mmdrone.utils.threads import prefetch

LOW_SCORE = 0.1  # boxes down to this keep a track going, but start none
# BoT-SORT multiplies an overlap by its score, and a small object's is low.
ASSOCIATION = dict(
    minimum_iou_threshold_first_assoc=0.08,
    minimum_iou_threshold_second_assoc=0.3,
    minimum_iou_threshold_unconfirmed_assoc=0.1,
)
LOST_FRAMES = 15


class Tracker:
    """Follows the objects of one video with BoT-SORT, and counts them.

    Args:
        detector: Its `score` is the least that starts a track.
        lines: Each is x1, y1, x2, y2 in the first frame.
        zones: Each is x1, y1, x2, y2, x3, y3 and so on.
    """

    def __init__(
        self, detector: Detector, lines: Sequence[Sequence[float]] = (), zones: Sequence[Sequence[float]] = ()
    ) -> None:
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

        Their `data` holds `id`, which is 0 until an object counts, and `track`, the key of `final_ids`. A box has its
        object's class by the vote so far.
        """
        results = self.detector.predict(source, on_unreadable or raise_error, stride)
        # The detector goes on with the next frames meanwhile, unless that would make a live source lag.
        for frame, found in (
            results
            if LiveSource.of(source)
            else prefetch(results, ahead=MAX_BATCH, size=lambda result: result[0].image.nbytes)
        ):
            yield frame, self.update(frame, found)

    def update(self, frame: Frame, found: Detections) -> Detections:
        """Take the next frame with its detections."""
        self.frames += 1
        now = frame.time.seconds if frame.time else self.frames / 30
        self.motion.update(frame.image)
        boxes = sv.Detections(found.boxes, confidence=found.scores, data=dict(row=np.arange(len(found))))
        tracked = self.tracker.update(boxes, frame.image)
        tracks = np.asarray(tracked.tracker_id)
        found, tracks = found.take(np.asarray(tracked.data.get("row", ()), dtype=int)[tracks >= 0]), tracks[tracks >= 0]
        owners = self.identities.update(found, tracks, self.motion.matrix, frame.image.shape, now)
        kept, objects = np.array([one is not None for one in owners], dtype=bool), [one for one in owners if one]
        ids, labels = (np.array([getattr(one, key) for one in objects], dtype=np.int64) for key in ("id", "label"))
        found = replace(found.take(kept), labels=labels, data=dict(id=ids, track=tracks[kept]))
        # The center of a box that the frame's edge cuts moves with the camera.
        whole = np.flatnonzero(~at_image_edge(found.boxes, frame.image.shape))
        for counter in self.counters:
            counter.count([objects[row] for row in whole], found.boxes[whole], self.motion.matrix)
        return found

    def counts(self) -> dict[tuple[str, str, str], int]:
        """The counts so far, by what is counted ("objects", "line 1", "zone 1"), the direction and the class."""
        counts = self.identities.counts()
        labels = sorted({label for *_, label in counts})
        kinds = [("objects", ""), *((one.name, direction) for one in self.counters for direction in one.directions)]
        return {(*kind, self.classes[label]): counts[(*kind, label)] for kind in kinds for label in labels}

    def final_ids(self) -> dict[int, tuple[int, int]]:
        """For each `track` of a counted object, that object's id and its class by the whole vote."""
        return self.identities.final_ids()
