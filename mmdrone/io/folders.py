"""Finding files, whatever the case of their names."""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

# Left by archivers and notebooks, or by our own runs.
SKIPPED = (".", "__MACOSX", "work_dirs")
SPLIT_WORDS = dict(train="train", training="train", val="val", valid="val", validation="val", test="test")


def list_files(folder: Path, suffixes: Collection[str], recursive: bool = False) -> list[Path]:
    found = []
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name.startswith(SKIPPED):
            continue
        if entry.is_dir():
            circular = entry.is_symlink() and folder.resolve().is_relative_to(Path(entry).resolve())
            found += list_files(folder / entry.name, suffixes, recursive) if recursive and not circular else []
        elif os.path.splitext(entry.name)[1].lower() in suffixes:
            found.append(folder / entry.name)
    return found


def walk_files(folder: str, parents: tuple[str, ...] = ()) -> Iterator[str]:
    """Every file below `folder`, as plain text, which is much faster than paths."""
    if (real := os.path.realpath(folder)) not in parents:  # a link may lead back
        with suppress(PermissionError):
            for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
                if not entry.name.startswith(SKIPPED):
                    yield from walk_files(entry.path, (*parents, real)) if entry.is_dir() else [entry.path]


def list_folders(folder: Path | None) -> list[Path]:
    entries = sorted(folder.iterdir()) if folder and folder.is_dir() else []
    return [entry for entry in entries if not entry.name.startswith(SKIPPED) and entry.is_dir()]


def by_stem(folder: Path | None, suffixes: Collection[str] = (".txt",)) -> dict[str, Path]:
    """Map each file's stem to its path. A folder that is None has none."""
    return {path.stem: path for path in list_files(folder, suffixes)} if folder and folder.is_dir() else {}


def child(folder: Path | None, *names: str) -> Path | None:
    """The entry of `folder` with the first of these names that is there, ignoring case."""
    if folder is None or not folder.is_dir():
        return None
    entries = {entry.lower(): entry for entry in os.listdir(folder)}
    return next((folder / entries[name.lower()] for name in names if name.lower() in entries), None)


def split_named_in(text: str) -> str | None:
    """train, val or test, if one of the words of a file's name says so."""
    return next((SPLIT_WORDS[word] for word in re.findall("[a-z]+", text.lower()) if word in SPLIT_WORDS), None)
