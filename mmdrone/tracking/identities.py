"""From a tracker's tracks to objects: a flicker is none, and a broken track is joined by its place on the ground."""

import math
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from mmdrone.structures.boxes import at_image_edge, iou_or_iof
from mmdrone.structures.detections import Detections
from mmdrone.tracking.motion import boxes_to_points, points_to_boxes, project

# An object counts once it has been seen for this long, at a mean score this far over the detector's threshold.
MIN_SECONDS, SCORE_MARGIN = 0.4, 0.05
MAX_FRAME_SECONDS = 0.15  # however rare the frames are, that takes three
JOIN_OVERLAP = 0.35
COASTING_SECONDS = 1.5  # for which a moving object is looked for further along its way
FLICKER_SECONDS = 3
MAX_REMEMBERED = 3000


@dataclass(eq=False)
class TrackedObject:
    """One object, under any number of the tracker's ids.

    Attributes:
        id: 0 until it counts.
        ground: (3, 3): its center and the middles of its right and lower side, as directions from the first frame.
        velocity: The change of the center's direction in a second.
        events: Its crossings and entries, each by the counter's name and the direction.
        sides: The side of each line and zone on which it was last clearly seen.
    """

    ground: np.ndarray
    seen_at: float
    id: int = 0
    hits: int = 0
    seconds: float = 0
    is_cut: bool = True
    velocity: np.ndarray = field(default_factory=lambda: np.zeros(3))
    votes: Counter[int] = field(default_factory=Counter)
    events: Counter[tuple[str, str]] = field(default_factory=Counter)
    sides: dict[str, tuple[int, np.ndarray]] = field(default_factory=dict)
    tracks: list[int] = field(default_factory=list)

    @property
    def label(self) -> int:
        return max(self.votes, key=self.votes.__getitem__)


