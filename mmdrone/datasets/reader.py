"""The base of the readers."""

import hashlib
import re
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from mmdrone.datasets.accounting import find_shared_photos, find_strays
from mmdrone.errors import UserError
from mmdrone.io.folders import split_named_in
from mmdrone.io.text import normalize_name
from mmdrone.structures.annotations import ImageAnnotation, InvalidSample, Problem, Split

UNSPLIT = "all"
HELD_OUT_SHARE = 0.15
MAX_CLASSES = 10_000

ORPHAN = "annotation file without an image"
WITHOUT_IMAGE = ORPHAN, "missing image"
MIN_SEQUENCE = 7  # numbered photos, from which on one is held out


class LayoutMismatch(UserError):
    """The path exists, but does not hold what this reader reads."""


class DatasetReader(ABC):
    """A data set on disk, in one layout. Nothing is ever written into it.

    Args:
        label_mapping: For layouts whose labels can be made into classes in several ways.
        need_images: If false, a layout whose labels can be scored without the images does not open them.
    """

    layout: ClassVar[str]
    expected: ClassVar[str]
    protocols: ClassVar[tuple[str, ...]] = ("coco", "paper")
    result_format: ClassVar[str] = "coco"
    label_mappings: ClassVar[dict[str, Any]] = {}

    def __init__(self, root: str | Path, label_mapping: str | None = None, need_images: bool = True) -> None:
        self.root = Path(root).expanduser()
        self.label_mapping = label_mapping
        self.need_images = need_images
        if not self.root.exists():
            raise UserError(f"the data folder {self.root} does not exist; name yours with --data or data_root")
        self.missing_splits: dict[str, str] = {}  # those that the data names but lacks, each with a message
        self.splits = self.find_splits()
        if not self.splits:
            raise LayoutMismatch(f"{self.root} is not {self.layout} data: expected {self.expected}")
        if label_mapping is not None and label_mapping not in self.label_mappings:
            choices = ", ".join(self.label_mappings) or "none"
            raise UserError(f"{self.layout} data has no label mapping {label_mapping!r}; its choices are: {choices}")

    @abstractmethod
    def find_splits(self) -> dict:
        """Map the name of each split that is present to whatever `read_split` needs for it."""

    @abstractmethod
    def find_classes(self) -> Sequence[str]:
        """The class names, in the order of their numbers."""

    @abstractmethod
    def read_split(self, split: Split, location: Any) -> None:
        """Fill in the records of `split`, and what had to be left out."""

    @abstractmethod
    def files_of(self, location: Any) -> list[Path]:
        """The files that a split uses or reports itself, without opening its images."""

    def other_files(self) -> list[Path]:
        """Files of the layout that belong to no one split."""
        return []

    @cached_property
    def remarks(self) -> list[Problem]:
        """Each file below the root that no split accounts for, and each photo that train shares with another split."""
        if not self.need_images:
            return []
        files = {}
        for name, location in self.splits.items():
            with suppress(UserError):  # reading that split reports it
                files[name] = self.files_of(location)
        used = [path for own in (*files.values(), self.other_files()) for path in own]
        return [*(find_strays(self.root, used) if self.root.is_dir() else ()), *find_shared_photos(files)]

    def expect_classes(self, classes: Sequence[str]) -> None:  # noqa: B027
        """Learn, before reading, which classes a model has."""

    @cached_property
    def classes(self) -> tuple[str, ...]:
        names = tuple(normalize_name(name) or str(number) for number, name in enumerate(self.find_classes()))
        if not 0 < len(names) <= MAX_CLASSES:
            raise UserError(f"{self.root} names {len(names):,} classes; there must be from 1 to {MAX_CLASSES:,}")
        name, count = Counter(names).most_common(1)[0]
        if count > 1:
            raise UserError(f"{self.root} has {count} classes named {name!r}")
        return names

    @property
    def divided(self) -> str | None:
        """The split that is divided into train and val, if the data has no val."""
        if "val" in self.splits or "val" in self.missing_splits:
            return None
        return next((name for name in ("train", UNSPLIT) if name in self.splits), None)

    def read(self, name: str) -> Split:
        """Read a split as runs use it."""
        if self.divided and name in ("train", "val"):
            for stray in self.remarks:
                if (
                    "no split" in stray.cause
                    and "val" in map(split_named_in, Path(stray.place).relative_to(self.root).parts[:2])
                    and Path(stray.place).parent != self.root
                ):
                    raise UserError(
                        f"{stray.place} looks like part of a val split that cannot be read: expected {self.expected}"
                    )
            split = hold_out(self.read_whole(self.divided), name)
        else:
            split = self.read_whole(self.divided if name == UNSPLIT and self.divided else name)
        reported = {problem.place for problem in (*split.left_out, *split.remarks)}
        return replace(split, remarks=[*split.remarks, *(one for one in self.remarks if one.place not in reported)])

    def read_whole(self, name: str) -> Split:
        """Read a split as it is stored."""
        if name not in self.splits:
            raise UserError(
                self.missing_splits.get(name) or f"{self.root} has no {name} split, only {', '.join(self.splits)}"
            )
        ids: dict[str, int | str] = {label: number for number, label in enumerate(self.classes, start=1)}
        split = Split(name, self.classes, self.protocols, self.result_format, ids)
        self.read_split(split, self.splits[name])
        if not split.records:
            cause = f"; for example {split.left_out[0]}" if split.left_out else ""
            raise UserError(f"the {name} split of {self.root} has no usable image{cause}")
        lost = [problem for problem in split.left_out if problem.cause in WITHOUT_IMAGE]
        if len(lost) > sum(bool(record.origin) for record in split.records):
            raise UserError(
                f"most labels of the {name} split find no image, {len(lost):,} in all; for example {lost[0]}"
            )
        if not split.labelled and name in ("train", "val"):
            raise UserError(f"the {name} split of {self.root} has no labels at all; expected {self.expected}")
        return split


