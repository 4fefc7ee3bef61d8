"""Comparing models on one split: bootstrap intervals, and pictures of where they differ."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
import supervision as sv
from PIL import Image

from mmdrone.evaluation.matches import Matches
from mmdrone.evaluation.protocols import score_split
from mmdrone.io.images import as_bgr, read_view
from mmdrone.io.visualization import draw_boxes, make_grid
from mmdrone.structures.annotations import Split
from mmdrone.structures.detections import Detections
from mmdrone.utils.progress import progress_bar
from mmdrone.utils.threads import thread_map

OUTCOMES = "hits", "false alarms", "misses"
# These stay apart for those who confuse red with green.
COLORS = sv.ColorPalette.from_hex(["#00e5ff", "#fff200", "#ff2e63"])
LARGEST_CELL = 1600


def bootstrap(split: Split, models: Sequence[Sequence[Detections]], resamples: int) -> dict[str, list[dict]]:
    """For AP and AP50 by the split's own protocol, give each model's score, and its difference from the first's.

    The interval holds the middle 95% of that difference when the images are drawn again, the same for all models.
    """
    protocol, count = split.protocols[0], len(split.records)
    names = [name for name in ("AP50", "AP") if name in score_split(split, models[0], protocol).overall]

    def scores_on(images: np.ndarray) -> list[list[float]]:
        drawn = replace(split, records=[split.records[image] for image in images])
        overall = (score_split(drawn, [found[image] for image in images], protocol).overall for found in models)
        return [[figures[name] for name in names] for figures in overall]

    random, samples = np.random.default_rng(0), []
    with progress_bar(resamples, "resample") as bar:
        for sample in thread_map(scores_on, (random.integers(count, size=count) for _ in range(resamples))):
            samples.append(np.subtract(sample, sample[0]))
            bar.update()
    scores, (lows, highs) = np.array(scores_on(np.arange(count))), np.percentile(samples, (2.5, 97.5), axis=0)
    table = np.stack([scores, scores - scores[0], lows, highs], axis=-1).transpose(1, 0, 2).tolist()
    keys = "score", "difference", "low", "high"
    return {f"{protocol}/{name}": [dict(zip(keys, row)) for row in rows] for name, rows in zip(names, table)}


def disagreement(matches: Sequence[Matches]) -> int:
    """Count the objects that only some models find, plus the spread of their false alarms."""
    missed = np.array([one.missed for one in matches])
    return int((missed.any(0) & ~missed.all(0)).sum() + np.ptp([(~one.hits).sum() for one in matches]))


def draw_side_by_side(matches: Sequence[Matches], names: Sequence[str]) -> Image.Image:
    """Draw each model's hits, false alarms and misses on a gray copy of the image, in a grid."""
    gray = cv2.cvtColor(read_view(matches[0].objects), cv2.COLOR_BGR2GRAY)
    image, cells = as_bgr(cv2.convertScaleAbs(gray, alpha=0.7)), []
    side = LARGEST_CELL if max(image.shape) > LARGEST_CELL else None
    for one, name in zip(matches, names):
        groups = one.found.boxes[one.hits], one.found.boxes[~one.hits], one.objects.boxes[one.missed]
        outcomes = np.repeat(np.arange(len(groups)), list(map(len, groups)))
        cells.append(draw_boxes(image, np.concatenate(groups), outcomes, OUTCOMES, name, side, COLORS))
    return make_grid(cells, columns=2)
