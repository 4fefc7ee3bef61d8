"""Finding the files of a data set that no split uses, and the photos that two splits share."""

import filecmp
import os
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from mmdrone.io.folders import walk_files
from mmdrone.io.images import IMAGE_SUFFIXES, UNREAD_SUFFIXES
from mmdrone.io.sources import VIDEO_SUFFIXES
from mmdrone.structures.annotations import Problem

CAUSES = {
    **dict.fromkeys(IMAGE_SUFFIXES, "image that belongs to no split"),
    **dict.fromkeys(UNREAD_SUFFIXES, "image in a format that is not read"),
    **dict.fromkeys(VIDEO_SUFFIXES, "video, whose frames are not used"),
    **dict.fromkeys((".txt", ".json", ".xml"), "label file that belongs to no split"),
    **dict.fromkeys((".zip", ".tar", ".tgz", ".gz", ".7z", ".rar"), "archive, which is not opened"),
}
# What labelling tools and downloads put beside the data.
INDEX_NAMES = "readme", "license", "licence", "classes.txt", "notes.json", "requirements"


def find_strays(folder: Path, used: Iterable[Path | str]) -> list[Problem]:
    """A problem for each image, label file, video and archive below `folder` that is not among the `used`."""
    real_folder = cache(os.path.realpath)

    def real(path: Path | str) -> tuple[str, str]:
        parent, name = os.path.split(path)
        return real_folder(parent), name

    known, strays = set(map(real, used)), []
    for path in walk_files(str(folder)):
        place, cause = real(path), CAUSES.get(os.path.splitext(path)[1].lower())
        if cause and place not in known and not place[1].lower().startswith(INDEX_NAMES):
            strays.append(Problem(path, cause))
    return strays


def find_shared_photos(files: Mapping[str, Collection[Path]]) -> Iterator[Problem]:
    """Images of other splits that are in train too, under any name. Only files of equal sizes are opened."""
    others = [name for name in files if "train" in files and files[name] != files["train"]]
    by_size = defaultdict(list)
    for path, size in _image_sizes(files["train"]) if others else ():
        by_size[size].append(path)
    by_digest = cache(lambda size: {_digest(path): path for path in by_size[size]})
    for name in others:
        for path, size in _image_sizes(files[name]):
            if (
                size in by_size
                and (twin := by_digest(size).get(_digest(path)))
                and filecmp.cmp(twin, path, shallow=False)
            ):
                yield Problem(str(path), f"image that is in both train and {name}", str(twin))


def _image_sizes(paths: Iterable[Path]) -> Iterator[tuple[Path, int]]:
    for path in paths:
        if path.suffix.lower() in IMAGE_SUFFIXES:
            with suppress(OSError):  # reading the split reports it
                yield path, path.stat().st_size


def _digest(path: Path) -> int:
    """Of a piece from the middle, as headers are often alike."""
    with path.open("rb") as file:
        file.seek(path.stat().st_size // 2)
        return zlib.crc32(file.read(2**14))
