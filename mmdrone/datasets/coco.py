"""COCO data, as COCO itself, Roboflow, CVAT and Label Studio lay it out."""

import mmap
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mmdrone.datasets.coco_file import read_coco_file
from mmdrone.datasets.image_finder import ImageFinder, on_image
from mmdrone.datasets.reader import UNSPLIT, DatasetReader, merge_classes, read_each
from mmdrone.errors import UserError
from mmdrone.io.folders import SPLIT_WORDS, child, list_files, list_folders, split_named_in
from mmdrone.structures.annotations import ImageAnnotation, Split, match_classes

OTHER_TASKS = "person_keypoints_", "captions_", "panoptic_", "stuff_", "image_info_"


class CocoSplit(NamedTuple):
    annotations: Path
    images: Path


class Coco(DatasetReader):
    """The root is an annotation file, or a folder that holds such files itself or one level down."""

    layout = "COCO"
    expected = "JSON files with images, categories and annotations"

    other_tasks: Sequence[Path] = ()

    def find_splits(self) -> dict[str, CocoSplit]:
        if self.root.is_file():
            files = [self.root] * (self.root.suffix.lower() == ".json")
        else:
            folders = (self.root, *list_folders(self.root))
            files = [path for folder in folders for path in list_files(folder, {".json"}) if _looks_like_coco(path)]
            self.other_tasks = [path for path in files if path.name.startswith(OTHER_TASKS)]
            files = [path for path in files if path not in self.other_tasks] or files
        splits: dict[str, CocoSplit] = {}
        for path in files:
            folder = "" if path.parent == self.root else path.absolute().parent.name
            name = split_named_in(path.stem) or SPLIT_WORDS.get(folder.lower().rstrip("0123456789"), UNSPLIT)
            if name in splits and splits[name].annotations.name.startswith("instances_") != path.name.startswith(
                "instances_"
            ):
                path = path if path.name.startswith("instances_") else splits[name].annotations  # the other is reported
            elif name in splits:
                raise UserError(f"both {splits[name].annotations} and {path} could be the {name} split; move one away")
            splits[name] = CocoSplit(path, _image_folder(path, name))
        return splits

    def find_classes(self) -> Sequence[str]:
        """Return the class names in the training split's order. Ids may differ between splits."""
        files = (self.splits[name].annotations for name in sorted(self.splits, key=lambda name: name != "train"))
        return merge_classes(read_coco_file(path).category_ids for path in files)

    def class_named(self, name: str, origin: Path) -> str:
        return self.classes[match_classes(self.classes, [name])[0]] if name not in self.classes else name

    def files_of(self, location: CocoSplit) -> list[Path]:
        return [
            location.annotations,
            *ImageFinder(location.images).files_of(
                record.path for record in read_coco_file(location.annotations).records
            ),
        ]

    def other_files(self) -> list[Path]:
        return list(self.other_tasks)

    def read_split(self, split: Split, location: CocoSplit) -> None:
        content = read_coco_file(location.annotations)
        split.labelled = content.labelled
        split.left_out += content.strays
        split.category_ids = {
            self.class_named(name, location.annotations): category for name, category in content.category_ids.items()
        }
        names = (self.class_named(name, location.annotations) for name in content.category_ids)
        numbers, finder = np.array(list(map(split.classes.index, names)), dtype=np.int64), ImageFinder(location.images)

        def read_view(stated: ImageAnnotation) -> ImageAnnotation:
            record = replace(stated, labels=numbers[stated.labels])
            return on_image(record, finder.locate(stated.path)) if self.need_images else record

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
