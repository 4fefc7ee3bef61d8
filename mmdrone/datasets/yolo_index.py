"""Where a YOLO data set's splits are, and what its classes are called."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from mmdrone.datasets.reader import MAX_CLASSES, UNSPLIT
from mmdrone.errors import UserError
from mmdrone.io.folders import SPLIT_WORDS, child, list_files, list_folders, walk_files
from mmdrone.io.text import MAX_TEXT_BYTES, read_json, read_lines, read_names, read_text

YAML_SUFFIXES = {".yaml", ".yml"}
BLANK = ("", "~", "null", "None")


@dataclass
class YoloIndex:
    """Each split is a list of image folders and of files that list images. Paths in those start from `bases`.

    `missing` has a message for each split that is listed and cannot be found.
    """

    splits: dict[str, list[Path]]
    classes: Sequence[str]
    bases: list[Path]
    keypoints: bool = False
    missing: dict[str, str] = field(default_factory=dict)


def find_index(root: Path) -> YoloIndex | None:
    if root.is_file():
        reader = _from_yaml if root.suffix.lower() in YAML_SUFFIXES else _from_darknet
        return reader(root) if root.suffix.lower() in {*YAML_SUFFIXES, ".data"} else None
    described = [path for path in list_files(root, YAML_SUFFIXES) if _describes_data(path)]
    if len(described) > 1 and not child(root, "data.yaml"):
        raise UserError(f"{root} holds several data files ({', '.join(path.name for path in described)}); name one")
    if described:
        return _from_yaml(child(root, "data.yaml") or described[0])
    if darknet := child(root, "obj.data"):
        return _from_darknet(darknet)
    return _from_folders(root)


def _describes_data(path: Path) -> bool:
    """Any encoding will do here, as an unrelated file must not stop the search."""
    with path.open("rb") as file:
        return bool(re.search(rb"\b(names|nc)\W?\s*:", file.read(MAX_TEXT_BYTES).replace(b"\0", b"")))


def locate(entry: str, bases: Sequence[Path]) -> Path | None:
    """Find a path that may have been written for another place or another computer."""
    return next((base / tail for tail in _tails(entry) for base in bases if (base / tail).exists()), None)


def _tails(entry: str) -> Iterator[Path]:
    path = Path(entry.strip('"').replace("\\", "/"))
    if path.parts[:1] == ("..",):  # Roboflow writes ../train/images for a folder beside the file
        yield Path(*path.parts[1:])
    yield path
    if path.parts[:1] == ("data",):  # CVAT
        yield Path(*path.parts[1:])
    if path.is_absolute() or re.match(r"[A-Za-z]:", entry):
        for start in range(1, len(path.parts)):
            if path.parts[start - 1].lower() in SPLIT_WORDS:  # without it, the rest could be another split's
                break
            yield Path(*path.parts[start:])


def _listed_splits(
    settings: dict[str, Any], bases: list[Path], origin: Path
) -> tuple[dict[str, list[Path]], dict[str, str]]:
    """Locate the listed splits, and add those that are there unlisted. Also return the `missing` ones."""
    splits, missing = {}, {}
    for key, value in settings.items():
        if name := SPLIT_WORDS.get(key.lower()):
            entries = [entry for entry in (value if isinstance(value, list) else [value]) if entry not in BLANK]
            if not all(isinstance(entry, str) for entry in entries):
                raise UserError(f"{origin}: {key} must be a path or a list of paths")
            found = {entry: locate(entry, bases) for entry in entries}
            if absent := [f"{origin}: cannot find {entry}, of the {name} split" for entry in found if not found[entry]]:
                if any(found.values()):
                    raise UserError(absent[0])
                missing[name] = f"{absent[0]}; correct that line" + (
                    ", or delete it to hold out training images" if name == "val" else ""
                )
            elif found:
                splits[name] = list(filter(None, found.values()))
    used = [path.resolve() for paths in splits.values() for path in paths]
    for name, folders in _split_folders(bases[0]).items():
        if name not in splits and not any(path.is_relative_to(folders[0].resolve()) for path in used):
            splits[name] = folders
            missing.pop(name, None)
    splits = {name: paths for name, paths in splits.items() if name == "train" or not all(map(_is_empty, paths))}
    if not splits:
        raise UserError(next(iter(missing.values()), f"{origin} names no train, val or test split"))
    return splits, missing


def _split_folders(root: Path) -> dict[str, list[Path]]:
    splits: dict[str, list[Path]] = {}
    for folder in (*list_folders(root), *list_folders(child(root, "images"))):
        if (name := SPLIT_WORDS.get(folder.name.lower())) and not _is_empty(folder):
            splits.setdefault(name, []).append(folder)
    return splits


def _is_empty(path: Path) -> bool:
    return not any(walk_files(str(path))) if path.is_dir() else not path.stat().st_size


def _from_yaml(path: Path) -> YoloIndex:
    try:
        # The base loader leaves every value as text, so that classes named "no" or "010" keep their names.
        settings = yaml.load(read_text(path).expandtabs(2), yaml.BaseLoader)
    except (RecursionError, yaml.YAMLError) as error:
        mark = getattr(error, "problem_mark", None)
        raise UserError(
            f"{path}:{mark.line + 1 if mark else 1}: not valid YAML ({getattr(error, 'problem', '')})"
        ) from error
    if not isinstance(settings, dict):
        raise UserError(f"{path} does not hold the keys train, val and names")
    stated = settings.get("path", "")
    stated_root = locate(stated, [path.parent]) if isinstance(stated, str) and stated else None
    bases = [stated_root, path.parent] if stated_root else [path.parent]
    splits, missing = _listed_splits(settings, bases, path)
    return YoloIndex(splits, _yaml_names(settings, path), bases, "kpt_shape" in settings, missing)


def _yaml_names(settings: dict[str, Any], origin: Path) -> list[str]:
    names, count = settings.get("names"), str(settings.get("nc", ""))
    if isinstance(names, dict):
        names = _in_order(names, origin)
    elif not names and count.isdecimal():
        names = _in_order({int(count) - 1: str(int(count) - 1)}, origin)
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise UserError(f"{origin}: names must list the classes, or map their numbers to them")
    if count not in BLANK and count != str(len(names)):
        raise UserError(f"{origin}: nc is {count}, but names has {len(names)} classes")
    return names


def _in_order(names: dict, origin: Path) -> list[str]:
    """List the class names by number. A skipped number becomes a class named after it."""
    if not all(str(key).isdecimal() and int(key) < MAX_CLASSES for key in names):
        raise UserError(f"{origin}: class numbers must be from 0 to {MAX_CLASSES - 1:,}")
    by_number = {int(key): name for key, name in names.items()}
    return [by_number.get(number, str(number)) for number in range(max(by_number, default=-1) + 1)]


def _from_darknet(path: Path) -> YoloIndex:
    settings = {key.strip(): value.strip() for key, _, value in (line.partition("=") for _, line in read_lines(path))}
    if not (names := locate(settings.get("names") or "obj.names", [path.parent])):
        raise UserError(f"{path}: cannot find the file of class names")
    splits, missing = _listed_splits(settings, [path.parent], path)
    return YoloIndex(splits, read_names(names), [path.parent], missing=missing)


def _from_folders(root: Path) -> YoloIndex | None:
    """Index a data set by its folders alone, as in Label Studio's export."""
    images, labels = child(root, "images"), child(root, "labels")
    splits = _split_folders(root)
    if notes := labels and child(root, "notes.json"):
        try:
            classes = _in_order({entry["id"]: str(entry["name"]) for entry in read_json(notes)["categories"]}, notes)
        except (KeyError, TypeError) as error:
            raise UserError(f"{notes} does not list categories, each with an id and a name") from error
    elif names := child(root, "classes.txt", "obj.names") or child(labels, "classes.txt"):
        classes = read_names(names)
    elif labels or any(child(folder, "labels") for folder, *_ in splits.values()):
        raise UserError(f"{root} looks like YOLO data, but has no class names; add a data.yaml or a classes.txt")
    else:
        return None
    return YoloIndex(splits or {UNSPLIT: [images or root]}, classes, [root])
