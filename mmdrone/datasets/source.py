"""The base of the readers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import ClassVar, TypeVar

from mmdrone.datasets.records import Record, Split, Unusable
from mmdrone.errors import UserError

T = TypeVar("T")


class Source(ABC):
    """A data set on disk, in one layout. Nothing is ever written into it.

    Attributes:
        protocols: The ways to score it; the first chooses the best epoch.
        classes: Names, in the order of their numbers.
    """

    layout: ClassVar[str]
    expected: ClassVar[str]
    protocols: ClassVar[tuple[str, ...]]
    classes: tuple[str, ...]

    def __init__(self, root: str | Path) -> None:
        self.root = Path(root).expanduser()
        if not self.root.exists():
            raise UserError(f"the data folder {self.root} does not exist; name yours with --data or data_root")
        self.splits = self.find_splits()
        if not self.splits:
            raise UserError(f"{self.root} is not {self.layout} data: expected {self.expected}")

    @abstractmethod
    def find_splits(self) -> dict:
        """Map the name of each split that is present to whatever `read_split` needs for it."""

    @abstractmethod
    def read_split(self, split: Split) -> None:
        """Fill in the records and problems of `split`."""

    def read(self, name: str) -> Split:
        if name not in self.splits:
            raise UserError(f"{self.root} has no {name} split, only {', '.join(self.splits)}")
        split = Split(name, self.classes)
        self.read_split(split)
        if not split.records:
            cause = f"; for example {split.problems[0]}" if split.problems else ""
            raise UserError(f"the {name} split of {self.root} has no usable image{cause}")
        return split


def read_each(split: Split, items: Iterable[T], read: Callable[[T], Record]) -> None:
    """Add each item's record to the split or, if it is unusable, its problem."""
    for item in items:
        try:
            split.records.append(read(item))
        except Unusable as error:
            split.problems.append(error.problem)


def child(folder: Path, *names: str) -> Path | None:
    """The entry of `folder` with one of these names, ignoring case."""
    entries = {entry.name.lower(): entry for entry in folder.iterdir()} if folder.is_dir() else {}
    return next((entries[name.lower()] for name in names if name.lower() in entries), None)
