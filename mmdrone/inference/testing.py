"""Detections for a data set's split, as a test wants them."""

import time
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from mmdrone.datasets.images import read_record
from mmdrone.datasets.layouts import open_source
from mmdrone.datasets.records import Split
from mmdrone.evaluation.outcome import describe_test
from mmdrone.evaluation.scores import Detections
from mmdrone.inference.opening import open_weights
from mmdrone.inference.searching import Searcher
from mmdrone.nms import DEFAULT_CAP, Selection
from mmdrone.progress import progress_bar
from mmdrone.threads import FRAME_THREADS, on_threads
from mmdrone.transforms.letterbox import fitted_shape, padded_shape


class Trial(NamedTuple):
    """`account` and `figures` are those of `describe_test`."""

    split: Split
    detections: list[Detections]
    account: str
    figures: dict[str, Any]


def try_weights(
    weights: Path, data: str, split_name: str, size: int | None = None, tile: int = 0, precision: str = "fp32"
) -> Trial:
    card, make_finder = open_weights(weights, size, None, precision)
    source = open_source(data)
    source.expect_classes(card.classes)
    split = source.read(split_name).with_classes(card.classes).for_scoring()
    selection = Selection.for_testing(card.test_cfg, max(DEFAULT_CAP, split.most_objects()))
    searcher, records = Searcher(card, make_finder, selection, tile), split.records

    # Images of one shape come together, so that batches fill; the commonest first, as that gets the fastest network.
    counts, found = Counter(record.shape for record in records), {}
    order = sorted(range(len(records)), key=lambda index: (-counts[records[index].shape], records[index].shape))
    started = time.perf_counter()
    with progress_bar(len(records), "image") as bar:
        images = on_threads(lambda index: (index, read_record(records[index])), order, FRAME_THREADS)
        for (index, _), detections in searcher.search(images, lambda item: item[1]):
            found[index] = detections
            bar.update()
    fps = len(records) / (time.perf_counter() - started)

    shapes = Counter(padded_shape(fitted_shape(record.shape, card.image_size)) for record in records)
    capped = sum(len(detections.scores) == selection.cap for detections in found.values())
    device = searcher.finder.name + f" in tiles of {tile} px" * bool(tile)
    outcome = describe_test(card.cost, shapes, fps, device, selection.cap, capped)
    return Trial(split, [found[index] for index in range(len(records))], *outcome)
