"""The official WiderPerson score: recall, AP and log-average miss rate on its easy, medium and hard subsets."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mmdrone.datasets.widerperson import PEDESTRIAN_CLASSES, SUBSET_FILE, SUBSETS
from mmdrone.errors import UserError
from mmdrone.evaluation.matching import PooledBoxes, first_occurrences, precision_envelope
from mmdrone.evaluation.scores import Score
from mmdrone.structures.annotations import ImageAnnotation
from mmdrone.structures.detections import Detections

CUT_OFFS = (1 - np.arange(1, 1001) / 1000).astype(np.float32)
FALSE_ALARM_BUDGETS = np.logspace(-2, 0, 9)
INCLUSIVE = (0, 0, 1, 1)  # both corners count as pixels


def pedestrian_label(classes: Sequence[str]) -> int:
    """Return the index of the class that holds pedestrians, the only one that the benchmark scores."""
    for label, name in enumerate(classes):
        if name in PEDESTRIAN_CLASSES:
            return label
    raise UserError(f"WiderPerson results need one of the classes {', '.join(sorted(PEDESTRIAN_CLASSES))}")


def score_widerperson(
    records: Sequence[ImageAnnotation], detections: Sequence[Detections], classes: Sequence[str]
) -> Score:
    """Score each subset. The overall figures are those of hard, which holds the other two."""
    subsets = [record.subsets for record in records if record.subsets is not None]
    if len(subsets) < len(records):
        raise UserError(f"the widerperson protocol needs WiderPerson's val split, and its Evaluation/{SUBSET_FILE}")
    label = pedestrian_label(classes)
    people = (found.take(found.labels == label) for found in detections)
    pool = PooledBoxes(
        [_as_one_class(record, label) for record in records],
        [replace(found, boxes=found.boxes + INCLUSIVE) for found in people],
    )
    pairs = pool.by_preference(pool.pairs(), later_wins=False)
    choices = pairs.take(first_occurrences(pairs.detections))
    is_first = first_occurrences(choices.truths)

    scores = pool.scores.astype(np.float32)
    spread = np.ptp(scores) if len(scores) else 0
    # With all scores equal the toolkit divides 0 by 0, and finds nothing.
    scores = (scores - scores.min()) / spread if spread else np.full_like(scores, -1)

    def reaching_each_cut_off(chosen: np.ndarray) -> np.ndarray:
        return len(scores[chosen]) - np.searchsorted(np.sort(scores[chosen]), CUT_OFFS)

    by_subset = {}
    for name, members in zip(SUBSETS, np.concatenate(subsets).T):
        counts = members[choices.truths]
        is_false_alarm = np.ones(len(scores), dtype=bool)
        is_false_alarm[choices.detections[is_first | ~counts]] = False
        hits, false_alarms = map(reaching_each_cut_off, (choices.detections[is_first & counts], is_false_alarm))
        recall = hits / max(members.sum(), 1)
        average_precision = np.diff(recall, prepend=0) @ precision_envelope(hits / np.maximum(hits + false_alarms, 1))
        within_budget = np.searchsorted(false_alarms / len(records), FALSE_ALARM_BUDGETS, side="right")
        miss_rate = (1 - np.r_[0, recall][within_budget]).prod() ** (1 / len(FALSE_ALARM_BUDGETS))
        by_subset[name] = dict(
            Recall=100 * float(recall[-1]), AP=100 * float(average_precision), MR=100 * float(miss_rate)
        )
    return Score("widerperson", "official WiderPerson rules, no cap", by_subset["hard"], by_subset, rows_are="subset")


def _as_one_class(record: ImageAnnotation, label: int) -> ImageAnnotation:
    """Make every row an object of one class, ignored regions too, as the official tool does."""
    labels, ignored = np.full_like(record.labels, label), np.zeros_like(record.ignored)
    return replace(record, boxes=record.boxes + INCLUSIVE, labels=labels, ignored=ignored)
