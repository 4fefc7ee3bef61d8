"""Choosing the fastest back end for a weights file."""

import hashlib
import logging
import warnings
from collections.abc import Mapping
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch

from mmdrone.errors import UserError
from mmdrone.inference.backends.base import Backend
from mmdrone.inference.backends.openvino import OpenVinoBackend, read_export, read_onnx
from mmdrone.io.files import atomic_write
from mmdrone.utils.fast_paths import DENSE_OUTPUT
from mmdrone.utils.machine import cache_folder
from mmdrone.utils.shipped import foreign_parts

KEPT_CONVERSIONS = 20


def load_weights(
    path: Path, size: int | None, device: str | None, precision: str, cfg_options: Mapping[str, Any]
) -> Backend:
    """Use torch on a GPU. On a CPU, convert the weights for OpenVINO once, and keep the result in the cache."""
    chosen = _choose_device(device)
    if chosen.type == "cpu":
        cached = cache_folder("converted") / f"{_fingerprint(path, (size, cfg_options))}.onnx"
        with suppress(UserError, OSError):  # absent or damaged
            return OpenVinoBackend(*read_export(cached), precision)

    # These import OpenMMLab, which takes seconds.
    from mmdrone.deploy.export import check_onnx, to_onnx
    from mmdrone.deploy.mmdet_backend import MMDetBackend
    from mmdrone.deploy.model import load_model
    from mmdrone.deploy.torch_backend import TorchBackend
    from mmdrone.models.utils.fast_paths import unsupported_part

    model, meta = load_model(path, size, cfg_options)
    if part := unsupported_part(model, DENSE_OUTPUT):
        logging.getLogger("mmdrone").warning(f"Backend  mmdet's test_step, as {part} does not declare {DENSE_OUTPUT}")
        return MMDetBackend(model, meta, chosen)
    if chosen.type == "cpu":
        try:
            content = to_onnx(model, meta)
            if foreign_parts(model.modules()):  # the fingerprint does not cover their source
                check_onnx(model, meta, content)
            else:
                _write_to_cache(cached, content)
            return OpenVinoBackend(read_onnx(content), meta, precision)
        except UserError as error:
            warnings.warn(f"running in torch, and so more slowly: {error}", stacklevel=4)
    return TorchBackend(model, meta, chosen, precision)


def _choose_device(name: str | None) -> torch.device:
    try:
        return torch.empty(0, device=name or ("cuda" if torch.cuda.is_available() else "cpu")).device
    except (AssertionError, RuntimeError) as error:
        raise UserError(f"cannot use the device {name}: {str(error).splitlines()[0]}") from error


def _fingerprint(weights: Path, settings: object) -> str:
    """Hash the weights, the settings and our source, so that a change of any of them converts anew."""
    digest = hashlib.sha256(weights.read_bytes() + f"{settings} {torch.__version__}".encode())
    for package in filter(None, map(find_spec, ("mmdrone", "msg_yolo", "mem_yolo"))):
        for source in sorted(Path(str(package.origin)).parent.rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:32]


def _write_to_cache(path: Path, content: bytes) -> None:
    with suppress(OSError):  # a read-only home costs only time
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        atomic_write(path, content)
        for old in sorted(path.parent.glob("*.onnx"), key=lambda file: -file.stat().st_mtime)[KEPT_CONVERSIONS:]:
            old.unlink()
