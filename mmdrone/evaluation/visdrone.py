"""The official VisDrone-DET score, by the rules of the benchmark's toolkit 1.0.4."""

from collections.abc import Sequence

import numpy as np

from mmdrone.evaluation.matching import IOU_THRESHOLDS, Pairs, PooledBoxes, match_greedily, precision_envelope
from mmdrone.evaluation.scores import Score
from mmdrone.structures.annotations import REGION, ImageAnnotation
from mmdrone.structures.boxes import to_xywh
from mmdrone.structures.detections import Detections

CAPS = (1, 10, 100, 500)
FIGURES = ("AP", "AP50", "AP75", *(f"AR{cap}" for cap in CAPS))


def score_visdrone(
    records: Sequence[ImageAnnotation], detections: Sequence[Detections], classes: Sequence[str]
) -> Score:
    """Score with each class weighted by its images. The caps cut each image's rows unsorted."""
    kept = [_outside_regions(record, found) for record, found in zip(records, detections, strict=True)]
    records = [record for record, _ in kept]
    pool = PooledBoxes(records, [found.take(slice(CAPS[-1])) for _, found in kept])
    pairs = pool.by_preference(pool.pairs())
    neutral_pairs = pairs.take(pool.truth_ignored[pairs.truths])
    pairs = pairs.take(~pool.truth_ignored[pairs.truths])

    hits_by_cap = [_hits(pool, pairs.take(pool.rows[pairs.detections] < cap)) for cap in CAPS]
    hits = hits_by_cap[-1]
    neutral = np.zeros_like(hits)
    for row, threshold in zip(neutral, IOU_THRESHOLDS):
        row[neutral_pairs.detections[neutral_pairs.overlaps >= threshold]] = True
    counted = hits | ~neutral

    by_class, weights = {}, []
    held = [set(record.labels.tolist()) for record in records]
    for label, total, ranked in pool.by_class(len(classes)):
        aps = [_average_precision(hit[ranked][count[ranked]], total) for hit, count in zip(hits, counted)]
        recalls = [capped[:, ranked].sum(1).mean() / total for capped in hits_by_cap]
        by_class[classes[label]] = dict(
            zip(FIGURES, (100 * np.array([np.mean(aps), aps[0], aps[5], *recalls])).tolist())
        )
        weights.append(sum(label in labels for labels in held))
    overall = {
        name: float(np.average([figures[name] for figures in by_class.values()], weights=weights)) if weights else 0.0
        for name in FIGURES
    }
    return Score("visdrone", f"official VisDrone-DET rules, {CAPS[-1]} boxes per image", overall, by_class)


def _hits(pool: PooledBoxes, pairs: Pairs) -> np.ndarray:
    hits = np.zeros((len(IOU_THRESHOLDS), len(pool.scores)), dtype=bool)
    for row, threshold in zip(hits, IOU_THRESHOLDS):
        row[match_greedily(pairs.take(pairs.overlaps >= threshold)).detections] = True
    return hits


def _average_precision(ranked_hits: np.ndarray, total: int) -> float:
    """AP from the hits in order of score. Precision peaks at hits, so no other rank is needed."""
    ranks = np.flatnonzero(ranked_hits) + 1
    return float(precision_envelope(np.arange(1, len(ranks) + 1) / ranks).sum() / total)


def _outside_regions(record: ImageAnnotation, found: Detections) -> tuple[ImageAnnotation, Detections]:
    """Drop the annotations and detections of which the ignored regions cover half or more."""
    is_region = record.labels == REGION
    if not is_region.any():
        return record, found
    # The toolkit counts pixels from 1 and includes both ends, so a region grows by a pixel.
    regions = np.maximum(to_xywh(record.boxes[is_region]), 1).astype(np.int64)
    size = [side or np.iinfo(np.int32).max for side in record.shape[::-1]]  # 0 stands for unknown
    starts, ends = np.minimum(regions[:, :2] - 1, size), np.minimum(regions[:, :2] + regions[:, 2:], size)

    # The regions' edges cut the image into a few cells, each wholly inside or outside their union.
    x_edges, y_edges = (np.unique([starts[:, axis], ends[:, axis]]) for axis in (0, 1))
    x_cells, y_cells = (
        _shared_lengths(starts[:, axis], ends[:, axis], edges) for axis, edges in enumerate((x_edges, y_edges))
    )
    inside = (x_cells.T @ y_cells > 0).astype(np.float64)

    def is_outside(boxes: np.ndarray) -> np.ndarray:
        x, y, width, height = np.maximum(np.floor(to_xywh(boxes) + 0.5), 1).T
        covered = (_shared_lengths(x, x + width, x_edges) @ inside * _shared_lengths(y, y + height, y_edges)).sum(1)
        return 2 * covered < width * height

    return record.take(~is_region & is_outside(record.boxes)), found.take(is_outside(found.boxes))


def _shared_lengths(starts: np.ndarray, ends: np.ndarray, edges: np.ndarray) -> np.ndarray:
    """How much of each span lies between each two neighbouring edges."""
    return (np.minimum(ends[:, None], edges[1:]) - np.maximum(starts[:, None], edges[:-1])).clip(0).astype(np.float64)
