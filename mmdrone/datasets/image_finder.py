"""Finding the images that an annotation file names."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from mmdrone.io.folders import list_files
from mmdrone.io.images import IMAGE_SUFFIXES, read_shape
from mmdrone.io.text import normalize_name
from mmdrone.structures.annotations import ImageAnnotation, InvalidSample


class ImageFinder:
    """Finds an image below `folder` by its stated path or, if that is a labelling server's, by its unique name."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        found = defaultdict(list)
        for path in list_files(self.folder, IMAGE_SUFFIXES, recursive=True):
            for name in (path.name, path.stem):  # CVAT names a video's frames without a suffix
                found[normalize_name(name).lower()].append(path)
        return found

    def locate(self, stated: Path) -> Path:
        if (direct := self.folder / stated).is_file():
            return direct
        candidates = self._by_name.get(normalize_name(stated.name).lower(), [])
        if len(candidates) > 1:
            candidates = [path for path in candidates if path.parent.name == stated.parent.name] or candidates
        if len(candidates) != 1:
            cause = "image whose name several files have" if candidates else "missing image"
            raise InvalidSample(stated, cause, f"looked in {self.folder}")
        return candidates[0]

    def files_of(self, stated_paths: Iterable[Path]) -> list[Path]:
        paths = []
        for stated in stated_paths:
            with suppress(InvalidSample):
                paths.append(self.locate(stated))
        return paths


def on_image(stated: ImageAnnotation, path: Path) -> ImageAnnotation:
    """Give a record its image, whose size must be the stated one unless that is (0, 0)."""
    shape = read_shape(path)
    if all(stated.shape) and stated.shape != shape:
        sizes = f"{shape[1]} x {shape[0]} once upright, but labelled as {stated.shape[1]} x {stated.shape[0]}"
        raise InvalidSample(path, "image of another size than its labels assume", sizes)
    return replace(stated, path=path, shape=shape)
