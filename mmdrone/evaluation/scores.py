"""What a scorer takes and gives."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from tabulate import tabulate

SHOWN_SCORE = 0.25  # the least that pictures show


class Detections(NamedTuple):
    """One image's (n, 4) float64 boxes in original pixels, with scores and class numbers, in the detector's order."""

    boxes: np.ndarray
    scores: np.ndarray
    labels: np.ndarray

    @classmethod
    def of_tensors(cls, boxes: Any, scores: Any, labels: Any) -> "Detections":
        return cls(boxes.cpu().double().numpy(), scores.cpu().double().numpy(), labels.cpu().long().numpy())

    def take(self, rows: np.ndarray | slice) -> "Detections":
        return Detections(*(column[rows] for column in self))

    def best_first(self) -> "Detections":
        return self.take(np.argsort(-self.scores, kind="stable"))


@dataclass
class Score:
    """Unrounded percentages. `title` names the rules and the cap; `by_class` omits classes without objects."""

    protocol: str
    title: str
    overall: dict[str, float]
    by_class: dict[str, dict[str, float]] = field(default_factory=dict)
    rows_are: str = "class"

    def flat(self) -> dict[str, float]:
        """Keys such as `visdrone/AP50` and `visdrone/AP50/car`."""
        values = {f"{self.protocol}/{name}": value for name, value in self.overall.items()}
        for class_name, figures in self.by_class.items():
            values |= {f"{self.protocol}/{name}/{class_name}": value for name, value in figures.items()}
        return values

    def __str__(self) -> str:
        rows = [
            [label, *(f"{figures[name]:.2f}" if name in figures else "" for name in self.overall)]
            for label, figures in [("all", self.overall)] * (self.rows_are == "class") + list(self.by_class.items())
        ]
        alignment = ["left"] + ["right"] * len(self.overall)
        table = tabulate(rows, [self.rows_are, *self.overall], disable_numparse=True, colalign=alignment)
        return f"{self.protocol}: {self.title}\n{table}"
