"""Weights that have been converted for the CPU: the shipped conversion, and those in the user's cache."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from mmdrone.io.files import atomic_write
from mmdrone.utils.machine import cache_folder
from mmdrone.utils.shipped import WEIGHTS_FOLDER

KEPT_CONVERSIONS = 20


def find_conversion(weights: Path, size: int | None, cfg_options: Mapping[str, Any]) -> Path | None:
    """An ONNX file of these weights, if there is a sound one."""
    if weights.parent == WEIGHTS_FOLDER and not cfg_options and weights.with_suffix(".onnx").is_file():
        return weights.with_suffix(".onnx")
    with suppress(OSError, metadata.PackageNotFoundError):
        path = _cache_path(weights, size, cfg_options)
        if path.with_suffix(".sha256").read_bytes() == hashlib.sha256(path.read_bytes()).digest():
            return path
    return None


def save_conversion(content: bytes, weights: Path, size: int | None, cfg_options: Mapping[str, Any]) -> None:
    with suppress(OSError):  # a read-only home costs only time
        (path := _cache_path(weights, size, cfg_options)).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        atomic_write(path, content)
        atomic_write(path.with_suffix(".sha256"), hashlib.sha256(content).digest())
        for old in sorted(path.parent.glob("*.onnx"), key=lambda file: -file.stat().st_mtime)[KEPT_CONVERSIONS:]:
            old.unlink()
            old.with_suffix(".sha256").unlink(missing_ok=True)


def _cache_path(weights: Path, size: int | None, cfg_options: Mapping[str, Any]) -> Path:
    """Named by a hash of the weights, the settings and our source, so that a change of any of them converts anew."""
    digest = hashlib.sha256(weights.read_bytes() + f"{size} {cfg_options} {metadata.version('torch')}".encode())
    for package in filter(None, map(find_spec, ("mmdrone", "msg_yolo", "mem_yolo"))):
        for source in sorted(Path(str(package.origin)).parent.rglob("*.py")):
            digest.update(source.read_bytes())
    return cache_folder("converted") / f"{digest.hexdigest()[:32]}.onnx"