def merge_classes(by_file: Iterable[Iterable[str]]) -> list[str]:
    """The names of all files, in order. A later file's name is left out if an earlier file has it in any case."""
    merged: list[str] = []
    for names in by_file:
        known = {name.casefold() for name in merged}
        merged += [name for name in dict.fromkeys(names) if name.casefold() not in known]
    return merged


def read_each[T](split: Split, items: Iterable[T], read: Callable[[T], ImageAnnotation]) -> None:
    """Add each item's record to the split or, if it is unusable, its problem."""
    for item in items:
        try:
            split.records.append(read(item))
        except InvalidSample as error:
            split.left_out.append(error.problem)


def hold_out(whole: Split, name: str) -> Split:
    """Return the train or the val part. The file names decide, so every run and machine agrees.

    Numbered photos, such as a video's frames, show nearly what their neighbours do, so the last ones of each such
    sequence are held out. A hash chooses among the others.
    """

    def photo(record: ImageAnnotation) -> str:
        return record.path.name.partition(".rf.")[0]  # Roboflow's augmented copies of a photo stay together

    photos = sorted(set(map(photo, whole.records)), key=lambda text: hashlib.sha256(ascii(text).encode()).digest())
    if len(photos) < 2:
        raise UserError("the data has no val split, and too few images to make one")
    sequences = defaultdict(list)
    for text in photos:
        if numbered := re.fullmatch(r"(.*?)(\d{1,18})(\D*)", text):
            sequences[numbered[1], numbered[3]].append((int(numbered[2]), text))
    long = [[text for _, text in sorted(own)] for own in sequences.values() if len(own) >= MIN_SEQUENCE]
    in_sequence = {text for own in long for text in own}
    singles = [text for text in photos if text not in in_sequence]
    held = {text for own in long for text in own[-round(HELD_OUT_SHARE * len(own)) :]}
    held |= set(singles[: max(0 if held else 1, round(HELD_OUT_SHARE * len(singles)))])
    records = [record for record in whole.records if (photo(record) in held) == (name == "val")]
    if name == "train":
        return replace(whole, name=name, records=records)
    note = f"the data has no val split, so {HELD_OUT_SHARE:.0%} is held out of training"
    return replace(whole, name=name, records=records, left_out=[], remarks=[], notes=[*whole.notes, note])
