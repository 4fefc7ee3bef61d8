"""COCO's score, from hotcoco, which gives pycocotools' figures many times as fast."""

from collections.abc import Sequence

import hotcoco
import numpy as np

from mmdrone.evaluation.scores import Score
from mmdrone.structures.annotations import REGION, ImageAnnotation
from mmdrone.structures.boxes import to_xywh
from mmdrone.structures.detections import Detections

ALL = slice(None)
# Each figure's IoU thresholds and size range, as indices into COCO's precision table.
FIGURES: dict[str, tuple[int | slice, int]] = dict(
    AP=(ALL, 0), AP50=(0, 0), AP75=(5, 0), APs=(ALL, 1), APm=(ALL, 2), APl=(ALL, 3)
)


def score_coco(
    records: Sequence[ImageAnnotation], detections: Sequence[Detections], classes: Sequence[str], cap: int = 100
) -> Score:
    """`cap` holds for each image and class, and for every figure. Regions without a class play no part."""
    records = [record.take(record.labels != REGION) for record in records]
    truth = hotcoco.COCO.from_arrays(
        images=[dict(id=image, height=record.shape[0], width=record.shape[1]) for image, record in enumerate(records)],
        categories=[dict(id=label, name=str(label)) for label in range(len(classes))],
        image_ids=np.repeat(np.arange(len(records)), [len(record.labels) for record in records]),
        category_ids=np.concatenate([record.labels for record in records]),
        boxes=to_xywh(np.concatenate([record.boxes for record in records])),
        area=np.concatenate([to_xywh(r.boxes)[:, 2:].prod(1) if r.areas is None else r.areas for r in records]),
        iscrowd=np.concatenate([record.ignored for record in records]),
    )
    pooled = Detections.concatenate(detections)
    images = np.repeat(np.arange(len(records)), [len(found.scores) for found in detections])
    rows = np.column_stack([images, to_xywh(pooled.boxes), pooled.scores, pooled.labels])
    rows = rows[(pooled.labels >= 0) & (pooled.labels < len(classes))]

    evaluation = hotcoco.COCOeval(truth, truth.load_res(rows), "bbox")
    evaluation.params.max_dets = [cap]
    evaluation.evaluate()
    evaluation.accumulate()
    assert evaluation.eval is not None
    precision = np.asarray(evaluation.eval["precision"])[..., 0]  # threshold, recall, class, size

    by_class = {name: _figures(precision[:, :, label]) for label, name in enumerate(classes)}
    overall = dict(AP=0.0, AP50=0.0, AP75=0.0) | _figures(precision)
    title = f"COCO rules, {cap} boxes per image and class"
    return Score("coco", title, overall, {name: figures for name, figures in by_class.items() if figures})


def _figures(precision: np.ndarray) -> dict[str, float]:
    """Leave out a figure that has no objects, which the table marks with -1."""
    cells = {name: precision[thresholds, ..., size] for name, (thresholds, size) in FIGURES.items()}
    return {name: 100 * float(cell[cell >= 0].mean()) for name, cell in cells.items() if (cell >= 0).any()}
