"""Several models on one split: whether they differ by more than chance, and where."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
import supervision as sv
from PIL import Image

from mmdrone.datasets.images import as_bgr, read_record
from mmdrone.datasets.records import Split
from mmdrone.drawing import draw_boxes, make_sheet
from mmdrone.evaluation.protocols import score_split
from mmdrone.evaluation.scores import Detections
from mmdrone.evaluation.verdicts import Verdicts
from mmdrone.progress import progress_bar
from mmdrone.threads import on_threads

OUTCOMES = "hits", "false alarms", "misses"
# These stay apart for those who confuse red with green.
COLOURS = sv.ColorPalette.from_hex(["#00e5ff", "#fff200", "#ff2e63"])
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
        for sample in on_threads(scores_on, (random.integers(count, size=count) for _ in range(resamples))):
            samples.append(np.subtract(sample, sample[0]))
            bar.update()
    scores, (lows, highs) = np.array(scores_on(np.arange(count))), np.percentile(samples, (2.5, 97.5), axis=0)
    table = np.stack([scores, scores - scores[0], lows, highs], axis=-1).transpose(1, 0, 2).tolist()
    keys = "score", "difference", "low", "high"
    return {f"{protocol}/{name}": [dict(zip(keys, row)) for row in rows] for name, rows in zip(names, table)}


def disagreement(verdicts: Sequence[Verdicts]) -> int:
    """The objects of an image that only some models find, plus the spread of their false alarms."""
    missed = np.array([one.missed for one in verdicts])
    return int((missed.any(0) & ~missed.all(0)).sum() + np.ptp([(~one.hits).sum() for one in verdicts]))


def draw_side_by_side(verdicts: Sequence[Verdicts], names: Sequence[str]) -> Image.Image:
    """The image is dim and grey, so that the only colours are the boxes'."""
    grey = cv2.cvtColor(read_record(verdicts[0].objects), cv2.COLOR_BGR2GRAY)
    image, cells = as_bgr(cv2.convertScaleAbs(grey, alpha=0.7)), []
    side = LARGEST_CELL if max(image.shape) > LARGEST_CELL else None
    for one, name in zip(verdicts, names):
        groups = one.found.boxes[one.hits], one.found.boxes[~one.hits], one.objects.boxes[one.missed]
        outcomes = np.repeat(np.arange(len(groups)), list(map(len, groups)))
        cells.append(draw_boxes(image, np.concatenate(groups), outcomes, OUTCOMES, name, side, COLOURS))
    return make_sheet(cells, columns=2)
