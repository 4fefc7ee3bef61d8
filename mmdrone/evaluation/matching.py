"""Matching detections to annotations, for all images at once."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from mmdrone.structures.annotations import ImageAnnotation
from mmdrone.structures.boxes import iou_or_iof
from mmdrone.structures.detections import Detections

# Repeated float steps would give 0.8500000000000001, and fail an overlap of exactly 0.85.
IOU_THRESHOLDS = np.arange(50, 100, 5) / 100
LOWEST_THRESHOLD = IOU_THRESHOLDS[0]


class Pairs(NamedTuple):
    """Detections and annotations that overlap enough to match, by their numbers in a `PooledBoxes`."""

    detections: np.ndarray
    truths: np.ndarray
    overlaps: np.ndarray

    def take(self, rows: np.ndarray) -> "Pairs":
        return Pairs(*(column[rows] for column in self))


class PooledBoxes:
    """The detections and annotations of a split, each joined into one list.

    Attributes:
        rows: Each detection's place within its image.
        ranking: Detections by descending score; ties keep the order of images, then of rows.
        ranks: Each detection's place in `ranking`.
    """

    def __init__(self, records: Sequence[ImageAnnotation], detections: Sequence[Detections]) -> None:
        self.records, self.by_image = records, detections
        self.scores = np.concatenate([found.scores for found in detections])
        self.labels = np.concatenate([found.labels for found in detections])
        self.rows = np.concatenate([np.arange(len(found.scores)) for found in detections])
        self.truth_labels = np.concatenate([record.labels for record in records])
        self.truth_ignored = np.concatenate([record.ignored for record in records])
        self.ranking = np.argsort(-self.scores, kind="stable")
        self.ranks = np.empty_like(self.ranking)
        self.ranks[self.ranking] = np.arange(len(self.ranking))

    def by_class(self, count: int) -> Iterator[tuple[int, int, np.ndarray]]:
        """Yield each class that has annotations, their number, and its detections by descending score."""
        ranked_labels = self.labels[self.ranking]
        for label, total in enumerate(np.bincount(self.truth_labels[self.truth_labels >= 0], minlength=count).tolist()):
            if total:
                yield label, total, self.ranking[ranked_labels == label]

    def pairs(self, overlap: Callable[..., np.ndarray] = iou_or_iof) -> Pairs:
        """Pair boxes of the same image and class."""
        touching = []
        found_start = truth_start = 0
        for record, found in zip(self.records, self.by_image):
            left, top, right, bottom = found.boxes.T[:, :, None]
            truth = np.ascontiguousarray(record.boxes.T)
            near = (left < truth[2]) & (right > truth[0]) & (top < truth[3]) & (bottom > truth[1])
            rows, columns = np.divmod(np.flatnonzero(near), max(len(record.labels), 1))
            touching.append((rows + found_start, columns + truth_start))
            found_start += len(found.scores)
            truth_start += len(record.labels)
        detections, truths = map(np.concatenate, zip(*touching))
        same_class = self.labels[detections] == self.truth_labels[truths]
        detections, truths = detections[same_class], truths[same_class]

        first = np.concatenate([found.boxes for found in self.by_image])[detections]
        second = np.concatenate([record.boxes for record in self.records])[truths]
        overlaps = overlap(first, second, self.truth_ignored[truths])
        return Pairs(detections, truths, overlaps).take(overlaps >= LOWEST_THRESHOLD)

    def by_preference(self, pairs: Pairs, later_wins: bool = True) -> Pairs:
        """Order by the detection's rank, then by descending overlap, then by the annotation's row."""
        rows = -pairs.truths if later_wins else pairs.truths
        return pairs.take(np.lexsort((rows, -pairs.overlaps, self.ranks[pairs.detections])))


def first_occurrences(values: np.ndarray) -> np.ndarray:
    """Mark the first occurrence of each value."""
    marks = np.zeros(len(values), dtype=bool)
    marks[np.unique(values, return_index=True)[1]] = True
    return marks


def match_greedily(pairs: Pairs) -> Pairs:
    """Take the pairs in order, each if both of its ends are free.

    A pair that comes first for both of its ends is sure to be taken, so each round takes all of those together.
    """
    rows = np.arange(len(pairs.truths))
    matched = [rows[:0]]
    while len(rows):
        detections, truths = pairs.detections[rows], pairs.truths[rows]
        taken = first_occurrences(detections) & first_occurrences(truths)
        matched.append(rows[taken])
        rows = rows[~(np.isin(detections, detections[taken]) | np.isin(truths, truths[taken]))]
    return pairs.take(np.concatenate(matched))


def precision_envelope(precision: np.ndarray) -> np.ndarray:
    """Replace each precision by the highest at that rank or later."""
    return np.maximum.accumulate(precision[::-1])[::-1]
