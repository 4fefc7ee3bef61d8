"""Matching detections to objects, for pictures and plots. The scorers have rules of their own."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mmdrone.evaluation.matching import PooledBoxes, match_greedily
from mmdrone.structures.annotations import ImageAnnotation
from mmdrone.structures.detections import Detections


class Matches(NamedTuple):
    """One image's detections, less those in ignored regions, matched to its objects at an IoU of 0.5.

    Attributes:
        objects: The record without its ignored rows.
        partners: Each detection's row in `objects`, or -1. A partner of another class is taken only if one is left.
    """

    objects: ImageAnnotation
    found: Detections
    partners: np.ndarray

    @property
    def seen_as(self) -> np.ndarray:
        """The true class of each detection, or -1."""
        return np.append(self.objects.labels, -1)[self.partners]

    @property
    def hits(self) -> np.ndarray:
        return self.seen_as == self.found.labels

    @property
    def missed(self) -> np.ndarray:
        return ~np.isin(np.arange(len(self.objects.labels)), self.partners[self.hits])


def match_detections(record: ImageAnnotation, found: Detections, score_thr: float = 0) -> Matches:
    found = found.above(score_thr)
    pool = PooledBoxes([replace(record, labels=0 * record.labels)], [replace(found, labels=0 * found.labels)])
    pairs = pool.by_preference(pool.pairs())
    excused, pairs = pairs.detections[record.ignored[pairs.truths]], pairs.take(~record.ignored[pairs.truths])
    other_class = found.labels[pairs.detections] != record.labels[pairs.truths]
    matched = match_greedily(pairs.take(np.argsort(other_class, kind="stable")))
    partners = np.full(len(found.scores), -1)
    partners[matched.detections] = (np.cumsum(~record.ignored) - 1)[matched.truths]
    counted = (partners >= 0) | ~np.isin(np.arange(len(partners)), excused)
    return Matches(record.take(~record.ignored), found.take(counted), partners[counted])


def count_confusions(matches: list[Matches], classes: int) -> np.ndarray:
    """Rows are true classes and columns predicted ones. The last row counts false alarms, the last column misses."""
    counts = np.zeros((classes + 1, classes + 1), dtype=np.int64)
    for one in matches:
        np.add.at(counts, (one.seen_as, one.found.labels), 1)
        np.add.at(counts[:, -1], np.delete(one.objects.labels, one.partners[one.partners >= 0]), 1)
    return counts


class F1Curve(NamedTuple):
    """Precision, recall and F1 over all boxes and classes, in percent, at each of the score `thresholds`."""

    thresholds: np.ndarray
    precision: np.ndarray
    recall: np.ndarray
    f1: np.ndarray

    @classmethod
    def of(cls, matches: list[Matches]) -> "F1Curve":
        scores, hits = (np.concatenate(column) for column in zip(*((one.found.scores, one.hits) for one in matches)))
        thresholds, objects = np.arange(5, 96) / 100, sum(len(one.objects.labels) for one in matches)
        found, right = (len(own) - np.searchsorted(np.sort(own), thresholds, "right") for own in (scores, scores[hits]))
        return cls(
            thresholds,
            100 * right / found.clip(1),
            100 * right / max(objects, 1),
            200 * right / (found + objects).clip(1),
        )

    def best(self) -> dict[str, float]:
        row = int(self.f1.argmax())
        return dict(zip(("score", "precision", "recall", "f1"), (float(column[row]) for column in self)))
