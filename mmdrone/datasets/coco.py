"""COCO data, as COCO itself, Roboflow, CVAT and Label Studio lay it out."""

import mmap
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mmdrone.datasets.coco_file import read_coco_file
from mmdrone.datasets.reader import UNSPLIT, DatasetReader, read_each
from mmdrone.errors import UserError
from mmdrone.io.folders import SPLIT_WORDS, child, list_files, list_folders, split_named_in
from mmdrone.io.images import IMAGE_SUFFIXES, read_shape
from mmdrone.io.text import normalize_name
from mmdrone.structures.annotations import ImageAnnotation, InvalidSample, Split


class CocoSplit(NamedTuple):
    annotations: Path
    images: Path


class Coco(DatasetReader):
    """The root is an annotation file, or a folder that holds such files itself or one level down."""

    layout = "COCO"
    expected = "JSON files with images, categories and annotations"

    def find_splits(self) -> dict[str, CocoSplit]:
        if self.root.is_file():
            files = [self.root] * (self.root.suffix.lower() == ".json")
        else:
            folders = (self.root, *list_folders(self.root))
            files = [path for folder in folders for path in list_files(folder, {".json"}) if _looks_like_coco(path)]
            files = [path for path in files if path.name.startswith("instances_")] or files
        splits: dict[str, CocoSplit] = {}
        for path in files:
            folder = "" if path.parent == self.root else path.absolute().parent.name
            name = split_named_in(path.stem) or SPLIT_WORDS.get(folder.lower().rstrip("0123456789"), UNSPLIT)
            if name in splits:
                raise UserError(f"both {splits[name].annotations} and {path} could be the {name} split; move one away")
            splits[name] = CocoSplit(path, _image_folder(path, name))
        return splits

    def find_classes(self) -> Sequence[str]:
        """Return the class names in the training split's order. Ids may differ between splits."""
        files = (self.splits[name].annotations for name in sorted(self.splits, key=lambda name: name != "train"))
        return list(dict.fromkeys(name for path in files for name in read_coco_file(path).category_ids))

    def class_named(self, name: str, origin: Path) -> str:
        return name

    def read_split(self, split: Split, location: CocoSplit) -> None:
        content = read_coco_file(location.annotations)
        split.labelled = content.labelled
        split.left_out += content.strays
        split.category_ids = {
            self.class_named(name, location.annotations): category for name, category in content.category_ids.items()
        }
        numbers = np.array([split.classes.index(name) for name in split.category_ids], dtype=np.int64)

        @cache
        def by_name() -> dict[str, list[Path]]:
            found = defaultdict(list)
            for path in list_files(location.images, IMAGE_SUFFIXES, recursive=True):
                found[normalize_name(path.name).lower()].append(path)
            return found

        def locate(stated: Path) -> Path:
            """Find an image by its stated path or, if that is a labelling server's, by its unique name."""
            if (direct := location.images / stated).is_file():
                return direct
            candidates = by_name().get(normalize_name(stated.name).lower(), [])
            if len(candidates) > 1:
                candidates = [path for path in candidates if path.parent.name == stated.parent.name] or candidates
            if len(candidates) != 1:
                cause = "image whose name several files have" if candidates else "missing image"
                raise InvalidSample(stated, cause, f"looked in {location.images}")
            return candidates[0]

        def read_view(stated: ImageAnnotation) -> ImageAnnotation:
            record = replace(stated, labels=numbers[stated.labels])
            if not self.need_images:
                return record
            shape = read_shape(path := locate(stated.path))
            if all(stated.shape) and stated.shape != shape:
                sizes = f"{shape[1]} x {shape[0]} once upright, but labelled as {stated.shape[1]} x {stated.shape[0]}"
                raise InvalidSample(path, "image of another size than its labels assume", sizes)
            return replace(record, path=path, shape=shape)

        read_each(split, content.records, read_view)


def _looks_like_coco(path: Path) -> bool:
    if path.name.startswith("instances_") or path.name.endswith(".coco.json"):
        return True  # even if it is empty or cut, which must not pass for an absent split
    if not path.stat().st_size:
        return False
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return content.find(b'"images"') >= 0 and content.find(b'"categories"') >= 0


def _image_folder(annotations: Path, split: str) -> Path:
    """The narrowest folder that holds the split's images, as other splits may use the same file names."""
    home = annotations.absolute().parent if annotations.parent == Path() else annotations.parent
    base = home.parent if home.name.lower() in ("annotations", "labels") else home
    subset = annotations.stem.removeprefix("instances_")
    images = child(base, "images")
    folders = [*list_folders(images), *list_folders(base)]
    own = [folder for folder in folders if folder.name.lower() == subset.lower()]
    own += [folder for folder in folders if split_named_in(folder.name) == split]
    return (child(own[0], "images") or own[0]) if own else images or base
