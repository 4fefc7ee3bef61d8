"""The base of the layouts whose labels name their classes: Pascal VOC, LabelMe, DOTA and CVAT."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from defusedxml import DefusedXmlException, ElementTree

from mmdrone.datasets.image_finder import on_image
from mmdrone.datasets.reader import ORPHAN, UNSPLIT, DatasetReader, merge_classes, read_each
from mmdrone.errors import UserError
from mmdrone.io.folders import list_files, split_named_in
from mmdrone.io.images import IMAGE_SUFFIXES, read_shape
from mmdrone.io.text import MAX_JSON_BYTES, as_numbers, normalize_name
from mmdrone.structures.annotations import ImageAnnotation, InvalidSample, Problem, Row, Split, match_classes

SNIFFED_FILES = 50


class NamedBox(NamedTuple):
    box: Sequence[float]
    name: str
    ignored: bool = False


class Labels(NamedTuple):
    """One image's labels. `shape` is the stated height and width, or (0, 0), and each box has its place's number."""

    origin: str
    shape: tuple[int, int]
    boxes: dict[int, NamedBox]
    problems: list[Problem]

    @classmethod
    def collect(
        cls, origin: str, shape: Iterable, entries: Iterable[tuple[int, Any]], parse: Callable[[Any], NamedBox]
    ) -> "Labels":
        """Parse numbered entries. One that fails becomes a problem."""
        boxes, problems = {}, []
        for number, entry in entries:
            try:
                box = parse(entry)
                if not (name := normalize_name(box.name)):
                    raise ValueError("object without a class")
                boxes[number] = box._replace(name=name)
            except (AttributeError, KeyError, TypeError, ValueError) as error:
                problems.append(
                    Problem(f"{origin}{number}", str(error) if type(error) is ValueError else "incomplete object")
                )
        height, width = map(int, as_numbers(side or 0 for side in shape))
        return cls(origin, (height, width), boxes, problems)

    def on(self, image: Path, classes: Sequence[str]) -> ImageAnnotation:
        labels = match_classes(classes, [box.name for box in self.boxes.values()])
        rows = [Row(line, box.box, labels[row], box.ignored) for row, (line, box) in enumerate(self.boxes.items())]
        return on_image(ImageAnnotation.from_rows(image, self.shape, rows, self.origin, problems=self.problems), image)


def read_xml(path: Path) -> Any:
    if path.stat().st_size > MAX_JSON_BYTES // 8:
        raise UserError(f"{path} is over the limit of {MAX_JSON_BYTES // 2**23} MiB for an XML file")
    try:
        return ElementTree.parse(path).getroot()
    except ElementTree.ParseError as error:
        raise InvalidSample(f"{path}:{error.position[0]}", "not valid XML", str(error)) from error
    except (DefusedXmlException, LookupError, ValueError) as error:
        raise InvalidSample(path, "XML with entities, or in an unknown encoding") from error


def starts_with_any(path: Path, *signs: bytes) -> bool:
    with path.open("rb") as file:
        start = file.read(4096).replace(b"\0", b"")
    return any(sign in start for sign in signs)


class Pair(NamedTuple):
    """An image and its label file. Either may be absent."""

    image: Path | None
    labels: Path | None


class FilePerImageReader(DatasetReader):
    """Pairs images and label files by their stems. A folder's name gives the split; classes are sorted by name."""

    suffix: ClassVar[str]

    @abstractmethod
    def recognizes(self, path: Path) -> bool:
        """Whether a file with the layout's `suffix` is one of its label files."""

    @abstractmethod
    def parse(self, path: Path) -> Labels: ...

    def label_files(self) -> list[Path]:
        return list_files(self.root, {self.suffix}, recursive=True)

    def split_of(self, path: Path) -> str | None:
        folders = path.relative_to(self.root).parts[:-1]
        return next(filter(None, map(split_named_in, folders)), UNSPLIT)

    def find_splits(self) -> dict[str, list[Pair]]:
        files = self.label_files() if self.root.is_dir() else []
        if not any(map(self.recognizes, files[:: max(1, len(files) // SNIFFED_FILES)])):
            return {}
        self.labels = cache(self._parse_or_refuse)
        groups: dict[tuple, tuple[list, list]] = defaultdict(lambda: ([], []))
        for kind, paths in enumerate([list_files(self.root, IMAGE_SUFFIXES, recursive=True), files]):
            for path in paths:
                groups[self.split_of(path), normalize_name(path.stem)][kind].append(path)
        splits: dict[str, list[Pair]] = defaultdict(list)
        for (name, _), (images, labels) in groups.items():
            if name and (images or any(map(self.recognizes, labels))):
                splits[name] += _pair_up(images, labels)
        # Beside named splits, images outside them are strays.
        return {name: pairs for name, pairs in splits.items() if any(pair.labels for pair in pairs) or name != UNSPLIT}

    def _parse_or_refuse(self, path: Path) -> Labels | InvalidSample:
        try:
            return self.parse(path)
        except InvalidSample as error:
            return error
        except (AttributeError, KeyError, TypeError, UserError, ValueError) as error:
            return InvalidSample(path, f"not a {self.layout} file", str(error))

    def find_classes(self) -> Sequence[str]:
        parsed = [self.labels(pair.labels) for pairs in self.splits.values() for pair in pairs if pair.labels]
        names = {box.name for labels in parsed if isinstance(labels, Labels) for box in labels.boxes.values()}
        for labels in () if names else parsed:  # "no classes" would hide the cause
            if not isinstance(labels, Labels):
                raise UserError(str(labels))
            if labels.problems:
                raise UserError(str(labels.problems[0]))
        return merge_classes([name] for name in sorted(names, key=lambda name: (name.casefold(), name.swapcase())))

    def files_of(self, pairs: list[Pair]) -> list[Path]:
        return [path for pair in pairs for path in pair if path]

    def read_split(self, split: Split, pairs: list[Pair]) -> None:
        split.labelled = any(pair.labels for pair in pairs)

        def read_pair(pair: Pair) -> ImageAnnotation:
            if pair.image is None:
                raise InvalidSample(pair.labels, ORPHAN)
            if pair.labels is None:
                if split.labelled:  # these tools write a file for every image that was looked at
                    raise InvalidSample(pair.image, "image without an annotation file")
                return ImageAnnotation.from_rows(pair.image, read_shape(pair.image))
            if isinstance(labels := self.labels(pair.labels), InvalidSample):
                raise labels
            return labels.on(pair.image, split.classes)

        read_each(split, pairs, read_pair)


def _pair_up(images: list[Path], labels: list[Path]) -> Iterator[Pair]:
    """Pair files of one stem. Among several, an image takes the label file whose path is most like its own."""
    free = list(labels)
    for image in sorted(images, key=lambda image: -max((_likeness(image, path) for path in labels), default=0)):
        partner = max(free, key=partial(_likeness, image), default=None)
        if partner:
            free.remove(partner)
        yield Pair(image, partner)
    yield from (Pair(None, path) for path in free)


def _likeness(image: Path, labels: Path) -> int:
    return len(set(image.parent.parts) & set(labels.parent.parts)) - len(
        set(image.parent.parts) ^ set(labels.parent.parts)
    )
