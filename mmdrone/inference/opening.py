"""Choosing the fastest way to run a weights file or an export."""

import hashlib
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import torch

from mmdrone.card import Card
from mmdrone.errors import UserError
from mmdrone.files import write_whole
from mmdrone.inference.finder import Finder, Finding
from mmdrone.inference.runtime import OpenVinoBackend, is_export, read_export, read_onnx
from mmdrone.machine import cache_folder
from mmdrone.nms import Selection
from mmdrone.shipped import SHIPPED_WEIGHTS, find_weights, has_only_known_parts
from mmdrone.transforms.letterbox import check_image_size

KEPT_CONVERSIONS = 20


def open_weights(
    path: Path, size: int | None, device: str | None, precision: str
) -> tuple[Card, Callable[[Selection], Finding]]:
    """Return the card, and what makes a finder. Without a GPU, weights are converted once and kept in the cache."""
    if size is not None:
        check_image_size(size)
    if not (path := find_weights(path)).exists():
        raise UserError(f"the weights file {path} does not exist; the shipped weights are {', '.join(SHIPPED_WEIGHTS)}")
    if precision not in ("auto", "fp32"):
        raise UserError(f"precision must be auto or fp32, not {precision!r}")
    chosen, exact = _choose_device(device), precision == "fp32"
    if is_export(path):
        if device and chosen.type != "cpu":
            raise UserError(f"exports run on the CPU; for {device}, open the weights")
        return _open_export(path, size, exact)
    if chosen.type == "cpu":
        cached = cache_folder("converted") / f"{_fingerprint(path, size)}.onnx"
        with suppress(UserError, OSError):  # absent or damaged
            return _open_export(cached, size, exact)

    from mmdrone.inference.network import StockFinder, TorchBackend, is_ours, load_model

    model, card = load_model(path, size)
    if not is_ours(model):
        return card, partial(StockFinder, model, chosen, card.image_size)
    if chosen.type == "cpu":
        from mmdrone.inference.export import check_onnx, to_onnx

        try:
            content = to_onnx(model, card)
            if has_only_known_parts(model.modules()):
                _keep(cached, content)
            else:  # a user's own block may be edited tomorrow
                check_onnx(model, content)
            return card, partial(Finder, OpenVinoBackend(read_onnx(content), exact), card.image_size)
        except UserError as error:
            warnings.warn(f"running in torch, and so more slowly: {error}", stacklevel=3)
    return card, partial(Finder, TorchBackend(model, chosen, precision), card.image_size)


def _choose_device(name: str | None) -> torch.device:
    try:
        return torch.empty(0, device=name or ("cuda" if torch.cuda.is_available() else "cpu")).device
    except (AssertionError, RuntimeError) as error:
        raise UserError(f"cannot use the device {name}: {str(error).splitlines()[0]}") from error


def _open_export(path: Path, size: int | None, exact: bool) -> tuple[Card, Callable[[Selection], Finding]]:
    graph, card = read_export(path)
    card = card._replace(image_size=size or card.image_size)
    return card, partial(Finder, OpenVinoBackend(graph, exact), card.image_size)


def _fingerprint(weights: Path, size: int | None) -> str:
    """It covers our code too, so that an upgrade or an edit converts anew."""
    digest = hashlib.sha256(weights.read_bytes() + f"{size} {torch.__version__}".encode())
    for package in filter(None, map(find_spec, ("mmdrone", "msg_yolo", "mem_yolo"))):
        for source in sorted(Path(str(package.origin)).parent.rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:32]


def _keep(path: Path, content: bytes) -> None:
    with suppress(OSError):  # a read-only home costs only time
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(path, content)
        for old in sorted(path.parent.glob("*.onnx"), key=lambda file: -file.stat().st_mtime)[KEPT_CONVERSIONS:]:
            old.unlink()
