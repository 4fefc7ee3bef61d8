"""What every reader returns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mmdrone.errors import UserError

REGION = -1
MAX_OBJECTS = 20_000


class Problem(NamedTuple):
    """Something unusable. `cause` is the same for all of a kind, so that they can be counted."""

    place: str
    cause: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" + (f" ({self.detail})" if self.detail else "")


class Unusable(UserError):
    """A row or image that training skips and that scoring refuses."""

    def __init__(self, place: object, cause: str, detail: str = "") -> None:
        super().__init__(place, cause, detail)
        self.problem = Problem(str(place), cause, detail)

    def __str__(self) -> str:
        return str(self.problem)


class Row(NamedTuple):
    """One annotation, as a reader finds it."""

    line: int
    box: Sequence[float]
    label: int
    ignored: bool = False


@dataclass(frozen=True)
class Record:
    """An image and its annotations, in file order and uncleaned. Pixels are those after EXIF rotation.

    Attributes:
        boxes: (n, 4) float64, x1, y1, x2, y2.
        labels: (n,) class numbers from 0, or `REGION` for an unlabelled area.
        ignored: (n,) true for a region, and for a box of some class that is not to be counted.
        origin: Where the annotations are; a row's place is this followed by its entry in `lines`.
    """

    path: Path
    shape: tuple[int, int]
    boxes: np.ndarray
    labels: np.ndarray
    ignored: np.ndarray
    origin: str
    lines: np.ndarray

    @classmethod
    def from_rows(cls, path: Path, shape: tuple[int, int], rows: Sequence[Row] = (), origin: str = "") -> "Record":
        if len(rows) > MAX_OBJECTS:
            raise UserError(f"{path} has {len(rows):,} annotations; the limit for one image is {MAX_OBJECTS:,}")
        lines, boxes, labels, ignored = zip(*rows) if rows else ((),) * 4
        return cls(
            path,
            shape,
            np.array(boxes, dtype=np.float64).reshape(-1, 4),
            np.array(labels, dtype=np.int64),
            np.array(ignored, dtype=bool),
            origin,
            np.array(lines, dtype=np.int64),
        )

    def take(self, rows: np.ndarray) -> "Record":
        columns = {name: getattr(self, name)[rows] for name in ("boxes", "labels", "ignored", "lines")}
        return replace(self, **columns)


@dataclass
class Split:
    """The usable records of one split, and what had to be left out."""

    name: str
    classes: tuple[str, ...]
    records: list[Record] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    labelled: bool = True

    def class_counts(self) -> np.ndarray:
        labels = np.concatenate([record.labels[~record.ignored] for record in self.records])
        return np.bincount(labels, minlength=len(self.classes))

    def with_classes(self, names: Sequence[str]) -> "Split":
        """Number the classes as in `names`, and drop the objects of all others."""
        names = tuple(names)
        if names == self.classes:
            return self
        if not set(names) <= set(self.classes) or len(set(names)) < len(names):
            raise UserError(
                "each class must be one of the data's, and be named once.\n"
                f"  asked for: {', '.join(names)}\n  in the data: {', '.join(self.classes)}"
            )
        dropped = REGION - 1
        numbers = np.array([*(names.index(name) if name in names else dropped for name in self.classes), REGION])
        renumbered = (replace(record, labels=numbers[record.labels]) for record in self.records)
        return replace(self, classes=names, records=[record.take(record.labels != dropped) for record in renumbered])

    def for_training(self) -> "Split":
        """Clip boxes to the image, and leave out and report those that cannot be learnt."""
        cleaned = replace(self, records=[], problems=list(self.problems))
        for record in self.records:
            height, width = record.shape
            clipped = record.boxes.clip(0, [width, height, width, height])
            first_lines: dict[tuple, int] = {}
            keys = zip(*record.boxes.T.tolist(), record.labels.tolist(), record.ignored.tolist())
            repeats = np.array([first_lines.setdefault(key, row) != row for row, key in enumerate(keys)], dtype=bool)
            keep = np.ones(len(clipped), dtype=bool)
            for cause, faulty in (
                ("box without width or height", (record.boxes[:, 2:] <= record.boxes[:, :2]).any(1)),
                ("box outside the image", (clipped[:, 2:] <= clipped[:, :2]).any(1)),
                ("repeated box", repeats),
            ):
                cleaned.problems += [Problem(f"{record.origin}{line}", cause) for line in record.lines[faulty & keep]]
                keep &= ~faulty
            cleaned.records.append(replace(record, boxes=clipped).take(keep))
        return cleaned

    def for_scoring(self) -> "Split":
        """Refuse a split with anything left out, as its score would be a guess."""
        if self.problems:
            raise UserError(f"cannot score the {self.name} split:\n  " + "\n  ".join(summarise(self.problems)))
        return self


def summarise(problems: Sequence[Problem]) -> list[str]:
    """One line for each cause: its first case and how many more there are."""
    counts = Counter(problem.cause for problem in problems)
    firsts = {problem.cause: problem for problem in reversed(problems)}
    return [f"{firsts[cause]}" + (f", and {count - 1:,} more" if count > 1 else "") for cause, count in counts.items()]


def to_xywh(boxes: np.ndarray) -> np.ndarray:
    """Left, top, width and height. Rounding undoes the error of x + w - x, which would decide exact ties."""
    return np.hstack([boxes[:, :2], (boxes[:, 2:] - boxes[:, :2]).round(9)])
