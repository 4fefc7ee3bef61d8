"""Scoring a `Detector` on a split of a data set."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from mmdrone.errors import UserError
from mmdrone.evaluation.protocols import score_all
from mmdrone.evaluation.summary import summarize_test
from mmdrone.inference.detector import Detector
from mmdrone.inference.predictor import Predictor
from mmdrone.io.images import read_view
from mmdrone.structures.annotations import Split
from mmdrone.structures.detections import Detections
from mmdrone.structures.frame import Frame
from mmdrone.structures.letterbox import Letterbox
from mmdrone.structures.nms import DEFAULT_MAX_PER_IMG, NMSConfig
from mmdrone.utils.progress import progress_bar
from mmdrone.utils.threads import FRAME_THREADS, thread_map


class EvalResult(NamedTuple):
    """What `evaluate` measured.

    Attributes:
        detections: One for each of the split's records.
        scores: Percentages under flat keys such as `visdrone/AP50`; none if the split has no labels.
        stats: `params`, `gflops`, `fps` and `input_shape`.
        summary: The scores' tables and the stats, as text.
    """

    detections: list[Detections]
    scores: dict[str, float]
    stats: dict[str, Any]
    summary: str


def evaluate(detector: Detector, split: Split, protocols: Sequence[str] = (), coco_cap: int = 100) -> EvalResult:
    """Detect in every image of `split` with the NMS settings of the model's `test_cfg`, and score the result.

    The detector's `score`, `iou` and `cap` play no part, and it tiles only if its `tile` is a number.

    Args:
        protocols: By default, all that apply to the split.
        coco_cap: The boxes per image and class that COCO's figures count.
    """
    meta, records = detector.meta, split.records
    if split.classes != meta.classes:
        raise UserError("the split has other classes than the detector; read it with `classes=detector.classes`")
    nms = NMSConfig.from_test_cfg(meta.test_cfg, max(DEFAULT_MAX_PER_IMG, split.most_objects()))
    tile = 0 if detector.predictor.tile == "auto" else detector.predictor.tile

    # Images of one shape come together, so that batches fill; the commonest first, as that gets the fastest network.
    counts, by_index = Counter(record.shape for record in records), {}
    order = sorted(range(len(records)), key=lambda index: (-counts[records[index].shape], records[index].shape))
    started = time.perf_counter()
    with progress_bar(len(records), "image") as bar:
        frames = thread_map(lambda index: Frame(read_view(records[index])), order, FRAME_THREADS)
        for index, (_, found) in zip(order, Predictor(detector.backend, nms, tile)(frames)):
            by_index[index] = found
            bar.update()
    seconds = time.perf_counter() - started

    detections, lines = [by_index[index] for index in range(len(records))], []  # type: ignore[var-annotated]
    scores = score_all(
        split, detections, (protocols or split.protocols) if split.labelled else (), coco_cap, lines.append
    )
    shapes = Counter(Letterbox(record.shape, meta.image_size).input_shape for record in records)
    device = f"{detector.backend.name} in tiles of {tile} px" if tile else detector.backend.name
    text, stats = summarize_test(meta.complexity, shapes, seconds, device, nms.max_per_img, list(map(len, detections)))
    return EvalResult(detections, scores, stats, "\n".join([*lines, text]))
