"""Pascal VOC data, as the challenge, LabelImg, Roboflow and CVAT lay it out."""

from functools import cached_property
from pathlib import Path
from typing import Any

from mmdrone.datasets.named_labels import FilePerImageReader, Labels, NamedBox, read_xml, starts_with_any
from mmdrone.io.folders import SPLIT_WORDS, list_files
from mmdrone.io.text import as_numbers, normalize_name, read_lines
from mmdrone.structures.boxes import upright_box


class PascalVoc(FilePerImageReader):
    """Coordinates are taken as they stand, and a `difficult` object is an ignored region."""

    layout = "Pascal VOC"
    expected = "an .xml file for each image, and lists in ImageSets/Main or a folder for each split"
    suffix = ".xml"

    def recognizes(self, path: Path) -> bool:
        return starts_with_any(path, b"<annotation>", b"<annotation ")

    def other_files(self) -> list[Path]:
        return [
            path
            for path in list_files(self.root, {".txt"}, recursive=True)
            if "ImageSets" in path.parts or path.name == "labelmap.txt"
        ]

    @cached_property
    def _listed(self) -> dict[str, str]:
        """The split of each stem that ImageSets/Main lists."""
        lists = {path.stem.lower(): path for path in self.other_files() if path.parent.name == "Main"}
        if "train" not in lists and "trainval" in lists:
            lists["train"] = lists["trainval"]
        named = ((name, path) for word, path in lists.items() if (name := SPLIT_WORDS.get(word)))
        listed: dict[str, str] = {}
        for name, path in sorted(named, key=lambda pair: pair[0] == "train"):  # an image in two is not trained on
            listed |= {
                stem: name
                for _, line in read_lines(path)
                if (stem := normalize_name(line.rpartition("/")[2])) not in listed
            }
        return listed

    def split_of(self, path: Path) -> str | None:
        if any(part.startswith("Segmentation") for part in path.parts[-3:-1]):
            return None
        return self._listed.get(normalize_name(path.stem)) if self._listed else super().split_of(path)

    def parse(self, path: Path) -> Labels:
        root = read_xml(path)
        shape = (root.findtext(f"size/{side}") for side in ("height", "width"))
        return Labels.collect(f"{path}: object ", shape, enumerate(root.findall("object"), start=1), _parse_object)


def _parse_object(entry: Any) -> NamedBox:
    box = as_numbers(entry.findtext(f"bndbox/{side}") for side in ("xmin", "ymin", "xmax", "ymax"))
    (degrees,) = as_numbers([entry.findtext("attributes/attribute[name='rotation']/value") or 0])  # CVAT's
    return NamedBox(
        upright_box(box, degrees), entry.findtext("name", ""), entry.findtext("difficult", "").strip() == "1"
    )
