"""Scoring a `Detector` on a split of a data set."""

import math
import time
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from mmdrone.errors import UserError
from mmdrone.evaluation.matches import F1Curve, match_detections
from mmdrone.evaluation.protocols import score_all
from mmdrone.evaluation.summary import summarize_test
from mmdrone.inference.detector import Detector
from mmdrone.inference.predictor import Predictor
from mmdrone.io.images import read_view
from mmdrone.structures.annotations import Split, match_classes
from mmdrone.structures.detections import Detections
from mmdrone.structures.frame import Frame
from mmdrone.structures.nms import DEFAULT_MAX_PER_IMG, NMSConfig, suppress
from mmdrone.utils.progress import progress_bar
from mmdrone.utils.threads import FRAME_THREADS, thread_map


class EvalResult(NamedTuple):
    """What `evaluate` measured.

    Attributes:
        detections: One for each of the split's records.
        scores: Percentages under flat keys such as `visdrone/AP50`; none if the split has no labels.
        stats: `params`, `gflops`, `fps`, `input_shape`, and with labels `best_f1` and `best_f1_score`.
        f1: By score threshold, for the boxes that `Detector` would give; None if the split has no labels.
        summary: The scores' tables and the stats, as text.
    """

    detections: list[Detections]
    scores: dict[str, float]
    stats: dict[str, Any]
    summary: str
    f1: F1Curve | None = None


def evaluate(detector: Detector, split: Split, protocols: Sequence[str] = (), coco_cap: int = 100) -> EvalResult:
    """Detect in every image of `split` with the NMS settings of the model's `test_cfg`, and score the result.

    The detector's `score`, `iou` and `cap` play no part in the scores, and it tiles only if its `tile` is a number.

    Args:
        protocols: By default, all that apply to the split.
        coco_cap: The boxes per image and class that COCO's figures count.
    """
    meta, records = detector.meta, split.with_pixels(detector.pixels).records
    labels = {known: row for row, known in match_classes(meta.classes, split.classes).items()}
    if len(labels) < len(split.classes):
        raise UserError("the split has classes that the detector lacks; read it with `classes=detector.classes`")
    nms = NMSConfig.from_test_cfg(meta.test_cfg, max(DEFAULT_MAX_PER_IMG, split.most_objects()))
    roomy = nms._replace(
        max_per_img=nms.max_per_img * -(-len(meta.classes) // len(labels))
    )  # for the classes to be dropped
    tile = 0 if detector.predictor.tile == "auto" else detector.predictor.tile

    # Images of one shape come together, so that batches fill; the commonest first, as that gets the fastest network.
    counts, by_index = Counter(record.shape for record in records), {}
    order = sorted(range(len(records)), key=lambda index: (-counts[records[index].shape], records[index].shape))
    started = time.perf_counter()
    with progress_bar(len(records), "image") as bar:
        frames = thread_map(
            lambda index: Frame(read_view(records[index])),
            order,
            FRAME_THREADS,
            lambda index: 3 * math.prod(records[index].shape),
        )
        for index, (_, found) in zip(order, Predictor(detector.backend, roomy, tile)(frames)):
            by_index[index] = (
                found if split.classes == meta.classes else found.renumbered(labels).take(slice(nms.max_per_img))
            )
            bar.update()
    seconds = time.perf_counter() - started

    detections, lines = [by_index[index] for index in range(len(records))], []  # type: ignore[var-annotated]
    scores = score_all(
        split, detections, (protocols or split.protocols) if split.labelled else (), coco_cap, lines.append
    )
    shapes = Counter(meta.letterbox(record.shape).input_shape for record in records)
    device = f"{detector.backend.name} in tiles of {tile} px" if tile else detector.backend.name
    text, stats = summarize_test(meta.complexity, shapes, seconds, device, nms.max_per_img, list(map(len, detections)))
    lines, curve = [*lines, text], None
    if split.labelled:
        counted = (suppress(found.above(0.05), detector.predictor.nms) for found in detections)
        curve = F1Curve.of(list(map(match_detections, records, counted)))
        lines.append(
            "Best F1  {f1:.1f} at --score {score:.2f}, with precision {precision:.1f} and recall {recall:.1f}".format(
                **curve.best()
            )
        )
        stats |= dict(best_f1=curve.best()["f1"], best_f1_score=curve.best()["score"])
    return EvalResult(detections, scores, stats, "\n".join(lines), curve)
