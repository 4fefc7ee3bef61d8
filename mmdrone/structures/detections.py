"""The boxes that a detector finds in one image."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

VIS_SCORE_THR = 0.25  # pictures show the detections that score over this


@dataclass(frozen=True)
class Detections:
    """Columns with one row for each box.

    Attributes:
        boxes: (n, 4) float64, x1, y1, x2, y2 in the image's pixels.
        scores: (n,) float64, from 0 to 1.
        labels: (n,) int64 class indices.
        data: Further columns of length n, such as a track id or a position. They follow the rows through every method.
    """

    boxes: np.ndarray
    scores: np.ndarray
    labels: np.ndarray
    data: Mapping[str, np.ndarray] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if any(len(column) != len(self) for column in (self.boxes, self.labels, *self.data.values())):
            raise ValueError("the columns of Detections must have the same length")

    def __len__(self) -> int:
        return len(self.scores)

    @classmethod
    def from_instances(cls, instances: Any) -> "Detections":
        """Convert mmdet's `pred_instances`."""
        boxes, scores, labels = (instances[key].cpu() for key in ("bboxes", "scores", "labels"))
        return cls(boxes.double().numpy(), scores.double().numpy(), labels.long().numpy())

    @classmethod
    def concatenate(cls, parts: Sequence["Detections"]) -> "Detections":
        boxes, scores, labels = map(np.concatenate, zip(*((part.boxes, part.scores, part.labels) for part in parts)))
        data = {name: np.concatenate([part.data[name] for part in parts]) for name in parts[0].data}
        return cls(boxes, scores, labels, data)

    def take(self, rows: np.ndarray | slice) -> "Detections":
        data = {name: column[rows] for name, column in self.data.items()}
        return Detections(self.boxes[rows], self.scores[rows], self.labels[rows], data)

    def above(self, score_thr: float) -> "Detections":
        return self.take(self.scores > score_thr)

    def renumbered(self, labels: Mapping[int, int]) -> "Detections":
        """Give each class its new number, and drop those that have none."""
        kept = self.take(np.isin(self.labels, list(labels)))
        return replace(kept, labels=np.array([labels[old] for old in kept.labels.tolist()], dtype=np.int64))

    def sorted_by_score(self) -> "Detections":
        """Highest first; equal scores keep their order."""
        return self.take(np.argsort(-self.scores, kind="stable"))
