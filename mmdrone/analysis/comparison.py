"""Comparing models on one split: bootstrap intervals, and pictures of where they differ."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
from PIL import Image

from mmdrone.evaluation.matches import Matches
from mmdrone.evaluation.protocols import score_split
from mmdrone.io.images import as_bgr, read_view
from mmdrone.io.visualization import draw_boxes, legible, make_grid, outline, palette_of, write_names
from mmdrone.structures.annotations import Split
from mmdrone.structures.detections import Detections
from mmdrone.structures.tiles import Window, crop_image
from mmdrone.utils.progress import progress_bar
from mmdrone.utils.threads import thread_map

OUTCOMES = "hits", "false alarms", "misses"
# These stay apart for those who confuse red with green.
COLORS = palette_of("#00e5ff #fff200 #ff2e63")
LARGEST_CELL = 1600
INSET_PARTS = 4, 6  # of the image's width and of its height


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


def draw_side_by_side(matches: Sequence[Matches], names: Sequence[str], classes: Sequence[str]) -> Image.Image:
    """Draw each model's hits, false alarms and misses on a gray copy of the image, in a grid.

    Below each is an inset, with class names, of the place where the models differ most.
    """
    gray = cv2.cvtColor(read_view(matches[0].objects), cv2.COLOR_BGR2GRAY)
    image, cells = as_bgr(cv2.convertScaleAbs(gray, alpha=0.7)), []
    left, top, right, bottom = window = _inset_window(matches, gray.shape)
    framed = cv2.rectangle(image.copy(), (left, top), (right, bottom), (255, 255, 255), max(1, max(gray.shape) // 700))
    side = LARGEST_CELL if max(image.shape) > LARGEST_CELL else None
    for one, name in zip(matches, names):
        groups = one.found.take(one.hits), one.found.take(~one.hits), one.objects.take(one.missed)
        boxes, labels = np.concatenate([own.boxes for own in groups]), np.concatenate([own.labels for own in groups])
        outcomes = np.repeat(np.arange(len(groups)), [len(own.boxes) for own in groups])
        whole = draw_boxes(framed, boxes, outcomes, OUTCOMES, name, side, COLORS)
        zoom = whole.width / (right - left)
        inset = cv2.resize(crop_image(image, window), None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)
        zoomed = (boxes - (left, top) * 2) * zoom
        outline(inset, zoomed, outcomes, COLORS)
        inset = write_names(
            inset, zoomed, outcomes, [legible(classes[label], label) for label in labels], COLORS, room=0
        )
        cells.append(make_grid([whole, Image.fromarray(inset[..., ::-1])], columns=1))
    return make_grid(cells, columns=2)


def _inset_window(matches: Sequence[Matches], shape: Sequence[int]) -> Window:
    """The window that holds the most objects which only some models find; failing those, the most objects."""
    missed, boxes = np.array([one.missed for one in matches]), matches[0].objects.boxes
    differing = missed.any(0) & ~missed.all(0)
    boxes, size = boxes[differing] if differing.any() else boxes, np.array(shape[::-1])
    centers = (boxes[:, :2] + boxes[:, 2:]) / 2 if len(boxes) else size[None] / 2
    extent = np.maximum(size // INSET_PARTS, 1)
    corners = (centers - extent / 2).clip(0, size - extent)
    held = [((centers >= corner) & (centers <= corner + extent)).all(1).sum() for corner in corners]
    (left, top), (width, height) = corners[np.argmax(held)].astype(int).tolist(), extent.tolist()
    return left, top, left + width, top + height
