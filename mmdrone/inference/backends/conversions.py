"""Weights that have been converted for the CPU: the shipped conversion, and those in the user's cache."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from mmdrone.inference.backends.cache import read_cached, write_cached
from mmdrone.utils.machine import cache_folder
from mmdrone.utils.shipped import WEIGHTS_FOLDER


def find_conversion(weights: Path, size: int | None, cfg_options: Mapping[str, Any]) -> Path | None:
    """An ONNX file of these weights, if there is a sound one."""
    if weights.parent == WEIGHTS_FOLDER and not cfg_options and weights.with_suffix(".onnx").is_file():
        return weights.with_suffix(".onnx")
    with suppress(OSError, metadata.PackageNotFoundError):
        if read_cached(path := _cache_path(weights, size, cfg_options)):
            return path
    return None


def save_conversion(content: bytes, weights: Path, size: int | None, cfg_options: Mapping[str, Any]) -> None:
    with suppress(OSError):
        write_cached(_cache_path(weights, size, cfg_options), content)


def _cache_path(weights: Path, size: int | None, cfg_options: Mapping[str, Any]) -> Path:
    """Named by a hash of the weights, the settings and our source, so that a change of any of them converts anew."""
    digest = hashlib.sha256(weights.read_bytes() + f"{size} {cfg_options} {metadata.version('torch')}".encode())
    for package in filter(None, map(find_spec, ("mmdrone", "msg_yolo", "mem_yolo"))):
        for source in sorted(Path(str(package.origin)).parent.rglob("*.py")):
            digest.update(source.read_bytes())
    return cache_folder("converted") / f"{digest.hexdigest()[:32]}.onnx"
