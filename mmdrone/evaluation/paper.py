"""The score that both papers report: that of Ultralytics 8.3's validator.

Its curve runs straight from the last recall reached to (1, 0), so it reads higher than COCO's at low recall.
"""

from collections.abc import Sequence

import numpy as np

from mmdrone.evaluation.matching import IOU_THRESHOLDS, PooledBoxes, first_occurrences, precision_envelope
from mmdrone.evaluation.scores import Score
from mmdrone.structures.annotations import ImageAnnotation
from mmdrone.structures.boxes import shared_areas
from mmdrone.structures.detections import Detections

CAP = 300
FIGURES = ("AP", "AP50", "AP75", "P", "R")
RECALLS = np.linspace(0, 1, 101)
SCORE_STEPS = np.linspace(0, 1, 1000)
SMOOTHING = 101


def score_paper(records: Sequence[ImageAnnotation], detections: Sequence[Detections], classes: Sequence[str]) -> Score:
    """Ignored boxes and repeated labels are dropped. P and R are taken at the score with the best mean F1."""
    records = [record.take(~(record.ignored | record.repeats())) for record in records]
    pool = PooledBoxes(records, [found.sorted_by_score().take(slice(CAP)) for found in detections])
    pairs = pool.by_preference(pool.pairs(_single_precision_iou))
    # A detection has no second choice, and of those that choose one annotation the best score wins.
    choices = pairs.take(first_occurrences(pairs.detections))
    hits = np.zeros((len(IOU_THRESHOLDS), len(pool.scores)), dtype=bool)
    for row, threshold in zip(hits, IOU_THRESHOLDS.astype(np.float32)):
        passing = choices.take(choices.overlaps >= threshold)
        row[passing.detections[first_occurrences(passing.truths)]] = True

    aps, curves = {}, []
    for label, total, ranked in pool.by_class(len(classes)):
        found = hits[:, ranked].cumsum(1)
        recall, precision = found / total, found / np.arange(1, len(ranked) + 1)
        if len(ranked):
            aps[classes[label]] = [_average_precision(*curve) for curve in zip(recall, precision)]
            at_steps = -SCORE_STEPS, -pool.scores[ranked]
            curves.append([np.interp(*at_steps, precision[0], left=1), np.interp(*at_steps, recall[0], left=0)])
        else:
            aps[classes[label]] = [0.0] * len(IOU_THRESHOLDS)
            curves.append([np.zeros_like(SCORE_STEPS)] * 2)

    title = f"Ultralytics 8.3's rules, {CAP} boxes per image"
    if not aps:
        return Score("paper", title, dict.fromkeys(FIGURES, 0.0))
    precisions, recalls = np.array(curves).transpose(1, 0, 2)
    f1 = (2 * precisions * recalls / (precisions + recalls + 1e-16)).mean(0)
    best = np.convolve(np.pad(f1, SMOOTHING // 2, mode="edge"), np.full(SMOOTHING, 1 / SMOOTHING), "valid").argmax()
    ap = np.array(list(aps.values()))
    table = 100 * np.column_stack([ap.mean(1), ap[:, 0], ap[:, 5], precisions[:, best], recalls[:, best]])
    by_class = {name: dict(zip(FIGURES, row)) for name, row in zip(aps, table.tolist())}
    return Score("paper", title, dict(zip(FIGURES, table.mean(0).tolist())), by_class)


def _single_precision_iou(first: np.ndarray, second: np.ndarray, _ignored: np.ndarray) -> np.ndarray:
    """IoU in float32 with an epsilon, so that an overlap on a threshold falls as in Ultralytics."""
    first, second = first.astype(np.float32), second.astype(np.float32)
    first_area, second_area = ((boxes[:, 2:] - boxes[:, :2]).prod(1) for boxes in (first, second))
    shared = shared_areas(first, second)
    return shared / (second_area + first_area - shared + np.float32(1e-7))


def _average_precision(recall: np.ndarray, precision: np.ndarray) -> float:
    samples = np.interp(RECALLS, np.r_[0, recall, 1], precision_envelope(np.r_[1, precision, 0]))
    return float((samples[:-1] + samples[1:]).mean() / 2)
