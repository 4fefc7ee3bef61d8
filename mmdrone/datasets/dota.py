"""DOTA data, whose turned boxes are read as upright ones."""

from pathlib import Path

from mmdrone.datasets.named_labels import FilePerImageReader, Labels, NamedBox
from mmdrone.io.text import as_numbers, read_lines
from mmdrone.structures.boxes import box_around

HEADERS = "imagesource", "gsd"


class Dota(FilePerImageReader):
    """A `difficult` object is an ignored region."""

    layout = "DOTA"
    expected = "images/ and labelTxt/, in a folder for each split"
    suffix = ".txt"

    def label_files(self) -> list[Path]:
        files = super().label_files()
        return [path for path in files if any(part.lower().startswith("labeltxt") for part in path.parts[-3:-1])]

    def recognizes(self, path: Path) -> bool:
        return True

    def parse(self, path: Path) -> Labels:
        rows = ((number, line) for number, line in read_lines(path) if not line.startswith(HEADERS))
        return Labels.collect(f"{path}:", (0, 0), rows, _parse_row)


def _parse_row(line: str) -> NamedBox:
    words = line.replace(";", " ").replace(",", " ").replace('"', "").split()
    if len(words) not in (9, 10) or not words[8].strip("0123456789.-") or words[9:] not in ([], ["0"], ["1"], ["2"]):
        raise ValueError("not four corners, a class and a difficulty")
    return NamedBox(box_around(as_numbers(words[:8])), words[8], words[9:] not in ([], ["0"]))
