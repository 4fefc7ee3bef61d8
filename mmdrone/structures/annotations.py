"""An image's annotations, and the splits of a data set."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from mmdrone.errors import UserError
from mmdrone.structures.pixel_format import DEFAULT_PIXELS, PixelFormat

REGION = -1
MAX_OBJECTS = 20_000


class Problem(NamedTuple):
    """Something unusable. `cause` is the same for all of a kind, so that they can be counted."""

    place: str
    cause: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" + (f" ({self.detail})" if self.detail else "")


class InvalidSample(UserError):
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
class ImageAnnotation:
    """An image and its annotations, in file order and uncleaned. Pixels are those after EXIF rotation.

    Attributes:
        boxes: (n, 4) float64, x1, y1, x2, y2.
        labels: (n,) class numbers from 0, or `REGION` for an unlabelled area.
        ignored: (n,) true for a region, and for a box of some class that is not to be counted.
        origin: Where the annotations are; a row's place is this followed by its entry in `lines`.
        problems: The rows that could not be read.
        coco_id: The image's id in a COCO file.
        areas: (n,) the objects' areas where a COCO file gives them.
        subsets: (n, 3) whether each row counts in WiderPerson's easy, medium and hard subsets.
        part_of: For a tile, the shape of the whole image and the tile's x1, y1, x2, y2 in it.
        pixels: How the image is to be decoded.
    """

    path: Path
    shape: tuple[int, int]
    boxes: np.ndarray
    labels: np.ndarray
    ignored: np.ndarray
    origin: str
    lines: np.ndarray
    problems: Sequence[Problem] = ()
    coco_id: int | str | None = None
    areas: np.ndarray | None = None
    subsets: np.ndarray | None = None
    part_of: tuple[tuple[int, int], tuple[int, int, int, int]] | None = None
    pixels: PixelFormat = DEFAULT_PIXELS

    @classmethod
    def from_rows(
        cls, path: Path, shape: tuple[int, int], rows: Sequence[Row] = (), origin: str = "", **extras: Any
    ) -> "ImageAnnotation":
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
            **extras,
        )

    def take(self, rows: np.ndarray) -> "ImageAnnotation":
        columns: dict[str, Any] = {
            name: column[rows] for name, column in vars(self).items() if hasattr(column, "dtype")
        }
        return replace(self, **columns)

    def repeats(self) -> np.ndarray:
        """Mark each row whose box and class stand in an earlier row."""
        first_rows: dict[tuple, int] = {}
        keys = zip(*self.boxes.T.tolist(), self.labels.tolist(), self.ignored.tolist())
        return np.array([first_rows.setdefault(key, row) != row for row, key in enumerate(keys)], dtype=bool)


@dataclass
class Split:
    """The records of one split.

    Attributes:
        protocols: The ways to score it; the first chooses the best epoch.
        result_format: The format in which its benchmark takes results.
        category_ids: Each class's number in result files.
        notes: What a reader of its scores has to know.
        left_out: The images and annotations that belong to no record.
        remarks: Files that deserve a look, but leave no doubt about a score.
    """

    name: str
    classes: tuple[str, ...]
    protocols: tuple[str, ...]
    result_format: str
    category_ids: dict[str, int | str]
    labelled: bool = True
    notes: list[str] = field(default_factory=list)
    records: list[ImageAnnotation] = field(default_factory=list)
    left_out: list[Problem] = field(default_factory=list)
    remarks: list[Problem] = field(default_factory=list)

    @property
    def problems(self) -> list[Problem]:
        return [*self.left_out, *(problem for record in self.records for problem in record.problems)]

    def class_counts(self) -> np.ndarray:
        labels = np.concatenate([record.labels[~record.ignored] for record in self.records])
        return np.bincount(labels, minlength=len(self.classes))

    def most_objects(self) -> int:
        return max(int((~record.ignored).sum()) for record in self.records)

    def describe(self) -> str:
        objects = f"{self.class_counts().sum():,} objects" if self.labelled else "no labels"
        tiled = " and tiles" if any(record.part_of for record in self.records) else ""
        return "; ".join([f"{len(self.records):,} images{tiled}, {objects}", *self.notes])

    def with_classes(self, names: Sequence[str]) -> "Split":
        """Number the classes as in `names`, and drop the objects of all others."""
        names = tuple(names)
        if names == self.classes:
            return self
        rows = match_classes(self.classes, names)
        if len(set(rows.values())) < len(names):
            raise UserError(
                "each class must be one of the data's, and be named once.\n"
                f"  asked for: {', '.join(names)}\n  in the data: {', '.join(self.classes)}"
            )
        dropped = REGION - 1
        numbers = np.array([dropped] * len(self.classes) + [REGION])
        numbers[list(rows.values())] = list(rows)
        records = []
        for record in self.records:
            labels = numbers[record.labels]
            renumbered = replace(record, labels=labels.clip(REGION), ignored=record.ignored | (labels == dropped))
            # WiderPerson's score looks at every row, whatever its label.
            records.append(renumbered if record.subsets is not None else renumbered.take(labels != dropped))
        others = [name for number, name in enumerate(self.classes) if number not in rows.values()]
        notes = [*self.notes, f"without the classes {', '.join(others)}"] if others else list(self.notes)
        spelling = {self.classes[number]: names[row] for row, number in rows.items()}
        ids = {spelling.get(name, name): category for name, category in self.category_ids.items()}
        return replace(self, classes=names, records=records, notes=notes, category_ids=ids)

    def with_pixels(self, pixels: PixelFormat) -> "Split":
        if pixels == DEFAULT_PIXELS:
            return self
        return replace(self, records=[replace(record, pixels=pixels) for record in self.records])

    def for_training(self) -> "Split":
        """Clip boxes to the image, and leave out and report those that cannot be learnt."""
        return replace(self, records=list(map(_cleaned, self.records)))

    def for_validation(self) -> "Split":
        """Leave out each image that has an unreadable row, so that a run can start on imperfect data."""
        if not (whole := [record for record in self.records if not record.problems]):
            return self.for_scoring()
        return replace(self, records=whole, left_out=self.problems)

    def for_scoring(self) -> "Split":
        """Refuse a split with anything unusable, as its score would be a guess."""
        if problems := self.problems:
            raise UserError(f"cannot score the {self.name} split:\n  " + "\n  ".join(summarize(problems)))
        return self


def match_classes(known: Sequence[str], wanted: Sequence[str]) -> dict[int, int]:
    """Map the number of each wanted class to that of the known one with its name; failing that, in any case."""
    numbers = {name.casefold(): number for number, name in enumerate(known)}
    numbers |= {name: number for number, name in enumerate(known)}
    found = ((row, numbers.get(name, numbers.get(name.casefold()))) for row, name in enumerate(wanted))
    return {row: number for row, number in found if number is not None}


def _cleaned(record: ImageAnnotation) -> ImageAnnotation:
    height, width = record.shape
    clipped = record.boxes.clip(0, [width, height, width, height])
    keep, problems = np.ones(len(clipped), dtype=bool), list(record.problems)
    for cause, faulty in (
        ("box without width or height", (record.boxes[:, 2:] <= record.boxes[:, :2]).any(1)),
        ("box outside the image", (clipped[:, 2:] <= clipped[:, :2]).any(1)),
        ("repeated box", record.repeats()),
    ):
        problems += [Problem(f"{record.origin}{line}", cause) for line in record.lines[faulty & keep]]
        keep &= ~faulty
    return replace(record, boxes=clipped, problems=problems).take(keep)


def summarize(problems: Sequence[Problem]) -> list[str]:
    """One line for each cause: its first case and how many more there are."""
    counts = Counter(problem.cause for problem in problems)
    firsts = {problem.cause: problem for problem in reversed(problems)}
    return [f"{firsts[cause]}" + (f", and {count - 1:,} more" if count > 1 else "") for cause, count in counts.items()]
