"""Which detections are right, wrong or of another class, for pictures and plots. Scores have rules of their own."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mmdrone.datasets.records import Record
from mmdrone.evaluation.matching import Pool, match_greedily
from mmdrone.evaluation.scores import Detections


class Verdicts(NamedTuple):
    """One image's detections, less those in ignored regions, matched to its objects at an IoU of 0.5.

    Attributes:
        objects: The record without its ignored rows.
        partners: Each detection's row in `objects`, or -1. A partner of another class is taken only if one is left.
    """

    objects: Record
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


def judge(record: Record, found: Detections, min_score: float = 0) -> Verdicts:
    found = found.take(found.scores > min_score)
    pool = Pool([replace(record, labels=0 * record.labels)], [found._replace(labels=0 * found.labels)])
    pairs = pool.by_preference(pool.pairs())
    excused, pairs = pairs.detections[record.ignored[pairs.truths]], pairs.take(~record.ignored[pairs.truths])
    other_class = found.labels[pairs.detections] != record.labels[pairs.truths]
    matched = match_greedily(pairs.take(np.argsort(other_class, kind="stable")))
    partners = np.full(len(found.scores), -1)
    partners[matched.detections] = (np.cumsum(~record.ignored) - 1)[matched.truths]
    counted = (partners >= 0) | ~np.isin(np.arange(len(partners)), excused)
    return Verdicts(record.take(~record.ignored), found.take(counted), partners[counted])


def count_confusions(verdicts: list[Verdicts], classes: int) -> np.ndarray:
    """Rows are true classes and columns predicted ones. The last row counts false alarms, the last column misses."""
    counts = np.zeros((classes + 1, classes + 1), dtype=np.int64)
    for one in verdicts:
        np.add.at(counts, (one.seen_as, one.found.labels), 1)
        np.add.at(counts[:, -1], np.delete(one.objects.labels, one.partners[one.partners >= 0]), 1)
    return counts