class Identities:
    """Keeps the objects that may still be seen, and the counts of those that may not.

    Attributes:
        settled: For each of the tracker's ids whose object has been forgotten, that object's id and class.
    """

    def __init__(self, score: float) -> None:
        self.least_mean = min(score + SCORE_MARGIN, (1 + score) / 2)
        self.objects: list[TrackedObject] = []
        self.by_track: dict[int, TrackedObject] = {}
        self.settled: dict[int, tuple[int, int]] = {}
        self.settled_counts: Counter[tuple[str, str, int]] = Counter()
        self.last_id, self.last_time = 0, -math.inf

    def update(
        self, found: Detections, tracks: np.ndarray, matrix: np.ndarray, shape: tuple, now: float
    ) -> list[TrackedObject | None]:
        """Return each detection's object; None for a second box on one. `matrix` is `CameraMotion`'s."""
        cut = at_image_edge(found.boxes, shape)
        owners = [self.by_track.get(track) for track in tracks.tolist()]
        self._join(found, tracks, owners, cut, matrix, now)
        points = boxes_to_points(found.boxes)
        ground = np.concatenate([points, np.ones((len(points), 3, 1))], axis=-1) @ np.linalg.inv(matrix).T
        ground /= np.linalg.norm(ground * (1e-3, 1e-3, 1), axis=-1, keepdims=True)
        taken, interval, self.last_time = set(), min(max(now - self.last_time, 1 / 240), MAX_FRAME_SECONDS), now
        labels, scores = found.labels.tolist(), found.scores.tolist()
        for row in np.argsort(-found.scores, kind="stable").tolist():
            if (one := owners[row]) is None:
                self.objects.append(one := TrackedObject(ground[row], now, tracks=[int(tracks[row])]))
                owners[row] = self.by_track[int(tracks[row])] = one
            if one in taken:
                owners[row] = None
                continue
            taken.add(one)
            if not cut[row] and not one.is_cut and now > one.seen_at:
                one.velocity = one.velocity + 0.15 * (
                    (ground[row, 0] - one.ground[0]) / (now - one.seen_at) - one.velocity
                )
            moving = np.linalg.norm(one.velocity) > np.linalg.norm(one.ground[1] - one.ground[0]) if cut[row] else False
            if one.is_cut or not cut[row] or moving:  # else its whole box says better where it stands
                one.ground, one.is_cut = ground[row], cut[row]
            one.hits, one.seconds, one.seen_at = one.hits + 1, one.seconds + interval, now
            one.votes[labels[row]] += scores[row]
            if not one.id and one.seconds >= MIN_SECONDS and one.votes.total() >= self.least_mean * one.hits:
                one.id = self.last_id = self.last_id + 1
        self._forget(now)
        return owners

    def _join(
        self, found: Detections, tracks: np.ndarray, owners: list, cut: np.ndarray, matrix: np.ndarray, now: float
    ) -> None:
        """Give each young track the unseen object that it lies on, if there is one."""
        young = [row for row, one in enumerate(owners) if one is None or (not one.id and one.seconds < 2 * MIN_SECONDS)]
        seen = set(owners)
        if not young or not (unseen := [one for one in self.objects if one not in seen]):
            return
        ground, ages = np.array([one.ground for one in unseen]), np.array([now - one.seen_at for one in unseen])
        coasted = np.array([one.velocity for one in unseen]) * (ages * (ages < COASTING_SECONDS))[:, None]
        boxes, overlap = found.boxes[young], np.zeros((len(young), len(unseen)))
        for points in (project(matrix, ground), project(matrix, ground + coasted[:, None])):
            expected = np.nan_to_num(points_to_boxes(points))
            distances = abs((boxes[:, None, :2] + boxes[:, None, 2:]) / 2 - points[:, 0])
            rows, columns = np.nonzero((distances < expected[:, 2:] - expected[:, :2]).all(-1))
            iou = iou_or_iof(boxes[rows], expected[columns], np.array(False))
            inside = iou_or_iof(boxes[rows], expected[columns], np.array(True))  # for a box that the frame's edge cuts
            overlap[rows, columns] = np.maximum(
                overlap[rows, columns], np.where(cut[young][rows], np.maximum(iou, inside * 0.6), iou)
            )
        overlap *= [1 if one.id else 0.8 for one in unseen]
        while overlap.max() > JOIN_OVERLAP:
            place, column = np.unravel_index(overlap.argmax(), overlap.shape)
            overlap[place], overlap[:, column] = 0, 0
            row, one = young[place], unseen[column]
            if newcomer := owners[row]:
                self.objects.remove(newcomer)
                one.hits, one.votes = one.hits + newcomer.hits, one.votes + newcomer.votes
                one.seconds += newcomer.seconds
            for track in newcomer.tracks if newcomer else [int(tracks[row])]:
                one.tracks.append(track)
                self.by_track[track] = one
            owners[row] = one

    def _forget(self, now: float) -> None:
        self.objects.sort(key=lambda one: -one.seen_at)
        kept = []
        for place, one in enumerate(self.objects):
            if one.seen_at == now or (place < MAX_REMEMBERED and (one.id or now - one.seen_at < FLICKER_SECONDS)):
                kept.append(one)
                continue
            self.settled_counts += _counts_of(one)
            for track in one.tracks:
                del self.by_track[track]
                if one.id:
                    self.settled[track] = one.id, one.label
        self.objects = kept

    def counts(self) -> Counter[tuple[str, str, int]]:
        """By the counter's name, the direction and the class. Objects themselves are under ("objects", "")."""
        total = self.settled_counts.copy()
        for one in self.objects:
            total.update(_counts_of(one))
        return total

    def final_ids(self) -> dict[int, tuple[int, int]]:
        """For each of the tracker's ids that belongs to a counted object, that object's id and class."""
        return self.settled | {track: (one.id, one.label) for track, one in self.by_track.items() if one.id}


def _counts_of(one: TrackedObject) -> Counter[tuple[str, str, int]]:
    events = {("objects", ""): 1, **one.events} if one.id else {}
    return Counter({(*key, one.label): count for key, count in events.items()})
